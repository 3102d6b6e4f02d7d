/** A tool or a single figure, on a screen of its own. */

import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "../base/state.js";
import { findTarget, KINDS } from "../element/target.js";
import { LESSON } from "../kit/lesson.js";
import { keyword } from "../kit/options.js";
import { useText } from "../ui/text.js";
import { prose } from "./essay/prose.js";
import { lesson } from "./lesson/index.js";
import { Link, useNavigator } from "./link.js";
import { usePageText } from "./text.js";

interface ScreenProps {
  screen: State;
  /** `lang` and `theme`. */
  look: State;
}

/** The element, with the options that the address gives it and no other attribute. */
function Element({ screen, look }: ScreenProps) {
  const navigator = useNavigator();
  const { kind, name, options } = findTarget((option) => screen[option]);
  const given = Object.entries(screen).filter(
    ([option]) => Object.hasOwn(options, option) || KINDS.some((kind) => kind === option),
  );
  const onChange = ({ detail }: Partial<CustomEvent>) =>
    detail?.state && navigator.record(detail.state, detail.continuous);
  return h("number-bomb" as string, {
    key: kind + name,
    ...Object.fromEntries(given),
    ...look,
    onChange,
  });
}

export function ToolScreen(props: ScreenProps & { tool: string | undefined }) {
  const [{ common }, words] = [useText(), usePageText()];
  const about = words.tools[props.tool as keyof typeof words.tools];
  return (
    <main class={about ? "tool" : "tool single"} tabIndex={-1}>
      <h1 class={about ? undefined : "unseen"}>{about?.title ?? common.title}</h1>
      {about?.intro && <p>{prose(about.intro)}</p>}
      <Element {...props} />
      {!about && (
        <p>
          {keyword(props.screen.figure ?? "") in lesson.exhibits ? (
            <Link to={LESSON}>{words.lesson.read}</Link>
          ) : (
            <Link to={{}}>{words.readEssay}</Link>
          )}
        </p>
      )}
    </main>
  );
}

/** `?embed=1`: the element alone, for an iframe, whose parent is told how tall it is. */
export function FramedScreen(props: ScreenProps) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const height = Math.ceil(entry?.target.getBoundingClientRect().height ?? 0);
      // The height is no secret, and the host's origin is not ours to know.
      parent.postMessage({ type: "number-bomb:height", height }, "*");
    });
    if (main.current) observer.observe(main.current);
    return () => observer.disconnect();
  }, []);
  return (
    <main ref={main} class="framed">
      <h1 class="unseen">{useText().common.title}</h1>
      <Element {...props} />
    </main>
  );
}
