/** The life of a game in either view: starting it, loading it from its option, and moving in it. */

import { useState } from "preact/hooks";
import type { Patch, State } from "../../base/state.js";
import { type Bound, useHost } from "../../kit/host.js";
import { DEVICE_FAILURES, useLearning } from "../../kit/numbers.js";
import { choice, text, type Values, whole } from "../../kit/options.js";
import { GOAL } from "../../kit/rules.js";
import { PASSES, TABLE_TIES, TEAMS, WEIGHTS } from "../../kit/seating.js";
import { type Ask, type Task, useTask } from "../../kit/task.js";
import { teamLetters } from "../../kit/teams.js";
import { writeWeights } from "../../kit/weights/runs.js";
import type { Course, Report, Step } from "../../solver/operations/habits.js";
import { isFailure, toError } from "../../solver/protocol.js";
import { type Action, useAction } from "./action.js";
import { type Opening, useKeeper } from "./keeper.js";
import type { Slot } from "./memory.js";
import { decode, randomDraw, refuseGame, type SavedGame, solverInput, tableOf } from "./saved.js";
import { habitOf, NAMES, seatsOption } from "./seats.js";

const RANGE = { min: 0, max: 1_000_000_000 };

/** The options of both views, with the seats that one of them opens on. */
export function partyOptions(seats: string) {
  return {
    seats: seatsOption(seats),
    names: NAMES,
    low: whole(1, RANGE),
    high: whole(100, RANGE),
    goal: GOAL,
    ties: choice(TABLE_TIES),
    teams: TEAMS,
    passes: PASSES,
    weights: WEIGHTS,
    game: text(),
  };
}

/** The options that describe a table. A saved game carries its own. */
const TABLE = ["seats", "low", "high", "goal", "ties", "teams", "passes", "weights"] as const;

export type PartyOptions = Values<ReturnType<typeof partyOptions>>;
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
  /** The game that waits behind the set-up, and goes on from there. */
  paused: Known | undefined;
  /** Whether there is a game, on screen or on its way. */
  begun: boolean;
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
  open(game: SavedGame, how?: Opening): void;
  /** Changes the paused game together with the set-up. */
  amend(game: SavedGame, patch: Patch<PartyOptions>): void;
  /** Brings back a stored game, with its options. */
  restore(options: State): void;
  /** Takes a step if the solver allows it. Otherwise says why, and changes nothing. */
  move(step: Step | ((ask: Ask) => Promise<Step>)): void;
  /** Keeps only the first `count` steps. */
  rewind(count: number, how?: Opening): void;
  /** Goes back to the set-up. */
  leave(): void;
  /** Returns from the set-up to the last game in this tab, if there is one. */
  resume: (() => void) | undefined;
}

