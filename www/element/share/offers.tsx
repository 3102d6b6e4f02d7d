/** What Share hands out: text to paste on one side, and the picture and its data on the other. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import { type Shown, useHost } from "../../kit/host.js";
import { useFailureMessage } from "../../kit/notice.js";
import { blamed } from "../../kit/task.js";
import type { Failure } from "../../solver/protocol.js";
import { Segmented, Toggle } from "../../ui/choices.js";
import { useRoster } from "../../ui/roster.js";
import { useText } from "../../ui/text.js";
import { useSettledPlot } from "../result.js";
import { readTheme } from "../theme.js";
import { captionHtml, plainCaption } from "./caption.js";
import type { Drafting } from "./draft.js";
import { Files, fileName, usePicture } from "./files.js";
import { frameHeights } from "./heights.js";
import { AddressField, useHome } from "./home.js";
import { layoutOf } from "./layout.js";
import { PictureSnippets, Snippet } from "./paste.js";
import { snippets } from "./snippets.js";
import { drawStill, type Still } from "./still.js";

/** Nothing is handed out that would show others an error. */
export function UnlessInError({ children }: { children: ComponentChildren }) {
  const { state, failures, form } = useHost();
  const given = state();
  const fault = [...useRoster(failures), ...form.faults].find(
    (fault) => (blamed(fault) ?? "") in given,
  );
  return fault ? <Refusal fault={fault} /> : children;
}

function Refusal({ fault }: { fault: Failure }) {
  const { share } = useText();
  return (
    <p class="notice error" role="alert">
      {share.inError(useFailureMessage(fault))}
    </p>
  );
}

/** The still picture of a lone figure in `state`, once it is drawn, unless it is `tooLarge`. */
function useStill(
  state: State,
  frame: HTMLElement,
): { still?: Still | undefined; tooLarge?: boolean } {
  const [plot, { lang }] = [useSettledPlot(), useHost()];
  const wanted = useMemo(
    () => (state.figure ? plot && { plot } : undefined),
    [plot, JSON.stringify(state)],
  );
  const [made, setMade] = useState<{
    wanted: unknown;
    still: Still | undefined;
    tooLarge: boolean;
  }>();
  useLayoutEffect(() => {
    // Preact can render nothing else in the middle of rendering the dialog.
    queueMicrotask(() => {
      const drawn = wanted && drawStill(wanted.plot, lang, readTheme(state.theme));
      const layout = drawn && layoutOf(state, frame);
      setMade({
        wanted,
        still: drawn && layout && { ...drawn, layout },
        tooLarge: Boolean(wanted && !drawn),
      });
    });
  }, [wanted]);
  return made && made.wanted === wanted ? made : {};
}

interface OffersProps extends Drafting {
  /** Holds what the reader has on screen. */
  frame: HTMLElement;
  /** Holds what is shared, if that is not the same. */
  preview?: HTMLElement;
  shown: Shown | undefined;
  /** The writer's own, which may hold links. */
  caption: string | undefined;
  group?: string | undefined;
  /** The choice among a view's plots. */
  choice?: ComponentChildren;
}

export function Offers(props: OffersProps) {
  const { frame, preview = frame, caption, draft, revise } = props;
  const [{ common, share }, host] = [useText(), useHost()];
  const { theme = "auto", uploaded = "", still: withStill = true } = draft;
  const picture = usePicture(props.shown, frame, theme === "auto" ? host.theme : theme);
  const shown = picture.of;
  const { home, ...address } = useHome();
  const heights = useMemo(() => frameHeights(preview), [preview, shown]);
  const [name] = useState(() => `number-bomb-${Math.random().toString(36).slice(2, 8)}`);

  const state: State = {
    ...host.state(),
    ...(caption && { caption: plainCaption(caption) }),
    lang: host.lang,
    ...(theme !== "auto" && { theme }),
  };
  const { still, tooLarge } = useStill(state, frame);
  const stem = shown?.plot.name ?? state.view ?? state.figure ?? "";
  const title = common.labelled(common.title, props.shown?.name ?? share.fallbackTitle);
  const made =
    home &&
    snippets({
      ...{ home, state, title },
      site: common.title,
      element: {
        group: props.group,
        caption: captionHtml(caption ?? ""),
        still: withStill ? still : undefined,
      },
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
          onChange={(name) => revise({ theme: readTheme(name) ?? "auto" })}
        />
        {made && (
          <>
            <Snippet kind="link" value={made.link} />
            <Snippet kind="script" value={made.script} />
            {state.figure &&
              !uploaded.trim() &&
              (tooLarge ? (
                <p class="note">{share.noStill}</p>
              ) : (
                <Toggle
                  name="still"
                  label={share.withStill}
                  value={withStill}
                  onChange={(still) => revise({ still })}
                />
              ))}
            <Snippet kind="iframe" value={made.iframe} />
            <PictureSnippets
              made={made}
              placeholder={fileName(stem, "png")}
              value={uploaded}
              onChange={(uploaded) => revise({ uploaded })}
            />
          </>
        )}
      </div>
      <div class="stack tight">
        {props.choice}
        <Files {...{ picture, stem, title }} />
      </div>
    </div>
  );
}
