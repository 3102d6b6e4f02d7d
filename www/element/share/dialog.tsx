/** The Share dialog: text to paste on one side, and the picture and its data on the other. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Theme } from "../../base/palette.js";
import { useHost } from "../../kit/host.js";
import { useFailureMessage } from "../../kit/notice.js";
import { blamed } from "../../kit/task.js";
import type { Failure } from "../../solver/protocol.js";
import { Segmented, Select } from "../../ui/choices.js";
import { useRoster } from "../../ui/roster.js";
import { useText } from "../../ui/text.js";
import { readTheme } from "../theme.js";
import { Files, fileName, usePicture } from "./files.js";
import { frameHeights } from "./heights.js";
import { AddressField, useHome } from "./home.js";
import { PictureSnippets, Snippet } from "./paste.js";
import { snippets } from "./snippets.js";

interface Props {
  /** Holds the figure or the view that is shared. */
  frame: HTMLElement;
  /** The Share button's guard against a double tap, whose second half lands here. */
  guard(event: MouseEvent): void;
  onClose(): void;
}

export function ShareDialog({ frame, guard, onClose }: Props) {
  const [{ common, share }, host] = [useText(), useHost()];
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const state = host.state();
  const fault = useRoster(host.failures).find((failure) => (blamed(failure) ?? "") in state);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class="share"
      aria-label={common.share}
      onClose={onClose}
      onClickCapture={guard}
      // Its content covers it, so only the backdrop is the dialog itself. A click lands there too when
      // a selection is dragged out, and when Share was double-clicked.
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      onClick={({ detail }) => pressedOutside.current && detail === 1 && dialog.current?.close()}
    >
      <div class="stack">
        <div class="dialog-head">
          <p class="lead">{share.title}</p>
          <button type="button" onClick={() => dialog.current?.close()}>
            {share.close}
          </button>
        </div>
        {fault ? <Refusal fault={fault} /> : <Offers frame={frame} />}
      </div>
    </dialog>
  );
}

function Refusal({ fault }: { fault: Failure }) {
  const { share } = useText();
  return (
    <p class="notice error" role="alert">
      {share.inError(useFailureMessage(fault))}
    </p>
  );
}

function Offers({ frame }: { frame: HTMLElement }) {
  const [{ common, share }, host] = [useText(), useHost()];
  const [theme, setTheme] = useState<Theme | "auto">(
    readTheme(host.element?.getAttribute("theme")) ?? "auto",
  );
  const plots = useRoster(host.shown).toSorted((a, b) =>
    a.stage.compareDocumentPosition(b.stage) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const [which, setWhich] = useState("0");
  const picture = usePicture(
    plots[Number(which)] ?? plots[0],
    frame,
    theme === "auto" ? host.theme : theme,
  );
  const shown = picture.of;
  const [uploaded, setUploaded] = useState("");
  const { home, ...address } = useHome();
  const heights = useMemo(() => frameHeights(frame), [frame, shown]);
  const [name] = useState(() => `number-bomb-${Math.random().toString(36).slice(2, 8)}`);

  const state = host.state();
  const stem = shown?.plot.name ?? state.view ?? state.figure ?? "";
  const title = common.labelled(common.title, shown?.name ?? share.fallbackTitle);
  const made =
    home &&
    snippets({
      home,
      state: { ...state, lang: host.lang, ...(theme !== "auto" && { theme }) },
      title,
      frame: { name, heights },
      picture: {
        src: uploaded.trim() || fileName(stem, "png"),
        uploaded: uploaded.trim() !== "",
        alt: picture.drawn?.alt || title,
        width: picture.drawn?.width,
      },
    });
  return (
    <div class="columns">
      <div class="stack">
        {address.asks && <AddressField {...address} />}
        <Segmented
          name="theme"
          label={share.theme}
          choices={share.themes}
          value={theme}
          onChange={(name) => setTheme(readTheme(name) ?? "auto")}
        />
        {made && (
          <>
            <Snippet kind="link" value={made.link} />
            <Snippet kind="script" value={made.script} />
            <Snippet kind="iframe" value={made.iframe} />
            <PictureSnippets
              made={made}
              placeholder={fileName(stem, "png")}
              value={uploaded}
              onChange={setUploaded}
            />
          </>
        )}
      </div>
      <div class="stack tight">
        {plots.length > 1 && (
          <Select
            name="plot"
            label={share.which}
            choices={Object.fromEntries(plots.map(({ name }, index) => [index, name]))}
            value={which}
            onChange={setWhich}
          />
        )}
        <Files {...{ picture, stem, title }} />
      </div>
    </div>
  );
}
