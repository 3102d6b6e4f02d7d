/** What the figures of the cycle all draw from: the first rows of a table, and one marked size. */

import { amount, int } from "../base/format.js";
import { range } from "../base/numbers.js";
import { type Colour, seatColour } from "../base/palette.js";
import { published } from "../base/published.js";
import { orNone, size, type Values } from "../kit/options.js";
import { RULE_NAMES, rules } from "../kit/rules.js";
import type { Ask } from "../kit/task.js";
import type { Text } from "../locales/index.js";
import type { Subject } from "../plot/plot.js";
import type { Output } from "../solver/client.js";
import type { RulesInput } from "../solver/operations/table.js";
import type { Exact } from "../solver/types.js";

export type Survey = Output<"survey">;

export interface Scene {
  survey: Survey;
  /** The marked size, once it has been read. */
  chosen?: Output<"answer">;
}

export const SCENE_OPTIONS = { ...rules(3), n: orNone(size(600), "600") };
type SceneOptions = Values<typeof SCENE_OPTIONS>;
export type SceneSubject = Subject<SceneOptions, Scene>;

const SEATS_LISTED = 8;
const SURVEYS_KEPT = 4;
/** Violet, gold, rose and slate, each from deep to pale. None looks like the first three seats. */
const SHADES = [
  ["#5d3bb0", "#9479d6", "#cfc2f0"],
  ["#dfae14", "#f0d268", "#f9ecb8"],
  ["#c93a72", "#ec8fb2", "#f8cfde"],
  ["#4d5a70", "#8794aa", "#c3cbd9"],
] as const;

/** Dragging the marked size asks for the same survey many times a second. */
const surveys = new Map<string, Survey>();

export async function loadSurvey(ask: Ask, { players, goal, ties }: RulesInput): Promise<Survey> {
  const key = JSON.stringify([players, goal, ties]);
  const survey = surveys.get(key) ?? (await ask("survey", { players, goal, ties }));
  surveys.set(key, survey);
  for (const oldest of [...surveys.keys()].slice(0, -SURVEYS_KEPT)) surveys.delete(oldest);
  return survey;
}

/** The part of a figure that loads a scene. */
export const fromScene = {
  inputs: [...RULE_NAMES, "n"] as const,
  async load(ask: Ask, options: SceneOptions, show: (scene: Scene) => void): Promise<Scene> {
    const survey = await loadSurvey(ask, options);
    if (options.n === undefined) return { survey };
    const input = { ...survey.status.rules, n: options.n, call: survey.usual.call };
    // The pictures do not wait for a size that is slow or out of reach.
    const unmarked = { survey };
    try {
      return { survey, chosen: await ask("answer", input, () => show(unmarked)) };
    } catch (error) {
      show(unmarked);
      throw error;
    }
  },
};

export function lastSize(survey: Survey): number {
  return survey.counts.length - 1;
}

/** `n` itself or, past the survey, the last size in it that is at the same place in the cycle. */
export function surveyedSize(survey: Survey, n: Exact): number | undefined {
  const last = lastSize(survey);
  if (n <= last) return Number(n);
  const period = survey.status.period?.period;
  return period && last - period + 1 + Number((BigInt(n) - BigInt(last + 1)) % BigInt(period));
}

/** `survey` with its counts carried on to the size `last`, if a proved period gives them. */
export function continued(survey: Survey, last: number): Survey {
  const { period, rules } = survey.status;
  if (!period || last <= lastSize(survey)) return survey;
  const more = range(lastSize(survey) + 1, last).map((n) => {
    const known = surveyedSize(survey, n) ?? 0;
    return (survey.counts[known] ?? []).map((cases) => cases + (n - known) / rules.players);
  });
  return { ...survey, counts: [...survey.counts, ...more] };
}

/** The size to mark for the chosen one. */
export function markedSize({ data, options }: Omit<SceneSubject, "text">): number | undefined {
  return options.n === undefined ? undefined : surveyedSize(data.survey, options.n);
}

/** A periodic size at a position of the cycle, in the same turn as the marked one if possible. */
export function sizeAt(subject: SceneSubject, position: number): number {
  const { survey } = subject.data;
  const { start = 0, period = 1 } = survey.status.period ?? {};
  const near = Math.min(markedSize(subject) ?? 0, lastSize(survey) + 1 - period);
  const n = Math.floor(Math.max(near, start) / period) * period + position;
  return n < Math.max(1, start) ? n + period : n;
}

/** How many of the `n` cases a seat gets, less the `n / players` that would be fair. */
export function aboveFair({ counts, status }: Survey, n: number, seat: number): number {
  return (counts[n]?.[seat] ?? 0) - n / status.rules.players;
}

/** The published names if there is one for every pattern, and letters otherwise. */
export function patternNames({ cycle }: Survey): string[] {
  const known = Object.entries(published.threePlayers.patterns);
  const names = (cycle?.patterns ?? []).map(
    ({ extra }) => known.find(([, counts]) => String(counts) === String(extra))?.[0],
  );
  if (names.every((name) => name !== undefined)) return names;
  return names.map((_, at) => String.fromCharCode(65 + (at % 26)) + (Math.floor(at / 26) || ""));
}

/**
 * Each pattern's colour, and that of a label on it. With three players, patterns that come one
 * after another share a hue, which makes broad stripes in the fold, and one that never varies is
 * grey. Other cycles need more colours than that gives.
 */
export function patternPaints({ cycle, status }: Survey): { fill: Colour; label: Colour }[] {
  const patterns = cycle?.patterns ?? [];
  return patterns.map((pattern, index) => {
    const family = patterns.filter(({ remainder }) => remainder === pattern.remainder);
    const hue = patterns.length <= SHADES.length ? index : family.indexOf(pattern);
    const fill = status.rules.players === 3 && SHADES[hue]?.[pattern.remainder];
    if (!fill) return { fill: seatColour(index), label: "paper" };
    if (family.length === 1 && patterns.length > SHADES.length)
      return { fill: "line", label: "ink" };
    return { fill, label: pattern.remainder === 0 && hue !== 1 ? "#ffffff" : "#16181d" };
  });
}

/** A column's heading for each of `players` seats. */
export function seatColumns({ common }: Text, players: number, heading: (seat: string) => string) {
  return Array.from({ length: players }, (_, seat) => heading(common.seat(seat)));
}

/** A figure for each seat, cut short for a crowd. */
export function seatList({ common }: Text, values: string[]): string {
  return common.bySeat(values.slice(0, SEATS_LISTED)) + (values.length > SEATS_LISTED ? " …" : "");
}

/** One surveyed size in a line: each seat's cases, and the pattern's name if it is given. */
export function describeSize({ data, text }: SceneSubject, n: number, pattern?: string): string {
  const cases = seatList(text, (data.survey.counts[n] ?? []).map(amount));
  return text.figures.sizeReadout(int(n), cases, pattern);
}

/** Whether and how the sizes repeat, in a sentence. */
export function describePeriod({ status, searched }: Survey, { figures }: Text): string {
  return status.period ? figures.repeats(status.period) : figures.noPeriod(int(searched));
}
