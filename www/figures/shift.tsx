/** The step of the proof: a call has a twin in the game that is one period larger. */

import { int, signed } from "../base/format.js";
import { clamp, range } from "../base/numbers.js";
import { seatPaint } from "../base/palette.js";
import type { Figure } from "../kit/figure.js";
import { pick, size } from "../kit/options.js";
import { plottedSeats, RULE_NAMES, rules } from "../kit/rules.js";
import { writersIn } from "../kit/writer/options.js";
import {
  along,
  Chart,
  explanation,
  Labels,
  layOut,
  mark,
  Rects,
  type Span,
  Tint,
} from "../plot/index.js";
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

export interface Twins {
  survey: Survey;
  /** The game and its twin, if there is a period and the size can be drawn. */
  games?: [Game, Game];
}

/** Beyond this, one period is far too thin to see. */
const LARGEST = 100_000;

const outcome = ({ aboveFair }: Game) => aboveFair.map((cases) => signed(cases, 2));
const agree = ([game, twin]: [Game, Game]) => String(outcome(game)) === String(outcome(twin));

export const shift: Figure<typeof OPTIONS, Twins> = {
  name: "shift",
  options: OPTIONS,
  takes: ["names", "highlight", "notes"],
  inputs: [...RULE_NAMES, "n", "call"],
  async load(ask, options) {
    const survey = await loadSurvey(ask, options);
    const { rules, period } = survey.status;
    if (!period) return { survey };
    const n = Number(options.n);
    if (n > LARGEST) return { survey };
    const play = async (n: number, call: number): Promise<Game> => {
      const { after } = await ask("answer", { ...rules, n, call, maxCalls: 1 });
      const aboveFair = (after ?? []).map((count) => Number(count) - n / rules.players);
      return { n, call, aboveFair };
    };
    const call = clamp(options.call ?? 1, 1, n);
    // The larger part grows, and pushes the call along if it is the lower one.
    const twinCall = 2 * call > n + 1 ? call + period.period : call;
    return { survey, games: [await play(n, call), await play(n + period.period, twinCall)] };
  },
  title: ({ figures }) => figures.shift.title,
  caption: ({ figures }) => figures.shift.caption,
  hint: ({ figures }) => figures.shift.hint,
  height: () => 270,

  describe({ data: { survey, games }, text }) {
    const words = text.figures.shift;
    const { rules } = survey.status;
    return {
      rules: text.common.rules(rules),
      alt: games
        ? words.alt(int(games[0].n), int(games[1].n), agree(games))
        : describePeriod(survey, text),
      status:
        games &&
        (agree(games)
          ? { text: words.same, colour: "good" }
          : { text: words.different, colour: "accent" }),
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
      y: { label: "", band: [0, 1], padding: 0.62, ticks: [] },
      left: 4,
      above: 0,
    });
    const [names, paints] = [patternNames(survey), patternPaints(survey)];
    const lowIsLarger = twin.call !== game.call;
    const part = (row: number, span: Span, larger: boolean) => {
      const size = span[1] - span[0];
      const kind = (larger ? survey.kinds[surveyedSize(survey, size) ?? -1] : null) ?? -1;
      const name = names[kind] ? words.part(int(size), names[kind]) : int(size);
      // Not the grey of `line`, which is a pattern's colour.
      return { row, span, name, ...(paints[kind] ?? ({ fill: "wash", label: "ink" } as const)) };
    };
    const parts = mark(
      games.flatMap(({ n, call }, row) => [
        part(row, [0, call - 1], lowIsLarger),
        part(row, [call, n], !lowIsLarger),
      ]),
      { x: ({ span }) => span, y: ({ row }) => row },
    );
    const rows = mark(games, { y: (shown) => games.indexOf(shown) });
    const heading = ({ n, call }: Game) => words.game(int(n), int(call));
    const cases = (shown: Game) => [
      words.aboveFair,
      ...plottedSeats(rules.players, 3, writersIn(options).highlight).map((seat) => (
        <Tint colour={seatPaint(seat)} bold>{`\u2003${outcome(shown)[seat]}`}</Tint>
      )),
    ];
    const added = { x: (lowIsLarger ? [0, period.period] : [game.n, twin.n]) as Span, y: 1 };
    return {
      marks: (
        <Chart axes={axes}>
          <Labels {...rows} text={heading} side="above" anchor="start" size={13} bold />
          <Rects {...parts} colour={({ fill }) => fill} />
          <Labels
            {...parts}
            text={({ name }) => name}
            colour={({ label }) => label}
            inset={[24, 0]}
            size={13}
            bold
            fit
          />
          <Rects {...rows} x={({ call }) => [call - 1, call]} least={3} inset={[0, -8]} />
          <Labels {...rows} text={cases} side="below" anchor="start" dy={3} colour="muted" />
          <Rects {...added} ring />
          <Labels
            {...added}
            text={`+${period.period}`}
            side="above"
            dy={lowIsLarger ? -18 : 0}
            size={13}
            colour="accent"
            bold
          />
        </Chart>
      ),
      cursor: along(axes, [1, game.n], {
        option: "call",
        value: clamp(options.call ?? 1, 1, game.n),
        highlight: (call) => <Rects x={call - 0.5} y={0} least={3} inset={[0, -8]} />,
        describe(call) {
          const larger = Math.max(call - 1, game.n - call);
          return words.readout(int(larger), int(period.start), larger >= period.start);
        },
      }),
    };
  },
};
