/** What the figures that give a position's reason share: options, loading, and the verdict under each. */

import { int } from "../../base/format.js";
import type { Patch } from "../../base/state.js";
import type { Figure } from "../../kit/figure.js";
import { blame } from "../../kit/form.js";
import { type Declared, flag, type Option, text, type Values } from "../../kit/options.js";
import type { Text } from "../../locales/index.js";
import { type Box, On, Paragraphs, scalesIn, stacked } from "../../plot/index.js";
import type { Description, Drawing, Subject } from "../../plot/plot.js";
import { toError } from "../../solver/protocol.js";
import type { Exact } from "../../solver/types.js";
import { controlsFor, PileControl, PilesControl } from "./controls.js";
import { GAMES, type GameName } from "./games.js";
import { type Course, type Kind, loadPosition, moveText, type Position } from "./position.js";
import { RULE_OPTIONS, rulesLine } from "./setup.js";

/** Every game has `misere`, so that those which cannot answer for it say so. */
export type PositionOptions = {
  piles: Option<string>;
  misere: Option<boolean>;
  /** Whether the winning move is shown. */
  hints: Option<boolean>;
};

/** The pixels for the fact and the verdict, which piles of 10^18 fill. */
const FOOT = { narrow: 78, wide: 56 };

type Name = keyof Text["stonesFigures"];
type Given<Spec extends Declared> = Values<Spec> & Values<PositionOptions> & Named;
/** A writer's names for the players, in a figure that takes them. */
type Named = { names?: string[] };

interface Reasoning<Of extends Kind, Spec extends Declared>
  extends Pick<Figure, "takes" | "compared"> {
  name: Name;
  /** The game that it loads, unless its options choose another, and the kinds of reason that it draws. */
  game: GameName;
  gameOf?(options: Values<Spec>): GameName;
  kinds: readonly Of[];
  /** Its options besides those of every position. `pile` and `cell` only move the cursor. */
  options: Spec;
  hasOnePile?: boolean;
  /** In place of its usual title, for another game than its own. */
  title?(text: Text, game: GameName): string | undefined;
  /** In pixels, without the verdict. */
  heights: { narrow: number; wide: number };
  /** The fact that decides, which the verdict follows. */
  fact(position: Position<Of>, text: Text): string;
  describe(subject: Subject<Given<Spec>, Position<Of>>): Pick<Description, "legend" | "table">;
  draw(
    subject: Subject<Given<Spec>, Position<Of>>,
    box: Box,
    narrow: boolean,
  ): Drawing<Given<Spec>>;
}

/** Who wins and, with `hints`, how. */
export function verdict(position: Position, text: Text, hints: boolean): string {
  const { stonesPlots: words, stones, common } = text;
  if (position.winner !== "first") return words.moverLoses;
  const move = hints ? position.hints[0]?.move : undefined;
  if (!move) return words.moverWins;
  const isAlone = ["rounds", "zeckendorf"].includes(position.reason.kind);
  const how = isAlone ? stones.move.alone(int(move.take)) : moveText(move, position.course, text);
  return words.moverWins + common.betweenSentences + stones.did(how);
}

/** The option `piles`, once one of them has another size. */
export function resized({ piles }: Position, pile: number, size: Exact): Patch<{ piles: string }> {
  return { piles: piles.map((old, at) => (at === pile ? size : old)).join(" ") };
}

/** A figure that shows why a position is won or lost. */
export function reasonFigure<Of extends Kind, Spec extends Declared>(
  figure: Reasoning<Of, Spec>,
): Figure<Spec & PositionOptions, Position<Of>> {
  const { name, game, kinds, heights, takes, compared } = figure;
  const options = {
    piles: text(GAMES[game].example),
    ...figure.options,
    misere: RULE_OPTIONS.misere,
    hints: flag("true"),
  };
  const inputs = Object.keys(options).filter(
    (option) => option === "piles" || option in RULE_OPTIONS,
  );
  const fact = (data: Position<Of>, text: Text) =>
    data.best ? figure.fact(data, text) : text.stonesPlots.over;
  const gameOf = (values: object) => figure.gameOf?.(values as Values<Spec>) ?? game;
  type Made = Figure<PositionOptions, Position<Of>>;
  const made: Made = {
    ...{ name, options, takes, compared },
    inputs: inputs as unknown as Made["inputs"],
    sizeOption: "",
    Handle: figure.hasOnePile ? PileControl : PilesControl(game),
    controls: controlsFor(inputs),
    async load(ask, values) {
      const rules = Object.entries(values).filter(([option]) => inputs.includes(option));
      const position = await loadPosition(ask, {
        ...Object.fromEntries(rules),
        game: gameOf(values),
      } as Course);
      if (kinds.includes(position.reason.kind as Of)) return position as Position<Of>;
      throw toError(misfit(position));
    },
    title: (text, values, data) =>
      figure.title?.(text, data?.course.game ?? gameOf(values)) ?? text.stonesFigures[name].title,
    caption(text, { misere }) {
      const words = text.stonesFigures[name];
      return misere && "misere" in words ? words.misere : words.caption;
    },
    hint: (text) => text.stonesFigures[name].hint,
    height: (narrow) => (narrow ? heights.narrow + FOOT.narrow : heights.wide + FOOT.wide),
    describe(subject) {
      const { data, options, text } = subject;
      const { common, stones } = text;
      const piles = common.labelled(stones.piles, data.piles.join(" "));
      return {
        rules: `${rulesLine(data.course, text)} · ${piles}`,
        alt: fact(data, text) + common.betweenSentences + verdict(data, text, options.hints),
        ...figure.describe(subject as never),
      };
    },
    draw(subject, box, narrow) {
      const { data, options, text } = subject;
      const areas = stacked(box, { plot: "rest", foot: narrow ? FOOT.narrow : FOOT.wide });
      const drawing = figure.draw(subject as never, areas.plot, narrow) as Drawing<typeof options>;
      const type = { size: 14, smallest: 9 };
      const colour = data.winner === "first" ? "good" : "accent";
      const foot = [
        { ...type, text: fact(data, text) },
        { ...type, text: verdict(data, text, options.hints), bold: true, colour } as const,
      ];
      const marks = (
        <>
          {drawing.marks}
          <On scales={scalesIn(areas.foot)}>
            <Paragraphs data={foot} anchor="start" />
          </On>
        </>
      );
      return { ...drawing, marks };
    },
  };
  return made as unknown as Figure<Spec & PositionOptions, Position<Of>>;
}

/** Why a figure cannot draw a position that the solver has answered. */
function misfit({ reason: { kind }, piles }: Position) {
  if (kind === "onePile" || kind === "search") {
    const message = "the xor does not decide a subtraction game in misère play";
    return blame("misere", { code: "noMisereXor", message });
  }
  if (kind === "rounds") {
    const message = "one Bash pile needs no xor; give two or more, or use the figure rounds";
    return blame("piles", { code: "lonePile", message });
  }
  const message = `the number of piles must be 1 in this figure, not ${piles.length}`;
  return blame("piles", { code: "onePileOnly", message, ...{ found: piles.length } });
}
