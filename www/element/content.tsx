/** What is inside a `<number-bomb>`. */

import { useMemo } from "preact/hooks";
import type { State } from "../base/state.js";
import { type Figure, LoneFigure, useFigure } from "../kit/figure.js";
import { type Bound, type Host, HostProvider } from "../kit/host.js";
import { FailureNotice } from "../kit/notice.js";
import { type Lang, TEXTS } from "../locales/index.js";
import { ShareButton } from "./share/button.js";
import type { Target } from "./target.js";
import { useTheme } from "./theme.js";

interface ContentProps extends Bound<State> {
  target: Target;
  lang: Lang;
  theme: string | null;
  link: Omit<Host, "lang" | "theme">;
  /** Whether the element has come near the screen. Until then it only holds its place. */
  started: boolean;
}

export function Content({ target, lang, link, started, options, set, ...props }: ContentProps) {
  const theme = useTheme(props.theme);
  const host = useMemo(() => ({ ...link, lang, theme }), [link, lang, theme]);
  return (
    <HostProvider host={host}>
      <div
        class={target.kind === "figure" ? "frame" : "frame panel"}
        lang={lang}
        data-theme={theme}
      >
        {target.kind === "unknown" && <FailureNotice failure={target.failure} />}
        {target.kind === "figure" && (
          <Alone key={target.name} {...{ figure: target.figure, started, options, set }} />
        )}
        {target.kind === "view" && started && (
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
    </HostProvider>
  );
}

function Alone({
  figure,
  started,
  options,
  set,
}: Bound<State> & { figure: Figure; started: boolean }) {
  const task = useFigure(figure, options, started);
  const { caption, controls } = options;
  return (
    <LoneFigure
      {...{ figure, task, options, set, caption, controls }}
      corner={<ShareButton quiet />}
    />
  );
}
