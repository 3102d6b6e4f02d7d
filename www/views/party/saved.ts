/**
 * The `game` option: a whole game in a few URL-safe characters. docs/playing.md has the format.
 * Links in version 1 must open for ever, so a change of meaning needs a new version.
 */

import type { GameInput, HostAnswer } from "../../solver/operations/habits.js";
import { toError } from "../../solver/protocol.js";
import { FEWEST_SEATS, habitOf, MOST_SEATS, type SeatKind } from "./seats.js";

export type SavedStep = { call: number; answer?: HostAnswer | undefined } | { seat: number };

export interface SavedGame {
  low: number;
  high: number;
  goal: string;
  ties: string;
  seats: SeatKind[];
  /** The random number that hides the number. A game at a real table has none. */
  draw?: number | undefined;
  steps: SavedStep[];
}

const VERSION = "1";
const GOALS = { a: "avoid", f: "find" } as const;
const TIES = { w: "hurt-next", b: "help-next" } as const;
const SEATS = { h: "person", p: "perfect", r: "random", m: "middle", e: "edge" } as const;
const ANSWERS = { h: "higher", l: "lower", x: "hit" } as const;

const LAYOUT = new RegExp(
  `^1\\.(\\d+)-(\\d+)\\.([af])([wb])\\.([hprme]{${FEWEST_SEATS},${MOST_SEATS}})\\.([0-9a-z]{0,11})\\.([-\\dhlxs]*)$`,
);

export function encode({ low, high, goal, ties, seats, draw, steps }: SavedGame): string {
  const step = (step: SavedStep) =>
    "seat" in step ? `s${step.seat + 1}` : step.call + letter(ANSWERS, step.answer);
  const body = [
    VERSION,
    `${low}-${high}`,
    letter(GOALS, goal) + letter(TIES, ties),
    seats.map((kind) => letter(SEATS, kind)).join(""),
    draw?.toString(36),
    steps.map(step).join("-"),
  ].join(".");
  return `${body}.${checksum(body)}`;
}

/** Checks the spelling alone. The solver checks the moves when it replays them. */
export function decode(option: string): SavedGame {
  const saved = option.trim().toLowerCase();
  const body = saved.slice(0, saved.lastIndexOf("."));
  if (Number(/^\d+(?=\.)/.exec(saved)) > Number(VERSION)) refuseGame("newerGame");
  const fields = LAYOUT.exec(body);
  if (!fields || saved !== `${body}.${checksum(body)}`) refuseGame("damagedGame");
  const [, low, high, goal = "", ties = "", seats = "", draw, steps = ""] = fields;
  const step = (text: string): SavedStep =>
    text.startsWith("s")
      ? { seat: Number(text.slice(1)) - 1 }
      : { call: Number.parseInt(text, 10), answer: word(ANSWERS, text.slice(-1)) };
  return {
    low: Number(low),
    high: Number(high),
    goal: word(GOALS, goal),
    ties: word(TIES, ties),
    seats: [...seats].map((seat) => word(SEATS, seat)),
    draw: draw ? Number.parseInt(draw, 36) : undefined,
    steps: steps ? steps.split("-").map(step) : [],
  };
}

export function refuseGame(code: string): never {
  throw toError({ code, message: code });
}

export function solverInput(game: SavedGame): GameInput {
  return { ...game, seats: game.seats.map(habitOf) };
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
