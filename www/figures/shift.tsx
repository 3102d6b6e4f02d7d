/** The step of the proof: a call has a twin in the game that is one period larger. */

import { int, signed } from "../base/format.js";
import { clamp, range } from "../base/numbers.js";
import { seatColour } from "../base/palette.js";
import { textWidth } from "../base/typeset.js";
import type { Figure } from "../kit/figure.js";
import { pick, size } from "../kit/options.js";
import { plottedSeats, RULE_NAMES, rules } from "../kit/rules.js";
import { Chart } from "../plot/chart.js";
import { explanation } from "../plot/explanation.js";
import { Guides, Label, On, Rects } from "../plot/marks.js";
import { layOut, type Span } from "../plot/scales.js";
import {
  describePeriod,
  loadSurvey,
  patternNames,
  patternPaints,
  type Survey,
  surveyedSize,
} from "./scene.js";

const OPTIONS = { ...rules(3), n: size(1100), call: pick("400") };

interface Game {
  n: number;
  call: number;
  /** Each seat's cases after the call, less its fair share. */
  aboveFair: number[];
}

interface Twins {
  survey: Survey;
  /** The game and its twin, if there is a period and the size can be drawn. */
  games?: [Game, Game];
}

/** Beyond this, one period is far too thin to see. */
const LARGEST = 100_000;
const BAR: Span = [0.3, 0.68];

const outcome = ({ aboveFair }: Game) => aboveFair.map((cases) => signed(cases, 2));
const agree = ([game, twin]: [Game, Game]) => String(outcome(game)) === String(outcome(twin));

export const shift: Figure<typeof OPTIONS, Twins> = {
  name: "shift",
  options: OPTIONS,
  inputs: [...RULE_NAMES, "n", "call"],
  async load(ask, options) {
    const survey = await loadSurvey(ask, options);
    const { rules, period } = survey.status;
    if (!period) return { survey };
    const n = Number(options.n);
    if (n > LARGEST) return { survey };
    const play = async (n: number, call: number): Promise<Game> => {
      const { after } = await ask("answer", { ...rules, n, call, maxCalls: 1 });
      return {
        n,
        call,
        aboveFair: (after ?? []).map((count) => Number(count) - n / rules.players),
      };
    };
    const call = clamp(options.call ?? 1, 1, n);
    // The larger part grows, and pushes the call along if it is the lower one.
    const twinCall = 2 * call > n + 1 ? call + period.period : call;
    return { survey, games: [await play(n, call), await play(n + period.period, twinCall)] };
  },
  title: ({ figures }) => figures.shift.title,
  caption: ({ figures }) => figures.shift.caption,
  height: () => 270,

  describe({ data: { survey, games }, text }) {
    const words = text.figures.shift;
    const { rules } = survey.status;
    return {
      rules: text.common.rules(rules),
      alt: games
        ? words.alt(int(games[0].n), int(games[1].n), agree(games))
        : describePeriod(survey, text),
      table: () => ({
        columns: [
          "n",
          text.figures.risk.callAxis,
          ...range(0, rules.players - 1).map(text.common.seat),
        ],
        rows: (games ?? []).map(({ n, call, aboveFair }) => [n, call, ...aboveFair]),
      }),
    };
  },

  draw({ data: { survey, games }, options, text }, box) {
    const words = text.figures.shift;
    const { period, rules } = survey.status;
    if (!period) return explanation(box, describePeriod(survey, text));
    if (!games) return explanation(box, words.tooLarge(int(LARGEST)));
    const [game, twin] = games;
    const axes = layOut(box, {
      x: { label: words.axis, domain: [0, twin.n] },
      y: { label: "", domain: [2, 0], ticks: [] },
      left: 4,
    });
    const [names, paints] = [patternNames(survey), patternPaints(survey)];
    const seats = plottedSeats(rules.players, 3);
    const lowIsLarger = twin.call !== game.call;

    const row = (shown: Game, index: number) => {
      const { n, call } = shown;
      const bar = (): Span => [index + BAR[0], index + BAR[1]];
      const part = (span: Span, larger: boolean) => {
        const size = span[1] - span[0];
        const kind = survey.kinds[surveyedSize(survey, size) ?? -1] ?? -1;
        // Not the grey of `line`, which is a pattern's colour.
        const paint = (larger && paints[kind]) || { fill: "wash", label: "ink" };
        const label = larger && names[kind] ? words.part(int(size), names[kind]) : int(size);
        const fits = textWidth(label, 13) < axes.x(span[1]) - axes.x(span[0]) - 24;
        return (
          <>
            <Rects data={[span]} x={(span) => span} y={bar} colour={paint.fill} />
            <Label x={(span[0] + span[1]) / 2} y={index + 0.49} size={13} colour={paint.label} bold>
              {fits && label}
            </Label>
          </>
        );
      };
      return (
        <>
          <Label x={0} y={index + BAR[0]} dy={-12} anchor="start" size={13} bold>
            {words.game(int(n), int(call))}
          </Label>
          {part([0, call - 1], lowIsLarger)}
          {part([call, n], !lowIsLarger)}
          <Rects data={[call]} x={(at) => [at - 1, at]} y={bar} least={3} inset={[0, -8]} />
          <Label x={0} y={index + BAR[1]} dy={14} anchor="start" colour="muted">
            {words.aboveFair}
          </Label>
          {seats.map((seat, at) => (
            <Label
              x={0}
              y={index + BAR[1]}
              dx={textWidth(words.aboveFair) + 50 * (at + 1)}
              dy={14}
              anchor="end"
              size={13}
              colour={seatColour(seat)}
              bold
            >
              {outcome(shown)[seat]}
            </Label>
          ))}
        </>
      );
    };

    const added: Span = lowIsLarger ? [0, period.period] : [game.n, twin.n];
    const marks = (
      <Chart axes={axes}>
        {games.map(row)}
        <Rects data={[added]} x={(span) => span} y={() => [1 + BAR[0], 1 + BAR[1]]} ring />
        <Label
          x={added[lowIsLarger ? 0 : 1]}
          y={1 + BAR[0]}
          dy={lowIsLarger ? -30 : -12}
          anchor={lowIsLarger ? "start" : "end"}
          size={13}
          colour="accent"
          bold
        >
          {`+${period.period}`}
        </Label>
        <Label
          x={0}
          y={0}
          dy={-14}
          anchor="start"
          size={13}
          colour={agree(games) ? "good" : "accent"}
          bold
        >
          {agree(games) ? words.same : words.different}
        </Label>
      </Chart>
    );
    return {
      marks,
      cursor: {
        min: 1,
        max: game.n,
        value: clamp(options.call ?? 1, 1, game.n),
        pick: (call) => ({ call }),
        at: axes.x.invert,
        describe(call) {
          const larger = Math.max(call - 1, game.n - call);
          return words.readout(int(larger), int(period.start), larger >= period.start);
        },
        mark: (call) => (
          <On scales={{ ...axes, box: { ...axes.box, top: axes.y(BAR[0]) - 4, height: 44 } }}>
            <Guides x={[call - 0.5]} weight={3} />
          </On>
        ),
      },
    };
  },
};
