/** What is inside a `<number-bomb>`. */

import { useMemo, useRef } from "preact/hooks";
import type { Theme } from "../base/palette.js";
import { keyOf, type Manner, type State } from "../base/state.js";
import { type Figure, LoneFigure, useFigure } from "../kit/figure.js";
import { type Form, useForm } from "../kit/form.js";
import { type Host, HostProvider, useHost } from "../kit/host.js";
import { FailureNotice, OtherFaults } from "../kit/notice.js";
import { type Lang, TEXTS } from "../locales/index.js";
import { useSlottedCaption } from "./caption.js";
import { followFont } from "./font.js";
import { type Publish, Result } from "./result.js";
import { ShareButton } from "./share/button.js";
import { Steady } from "./steady.js";
import { isInline, type Target } from "./target.js";
import { InlineFailure, InlineValue } from "./value/inline.js";

/** A view is built once the element takes room, so that it holds its place. Its work starts later. */
export type Phase = "hidden" | "waiting" | "started";

interface ContentProps {
  target: Target;
  /** The attributes over the defaults, and the way to change them. */
  typed: State;
  write(patch: State, manner?: Manner): void;
  lang: Lang;
  theme: Theme;
  /** The look of the page around the element. */
  hostTheme: Theme;
  /** Styles that the shadow root could not adopt. */
  styles: string | undefined;
  link: Omit<Host, "lang" | "theme" | "form">;
  phase: Phase;
  publish: Publish;
}

export function Content(props: ContentProps) {
  const { target, lang, theme, link, phase, publish } = props;
  const waiting = phase !== "started";
  const form = useForm(target.options, props.typed, props.write, waiting);
  const host = useMemo(
    () => ({ ...link, lang, theme, waiting, form }),
    [link, lang, theme, waiting, form],
  );
  if (isInline(target))
    return (
      <HostProvider key="inline" host={host}>
        {props.styles && <style>{props.styles}</style>}
        {target.kind === "value" && (
          <InlineValue key={target.name} value={target.value} publish={publish} />
        )}
        {target.kind === "unknown" && <InlineFailure failure={target.failure} />}
      </HostProvider>
    );
  const built = target.kind === "view" && phase !== "hidden";
  const bare = theme === props.hostTheme ? "frame" : "frame backed";
  const frame = (
    <div
      ref={followFont}
      class={target.kind === "figure" ? bare : "frame panel"}
      lang={lang}
      data-theme={theme}
    >
      {target.kind === "unknown" && <FailureNotice failure={target.failure} />}
      <OtherFaults />
      {target.kind === "figure" && <Alone key={target.name} figure={target.figure} form={form} />}
      {built && (
        <>
          <div key={target.name} class={`view stack ${target.name}`}>
            <target.view.Body options={form.values} set={form.set} />
          </div>
          <div class="foot">
            <span>{TEXTS[lang].common.title}</span>
            <ShareButton key={target.name} />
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
      <Result key={target.name} {...{ target, publish }} />
    </HostProvider>
  );
}

function Alone({ figure, form }: { figure: Figure; form: Form }) {
  const { values: options, set } = form;
  const task = useFigure(figure, options);
  const { heading, caption, controls } = form.typed;
  const given = { heading, caption, slotted: useSlottedCaption(useHost().element) };
  // The still picture in a snippet shows the options that it came with, and no others.
  const first = useRef(keyOf(form.typed));
  const stillHolds = first.current === keyOf(form.typed) && task.status === "busy";
  return (
    <LoneFigure
      {...{ figure, task, options, set, given, controls }}
      still={stillHolds && <slot name="still" />}
      corner={<ShareButton quiet />}
    />
  );
}
