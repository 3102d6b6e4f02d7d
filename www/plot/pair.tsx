/** Two drawings of one plot, each in a headed panel, on the same scales and with one cursor. */

import { max } from "d3-array";
import type { ComponentChildren } from "preact";
import { extent } from "../base/numbers.js";
import { BOLD, wrapUpTo } from "../base/typeset.js";
import { beside, stacked } from "./areas.js";
import { type Cursor, counterpart, inRange } from "./cursor.js";
import { Writing } from "./paint.js";
import { type Description, type Drawing, headed } from "./plot.js";
import type { Box, Span } from "./scales.js";
import { round } from "./shapes.js";

export type Pair<Item> = readonly [first: Item, second: Item];

export function mapPair<Item, Result>(
  [first, second]: Pair<Item>,
  map: (item: Item, side: 0 | 1) => Result,
): Pair<Result> {
  return [map(first, 0), map(second, 1)];
}

export interface Panel<Options> extends Pick<Description, "legend" | "status"> {
  heading: string;
  options: Options;
  /** A plot that zooms shows `window`, if there is one, in place of its own. */
  draw(box: Box, window?: Span): Drawing<Options>;
  /** A line of the readout, with the panel's name. */
  say(reading: string): string;
}

const HEADING = { size: 13, line: 18, lines: 2, below: 4 };
/** The pixels between the panels. */
const GAP = { across: 24, down: 12 };

/** The height of two panels that are each `height` tall under their headings. */
export function pairHeight(height: number, sideBySide: boolean): number {
  const panel = height + HEADING.line + HEADING.below;
  return sideBySide ? panel : 2 * panel + GAP.down;
}

export function paired<Options>(
  box: Box,
  panels: Pair<Panel<Options>>,
  sideBySide: boolean,
  picksApart = false,
): Drawing<Options> {
  const { first, second } = sideBySide
    ? beside(box, { first: "rest", gap: GAP.across, second: "rest" })
    : stacked(box, { first: "rest", gap: GAP.down, second: "rest" });
  const { size, line, lines, below } = HEADING;
  const headings = mapPair(panels, ({ heading }) =>
    wrapUpTo(heading, first.width / BOLD, lines, size),
  );
  const top = line * (max(headings, ({ length }) => length) ?? 0) + below;
  // Each panel has its own origin. Their plots are the same size, whatever their legends take.
  const areas = mapPair([first, second], (area) => ({ ...area, top: area.top + top }));
  const inner = { left: 0, top: 0, width: first.width, height: first.height - top };
  const least = max(panels, (panel) => headed(panel, inner).box.top);
  const heads = mapPair(panels, (panel) => headed(panel, inner, least));
  const shared = new Map();
  // Each is drawn to find its window, to say what it needs in the window of both, and for good.
  const ends = mapPair(panels, ({ draw }, side) => draw(heads[side].box).zoom?.window ?? []).flat();
  const window = ends.length > 0 ? extent(ends) : undefined;
  const draw = () =>
    mapPair(panels, ({ draw }, side) => draw({ ...heads[side].box, shared }, window));
  draw();
  const drawings = draw();

  const inPanel = (side: 0 | 1, marks: ComponentChildren) => (
    <g transform={`translate(${round(areas[side].left)},${round(areas[side].top)})`}>{marks}</g>
  );
  const marks = mapPair(drawings, ({ marks }, side) =>
    inPanel(side, [
      headings[side].map((words, row) => (
        <Writing
          class="panel-heading"
          x={0}
          y={line * (row + 0.5) - top}
          anchor="start"
          size={size}
          bold
        >
          {words}
        </Writing>
      )),
      heads[side].over(marks),
    ]),
  );
  const cursors = mapPair(drawings, ({ cursor }, side) => cursor?.(panels[side].options));
  const together = (readings: Pair<string | undefined>) =>
    readings[0] === readings[1]
      ? readings[0]
      : readings
          .flatMap((reading, side) => (reading && panels[side]?.say(reading)) || [])
          .join("\n");

  const panelAt = (x: number, y: number) =>
    (sideBySide ? x > second.left : y > second.top) ? 1 : 0;
  // The panel with more to show leads, so that all of both can be reached.
  const reach = mapPair(cursors, (cursor) => (cursor ? cursor.max - cursor.min : -1));
  const lead = reach[1] > reach[0] ? 1 : 0;
  const leader = cursors[lead];
  /** Does `act` in each panel that has what the leader has at `value`. Each has its own pick. */
  const inBoth = <Result,>(
    value: number,
    act: (own: Cursor<Options>, at: number, side: 0 | 1) => Result,
  ) =>
    mapPair(cursors, (own, side) => {
      if (!own || !leader) return undefined;
      const at = inRange(own, value === leader.value ? own.value : counterpart(value, leader, own));
      return at === undefined ? undefined : act(own, at, side);
    });
  const cursor: Cursor<Options> | undefined = leader && {
    ...leader,
    // It changes the first set's options, so it must start from that set's data.
    press: leader.press && ((value) => inBoth(value, (own, at) => own.press?.(at))[0]),
    at(x, y) {
      const side = panelAt(x, y);
      const own = cursors[side] ?? leader;
      const value = Math.round(own.at(x - areas[side].left, y - areas[side].top));
      // Past the end of a short axis, the longer one goes on.
      if (inRange(own, value) === undefined) return value;
      return counterpart(value, own, leader) ?? Number.NaN;
    },
    describe: (value) => together(inBoth(value, (own, at) => own.describe(at))) ?? "",
    mark: (value) => inBoth(value, (own, at, side) => inPanel(side, own.mark(at))),
  };
  /** A cursor that runs through the first panel's values, and then through the second's. */
  function inTurn(one: Cursor<Options>, two: Cursor<Options>): Cursor<Options> {
    const [both, shifts] = [
      [one, two],
      [0, one.max + 1 - two.min],
    ] as const;
    const inOwn =
      <Result,>(act: (own: Cursor<Options>, at: number, side: 0 | 1) => Result) =>
      (value: number) => {
        const side = value > one.max ? 1 : 0;
        return act(both[side], value - shifts[side], side);
      };
    return {
      ...one,
      max: two.max + shifts[1],
      value: two.value === undefined ? one.value : two.value + shifts[1],
      at(x, y) {
        const side = panelAt(x, y);
        return both[side].at(x - areas[side].left, y - areas[side].top) + shifts[side];
      },
      pick: inOwn((own, at) => own.pick(at)),
      press: inOwn((own, at) => own.press?.(at)),
      describe: inOwn((own, at, side) => panels[side].say(own.describe(at))),
      mark: inOwn((own, at, side) => inPanel(side, own.mark(at))),
    };
  }
  const { zoom } = drawings[lead];
  return {
    marks: [...marks],
    cursor: () =>
      picksApart && cursors[0] && cursors[1] ? inTurn(cursors[0], cursors[1]) : cursor,
    zoom: zoom && { ...zoom, box: { ...zoom.box, left: zoom.box.left + areas[lead].left } },
    note: together(mapPair(drawings, ({ note }) => note)),
  };
}
