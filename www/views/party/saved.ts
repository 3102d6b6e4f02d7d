/**
 * The `game` option: a whole game in a few URL-safe characters. docs/playing.md has the format.
 * Links in every version must open for ever, so a change of meaning needs a new version.
 */

import { FEWEST_SEATS, MOST_SEATS } from "../../kit/seating.js";
import { passesOption, teamsOption } from "../../kit/teams.js";
import type { GameInput, HostAnswer, Move, Round, Score } from "../../solver/operations/habits.js";
import { toError } from "../../solver/protocol.js";
import { habitOf, type SeatKind } from "./seats.js";

export type SavedStep =
  /** A call is `joined` to the one before if a single entry made both. */
  { call: Move; answer?: HostAnswer | undefined; joined?: boolean } | { seat: number };

export interface SavedGame {
  low: number;
  high: number;
  goal: string;
  ties: string;
  seats: SeatKind[];
  /** Each seat's team as a letter, or "" if it plays alone. */
  teams?: string[] | undefined;
  /** The passes that each seat holds at the start of a round. */
  passes?: number[] | undefined;
  /** The host's weights, as their option writes them. */
  weights?: string | undefined;
  /** The random number that hides the number. A game at a real table has none. */
  draw?: number | undefined;
  /** The night's earlier rounds, and the seat that calls first in this one. */
  rounds: Round[];
  first: number;
  steps: SavedStep[];
  /** Whether the number is still to be drawn, by whoever opens the game. */
  undrawn?: boolean | undefined;
  /** What the night's earlier tables came to, with a score for each of the `names`. */
  carried?: { rounds: number; scores: Score[] } | undefined;
  /**
   * Present once the set-up has been opened, so that the options describe the next round's table:
   * which of the `names` is in each seat of this one.
   */
  people?: number[] | undefined;
}

const NEWEST_VERSION = 3;
/** A carried prediction is written as a whole number of billionths. */
const BILLION = 1e9;
const GOALS = { a: "avoid", f: "find" } as const;
const TIES = { w: "hurt-next", b: "help-next" } as const;
const SEATS = { h: "person", p: "perfect", r: "random", m: "middle", e: "edge" } as const;
const ANSWERS = { h: "higher", l: "lower", x: "hit" } as const;

const PASS = "p";
const UNDRAWN = "_";
const ALONE = "0";

const TABLE = `(\\d+)-(\\d+)\\.([af])([wb])\\.([hprme]{${FEWEST_SEATS},${MOST_SEATS}})`;
const DRAW = "[0-9a-z]{0,11}";
const NIGHT = "((?:[1-9a-c]{2})*[1-9a-c])";
const CHANGES = "(\\d{1,6}(?:-\\d{1,6}_\\d{1,15})+)?\\.(\\d{1,3}(?:-\\d{1,3})+)?";
const EXTRAS = "([0a-f]*)\\.(\\d*)\\.([-_\\dx]*)";
const LAYOUTS = [
  ["1", TABLE, `(${DRAW})`, "([-\\dhlxs]*)"],
  ["2", TABLE, `(${DRAW})`, "([-_\\dhlxs]*)", NIGHT],
  ["3", TABLE, `(${DRAW}|${UNDRAWN})`, "([-_\\dhlxsp]*)", NIGHT, CHANGES, EXTRAS],
].map((fields) => new RegExp(`^${fields.join("\\.")}$`));
/** The night field of a first round, which version 1 leaves out. */
const FIRST_ROUND = "1";

