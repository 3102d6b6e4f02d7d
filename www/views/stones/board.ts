/** The game in hand: whose move it is, the piles, and the controls that make and undo moves. */

import type { StonesMove } from "../../api/stones.js";
import type { Exact } from "../../api/types.js";
import { stonesText } from "../../messages/stones.js";
import type { Turn } from "../../solver/operations/stones.js";
import { button, field, toggle } from "../../ui/controls.js";
import { fill, h, rich } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import { Task } from "../../ui/task.js";
import { flag, NEW_GAME, rulesOf, type Side, type StonesContext } from "./options.js";
import { createPiles } from "./piles.js";

/** `play` is given the whole game so far, after a move or an undo. */
export function createBoard(context: StonesContext, play: (moves: StonesMove[]) => void) {
  const text = stonesText[context.lang];
  /** The position, while it waits for the reader's move. */
  let open: Turn | undefined;
  /** The game as it was before the reader's last move. */
  let earlier: StonesMove[] | undefined;
  let pile = 0;

  const check = new Task(context);
  const piles = createPiles(context, choose);
  const amount = h("input", {
    type: "text",
    name: "take",
    inputmode: "numeric",
    autocomplete: "off",
    oninput: () => open && piles.select(pile, Number(amount.value.normalize("NFKC"))),
  });
  const amountField = field("", amount);
  const take = button(text.take, submit, { class: "primary" });
  const form = h("div", { class: "controls" }, amountField, take);
  for (const part of [amount, piles.element]) {
    part.addEventListener("keydown", (event) => {
      if ((event as KeyboardEvent).key === "Enter") submit();
    });
  }
  const status = h("p", { class: "lead" });
  const last = h("p", { class: "note" });
  const hintList = h("div", { class: "chips" });
  const hints = toggle({
    name: "hints",
    label: text.hints,
    onChange: (on) => context.set({ hints: String(on) }, { continuous: true }),
  });
  const undo = button(text.undo, () => earlier && play(earlier));
  const restart = button(text.restart, () => context.set(NEW_GAME));
  const pass = button(text.pass, () => context.set({ first: "computer" }, { continuous: true }));
  const element = h(
    "div",
    { class: "stack tight board" },
    h("div", { role: "status" }, status, last),
    piles.element,
    form,
    check.element,
    h("div", { class: "tools" }, undo, restart, pass, hints.element),
    hintList,
  );

  function choose(chosen: number, stones?: Exact): void {
    if (!open) return;
    check.clear();
    pile = chosen;
    amount.value = String(stones ?? open.takes[pile]?.[0]);
    amountField.firstElementChild?.replaceChildren(text.amount(pile));
    piles.select(pile, Number(amount.value));
  }

  function submit(): void {
    const turn = open;
    if (!turn) return;
    const move = { ...rulesOf(context), piles: turn.piles, pile, take: amount.value };
    check.run(async (ask) => {
      play([...turn.played, { pile: move.pile, take: await ask("stonesTake", move) }]);
    });
  }

  function headline({ best, winner }: Turn, yours: boolean): string {
    const youWin = yours === (winner === "first");
    if (!best) return youWin ? text.won : text.lost;
    if (!yours) return text.thinking;
    return youWin ? text.winning : text.losing;
  }

  function showHints({ hints, played }: Turn): void {
    const hint = (move: StonesMove) =>
      button(text.move(int(move.take), move.pile), () => open && play([...played, move]));
    fill(hintList, hints.length > 0 ? hints.map(hint) : h("p", { class: "note" }, text.noHint));
  }

  return {
    element,

    /** Takes no move until the next position is shown. */
    lock(): void {
      open = undefined;
      check.clear();
      hints.set(flag(context.options.hints) === true);
    },

    show(turn: Turn, mover: Side): void {
      const { played, best, takes } = turn;
      const yours = mover === "you";
      const hadFocus = element.matches(":focus-within");
      open = yours && best ? turn : undefined;
      const kept = played.length - (yours ? 2 : 1);
      earlier = kept < 0 ? undefined : played.slice(0, kept);
      hintList.hidden = !best || flag(context.options.hints) !== true;
      const hinted = yours && !hintList.hidden;

      fill(status, rich(headline(turn, yours)));
      const latest = played.at(-1);
      const who = text.sides[yours ? "computer" : "you"];
      last.textContent = latest ? text.took(who, int(latest.take), latest.pile) : text.help;
      last.hidden = !latest && !open;
      piles.show(turn, hinted);
      choose(takes[pile]?.length ? pile : takes.findIndex((list) => list.length > 0));
      if (!amountField.textContent) amountField.firstElementChild?.append(text.amount(pile));
      form.hidden = !best;
      // Not `disabled`, which would drop the focus while the computer moves.
      take.setAttribute("aria-disabled", String(!open));
      undo.hidden = !earlier;
      pass.hidden = !open || played.length > 0;
      restart.hidden = played.length === 0;
      fill(hintList);
      if (hinted) showHints(turn);

      const focused = element.querySelector<HTMLElement>(":focus");
      if (hadFocus && !focused?.offsetParent)
        (best ? take : restart).focus({ preventScroll: true });
    },
  };
}
