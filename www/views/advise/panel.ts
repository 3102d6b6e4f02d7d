/** A game being followed: the board, the advice, and the entry of each call. */

import { adviseText } from "../../messages/advise.js";
import { partyText } from "../../messages/party.js";
import { Figure } from "../../plot/figure.js";
import type { Advice, Report } from "../../solver/operations/habits.js";
import { button } from "../../ui/controls.js";
import { type Child, fill, h, rich } from "../../ui/dom.js";
import { decimal, percent } from "../../ui/format.js";
import { Board } from "../party/board.js";
import { bestCalls, showRisks } from "../party/hints.js";
import { reveal } from "../party/reveal.js";
import { refuseGame } from "../party/saved.js";
import { nameSeats } from "../party/seats.js";
import type { Session, Shown } from "../party/session.js";
import { entryForm } from "./entry.js";
import type { AdviseContext } from "./index.js";

export function friendNames(
  context: AdviseContext,
  seats: readonly string[],
  names = context.options.names,
): string[] {
  return nameSeats(partyText[context.lang], seats, names, context.text.seat);
}

export class AdvisePanel {
  readonly #board: Board;
  readonly #entry: ReturnType<typeof entryForm>;
  readonly #risks: Figure;
  readonly #advice = h("div", { class: "advice card stack tight", "aria-live": "polite" });
  readonly #assumption = h("p", { class: "note" });
  readonly #undo: HTMLElement;
  readonly #again: HTMLElement;

  constructor(
    readonly context: AdviseContext,
    readonly session: Session,
  ) {
    const party = partyText[context.lang];
    this.#board = new Board(party, (seat) => {
      const report = session.shown?.report;
      if (seat !== report?.mover && !report?.hit) session.move({ seat });
    });
    this.#risks = new Figure(context, "risks");
    this.#entry = entryForm(context, session, () => this.#risks.redraw());
    this.#undo = button(party.undo, () =>
      session.rewind((session.shown?.game.steps.length ?? 0) - 1),
    );
    this.#again = button(party.again, () => session.shown && session.restart(session.shown.game), {
      class: "primary",
    });
    fill(
      session.element,
      this.#board.element,
      this.#advice,
      this.#entry.element,
      session.moving.element,
      this.#again,
      h(
        "div",
        { class: "actions" },
        this.#undo,
        button(party.leave, () => session.leave()),
      ),
      this.#risks.element,
      this.#assumption,
    );
  }

  render({ game, report }: Shown): void {
    const { context } = this;
    const [text, party] = [adviseText[context.lang], partyText[context.lang]];
    const { advice, hit, rules } = report;
    const names = friendNames(context, game.seats);
    const mover = names[report.mover] ?? "";
    const cards = game.seats.map((kind, seat) => ({
      name: names[seat] ?? "",
      note: text.notes[kind],
    }));
    const own = game.seats.indexOf("person");
    if (own < 0) refuseGame("damagedGame");
    const ownAdvice = report.mover === own ? advice : undefined;

    this.#board.show(report, cards, {
      headline: hit && reveal(party, rules.goal, hit.call, mover),
      caption: !hit && text.wrongTurn,
    });
    this.#advice.hidden = this.#entry.element.hidden = this.#assumption.hidden = !advice;
    this.#again.hidden = !hit;
    this.#undo.setAttribute("aria-disabled", String(game.steps.length === 0));
    const plotted = this.#risks.spec !== undefined;
    this.#risks.show(undefined);
    this.#entry.show(report.left, report.opening, ownAdvice);
    if (!advice) return;
    fill(
      this.#advice,
      ownAdvice
        ? this.#advise(report, advice)
        : h("p", {}, rich(text.waiting(rules.goal, percent(advice.chances[own] ?? 0)))),
    );
    fill(this.#assumption, text.assumption, context.text.tieRule(rules.ties));
    if (!ownAdvice) return;
    const plot = () => {
      if (this.session.shown?.report !== report) return;
      showRisks(this.#risks, report, advice, mover, this.#entry.keypad);
    };
    // The advice is what the reader waits for, so a new plot waits until that has been painted.
    if (plotted) plot();
    else requestAnimationFrame(() => setTimeout(plot));
  }

  /** A tap must not bring up the phone's keyboard. */
  focusTarget(byKeyboard: boolean): HTMLElement {
    return byKeyboard && !this.#entry.element.hidden ? this.#entry.first() : this.#board.status;
  }

  #advise({ rules, left }: Report, advice: Advice): Child {
    const text = adviseText[this.context.lang];
    const { bestRisk, middleCall, middleRisk, gainOverMiddle } = advice;
    // The gain is shown as the difference of the two figures beside it, so that the three agree.
    const rounded = (chance: number, digits: number) => Number((100 * chance).toFixed(digits));
    const needed = [1, 2, 3, 4].find((digits) => 100 * gainOverMiddle >= 2 / 10 ** digits);
    const digits = needed ?? 1;
    const gain = Math.abs(rounded(middleRisk, digits) - rounded(bestRisk, digits));
    const middle = needed
      ? text.gain(middleCall, percent(middleRisk, digits), decimal(gain, digits))
      : left.size > 1 && text.noGain(middleCall, gainOverMiddle === 0);
    return [
      h("p", { class: "title" }, text.call(advice.bestCalls.length > 1)),
      bestCalls(this.context, advice, this.#entry.keypad),
      h("p", {}, rich(text.risk(rules.goal, percent(bestRisk, digits)) + (middle || ""))),
    ];
  }
}
