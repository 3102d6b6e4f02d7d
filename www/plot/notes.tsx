/** A writer's notes: marked places on a plot's main axis, each with its label on a flag above the plot. */

import { max, sum } from "d3-array";
import { decimalTicks } from "../base/format.js";
import { BOLD, cut, textWidth, wrapUpTo } from "../base/typeset.js";
import { padded } from "./areas.js";
import { CrossedContext, Outline, Tint, Writing } from "./paint.js";
import type { Place, Places } from "./places.js";
import type { Drawing } from "./plot.js";
import type { Box, Span } from "./scales.js";
import { boxPath, round } from "./shapes.js";
import { shared } from "./shared.js";

export interface Note {
  at: number;
  words: string;
}

/** The pixels for a line of a label, between it and its pole, and between it and the next label. */
const [LINE, INDENT, GAP] = [17, 5, 8];
const MOST_LINES = 3;
/** A flag flies to the roomier side if it must, so it has about half the plot's width at least. */
const LEAST_ROOM = { narrow: 120, wide: 240 };

/** Its place, and then its words. */
export function noteText({ at, words }: Note): string {
  return `${decimalTicks(at)} ${words}`.trimEnd();
}

function linesFor(note: Note, narrow: boolean): number {
  return wrapUpTo(noteText(note), LEAST_ROOM[narrow ? "narrow" : "wide"], MOST_LINES).length;
}

/** The pixels that hold the labels even if no two can share a line. The plot gets what they leave. */
export function roomForNotes(notes: Note[], narrow: boolean): number {
  return LINE * sum(notes, (note) => linesFor(note, narrow));
}

interface Flag {
  note: Note;
  lines: string[];
  /** Where its pole stands. A note that is out of view has none. */
  pole?: number;
  /** Which way it flies from there. */
  side: 1 | -1;
  span: Span;
}

/** A flag on the side where it needs fewest lines, and then passes over fewest of the other `poles`. */
function hoist(note: Note, pole: number, poles: number[], box: Box, most: number): Flag {
  const spare = (BOLD - 1) * textWidth(decimalTicks(note.at));
  const towards = (side: 1 | -1) => {
    const room = (side > 0 ? box.left + box.width - pole : pole - box.left) - INDENT - spare;
    const lines = wrapUpTo(noteText(note), Math.max(room, LINE), most);
    const end = pole + side * (INDENT + spare + (max(lines, (line) => textWidth(line)) ?? 0));
    const span: Span = side > 0 ? [pole, end] : [end, pole];
    const fitted = Math.min(1, room / textWidth(noteText(note)));
    return { flag: { note, lines, pole, side, span }, fitted, passed: passedBy(span, poles) };
  };
  const [right, left] = [towards(1), towards(-1)];
  return (left.fitted - right.fitted || right.passed - left.passed) > 0 ? left.flag : right.flag;
}

function passedBy([from, to]: Span, poles: number[]): number {
  return poles.filter((pole) => pole > from - GAP && pole < to + GAP).length;
}

/**
 * Each flag with the number of lines up to its top. One that passes over other poles comes after
 * their flags, and so lies above them.
 */
function stack(flags: Flag[], poles: number[]): (Flag & { height: number })[] {
  const rank = ({ pole, span }: Flag) => (pole === undefined ? Infinity : passedBy(span, poles));
  const stacked: (Flag & { height: number })[] = [];
  for (const flag of flags.toSorted((a, b) => rank(a) - rank(b) || b.span[0] - a.span[0])) {
    const [from, to] = flag.span;
    const under = stacked.filter(({ span }) => span[0] < to + GAP && from < span[1] + GAP);
    stacked.push({
      ...flag,
      height: (max(under, ({ height }) => height) ?? 0) + flag.lines.length,
    });
  }
  return stacked;
}

interface Noting<Options> {
  notes: Note[];
  options: Options;
  narrow: boolean;
  /** The label of a note that has no place. */
  outOfView(label: string): string;
}

const placesIn = <Options,>(drawing: Drawing<Options>, options: Options): Places =>
  drawing.places ?? drawing.cursor?.(options)?.places ?? (() => []);

const line = (x: number, top: number, bottom: number) =>
  `M${round(x)},${round(top)}V${round(bottom)}`;
const linesOf = (places: Place[]) => places.map((at) => line(at.x, at.top, at.bottom)).join("");

/** What `draw` draws in `box`, under the labels of some notes. */
export function withNotes<Options>(
  box: Box,
  draw: (box: Box) => Drawing<Options>,
  { notes, options, narrow, outOfView }: Noting<Options>,
): Drawing<Options> {
  // The labels' room depends on how far across the places are, which that room does not change.
  const trial = placesIn(draw(padded(box, { top: roomForNotes(notes, narrow) })), options);
  const poles = notes.flatMap(({ at }) => trial(at)[0]?.x ?? []);
  const right = box.left + box.width;
  const flags = stack(
    notes.map((note): Flag => {
      const pole = trial(note.at)[0]?.x;
      if (pole !== undefined) return hoist(note, pole, poles, box, linesFor(note, narrow));
      const label = outOfView(cut(noteText(note), box.width - 2 * GAP - textWidth(outOfView(""))));
      return { note, lines: [label], side: -1, span: [right - GAP - textWidth(label), right] };
    }),
    poles,
  );
  const [, rows] = shared(box, "notes", [0, max(flags, ({ height }) => height) ?? 0]);
  const floor = box.top + LINE * rows;
  const drawing = draw(padded(box, { top: floor - box.top }));
  const placesOf = placesIn(drawing, options);
  const places = notes.flatMap(({ at }) => placesOf(at));
  const leaders = flags.flatMap(({ note, height }) =>
    placesOf(note.at)
      .slice(0, 1)
      .map(({ x, top }) => line(x, floor - LINE * height + 2, top)),
  );
  const cells = places.map(({ cell }) => (cell ? boxPath(cell, 4) : ""));
  const over = linesOf(places.filter(({ over }) => over)) + cells.join("");
  // These lie mostly behind the marks, and show faintly through them.
  const faint = linesOf(places.filter(({ over }) => !over));
  const marks = (
    <>
      <Outline d={leaders.join("")} opacity={0.7} />
      <Outline d={faint} opacity={0.55} />
      <CrossedContext.Provider value={true}>{drawing.marks}</CrossedContext.Provider>
      <g class="notes">
        <Outline d={faint} opacity={0.3} />
        <Outline d={over} colour="paper" weight={3} />
        <Outline d={over} />
        {flags.map((flag) => (
          <Label {...flag} x={flag.pole ?? right} top={floor - LINE * flag.height} />
        ))}
      </g>
    </>
  );
  return { ...drawing, marks };
}

function Label({ note, lines, pole, side, x, top }: Flag & { x: number; top: number }) {
  const place = decimalTicks(note.at);
  return lines.map((words, row) => (
    <Writing
      x={x + side * INDENT}
      y={top + LINE * (row + 0.5)}
      anchor={side > 0 ? "start" : "end"}
      colour={pole === undefined ? "muted" : "ink"}
      halo
    >
      {row === 0 && words.startsWith(place)
        ? [<Tint bold>{place}</Tint>, words.slice(place.length)]
        : words}
    </Writing>
  ));
}
