/** The layouts that a reader can pick without knowing the words of a pattern. */

import type { Descriptor, GameName } from "../../figures/stones/games.js";

interface Example {
  /** A text in the layout, and another for a game of one pile if that one will not do. */
  sample: string;
  onePile?: string;
  /** The games that it is offered for, if not all. */
  games?: GameName[];
}

const EXAMPLES = new Map<string, Example>([
  ["lines", { sample: "3 5\n2 2", onePile: "13\n20" }],
  ["contest", { sample: "2\n2\n3 5\n2\n2 2", onePile: "2\n1 13\n1 20" }],
  ["single", { sample: "2\n3 5", onePile: "1\n13" }],
  ["cases piles", { sample: "2\n3 5\n2 2", onePile: "2\n13\n20" }],
  ["count piles", { sample: "2 3 5\n2 4 4", onePile: "1 13\n1 20" }],
  ["count piles until-0", { sample: "2\n3 5\n2\n4 4\n0", onePile: "1 13\n1 20\n0" }],
  ["pile until-0", { sample: "13\n20\n0", games: ["fibonacci"] }],
  ["pairs", { sample: "2\n12 5\n7 7", games: ["bash", "wythoff"] }],
  ["pile max", { sample: "12 5\n7 7", games: ["bash"] }],
  ["cases count ground piles", { sample: "1\n3\n0 2 1", games: ["staircase"] }],
  ["count pile amounts", { sample: "2 5\n2 3", games: ["subtraction"] }],
  ["sets", { sample: "2 3 4\n2\n1 7\n2 3 6\n0", games: ["subtraction"] }],
]);

export function examplesOf(game: GameName): string[] {
  const offered = [...EXAMPLES].filter(([, { games }]) => games?.includes(game) ?? true);
  return offered.map(([layout]) => layout);
}

export function sampleOf(layout: string, { hasOnePile }: Descriptor): string | undefined {
  const example = EXAMPLES.get(layout);
  return (hasOnePile && example?.onePile) || example?.sample;
}

/**
 * Every link spells out the default, `lines`, so that name does not show that anyone chose it. A
 * reader's own choice of one position a line is kept as its pattern.
 */
export const [UNCHOSEN, CHOSEN_LINES] = ["lines", "piles"];

export const layoutToChoose = (layout: string) => (layout === UNCHOSEN ? CHOSEN_LINES : layout);
export const shownLayout = (layout: string) => (layout === CHOSEN_LINES ? UNCHOSEN : layout);

/** Whether a text in this layout states the game's limit or amounts. */
export function statesRule(layout: string): boolean {
  return /\b(pairs|sets|max|amounts)\b/.test(layout);
}

/** Whether a layout means the same in every game, and so can follow the reader to the next. */
export function isForAnyGame(layout: string): boolean {
  const example = EXAMPLES.get(shownLayout(layout));
  return example !== undefined && !example.games;
}
