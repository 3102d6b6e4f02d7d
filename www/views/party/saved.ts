/**
 * The `game` option: a whole game in a few URL-safe characters. docs/playing.md has the format.
 * Links in every version must open for ever, so a change of meaning needs a new version.
 */

import type { GameInput, HostAnswer, Round } from "../../solver/operations/habits.js";
import { toError } from "../../solver/protocol.js";
import { FEWEST_SEATS, habitOf, MOST_SEATS, type SeatKind } from "./seats.js";

export type SavedStep =
  /** A call is `joined` to the one before if a single entry made both. */
  { call: number; answer?: HostAnswer | undefined; joined?: boolean } | { seat: number };

export interface SavedGame {
  low: number;
  high: number;
  goal: string;
  ties: string;
  seats: SeatKind[];
  /** The random number that hides the number. A game at a real table has none. */
  draw?: number | undefined;
  /** The night's earlier rounds, and the seat that calls first in this one. */
  rounds: Round[];
  first: number;
  steps: SavedStep[];
}

const NEWEST_VERSION = 2;
const GOALS = { a: "avoid", f: "find" } as const;
const TIES = { w: "hurt-next", b: "help-next" } as const;
const SEATS = { h: "person", p: "perfect", r: "random", m: "middle", e: "edge" } as const;
const ANSWERS = { h: "higher", l: "lower", x: "hit" } as const;

const TABLE = `(\\d+)-(\\d+)\\.([af])([wb])\\.([hprme]{${FEWEST_SEATS},${MOST_SEATS}})\\.([0-9a-z]{0,11})`;
const LAYOUTS = [
  new RegExp(`^1\\.${TABLE}\\.([-\\dhlxs]*)$`),
  new RegExp(`^2\\.${TABLE}\\.([-_\\dhlxs]*)\\.((?:[1-9a-c]{2})*[1-9a-c])$`),
];
/** The night field of a first round, which version 1 leaves out. */
const FIRST_ROUND = "1";

/** Always in the newest version. */
export function encode(game: SavedGame): string {
  const step = (step: SavedStep) =>
    "seat" in step
      ? `-s${step.seat + 1}`
      : (step.joined ? "_" : "-") + step.call + letter(ANSWERS, step.answer);
  const steps = game.steps.map(step).join("").slice(1);
  const night = [...game.rounds.flatMap(({ first, hit }) => [first, hit]), game.first]
    .map((seat) => (seat + 1).toString(36))
    .join("");
  const body = [
    NEWEST_VERSION,
    `${game.low}-${game.high}`,
    letter(GOALS, game.goal) + letter(TIES, game.ties),
    game.seats.map((kind) => letter(SEATS, kind)).join(""),
    game.draw?.toString(36),
    steps,
    night,
  ].join(".");
  return `${body}.${checksum(body)}`;
}

/** Checks the spelling alone. The solver checks the moves when it replays them. */
export function decode(option: string): SavedGame {
  const saved = option.trim().toLowerCase();
  const body = saved.slice(0, saved.lastIndexOf("."));
  const version = Number(/^\d+(?=\.)/.exec(saved));
  if (version > NEWEST_VERSION) refuseGame("newerGame");
  const fields = LAYOUTS[version - 1]?.exec(body);
  if (!fields || saved !== `${body}.${checksum(body)}`) refuseGame("damagedGame");
  const [, low, high, goal = "", ties = "", seats = "", draw, steps, night = FIRST_ROUND] = fields;
  const step = (text: string): SavedStep =>
    text.startsWith("-s")
      ? { seat: Number(text.slice(2)) - 1 }
      : {
          call: Number.parseInt(text.slice(1), 10),
          answer: word(ANSWERS, text.slice(-1)),
          joined: text.startsWith("_"),
        };
  const seat = (digit = "") => Number.parseInt(digit, 36) - 1;
  return {
    low: Number(low),
    high: Number(high),
    goal: word(GOALS, goal),
    ties: word(TIES, ties),
    seats: [...seats].map((seat) => word(SEATS, seat)),
    draw: draw ? Number.parseInt(draw, 36) : undefined,
    rounds: (night.match(/../g) ?? []).map(([first, hit]) => ({
      first: seat(first),
      hit: seat(hit),
    })),
    first: seat(night.at(-1)),
    steps: steps ? `-${steps}`.split(/(?=[-_])/).map(step) : [],
  };
}

/** Where the last entry begins among the steps, or −1 if there is none. */
export function lastEntry({ steps }: SavedGame): number {
  return steps.findLastIndex((step) => "seat" in step || !step.joined);
}

export function refuseGame(code: string): never {
  throw toError({ code, message: code, field: "game" });
}

export function solverInput({ first, ...game }: SavedGame): GameInput {
  return { ...game, seats: game.seats.map(habitOf), steps: [{ seat: first }, ...game.steps] };
}

function letter(words: Record<string, string>, wanted: string | undefined): string {
  return Object.keys(words).find((key) => words[key] === wanted) ?? "";
}

function word<Word>(words: Record<string, Word>, letter: string): Word {
  return words[letter] as Word;
}

/** 32-bit FNV-1a, in base 36. It catches accidents, and is no defence against forgery. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
