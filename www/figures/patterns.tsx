/** The key of patterns: the few rows that a cycle is made of. */

import { groups } from "d3-array";
import { signed } from "../base/format.js";
import { clamp, extent, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import type { Figure } from "../kit/figure.js";
import { explanation } from "../plot/explanation.js";
import { Fill, Guides, Label, On, Rects, Ring, Tint } from "../plot/marks.js";
import { type Box, linear } from "../plot/scales.js";
import { boxPath } from "../plot/shapes.js";
import {
  describePeriod,
  fromScene,
  markedSize,
  patternNames,
  patternPaints,
  SCENE_OPTIONS,
  type Scene,
  type Survey,
  seatList,
  sizeAt,
} from "./scene.js";

type Pattern = NonNullable<Survey["cycle"]>["patterns"][number];

/** The most cards across and down. A longer key shows the page that holds the marked pattern. */
const SIDE = 4;
const SEATS_IN_LEGEND = 4;
const ROW_HEAD = 20;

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
  const page = all.slice(first, first + SIDE ** 2);
  return {
    rows: groups(page, (index) => Math.floor(index / SIDE)).map(([, row]) => row),
    headed: false,
  };
}

export const patterns: Figure<typeof SCENE_OPTIONS, Scene> = {
  name: "patterns",
  options: SCENE_OPTIONS,
  ...fromScene,
  title: ({ figures }) => figures.patterns.title,
  caption: ({ figures }) => figures.patterns.caption,
  height: () => 340,

  describe({ data: { survey }, text }) {
    const { rules } = survey.status;
    const all = survey.cycle?.patterns ?? [];
    const names = patternNames(survey);
    const seats = range(0, rules.players - 1);
    const listed = all
      .slice(0, SIDE ** 2)
      .map((pattern, at) => `${names[at]} (${seatList(text, formulas(pattern))})`);
    return {
      rules: text.common.rules(rules),
      alt: survey.cycle
        ? text.figures.patterns.alt(all.length, listed.join("; "))
        : describePeriod(survey, text),
      legend: (survey.cycle && rules.players <= SEATS_IN_LEGEND ? seats : []).map((seat) => ({
        label: text.common.seat(seat),
        colour: seatColour(seat),
      })),
      table: () => ({
        columns: [
          text.figures.pattern,
          `n mod ${rules.players}`,
          ...seats.map(text.figures.extraOf),
        ],
        rows: all.map(({ remainder, extra }, at) => [names[at] ?? "", remainder, ...extra]),
      }),
    };
  },

  draw(subject, box) {
    const { data, text } = subject;
    const { cycle, status, kinds } = data.survey;
    if (!cycle) return explanation(box, describePeriod(data.survey, text));
    const { players } = status.rules;
    const [names, paints] = [patternNames(data.survey), patternPaints(data.survey)];
    const current = kinds[markedSize(subject) ?? -1] ?? undefined;
    const { rows, headed } = arrange(cycle.patterns, current);
    const head = headed ? ROW_HEAD : 0;
    const width = box.width / Math.max(3, ...rows.map((row) => row.length));
    const height = box.height / Math.max(3, rows.length);
    const cards = new Map(
      rows.flatMap((row, down) =>
        row.map((index, across): [number, Box] => [
          index,
          {
            left: across * width + 2,
            top: box.top + down * height + head + 2,
            width: width - 6,
            height: height - head - 8,
          },
        ]),
      ),
    );
    const domain = extent(cycle.patterns.flatMap(({ offsets }) => offsets));

    function card(index: number, area: Box) {
      const pattern = cycle?.patterns[index] as Pattern;
      const { left, top } = area;
      const [terms, joint] = [formulas(pattern), area.width > 120 ? ", " : " "];
      const size = Math.min(13, (area.width - 6) / textWidth(terms.join(joint), 1));
      const counts = terms.map((term, seat) => [
        seat > 0 && joint,
        <Tint colour={seatColour(seat)}>{term}</Tint>,
      ]);
      const span = Math.min(area.width - 44, 22 * players);
      const bars = {
        left: left + Math.max(38, (area.width - span) / 2),
        top: top + 6,
        width: span,
        height: area.height - 30,
      };
      const x = linear([0, players], [bars.left, bars.left + bars.width]);
      const y = linear(domain, [bars.top + bars.height, bars.top]);
      return (
        <>
          <Fill d={boxPath(area)} colour="wash" />
          <Fill d={boxPath({ left, top, width: 30, height: 24 })} colour={paints[index]?.fill} />
          <Label class="name" x={left + 15} y={top + 12} bold colour={paints[index]?.label}>
            {names[index]}
          </Label>
          <On scales={{ x, y, box: bars }}>
            <Guides y={[0]} colour="muted" />
            {pattern.offsets.map((offset, seat) => (
              <Rects
                data={[seat]}
                x={() => [seat + 0.12, seat + 0.88]}
                y={() => [0, offset]}
                least={Math.min(2, bars.width / players)}
                colour={seatColour(seat)}
              />
            ))}
          </On>
          <Label
            x={left + area.width / 2}
            y={top + area.height - 11}
            size={size >= 8 ? Math.floor(size) : 10}
          >
            {size >= 8 ? counts : sizeFormula(players, pattern).replaceAll(" ", "")}
          </Label>
        </>
      );
    }

    const marks = [
      headed &&
        rows.map(([first = 0], down) => (
          <Label x={2} y={box.top + down * height + 10} anchor="start" colour="muted">
            {sizeFormula(players, cycle.patterns[first] as Pattern)}
          </Label>
        )),
      Array.from(cards, ([index, area]) => card(index, area)),
    ];
    return {
      marks,
      cursor: {
        min: 0,
        max: cycle.patterns.length - 1,
        rowStep: rows[0]?.length,
        value: current,
        pick: (index) => ({ n: sizeAt(subject, cycle.positions.indexOf(index)) }),
        at(x, y) {
          const row = rows[clamp(Math.floor((y - box.top) / height), 0, rows.length - 1)] ?? [];
          return row[clamp(Math.floor(x / width), 0, row.length - 1)] ?? 0;
        },
        describe(index) {
          const pattern = cycle.patterns[index] as Pattern;
          const cases = seatList(text, formulas(pattern));
          return text.figures.patterns.readout(
            names[index] ?? "",
            sizeFormula(players, pattern),
            cases,
          );
        },
        mark(index) {
          const area = cards.get(index);
          return area && <Ring d={boxPath(area)} />;
        },
      },
    };
  },
};
