/** The life of a game in either view: starting it, loading it from its option, and moving in it. */

import type { Context } from "../../element/view.js";
import { partyText } from "../../messages/party.js";
import type { Course, Report, Step } from "../../solver/operations/habits.js";
import { CRASHED, isFailure, NO_WASM } from "../../solver/protocol.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { DEFAULT_RULES } from "../../ui/rules.js";
import { type Ask, Task } from "../../ui/task.js";
import { type Keeper, keep } from "./memory.js";
import { decode, encode, refuseGame, type SavedGame, solverInput } from "./saved.js";
import { habitOf, type SeatKind } from "./seats.js";

export const PARTY_DEFAULTS = { names: "", low: "1", high: "100", ...DEFAULT_RULES, game: "" };
export type PartyOptions = typeof PARTY_DEFAULTS & { seats: string };

/** A saved game, and what the solver says of it. */
export interface Shown {
  game: SavedGame;
  report: Report;
}

interface Parts {
  view: "play" | "advise";
  /** The checked `seats` option. */
  seats(): SeatKind[];
  /** Shows the table that the options describe, before any game. */
  preview(seats: SeatKind[], course: Course): void;
  render(shown: Shown): void;
  /** Where the focus goes when its control disappears, given whether a keyboard put it there. */
  focus(byKeyboard: boolean): HTMLElement;
}

/** Any other failure to replay a saved game is the fault of the game. */
const DEVICE_FAILURES = [CRASHED.code, NO_WASM.code, "outOfMemory"];

/** 52 random bits. */
export function randomDraw(): number {
  return Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 12n);
}

export class Session {
  /** The running game. While it is hidden, the style sheet shows the `.lobby` that follows it. */
  readonly element = h("div", { class: "game stack", hidden: true });
  /** Loads the game, checks the set-up, and makes moves. Each has its own place for messages. */
  readonly loading: Task;
  readonly setup: Task;
  readonly moving: Task;
  /** For the lobby: goes back to the game that was left, in case that was a slip of the thumb. */
  readonly resume: HTMLElement;
  readonly keeper: Keeper;
  shown: Shown | undefined;
  readonly #context: Context<PartyOptions>;
  readonly #parts: Parts;
  /** The option that `shown` came from. */
  #loaded = "";
  /** The last set-up, if the solver accepted it, with the options that it came from. */
  #checked: { options: string; game: SavedGame } | undefined;

  constructor(context: Context<PartyOptions>, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
    this.loading = new Task(context, this.element);
    this.setup = new Task(context);
    this.moving = new Task(context);
    this.keeper = keep(context, parts.view);
    this.resume = button(partyText[context.lang].resume, () =>
      context.set({ game: this.keeper.drafts.game }, { continuous: true }),
    );
  }

  async update(): Promise<void> {
    const { game } = this.#context.options;
    const restoreFocus = this.#watchFocus();
    this.keeper.save();
    this.resume.hidden = !this.keeper.drafts.game;
    if (!this.#isChecked()) this.#check();
    if (game !== this.#loaded) this.moving.clear();
    if (game) await this.loading.run((ask) => this.#load(ask, game));
    else {
      this.loading.clear();
      this.element.hidden = true;
      this.shown = undefined;
      this.#loaded = "";
    }
    restoreFocus();
  }

  /** Whether `shown` is the game in the options, and so may be moved in. */
  get current(): boolean {
    return this.shown !== undefined && this.#loaded === this.#context.options.game;
  }

  /** Starts a game on the set-up in the options. */
  async start(): Promise<void> {
    if (!this.#isChecked()) await this.#check();
    if (this.#checked && this.#isChecked()) this.restart(this.#checked.game);
  }

  /** Starts a game at the same table as `game`. */
  restart(game: SavedGame): void {
    const draw = this.#parts.view === "play" ? randomDraw() : undefined;
    this.#clearDrafts();
    this.#save({ ...game, draw, steps: [] });
  }

  /** Goes back to the set-up, from which `resume` returns. */
  leave(): void {
    this.keeper.drafts.game = this.#context.options.game;
    this.#context.set({ game: "" });
  }

  /** Takes a step if the solver allows it. Otherwise says why, and changes nothing. */
  move(step: Step | ((ask: Ask) => Promise<Step>)): void {
    if (!this.shown || !this.current) return;
    const { game, report } = this.shown;
    this.moving.run(async (ask) => {
      const next = typeof step === "function" ? await step(ask) : step;
      const { turns } = await ask("gameCourse", {
        ...solverInput(game),
        steps: [...game.steps, next],
      });
      // Bounds are saved as the calls behind them, and a hidden number's answers not at all.
      const calls = turns
        .slice(report.turns.length)
        .map(({ call, answer }) => (game.draw === undefined ? { call, answer } : { call }));
      if (typeof step !== "function" && !("seat" in step)) this.#clearDrafts();
      this.#save({ ...game, steps: [...game.steps, ...("seat" in next ? [next] : calls)] });
    });
  }

  /** Keeps only the first `count` steps. */
  rewind(count: number): void {
    const game = this.shown?.game;
    if (game && count >= 0) this.#save({ ...game, steps: game.steps.slice(0, count) });
  }

  #save(game: SavedGame): void {
    this.#context.set({ game: encode(game) }, { continuous: true });
  }

  #clearDrafts(): void {
    for (const name of ["call", "from", "to"]) delete this.keeper.drafts[name];
  }

  #setupOptions(): string {
    return JSON.stringify({ ...this.#context.options, game: undefined });
  }

  #isChecked(): boolean {
    return this.#checked?.options === this.#setupOptions();
  }

  #check(): Promise<boolean> {
    this.#checked = undefined;
    return this.setup.run(async (ask) => {
      const options = this.#setupOptions();
      const { low, high, goal, ties } = this.#context.options;
      const seats = this.#parts.seats();
      const course = await ask("gameCourse", {
        low,
        high,
        goal,
        ties,
        seats: seats.map(habitOf),
        steps: [],
      });
      this.#parts.preview(seats, course);
      this.#checked = { options, game: { ...course.opening, ...course.rules, seats, steps: [] } };
    });
  }

  async #load(ask: Ask, option: string): Promise<void> {
    if (option !== this.#loaded || !this.shown) {
      const game = decode(option);
      if ((game.draw === undefined) === (this.#parts.view === "play")) refuseGame("otherViewsGame");
      const report = await ask("gameReport", solverInput(game)).catch((error) => {
        if (isFailure(error) && !DEVICE_FAILURES.includes(error.code)) refuseGame("damagedGame");
        throw error;
      });
      this.shown = { game, report };
      this.#loaded = option;
    }
    this.#parts.render(this.shown);
  }

  /** Returns a function that moves the focus if, and only if, its control has vanished since. */
  #watchFocus(): () => void {
    const { root } = this.#context;
    const held = root.querySelector<HTMLElement>(":focus");
    const byKeyboard = held?.matches(":focus-visible") ?? false;
    return () => {
      const elsewhere = document.activeElement !== document.body && !held?.matches(":focus");
      if (!held || held.getClientRects().length > 0 || elsewhere) return;
      const next = this.element.hidden
        ? root.querySelector<HTMLElement>(".start")
        : this.#parts.focus(byKeyboard);
      next?.focus();
    };
  }
}
