/** The Share dialog: what is on screen as it is, or a figure that the writer has made their own. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { figures } from "../../figures/index.js";
import { useHost } from "../../kit/host.js";
import { Select, Toggle } from "../../ui/choices.js";
import { useRoster } from "../../ui/roster.js";
import { useText } from "../../ui/text.js";
import { readTheme } from "../theme.js";
import { slottedCaption } from "./caption.js";
import type { Drafting } from "./draft.js";
import { Editor } from "./editor/index.js";
import { Offers, UnlessInError } from "./offers.js";

interface Props extends Drafting {
  /** Holds the figure or the view that is shared. */
  frame: HTMLElement;
  /** The Share button's guard against a double tap, whose second half lands here. */
  guard(event: MouseEvent): void;
  onClose(): void;
}

export function ShareDialog({ guard, onClose, ...rest }: Props) {
  const { common, share } = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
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
        <UnlessInError>
          <Body {...rest} />
        </UnlessInError>
      </div>
    </dialog>
  );
}

function Body({ frame, revise, ...props }: Omit<Props, "guard" | "onClose">) {
  const [{ share, editor }, host] = [useText(), useHost()];
  const state = host.state();
  const draft = {
    theme: readTheme(host.element?.getAttribute("theme")) ?? ("auto" as const),
    caption: slottedCaption(host.element) ?? state.caption ?? "",
    ...props.draft,
  };
  const plots = useRoster(host.shown).toSorted((a, b) =>
    a.stage.compareDocumentPosition(b.stage) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const shown = plots[Number(draft.plot)] ?? plots[0];
  // A game's plots show a position, which no figure's options can hold.
  const figure =
    state.figure ?? ("players" in state && "n" in state ? shown?.plot.name : undefined);
  const editable = figure !== undefined && figure in figures;
  const choice = plots.length > 1 && (
    <Select
      name="plot"
      label={share.which}
      choices={Object.fromEntries(plots.map(({ name }, index) => [index, name]))}
      value={draft.plot ?? "0"}
      onChange={(plot) => revise({ plot })}
    />
  );
  return (
    <>
      {editable && (
        <div class="invitation">
          <Toggle
            name="editing"
            label={editor.open}
            value={Boolean(draft.editing)}
            onChange={(editing) => revise({ editing })}
          />
        </div>
      )}
      {editable && draft.editing ? (
        <>
          {choice}
          <Editor key={figure} name={figure} {...{ frame, draft, revise }} />
        </>
      ) : (
        <Offers
          {...{ frame, shown, draft, revise, choice }}
          caption={slottedCaption(host.element)}
        />
      )}
    </>
  );
}
