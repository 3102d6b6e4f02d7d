/** What is inside a `<number-bomb>`. */

import { useMemo } from "preact/hooks";
import type { Theme } from "../base/palette.js";
import type { State } from "../base/state.js";
import { type Figure, LoneFigure, useFigure } from "../kit/figure.js";
import { type Bound, type Host, HostProvider } from "../kit/host.js";
import { FailureNotice } from "../kit/notice.js";
import { type Lang, TEXTS } from "../locales/index.js";
import { ShareButton } from "./share/button.js";
import { Steady } from "./steady.js";
import type { Target } from "./target.js";

/** A view is built once the element takes room, so that it holds its place. Its work starts later. */
export type Phase = "hidden" | "waiting" | "started";

interface ContentProps extends Bound<State> {
  target: Target;
  lang: Lang;
  theme: Theme;
  /** The look of the page around the element. */
  hostTheme: Theme;
  /** Styles that the shadow root could not adopt. */
  styles: string | undefined;
  link: Omit<Host, "lang" | "theme">;
  phase: Phase;
}

export function Content(props: ContentProps) {
  const { target, lang, theme, link, phase, options, set } = props;
  const waiting = phase !== "started";
  const host = useMemo(() => ({ ...link, lang, theme, waiting }), [link, lang, theme, waiting]);
  const built = target.kind === "view" && phase !== "hidden";
  const bare = theme === props.hostTheme ? "frame" : "frame backed";
  const frame = (
    <div class={target.kind === "figure" ? bare : "frame panel"} lang={lang} data-theme={theme}>
      {target.kind === "unknown" && <FailureNotice failure={target.failure} />}
      {target.kind === "figure" && (
        <Alone key={target.name} figure={target.figure} options={options} set={set} />
      )}
      {built && (
        <>
          <div key={target.name} class={`view stack ${target.name}`}>
            <target.view.Body options={options} set={set} />
          </div>
          <div class="foot">
            <span>{TEXTS[lang].common.title}</span>
            <ShareButton />
          </div>
        </>
      )}
    </div>
  );
  return (
    <HostProvider host={host}>
      {props.styles && <style>{props.styles}</style>}
      <div class="strut" />
      {built ? <Steady>{frame}</Steady> : frame}
    </HostProvider>
  );
}

function Alone({ figure, options, set }: Bound<State> & { figure: Figure }) {
  const task = useFigure(figure, options);
  const { caption, controls } = options;
  return (
    <LoneFigure
      {...{ figure, task, options, set, caption, controls }}
      corner={<ShareButton quiet />}
    />
  );
}