/** In version 2, unless that cannot say it all. */
export function encode(game: SavedGame): string {
  function step(step: SavedStep) {
    if ("seat" in step) return `-s${step.seat + 1}`;
    if (step.call === "pass") return `-${PASS}`;
    return (step.joined ? "_" : "-") + step.call + letter(ANSWERS, step.answer);
  }
  const steps = game.steps.map(step).join("").slice(1);
  const night = [...game.rounds.flatMap(({ first, hit }) => [first, hit]), game.first]
    .map((seat) => (seat + 1).toString(36))
    .join("");
  const fields = [
    `${game.low}-${game.high}`,
    letter(GOALS, game.goal) + letter(TIES, game.ties),
    game.seats.map((kind) => letter(SEATS, kind)).join(""),
    game.undrawn ? UNDRAWN : game.draw?.toString(36),
    steps,
    night,
  ];
  const { undrawn, carried, people } = game;
  const score = ({ hits, expected }: Score) => `${hits}_${Math.round(expected * BILLION)}`;
  const added = [
    carried && [carried.rounds, ...carried.scores.map(score)].join("-"),
    people?.map((person) => person + 1).join("-"),
    game.teams?.map((team) => team || ALONE).join(""),
    game.passes?.join(""),
    game.weights?.replaceAll(",", "_").replaceAll(":", "x"),
  ];
  const body = (undrawn || added.some(Boolean) ? [3, ...fields, ...added] : [2, ...fields]).join(
    ".",
  );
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
  const [played, ...scores] = fields[9]?.split("-") ?? [];
  const people = fields[10]?.split("-").map((person) => Number(person) - 1);
  if (people && (people.includes(-1) || people.length !== seats.length)) refuseGame("damagedGame");
  const score = (text: string): Score => {
    const [hits = 0, billionths = 0] = text.split("_").map(Number);
    return { hits, expected: billionths / BILLION };
  };
  function step(text: string): SavedStep {
    if (text.startsWith("-s")) return { seat: Number(text.slice(2)) - 1 };
    return {
      call: text === `-${PASS}` ? "pass" : Number.parseInt(text.slice(1), 10),
      answer: word(ANSWERS, text.slice(-1)),
      joined: text.startsWith("_"),
    };
  }
  const [teams, passes, weights] = fields.slice(11);
  const seat = (digit = "") => Number.parseInt(digit, 36) - 1;
  return {
    low: Number(low),
    high: Number(high),
    goal: word(GOALS, goal),
    ties: word(TIES, ties),
    seats: [...seats].map((seat) => word(SEATS, seat)),
    draw: draw && draw !== UNDRAWN ? Number.parseInt(draw, 36) : undefined,
    rounds: (night.match(/../g) ?? []).map(([first, hit]) => ({
      first: seat(first),
      hit: seat(hit),
    })),
    first: seat(night.at(-1)),
    steps: steps ? `-${steps}`.split(/(?=[-_])/).map(step) : [],
    ...(draw === UNDRAWN && { undrawn: true }),
    ...(played && { carried: { rounds: Number(played), scores: scores.map(score) } }),
    ...(people && { people }),
    ...(teams && { teams: [...teams].map((team) => (team === ALONE ? "" : team)) }),
    ...(passes && { passes: [...passes].map(Number) }),
    ...(weights && { weights: weights.replaceAll("_", ",").replaceAll("x", ":") }),
  };
}

/** The part of a game that the set-up describes, as the values of its options. */
export function tableOf({ seats, low, high, goal, ties, teams, passes, weights = "" }: SavedGame) {
  const extras = { teams: teamsOption(teams), passes: passesOption(passes), weights };
  return { seats, low, high, goal, ties, ...extras };
}

/** How many rounds of the night came before this one. */
export function roundsBefore({ rounds, carried }: SavedGame): number {
  return rounds.length + (carried?.rounds ?? 0);
}

/** 52 random bits. */
export function randomDraw(): number {
  return Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 12n);
}

/** Where the last entry begins among the steps, or −1 if there is none. */
export function lastEntry({ steps }: SavedGame): number {
  return steps.findLastIndex((step) => "seat" in step || !step.joined);
}

export function refuseGame(code: string): never {
  throw toError({ code, message: code, field: "game" });
}

export function solverInput({ first, undrawn, carried, people, ...game }: SavedGame): GameInput {
  return {
    ...game,
    seats: game.seats.map(habitOf),
    teams: game.teams && teamsOption(game.teams),
    steps: [{ seat: first }, ...game.steps],
  };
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