/** `slot` keeps this session's stored game apart from that of another on the same page. */
export function useSession(
  view: PartyView,
  bound: Bound<PartyOptions>,
  slot: Slot = view,
): Session {
  const { options, set } = bound;
  const { faults, typed } = useHost().form;
  const [waiting, setWaiting] = useState<SavedGame>();
  const keeper = useKeeper(slot, bound, () => setWaiting(undefined));
  const { saved, save } = keeper;
  const table = JSON.stringify(TABLE.map((name) => options[name]));
  const loading = useTask(saved ? (ask) => load(ask, view, saved) : false, saved, { holds: view });
  const setup = useTask((ask) => check(ask, view, options), table, { needs: TABLE, holds: view });
  const [starting, moving] = [useAction(saved + table), useAction(saved)];
  const [drafts, setDrafts] = useState<Drafts>({});
  /** The options as they were when the set-up came on screen. */
  const [unedited, setUnedited] = useState(typed);
  // The keypad highlights a number however it is spelled.
  useLearning(drafts.call ? [drafts.call] : []);

  const known = loading.failure ? undefined : loading.data;
  const current = loading.fresh ? known : undefined;
  const paused = waiting && known && { ...known, game: waiting };
  const untouched = keeper.isOwn || Boolean(known?.game.undrawn);

  function open(game: SavedGame, how?: Opening) {
    setDrafts({});
    setWaiting(undefined);
    save(game, how);
  }
  function amend(game: SavedGame, patch: Patch<PartyOptions>) {
    setWaiting(game);
    save(game, { untouched, patch });
  }
  function restore(stored: State) {
    setWaiting(undefined);
    keeper.restore(stored);
  }
  /** The way back never drops a change: it takes new names along, and is not offered for a new table. */
  function wayBack() {
    const { last } = keeper;
    if (paused) return () => setWaiting(undefined);
    if (!last) return undefined;
    const changed = Object.keys(typed).filter(
      (name) => name !== "game" && typed[name] !== unedited[name],
    );
    if (TABLE.some((name) => changed.includes(name))) return undefined;
    return () =>
      restore({ ...last, ...Object.fromEntries(changed.map((name) => [name, typed[name] ?? ""])) });
  }

  return {
    shown: paused ? undefined : known,
    paused,
    begun: saved !== "",
    current: Boolean(current),
    loading,
    setup,
    moving: moving.task,
    drafts,
    draft: (patch) => setDrafts((drafts) => ({ ...drafts, ...patch })),
    act: moving.run,
    withSetup(use) {
      const isBad = TABLE.some((name) => faults.some(({ field }) => field === name));
      if (!isBad) starting.run(async (ask) => use((await check(ask, view, options)).game));
    },
    open,
    amend,
    restore,
    move(step) {
      if (!current) return;
      // A bot's call, or a change of turn, leaves what is being typed alone.
      const store = typeof step === "function" || "seat" in step ? save : open;
      moving.run(async (ask) => {
        const byBot = typeof step === "function";
        const { game, over } = await withStep(ask, current, byBot ? await step(ask) : step);
        // A round that bots finish counts for the night. A bare round has none.
        store(game, { untouched: untouched && byBot && (!over || slot === "round") });
      });
    },
    rewind(count, how) {
      if (current && count >= 0)
        open({ ...current.game, steps: current.game.steps.slice(0, count) }, how);
    },
    leave() {
      if (!known) return;
      const { game } = known;
      const patch = game.people ? {} : (tableOf(game) as Patch<PartyOptions>);
      if (view === "play") {
        amend({ ...game, people: game.people ?? [...game.seats.keys()] }, patch);
      } else {
        const text = Object.entries(patch).map(([name, value]) => [name, String(value)]);
        setUnedited({ ...typed, ...Object.fromEntries(text) });
        set({ ...patch, game: "" }, { continuous: true });
      }
    },
    resume: wayBack(),
  };
}

/** The game that the set-up describes, before its first call. */
async function check(ask: Ask, view: PartyView, options: PartyOptions): Promise<Known<Course>> {
  const { seats, low, high, goal, ties, teams, passes, weights } = options;
  const people = seats.filter((kind) => kind === "person").length;
  if (view === "advise" && people !== 1)
    throw toError({ code: "oneOwnSeat", message: "oneOwnSeat", field: "seats" });
  const input = { low, high, goal, ties, seats: seats.map(habitOf), steps: [] };
  const lists = { teams: String(teams), passes: String(passes), weights };
  const report = await ask("gameCourse", { ...input, ...lists });
  const letters = teamLetters(teams);
  const extras = {
    teams: letters.some(Boolean) ? letters : undefined,
    passes: report.passes ?? undefined,
    weights: writeWeights(report.weights ?? [], low) || undefined,
  };
  return {
    report,
    game: { ...report.opening, ...report.rules, ...extras, seats, rounds: [], first: 0, steps: [] },
  };
}

async function load(ask: Ask, view: PartyView, option: string): Promise<Known> {
  const game = decode(option);
  if (game.undrawn) game.draw = randomDraw();
  if ((game.draw === undefined) === (view === "play")) refuseGame("otherViewsGame");
  if (view === "advise" && !game.seats.includes("person")) refuseGame("damagedGame");
  const report = await ask("gameReport", solverInput(game)).catch((error) => {
    // Any other failure to replay a saved game is the fault of the game.
    if (isFailure(error) && !DEVICE_FAILURES.includes(error.code)) refuseGame("damagedGame");
    throw error;
  });
  return { game, report };
}

/** Bounds are saved as the calls behind them, and a hidden number's answers not at all. */
async function withStep(ask: Ask, { game, report }: Known, step: Step) {
  const input = solverInput(game);
  const { turns, hit } = await ask("gameCourse", { ...input, steps: [...input.steps, step] });
  const calls = turns.slice(report.turns.length).map(({ call, answer }, index) => ({
    call,
    answer: (game.draw === undefined && answer) || undefined,
    joined: index > 0,
  }));
  const steps = [...game.steps, ...("seat" in step ? [step] : calls)];
  return { game: { ...game, steps }, over: Boolean(hit) };
}
