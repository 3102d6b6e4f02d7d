/** One pile's values and their period, which three plots show. */

import { int } from "../../base/format.js";
import { range } from "../../base/numbers.js";
import type { Colour } from "../../base/palette.js";
import { orNone, pick, text, type Values } from "../../kit/options.js";
import type { Ask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import type { Output } from "../../solver/client.js";
import { plain } from "../../ui/text.js";
import { RULE_OPTIONS, rulesLine, rulesOf, type Setup } from "./setup.js";

export const SEQUENCE_OPTIONS = {
  set: RULE_OPTIONS.set,
  /** An octal game, in place of the subtraction game of `set`. */
  code: orNone(text()),
  misere: RULE_OPTIONS.misere,
  size: pick(),
};

/** The most values that a plot shows. */
export const LENGTH = 1200;
export const WIDEST_FOLD = 150;

type Found = Output<"stonesPeriod">;

export interface Sequence {
  setup: Setup;
  opening: Output<"stonesOpening">;
  /** What the search for the period has found while it is under way or stopped. */
  search?: Omit<Found, "cycle"> | undefined;
  /** What it found in the end. */
  found?: Found | undefined;
}

type Rules = Values<typeof SEQUENCE_OPTIONS>;

/** The first values, which need no search for a period. */
export async function loadOpening(ask: Ask, { set, code, misere }: Rules): Promise<Sequence> {
  const setup: Setup = { game: code === undefined ? "subtraction" : "octal", set, code, misere };
  return { setup, opening: await ask("stonesOpening", rulesOf(setup)) };
}

export const fromSequence = {
  inputs: ["set", "code", "misere"],
  sizeOption: "",
  async load(ask: Ask, options: Rules, show: (data: Sequence) => void) {
    const first = await loadOpening(ask, options);
    const input = { ...rulesOf(first.setup), length: LENGTH };
    const found = await ask("stonesPeriod", input, (search) => show({ ...first, search }));
    return { ...first, found };
  },
} as const;

/** Those that are least like the colour of a lost pile come first. */
const COLOURS: Colour[] = ["c1", "c3", "c4", "c6", "c7", "c8", "c11", "c10", "c12", "c5", "c2"];

/** A pile of value 0 is lost, and has that colour in every figure. */
export function valueColour(value: number): Colour {
  return COLOURS[(value - 1) % COLOURS.length] ?? "accent";
}

/** What is known of the period, in a sentence or two. */
export function periodText(data: Sequence | undefined, { stonesPlots: words }: Text): string {
  const { values, outcomes, computed = 0 } = data?.found ?? data?.search ?? {};
  let found = data?.found ? words.noRoom : words.searching;
  if (computed > 2 * LENGTH) found = words.noPeriod(int(computed - 1));
  if (values) found = words.period(int(values.period), int(values.start));
  if (values && values.period > WIDEST_FOLD) found += words.tooWide;
  const isSame = outcomes?.period === values?.period && outcomes?.start === values?.start;
  return !outcomes || isSame
    ? found
    : found + words.outcomePeriod(int(outcomes.period), int(outcomes.start));
}

/** Some `values` that begin at the size `first`, with the words for them. */
export function stretch(data: Sequence, text: Text, first: number, values: number[]) {
  const words = text.stonesPlots;
  const last = first + values.length - 1;
  const sizes = range(first, last);
  const valueAt = (size: number) => values[size - first] ?? 0;
  const label = data.setup.misere ? words.outcome : words.grundy;
  const description = {
    rules: rulesLine(data.setup, text),
    alt: plain(periodText(data, text)),
    table: () => ({ columns: [words.size, label], rows: sizes.map((at) => [at, valueAt(at)]) }),
  };
  const picking = {
    option: "size",
    describe: (size: number) => words.reading(int(size), valueAt(size)),
  } as const;
  return { first, last, values, sizes, valueAt, label, description, picking };
}
