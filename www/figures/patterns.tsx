/** The key of patterns: the few rows that a cycle is made of. */

import { groups } from "d3-array";
import { signed } from "../base/format.js";
import { extent, range } from "../base/numbers.js";
import { seatPaint } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import {
  explanation,
  Facets,
  follow,
  grid,
  Labels,
  mark,
  On,
  Rects,
  shared,
  Tint,
  Within,
} from "../plot/index.js";
import {
  describePeriod,
  fromScene,
  markedSize,
  patternNames,
  patternPaints,
  SCENE_OPTIONS,
  type Scene,
  type Survey,
  seatColumns,
  seatList,
  sizeAt,
} from "./scene.js";

type Pattern = NonNullable<Survey["cycle"]>["patterns"][number];

/** The most cards across and down. A longer key shows the page that holds the marked pattern. */
const SIDE = 4;
const SEATS_IN_LEGEND = 4;
/** A card's one slot, in its top left corner. */
const NAME_TAG = { x: { band: [0, 0], widest: 30 }, y: { band: [0, 0], widest: 24 } } as const;

/** Each seat's cases, as `m−1`. */
function formulas({ extra }: Pattern): string[] {
  return extra.map((more) => (more ? `m${signed(more)}` : "m"));
}

function sizeFormula(players: number, { remainder }: Pattern): string {
  return `n = ${players}m${remainder ? ` + ${remainder}` : ""}`;
}

/** The patterns' indices in rows: one for each remainder if they fit so, and else a page of them. */
function arrange(patterns: Pattern[], current = 0): { rows: number[][]; headed: boolean } {
  const all = [...patterns.keys()];
  const families = groups(all, (index) => patterns[index]?.remainder).map(([, row]) => row);
  if (families.length <= SIDE && families.every((row) => row.length <= SIDE))
    return { rows: families, headed: true };
  const first = current - (current % SIDE ** 2);
  const page = groups(all.slice(first, first + SIDE ** 2), (index) => Math.floor(index / SIDE));
  return { rows: page.map(([, row]) => row), headed: false };
}

export const patterns: Figure<typeof SCENE_OPTIONS, Scene> = {
  name: "patterns",
  options: SCENE_OPTIONS,
  compared: "beside",
  takes: ["names", "highlight"],
  ...fromScene,
  title: ({ figures }) => figures.patterns.title,
  caption: ({ figures }) => figures.patterns.caption,
  height: () => 340,

  describe({ data: { survey }, text }) {
    const { rules } = survey.status;
    const { pattern, extraOf } = text.figures;
    const all = survey.cycle?.patterns ?? [];
    const names = patternNames(survey);
    const seats = range(0, rules.players - 1);
    const listed = all
      .slice(0, SIDE ** 2)
      .map((each, at) => `${names[at]} (${seatList(text, formulas(each))})`);
    return {
      rules: text.common.rules(rules),
      alt: survey.cycle
        ? text.figures.patterns.alt(all.length, listed.join("; "))
        : describePeriod(survey, text),
      legend: (survey.cycle && rules.players <= SEATS_IN_LEGEND ? seats : []).map((seat) => ({
        label: text.common.seat(seat),
        colour: seatPaint(seat),
      })),
      table: () => ({
        columns: [pattern, `n mod ${rules.players}`, ...seatColumns(text, rules.players, extraOf)],
        rows: all.map(({ remainder, extra }, at) => [names[at] ?? "", remainder, ...extra]),
      }),
    };
  },

  draw(subject, box, narrow) {
    const { data, text } = subject;
    const { cycle, status, kinds } = data.survey;
    if (!cycle) return explanation(box, describePeriod(data.survey, text));
    const { players } = status.rules;
    const [names, paints] = [patternNames(data.survey), patternPaints(data.survey)];
    const current = kinds[markedSize(subject) ?? -1] ?? undefined;
    const { rows, headed } = arrange(cycle.patterns, current);
    const patternAt = (index: number) => cycle.patterns[index] as Pattern;
    const widest = Math.max(3, ...rows.map((row) => row.length));
    const scales = grid(box, widest, Math.max(3, rows.length));
    const rowOf = (index: number) => rows.findIndex((row) => row.includes(index));
    const cards = mark([...cycle.patterns.keys()], {
      x: (index) => rows[rowOf(index)]?.indexOf(index) ?? Number.NaN,
      y: rowOf,
      margin: { top: headed ? 22 : 2, right: 4, bottom: 6, left: 2 },
    });
    const domain = shared(box, "offsets", extent(cycle.patterns.flatMap(({ offsets }) => offsets)));
    const seats = { band: [0, players - 1], padding: 0.24, widest: 22, align: 0.5 } as const;

    function card(index: number) {
      const pattern = patternAt(index);
      const bars = mark([...pattern.offsets.keys()], {
        x: (seat) => seat,
        y: (seat) => [0, pattern.offsets[seat] ?? 0],
      });
      const counts = formulas(pattern).map((term, seat) => [
        seat > 0 && (narrow ? " " : ", "),
        <Tint colour={seatPaint(seat)}>{term}</Tint>,
      ]);
      const shorter = () => [sizeFormula(players, pattern).replaceAll(" ", "")];
      const margin = { top: 6, right: narrow || players > 4 ? 6 : 38, bottom: 24, left: 38 };
      return (
        <>
          <Rects colour="wash" />
          <Rects x={0} y={0} colour={paints[index]?.fill} />
          <Labels text={names[index]} x={0} y={0} class="name" bold colour={paints[index]?.label} />
          <Within margin={margin} scales={{ x: seats, y: { domain } }}>
            <Rects x={seats.band} y={0} least={1} colour="muted" />
            <Rects {...bars} least={players > 24 ? 1 : 2} colour={seatPaint} />
          </Within>
          <Labels
            text={counts}
            side="bottom"
            inset={[6, 0]}
            size={13}
            smallest={8}
            shorter={shorter}
          />
        </>
      );
    }
    const families = mark(headed ? rows : [], { y: (row) => rows.indexOf(row) });
    const heading = ([first = 0]: number[]) => sizeFormula(players, patternAt(first));
    const marks = (
      <On scales={scales}>
        <Labels {...families} text={heading} anchor="start" side="top" dx={2} colour="muted" />
        <Facets {...cards} data={rows.flat()} scales={NAME_TAG}>
          {card}
        </Facets>
      </On>
    );
    function describe(index: number): string {
      const [name = "", pattern] = [names[index], patternAt(index)];
      const cases = seatList(text, formulas(pattern));
      return text.figures.patterns.readout(name, sizeFormula(players, pattern), cases);
    }
    const pick = (index: number) => ({ n: sizeAt(subject, cycle.positions.indexOf(index)) });
    const rowStep = rows[0]?.length;
    return { marks, cursor: follow(scales, cards, { value: current, pick, describe, rowStep }) };
  },
};
