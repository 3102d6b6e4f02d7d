/** One game's section of the essay: its rule, a position to play, and why that is won or lost. */

import type { StonesMove } from "../../api/stones.js";
import { stonesText } from "../../messages/stones.js";
import { stonesEssay } from "../../messages/stones-essay.js";
import { reasonText } from "../../messages/stones-reasons.js";
import { Figure, type FigureSpec } from "../../plot/figure.js";
import type { Turn } from "../../solver/operations/stones.js";
import { button, textField } from "../../ui/controls.js";
import { fill, h, rich } from "../../ui/dom.js";
import { Task } from "../../ui/task.js";
import { createBoard } from "./board.js";
import { columnsFigure } from "./columns.js";
import { leadsFigure } from "./leads.js";
import {
  EXAMPLES,
  gameOf,
  NEW_GAME,
  ruleControls,
  rulesLine,
  rulesOf,
  type Side,
  type StonesContext,
  word,
} from "./options.js";
import { roundsFigure } from "./rounds.js";
import { sequencePlots } from "./sequence.js";

/** Long enough to see what one's own move did. */
const REPLY_MS = 700;
/** Far more than a board's piles need. A longer paste belongs in the batch checker. */
const LONGEST_PILES = 1000;

export function gameTab(context: StonesContext) {
  const text = stonesText[context.lang];
  const rules = ruleControls(context);
  const piles = textField({
    name: "piles",
    label: text.piles,
    attributes: { maxlength: LONGEST_PILES },
    // Emptying the field must not bring the example back under the reader's fingers.
    onChange: (piles) => context.set({ piles: piles || " ", ...NEW_GAME }),
  });
  const play = (moves: StonesMove[]) => {
    const written = moves.map(({ pile, take }) => `${pile}-${take}`);
    context.set({ moves: written.join(" ") }, { continuous: true });
  };
  const board = createBoard(context, play);
  const figure = new Figure(context, "stones-reason");
  const remark = h("p", { class: "note" });
  const output = h(
    "div",
    { class: "columns" },
    board.element,
    h("div", {}, figure.element, remark),
  );
  const task = new Task(context, output);
  const restart = button(text.restart, () => context.set(NEW_GAME), { hidden: true });
  const rule = h("p", { class: "rule" });
  const essay = h("div", { class: "columns part" });
  const plots = sequencePlots(context);
  const controls = h("div", { class: "controls" }, piles.element, rules.elements, restart);

  let reply: ReturnType<typeof setTimeout> | undefined;
  const leave = () => {
    clearTimeout(reply);
    task.clear();
    board.lock();
  };
  context.signal.addEventListener("abort", leave);

  function showEssay(): void {
    const game = gameOf(context);
    const section = game && stonesEssay[context.lang][game];
    const { misere } = rulesOf(context);
    const headings = { ...text.headings, ...(misere && { winner: text.normally }) };
    const parts = ["winner", "why", "misere"] as const;
    const paragraph = (part: (typeof parts)[number]) =>
      section &&
      h("div", {}, h("p", { class: "title" }, headings[part]), h("p", {}, rich(section[part])));
    fill(rule, section && rich(section.rule));
    fill(essay, parts.slice(0, misere ? 3 : 2).map(paragraph));
  }

  function showReason({ reason, piles, winner, best }: Turn, mover: Side): void {
    const words = reasonText[context.lang];
    const verdict = winner === "first" ? words.moverWins : words.moverLoses;
    let spec: FigureSpec | undefined;
    remark.textContent = "";
    if (reason.kind === "rounds") spec = roundsFigure(context, reason, piles[0] ?? 0);
    else if (reason.kind === "xor") spec = columnsFigure(context, reason, piles);
    else if (reason.kind === "lead") spec = leadsFigure(context, reason, piles, mover);
    else remark.textContent = words[reason.kind] + verdict;
    const caption = (best ? spec?.caption : words.over) + verdict;
    figure.show(spec && { ...spec, caption, rules: rulesLine(context) });
  }

  return {
    element: h(
      "div",
      { class: "stack" },
      rule,
      controls,
      task.element,
      output,
      essay,
      plots.element,
    ),

    leave(): void {
      leave();
      figure.show(undefined);
      plots.clear();
    },

    update(): void {
      leave();
      const { moves, first } = context.options;
      const start = context.options.piles || EXAMPLES[gameOf(context) ?? "nim"];
      piles.set(start === " " ? "" : start);
      rules.update();
      showEssay();
      plots.update();
      // Moves that do not fit the position hide the board, and with it the usual way out.
      restart.hidden = true;
      task.run(async (ask) => {
        const turn = await ask("stonesTurn", { ...rulesOf(context), piles: start, moves }).catch(
          (error) => {
            restart.hidden = error?.field !== "moves";
            throw error;
          },
        );
        const { played, best } = turn;
        const yours = played.length % 2 === (word(first) === "computer" ? 1 : 0);
        const mover = yours ? "you" : "computer";
        board.show(turn, mover);
        showReason(turn, mover);
        plots.mark(turn.piles);
        if (!yours && best) reply = setTimeout(() => play([...played, best]), REPLY_MS);
      });
    },
  };
}
