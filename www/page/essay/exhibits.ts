/** The first essay's figures: the options that each opens with, and what the prose reads from it. */

import { range } from "../../base/numbers.js";
import type { State } from "../../base/state.js";
import { atlas, GoalHandle, verdicts } from "../../figures/atlas.js";
import { tally } from "../../figures/cells.js";
import { chances } from "../../figures/chances.js";
import { exceptions } from "../../figures/exceptions.js";
import { fold } from "../../figures/fold.js";
import { seats as anySeats } from "../../figures/friends/index.js";
import {
  chancesOf,
  loadOpening,
  type Opening,
  type OpeningOptions,
} from "../../figures/friends/opening.js";
import { alliesOf } from "../../figures/friends/table.js";
import { lap } from "../../figures/lap.js";
import { kindestSize, lopsided } from "../../figures/lopsided.js";
import { patterns } from "../../figures/patterns.js";
import { risk } from "../../figures/risk.js";
import { rule } from "../../figures/rule.js";
import { markedSize, type Scene } from "../../figures/scene.js";
import { percentages, seats } from "../../figures/seats.js";
import { shift } from "../../figures/shift.js";
import { spectrum } from "../../figures/spectrum.js";
import { outcome, strip } from "../../figures/strip.js";
import { ties } from "../../figures/ties.js";
import { tree } from "../../figures/tree/index.js";
import { wave } from "../../figures/wave/index.js";
import { lengthOf } from "../../figures/waves.js";
import { wheel } from "../../figures/wheel.js";
import type { Control, Figure } from "../../kit/figure.js";
import { FAVOURED, presetWeights } from "../../kit/weights/runs.js";
import type { Readings } from "../../locales/story.js";
import { GangHandle, gangingUpOn, HabitHandle, LuckyHandle, withHabit } from "./handles.js";
import { type Exhibit, exhibit } from "./parts.js";

/** `seats` at a real table, with one handle. It stays with that table's solver, whatever the handle says. */
function atTable<Reading>(
  Handle: Control<OpeningOptions, unknown>,
  given: State,
  read: (opening: Opening) => Reading,
): Exhibit<Reading> {
  const height = () => 120 + 22 * (given.seats ?? given.teams ?? "").split(",").length;
  const figure = { ...anySeats, load: loadOpening, Handle, height } as unknown as Figure;
  return { ...exhibit(figure, given, ({ data }) => read(data as Opening)), bare: true };
}

/** The atlas without its choice of grid, since the prose speaks of one. */
const oneGrid = { ...atlas, Handle: GoalHandle };

const firstChance = (opening: Opening) => chancesOf(opening)[0] ?? "";

export const EXHIBITS: { [Name in keyof Readings]: Exhibit<Readings[Name]> } = {
  opening: {
    ...exhibit(chances, {}, (subject) => {
      const { status, cycle, counts } = subject.data.survey;
      const { start = 0, period = 0 } = status.period ?? {};
      const [checked, patterns] = [status.lastRowNeeded ?? 0, cycle?.patterns.length ?? 0];
      const n = markedSize(subject) ?? start;
      return { start, period, checked, patterns, n, counts: counts[n] ?? [] };
    }),
    bare: true,
    // A size that the solver has read holds a BigInt, and the plot needs none.
    early: (data) => ({ survey: (data as Scene).survey }),
  },
  seats: exhibit(seats, { players: "6" }, ({ data }) => {
    const counts = data.counts.map(Number);
    const seat = (count: number) => {
      const seat = counts.indexOf(count);
      return { seat, chance: percentages(data)[seat] ?? "" };
    };
    const [best, worst] = [seat(Math.min(...counts)), seat(Math.max(...counts))];
    return { players: counts.length, n: Number(data.n), best, worst };
  }),
  strip: exhibit(strip, {}, (subject) => {
    const { call, counts } = outcome(subject);
    const { n, calls } = subject.data;
    return { n, call, counts, best: calls.includes(call) ? call : (calls[0] ?? 1) };
  }),
  lopsided: exhibit(lopsided, {}, ({ data: { survey } }) => {
    const size = kindestSize(survey);
    return { size, counts: survey.counts[size] ?? [] };
  }),
  // The prose is about this one size, so it has no slider.
  tree: exhibit({ ...tree, Handle: undefined }, {}, ({ data: { rules, branches } }) => ({
    lastSeatFaces: branches
      .filter(({ mover }) => mover === rules.players - 1)
      .map(({ first, last }) => last - first + 1),
  })),
  risk: exhibit(risk, { n: "30" }, ({ data: { answer } }) => ({
    n: Number(answer.n),
    calls: answer.calls.map(Number),
  })),
  exceptions: exhibit(exceptions, {}, ({ data: { survey } }) => ({
    call: survey.usual.call,
    count: survey.usual.exceptions.length,
    last: survey.usual.exceptions.at(-1) ?? 0,
  })),
  lap: exhibit(lap, {}, ({ data }) => ({
    counts: tally(data.blocks[0] ?? [], data.rules.players),
  })),
  fold: exhibit(fold),
  patterns: exhibit(patterns),
  wheel: exhibit(wheel),
  shift: exhibit(shift),
  ties: exhibit(ties, {}, ({ data: { players, searched, panels } }) => ({
    players,
    searched,
    periods: panels.map(
      ({ period, offsets }) => period?.period ?? (offsets.length ? "none" : "unknown"),
    ),
  })),
  noise: { ...exhibit(chances, { players: "4", n: "1000" }), bare: true },
  spectrum: exhibit(spectrum, {}, ({ data: { n, strongest } }) => ({
    n,
    length: strongest ? lengthOf(strongest) : "",
  })),
  wave: exhibit(wave, {}, ({ data: { calls } }) => ({
    call: calls[0]?.call ?? 0,
    waves: calls[0]?.waves ?? 0,
  })),
  orders: exhibit(oneGrid, { orders: "4", ties: "help3" }, ({ data: { cells } }) => ({
    count: cells.length,
    periods: verdicts(cells).periods,
    opposite: cells.find(({ rules }) => rules.ties === "help3")?.period?.period ?? 0,
  })),
  atlas: { ...exhibit(oneGrid, {}, ({ data }) => verdicts(data.cells)), early: (data) => data },
  habit: atTable(HabitHandle, { seats: withHabit("random") }, (opening) => {
    const { seats } = opening.seating;
    return { players: seats.length, habit: seats[1] ?? "perfect", chance: firstChance(opening) };
  }),
  gang: atTable(GangHandle, { n: "900", teams: gangingUpOn(0) }, ({ n, counts, seating }) => {
    const seat = seating.seats.findIndex((_, at) => alliesOf(seating.teams, at).length === 0);
    const cases = counts?.[seat] ?? 0;
    const divisor = range(1, n).findLast((by) => cases % by === 0 && n % by === 0) ?? 1;
    return { n, seat, cases, share: [cases / divisor, n / divisor] };
  }),
  lucky: atTable(
    LuckyHandle,
    { seats: "perfect,middle,middle", weights: presetWeights("sevens", [1, 100]) },
    (opening) => ({
      weight: FAVOURED,
      weighted: opening.seating.weights !== null,
      call: opening.calls[0] ?? 1,
      chance: firstChance(opening),
    }),
  ),
  rule: exhibit(rule),
};
