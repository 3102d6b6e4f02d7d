/** A position as the solver reports it, and what the figures that give its reason share. */

import type { Figure } from "../../kit/figure.js";
import { blame } from "../../kit/form.js";
import { type Declared, type Option, text } from "../../kit/options.js";
import type { Ask } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import type { Description, Plot } from "../../plot/plot.js";
import type { Output } from "../../solver/client.js";
import { toError } from "../../solver/protocol.js";
import { plain } from "../../ui/text.js";
import { GAMES, type GameName } from "./games.js";
import { rulesLine, rulesOf, type Setup } from "./setup.js";

type Report = Output<"stonesTurn">;
type Kind = Report["reason"]["kind"];
export type Move = Report["played"][number];
export type Side = "you" | "computer";

/** The rules, the piles at the start, and the moves since in the solver's notation. */
export type Course = Setup & { piles: string; moves?: string; first?: Side };

export interface Position<Of extends Kind = Kind> extends Report {
  reason: Report["reason"] & { kind: Of };
  /** What led here. While the next position is on its way, the options say something else. */
  course: Course;
  mover: Side;
}

/** A course as the solver takes it. Without piles, it starts from the game's example. */
export function boardOf(course: Course) {
  const piles = course.piles || GAMES[course.game].example;
  return { ...rulesOf(course), piles, moves: course.moves ?? "" };
}

export async function loadPosition(ask: Ask, course: Course): Promise<Position> {
  const report = await ask("stonesTurn", boardOf(course));
  const yours = report.played.length % 2 === (course.first === "computer" ? 1 : 0);
  return { ...report, course, mover: yours ? "you" : "computer" };
}

export function verdict({ winner }: Position, { stonesPlots: words }: Text): string {
  return winner === "first" ? words.moverWins : words.moverLoses;
}

interface Explanation<Of extends Kind, Spec>
  extends Pick<Plot<unknown, Position<Of>>, "name" | "title" | "height" | "draw"> {
  /** The game that it loads, the kind of reason that this has, and its options besides `piles`. */
  game: GameName;
  kind: Of;
  options?: Spec;
  /** The fact that decides. The verdict follows it in the caption. */
  fact(position: Position<Of>, text: Text): string;
  describe(position: Position<Of>, text: Text): Pick<Description, "legend" | "table">;
}

/** A figure that shows why a position is won or lost. */
export function reasonFigure<Of extends Kind, Spec extends Declared = Record<never, never>>(
  figure: Explanation<Of, Spec>,
): Figure<Spec & { piles: Option<string> }, Position<Of>> {
  const { game, kind, fact, describe, ...plot } = figure;
  const options = { ...(figure.options as Spec), piles: text(GAMES[game].example) };
  const caption = (position: Position<Of>, text: Text) =>
    (position.best ? fact(position, text) : text.stonesPlots.over) + verdict(position, text);
  return {
    ...plot,
    options,
    inputs: Object.keys(options),
    sizeOption: "",
    bounded: true,
    async load(ask, values) {
      const position = await loadPosition(ask, { ...values, game } as Course);
      if (position.reason.kind === kind) return position as Position<Of>;
      // Only Bash has another kind of reason, for a sum of piles.
      const counts = { expected: 1, found: position.piles.length };
      const message = `the number of piles must be 1 in this figure, not ${counts.found}`;
      throw toError(blame("piles", { code: "fixedPiles", message, ...counts }));
    },
    caption: (text, _, position) => (position ? caption(position, text) : ""),
    describe: ({ data, text }) => ({
      rules: rulesLine(data.course, text),
      alt: plain(caption(data, text)),
      ...describe(data, text),
    }),
  };
}
