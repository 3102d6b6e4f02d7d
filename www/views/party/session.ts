/** The life of a game in either view: starting it, loading it from its option, and moving in it. */

import { useState } from "preact/hooks";
import type { Manner } from "../../base/state.js";
import type { Bound } from "../../kit/host.js";
import { DEFAULT_RULES } from "../../kit/rules.js";
import { type Ask, shownData, type Task, useTask } from "../../kit/task.js";
import type { Course, Report, Step } from "../../solver/operations/habits.js";
import { CRASHED, isFailure, NO_WASM } from "../../solver/protocol.js";
import { type Action, useAction } from "./action.js";
import { useMemory } from "./memory.js";
import { decode, encode, refuseGame, type SavedGame, solverInput } from "./saved.js";
import { habitOf, readSeats, refuseSeats } from "./seats.js";

export const PARTY_DEFAULTS = { names: "", low: "1", high: "100", ...DEFAULT_RULES, game: "" };
export type PartyOptions = typeof PARTY_DEFAULTS & { seats: string };
export type PartyView = "play" | "advise";

/** A game, and what the solver says of it. */
export interface Known<Said = Report> {
  game: SavedGame;
  report: Said;
}

/** What has been typed or picked, and not yet entered, by the name of its field. */
export type Drafts = Partial<Record<"call" | "from" | "to" | "secret", string>>;

export interface Session {
  /** The game on screen. While the next state is on its way, this is still the last. */
  shown: Known | undefined;
  /** Whether `shown` is the game in the options, and so may be moved in. */
  current: boolean;
  /** Loading the game, checking the set-up, and making a move. Each has its own place for messages. */
  loading: Task<Known>;
  setup: Task<Known<Course>>;
  moving: Task<unknown>;
  drafts: Drafts;
  draft(patch: Drafts): void;
  /** Does something for the reader, which fails as `moving` does. */
  act: Action["run"];
  /** Passes on the game that the set-up describes, if the solver accepts it. */
  withSetup(use: (game: SavedGame) => void): void;
  /** Puts `game` in place of the one on screen, with nothing typed. */
  open(game: SavedGame, manner?: Manner): void;
  /** Takes a step if the solver allows it. Otherwise says why, and changes nothing. */
  move(step: Step | ((ask: Ask) => Promise<Step>)): void;
  /** Keeps only the first `count` steps. */
  rewind(count: number): void;
  /** Goes back to the set-up. */
  leave(): void;
  /** Returns from the set-up to the last game in this tab, if there is one. */
  resume: (() => void) | undefined;
}

/** Any other failure to replay a saved game is the fault of the game. */
const DEVICE_FAILURES = [CRASHED.code, NO_WASM.code, "outOfMemory"];

/** `slot` keeps this session's stored game apart from that of another on the same page. */
export function useSession(
  view: PartyView,
  bound: Bound<PartyOptions>,
  slot: string = view,
): Session {
  const { options, set } = bound;
  const { seats, low, high, goal, ties } = options;
  const table = JSON.stringify([seats, low, high, goal, ties]);
  const loading = useTask(
    options.game ? (ask) => load(ask, view, options.game) : false,
    options.game,
  );
  const setup = useTask((ask) => check(ask, view, options), table);
  const [starting, moving] = [useAction(options.game + table), useAction(options.game)];
  const [drafts, setDrafts] = useState<Drafts>({});
  const { leave, resume } = useMemory(slot, bound);

  const shown = shownData(loading);
  const current = loading.fresh ? shown : undefined;
  const save = (game: SavedGame, manner?: Manner) =>
    set({ game: encode(game) }, { continuous: true, ...manner });
  const open = (game: SavedGame, manner?: Manner) => {
    setDrafts({});
    save(game, manner);
  };

  return {
    shown,
    current: Boolean(current),
    loading,
    setup,
    moving: moving.task,
    drafts,
    draft: (patch) => setDrafts((drafts) => ({ ...drafts, ...patch })),
    act: moving.run,
    withSetup: (use) => starting.run(async (ask) => use((await check(ask, view, options)).game)),
    open,
    move(step) {
      if (!current) return;
      // A bot's call, or a change of turn, leaves what is being typed alone.
      const store = typeof step === "function" || "seat" in step ? save : open;
      moving.run(async (ask) => {
        store(await withStep(ask, current, typeof step === "function" ? await step(ask) : step));
      });
    },
    rewind(count) {
      if (current && count >= 0)
        open({ ...current.game, steps: current.game.steps.slice(0, count) });
    },
    leave,
    resume,
  };
}

/** The game that the set-up describes, before its first call. */
async function check(ask: Ask, view: PartyView, options: PartyOptions): Promise<Known<Course>> {
  const { low, high, goal, ties } = options;
  const seats = readSeats(options.seats);
  const people = seats.filter((kind) => kind === "person").length;
  if (view === "advise" && people !== 1) refuseSeats("oneOwnSeat");
  const input = { low, high, goal, ties, seats: seats.map(habitOf), steps: [] };
  const report = await ask("gameCourse", input);
  return {
    report,
    game: { ...report.opening, ...report.rules, seats, rounds: [], first: 0, steps: [] },
  };
}

async function load(ask: Ask, view: PartyView, option: string): Promise<Known> {
  const game = decode(option);
  if ((game.draw === undefined) === (view === "play")) refuseGame("otherViewsGame");
  if (view === "advise" && !game.seats.includes("person")) refuseGame("damagedGame");
  const report = await ask("gameReport", solverInput(game)).catch((error) => {
    if (isFailure(error) && !DEVICE_FAILURES.includes(error.code)) refuseGame("damagedGame");
    throw error;
  });
  return { game, report };
}

/** Bounds are saved as the calls behind them, and a hidden number's answers not at all. */
async function withStep(ask: Ask, { game, report }: Known, step: Step): Promise<SavedGame> {
  const input = solverInput(game);
  const { turns } = await ask("gameCourse", { ...input, steps: [...input.steps, step] });
  const calls = turns.slice(report.turns.length).map(({ call, answer }, index) => ({
    call,
    answer: game.draw === undefined ? answer : undefined,
    joined: index > 0,
  }));
  return { ...game, steps: [...game.steps, ...("seat" in step ? [step] : calls)] };
}
