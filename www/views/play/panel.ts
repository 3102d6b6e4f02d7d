/** A game in progress: the board, the keypad, the hints, and the bots' turns. */

import { partyText } from "../../messages/party.js";
import { playText } from "../../messages/play.js";
import { Figure } from "../../plot/figure.js";
import { button, toggle } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Task } from "../../ui/task.js";
import { Board } from "../party/board.js";
import { bestCalls, showRisks } from "../party/hints.js";
import { Keypad } from "../party/keypad.js";
import { reveal } from "../party/reveal.js";
import { solverInput } from "../party/saved.js";
import { randomDraw, type Session, type Shown } from "../party/session.js";
import { seatCards } from "./cards.js";
import type { PlayContext } from "./index.js";
import { ReviewPanel } from "./review.js";

/** Long enough to read one call before the next. */
const BOT_PAUSE_MS = 1100;

export class PlayPanel {
  readonly #board: Board;
  readonly #keypad: Keypad;
  readonly #risks: Figure;
  readonly #review: ReviewPanel;
  readonly #weighing: Task;
  readonly #hintSwitch;
  readonly #call: HTMLElement;
  readonly #undo: HTMLElement;
  readonly #again: HTMLElement;
  readonly #controls: HTMLElement;
  readonly #best = h("div", { class: "actions" });
  readonly #assumption = h("p", { class: "note" });
  readonly #hints: HTMLElement;
  #botTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly context: PlayContext,
    readonly session: Session,
  ) {
    const [text, party] = [playText[context.lang], partyText[context.lang]];
    this.#board = new Board(party);
    this.#keypad = new Keypad(party, session.keeper.drafts, {
      pick: () => this.#showPick(),
      enter: () => this.#submit(),
    });
    this.#risks = new Figure(context, "risks");
    this.#review = new ReviewPanel(context);
    this.#weighing = new Task(context);
    this.#hintSwitch = toggle({
      name: "hints",
      label: text.hints,
      onChange: (on) => context.set({ hints: on ? "on" : "off" }, { continuous: true }),
    });
    this.#call = button(text.call, () => this.#submit(), { class: "primary" });
    this.#undo = button(party.undo, () => session.rewind(this.#lastOwnCall()));
    this.#again = button(party.again, () => session.shown && session.restart(session.shown.game), {
      class: "primary",
    });
    this.#controls = h(
      "div",
      { class: "stack tight" },
      this.#keypad.numbers,
      h("div", { class: "call-row" }, this.#keypad.dial, this.#call),
    );
    this.#hints = h(
      "div",
      { class: "part stack" },
      this.#best,
      this.#risks.element,
      this.#assumption,
    );
    fill(
      session.element,
      this.#board.element,
      this.#controls,
      session.moving.element,
      this.#again,
      h(
        "div",
        { class: "actions" },
        this.#hintSwitch.element,
        this.#undo,
        button(party.leave, () => session.leave()),
      ),
      this.#hints,
      this.#review.element,
    );
    context.signal.addEventListener("abort", () => this.stopBots());
  }

  render({ game, report }: Shown): void {
    const { context } = this;
    const [text, party] = [playText[context.lang], partyText[context.lang]];
    const cards = seatCards(context, game.seats);
    const mover = cards[report.mover]?.name ?? "";
    const { hit, rules } = report;
    const advice = this.#advice();
    this.#board.show(report, cards, {
      headline: hit && reveal(party, rules.goal, hit.call, mover),
    });
    this.#controls.hidden = hit !== null;
    this.#again.hidden = !hit;
    this.#hints.hidden = !advice;
    this.#hintSwitch.set(this.#hintsOn());
    this.#undo.setAttribute("aria-disabled", String(this.#lastOwnCall() < 0));
    this.#call.setAttribute("aria-disabled", String(!this.#personToCall()));
    this.#risks.show(undefined);
    this.#keypad.show(report.left, advice);
    this.#review.show(report, cards);
    if (advice) {
      fill(
        this.#best,
        h("p", { class: "title" }, text.bestFor(mover)),
        bestCalls(context, advice, this.#keypad),
      );
      fill(this.#assumption, text.assumption, context.text.tieRule(rules.ties));
      showRisks(this.#risks, report, advice, mover, this.#keypad);
    }

    this.stopBots();
    if (hit || this.#personToCall()) return;
    // A bot is told the answers, as everyone is, and not the draw.
    const steps = report.turns.map(({ call, answer }) => ({ call, answer }));
    const input = { ...solverInput(game), draw: undefined, steps, choice: randomDraw() };
    const move = () => this.session.move(async (ask) => ({ call: await ask("botCall", input) }));
    this.#botTimer = setTimeout(move, BOT_PAUSE_MS);
  }

  stopBots(): void {
    clearTimeout(this.#botTimer);
  }

  /** A tap must not bring up the phone's keyboard, nor a second Enter skip the reveal. */
  focusTarget(byKeyboard: boolean): HTMLElement {
    return byKeyboard && !this.#controls.hidden ? this.#keypad.input : this.#board.status;
  }

  #submit(): void {
    if (this.#personToCall()) this.session.move({ call: this.#keypad.submit() });
  }

  /** Shows the picked number in the plot, and what it would do to every seat. */
  #showPick(): void {
    const text = playText[this.context.lang];
    const { shown } = this.session;
    const call = this.#keypad.picked;
    const advice = this.#advice();
    this.#risks.redraw();
    this.#weighing.clear();
    if (!shown) return;
    const chance = this.context.text.chance(shown.report.rules.goal);
    if (!advice || call === undefined || !this.#personToCall()) {
      this.#board.showChances(advice?.chances, advice ? chance : "");
      return;
    }
    this.#weighing.run(async (ask) => {
      const chances = await ask("chancesAfter", { ...solverInput(shown.game), call });
      this.#board.showChances(chances, text.ifCalled(chance, call));
    });
  }

  #hintsOn(): boolean {
    return !/^\s*(off|false|no|0)\s*$/i.test(this.context.options.hints);
  }

  #advice() {
    return this.#hintsOn() ? this.session.shown?.report.advice : undefined;
  }

  #personToCall(): boolean {
    const { shown } = this.session;
    return shown?.game.seats[shown.report.mover] === "person";
  }

  /** The index of the last call that a person made, or -1. Undo goes back to just before it. */
  #lastOwnCall(): number {
    const { shown } = this.session;
    return (
      shown?.report.turns.findLastIndex(({ seat }) => shown.game.seats[seat] === "person") ?? -1
    );
  }
}
