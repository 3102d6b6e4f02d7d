/** A plot on screen: its title and caption, the drawing, its readout and its handle. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Palette } from "../base/palette.js";
import { keyOf } from "../base/state.js";
import { compose, type Plot, type Subject } from "../plot/plot.js";
import { useSteering } from "../plot/steering.js";
import { useEntry } from "../ui/roster.js";
import { rich, useText } from "../ui/text.js";
import { useWidth } from "../ui/width.js";
import { askUntil, type Detailed, type DetailOf, useDetail } from "./detail.js";
import { type Bound, type Shown, useHost } from "./host.js";
import { FailureNotice } from "./notice.js";
import { keyword } from "./options.js";

/** A writer's own words, in place of ours. */
export interface Given {
  heading?: string | undefined;
  /** `off` leaves out our title as well as our caption. */
  caption?: string | undefined;
  /** The plain text of a caption that the element's slot holds, which comes before `caption`. */
  slotted?: string | undefined;
}

export interface FrameProps<Options, Data> extends Bound<Options> {
  plot: Plot<Options, Data> & Detailed<Options, Data>;
  /** Until it arrives, the frame holds its place. Keep its identity, since a new one is drawn afresh. */
  data: Data | undefined;
  /** Changes when the solver may have more for the plot's detail, though the data is the same. */
  revision?: string;
  /** Hears of the plot's detail, for a view that shows more of it. */
  onDetail?(detail: DetailOf<Data> | undefined): void;
  /** In place of the plot's own. */
  title?: string;
  given?: Given | undefined;
  /** Leaves the title and caption, or the caption alone, off the screen, where prose speaks for them. Share keeps them. */
  bare?: boolean | "caption" | undefined;
  /** Lies over the drawing, where it moves nothing: progress, or an error. */
  overlay?: ComponentChildren;
  /** Stands in for the drawing until there is one. */
  still?: ComponentChildren;
  /** Sits at the end of the handle. */
  corner?: ComponentChildren;
  /** The plot's handle. */
  children?: ComponentChildren;
}

export function PlotFrame<Options, Data>(props: FrameProps<Options, Data>) {
  const { plot, data, options, set } = props;
  const [text, host] = [useText(), useHost()];
  const stage = useRef<HTMLDivElement>(null);
  const width = useWidth(stage);
  const order = data && width ? plot.detail?.({ data, options, text }, width) : undefined;
  const { detail, busy, failure, retry } = useDetail(order, [data, props.revision], stage);
  useLayoutEffect(() => props.onDetail?.(detail), [detail]);
  const subject = useMemo(
    () =>
      data === undefined ? undefined : { data: detail ? { ...data, detail } : data, options, text },
    [data, detail, keyOf(options), text],
  );
  const drawing = useMemo(
    () => (subject && width ? compose(plot, subject, width) : undefined),
    [plot, subject, width],
  );
  const { picked, hovered, listeners, ...zoomer } = useSteering(drawing, set, host.asked);

  const name = props.title ?? plot.title(text, options, data);
  const { title, caption, ours } = wording(plot, { text, options, data }, props.given, name);
  const hint = ours && plot.hint?.(text, options);
  const said = props.bare ? undefined : caption;
  const slotted = props.given?.slotted !== undefined;
  const marked = picked !== undefined;
  const settled = !busy && (props.revision ?? "done") === "done";
  const repaint = async (palette: Palette, signal: AbortSignal) => {
    const detail = await order?.load(askUntil(signal), palette, undefined);
    return detail ? { ...subject, data: { ...data, detail } } : subject;
  };
  const shown = useMemo(
    () =>
      drawing
        ? ({
            plot,
            subject,
            repaint,
            name,
            title,
            caption,
            picked: marked,
            settled,
            stage: stage.current,
          } as Shown)
        : undefined,
    [plot, subject, name, title, caption, marked, settled, Boolean(drawing)],
  );
  useEntry(host.shown, shown);

  const { cursor, zoom } = drawing ?? {};
  const read = hovered ?? picked;
  const idle = drawing?.note ?? (cursor && text.common.pickHelp);
  const slider = cursor && {
    role: "slider" as const,
    tabindex: 0,
    "aria-valuemin": cursor.min,
    "aria-valuemax": cursor.max,
    "aria-valuenow": picked ?? cursor.min,
    "aria-valuetext": picked === undefined ? idle : cursor.describe(picked),
  };
  const heights = {
    "--narrow": `${plot.height(true, options, data)}px`,
    "--wide": `${plot.height(false, options, data)}px`,
  };
  return (
    <figure data-figure={plot.name}>
      {(title || slotted) && props.bare !== true && (
        <figcaption>
          {title && <p class="title">{title}</p>}
          {(said || hint || slotted) && (
            <p class="note">
              {slotted ? <slot name="caption" /> : said}
              {/* Over a still it only keeps its room, so that nothing moves when the plot comes alive. */}
              {hint && (
                <span class={drawing ? "hint" : "hint absent"}>
                  {said && text.common.betweenSentences}
                  {rich(hint)}
                </span>
              )}
            </p>
          )}
        </figcaption>
      )}
      <div class="stage" ref={stage} style={heights} aria-busy={busy || undefined}>
        {drawing && (
          <svg
            viewBox={`0 0 ${drawing.width} ${drawing.height}`}
            role="img"
            aria-label={name}
            {...slider}
            {...listeners}
          >
            <desc>{drawing.description.alt}</desc>
            {drawing.marks}
            <g class="hover">{hovered !== undefined && cursor?.mark(hovered)}</g>
            <g class="picked">{picked !== undefined && cursor?.mark(picked)}</g>
          </svg>
        )}
        {!drawing && props.still}
        {props.overlay}
        {failure && (
          <div class="task">
            <FailureNotice failure={failure} retry={retry} />
          </div>
        )}
      </div>
      <p
        class={read === undefined ? "readout muted" : "readout"}
        style={{ "--readings": plot.readings?.(options) }}
      >
        {read === undefined ? idle : cursor?.describe(read)}
      </p>
      <div class="handle">
        {props.children}
        {plot.zooms && <ZoomButtons {...zoomer} enabled={Boolean(zoom)} />}
        {props.corner}
      </div>
    </figure>
  );
}

/** A plot's title and caption in plain text, and whether that caption is `ours`. */
export function wording<Options, Data>(
  plot: Plot<Options, Data>,
  { text, options, data }: Subject<Options, Data | undefined>,
  { heading, caption = "", slotted }: Given = {},
  name = plot.title(text, options, data),
) {
  const off = keyword(caption) === "off";
  const ours = !caption && slotted === undefined;
  const theirs = slotted ?? (off ? undefined : caption);
  return {
    title: off && !heading?.trim() ? undefined : name,
    caption: ours ? plot.caption?.(text, options, data) : theirs,
    ours,
  };
}

function ZoomButtons(props: {
  enabled: boolean;
  zoomIn(): void;
  zoomOut(): void;
  showAll(): void;
}) {
  const { common } = useText();
  // They keep their room while there is nothing to zoom.
  return (
    <span class={props.enabled ? "group" : "group absent"}>
      <button type="button" class="icon" aria-label={common.zoomIn} onClick={props.zoomIn}>
        +
      </button>
      <button type="button" class="icon" aria-label={common.zoomOut} onClick={props.zoomOut}>
        −
      </button>
      <button type="button" onClick={props.showAll}>
        {common.zoomAll}
      </button>
    </span>
  );
}
