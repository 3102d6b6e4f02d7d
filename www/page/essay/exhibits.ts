/** The essay's figures: the options that each opens with, and what the prose reads from it. */

import type { State } from "../../base/state.js";
import { atlas, verdicts } from "../../figures/atlas.js";
import { tally } from "../../figures/cells.js";
import { chances } from "../../figures/chances.js";
import { exceptions } from "../../figures/exceptions.js";
import { fold } from "../../figures/fold.js";
import { lap } from "../../figures/lap.js";
import { kindestSize, lopsided } from "../../figures/lopsided.js";
import { patterns } from "../../figures/patterns.js";
import { risk } from "../../figures/risk.js";
import { rule } from "../../figures/rule.js";
import { markedSize } from "../../figures/scene.js";
import { percentages, seats } from "../../figures/seats.js";
import { shift } from "../../figures/shift.js";
import { spectrum } from "../../figures/spectrum.js";
import { outcome, strip } from "../../figures/strip.js";
import { ties } from "../../figures/ties.js";
import { wave } from "../../figures/wave/index.js";
import { lengthOf } from "../../figures/waves.js";
import { wheel } from "../../figures/wheel.js";
import type { Figure } from "../../kit/figure.js";
import { withDefaults } from "../../kit/form.js";
import type { Declared, Values } from "../../kit/options.js";
import type { Readings } from "../../locales/story.js";

export interface Exhibit<Reading = unknown> {
  figure: Figure;
  opening: State;
  /** Whether the figure's own title and caption are left out. */
  bare?: boolean;
  read(subject: { data: unknown; options: unknown }): Reading;
}

function exhibit<Spec extends Declared, Data, Reading = null>(
  figure: Figure<Spec, Data>,
  given: { [Name in keyof Spec]?: string } = {},
  read: (subject: { data: Data; options: Values<Spec> }) => Reading = () => null as Reading,
): Exhibit<Reading> {
  const opening = withDefaults(figure.options, (name) => given[name]);
  return { figure, opening, read } as unknown as Exhibit<Reading>;
}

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
  atlas: exhibit(atlas, {}, ({ data }) => verdicts(data.cells)),
  rule: exhibit(rule),
};

export type ExhibitName = keyof Readings;
