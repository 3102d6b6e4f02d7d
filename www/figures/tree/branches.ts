/** A small game as a tree, and which of its branches are open. */

import { range } from "../../base/numbers.js";
import { keyword, type Option, whole } from "../../kit/options.js";
import type { Ask } from "../../kit/task.js";
import { mapPair, type Pair } from "../../plot/pair.js";
import type { Rules } from "../../solver/types.js";
import { tally } from "../cells.js";

/** A range that play can come to. Each number is called in just one, and so names it. */
export interface Branch {
  first: number;
  last: number;
  /** How many calls lead to it. */
  depth: number;
  call: number;
  /** The seat that makes the call. */
  mover: number;
  /** Each seat's cases within the range. */
  counts: number[];
  /** The calls that lead to it, from the first on. */
  after: number[];
}

export interface Tree {
  rules: Rules;
  n: number;
  /** Each comes before its lower part, and that before its higher. None where chance picks the calls. */
  branches: Branch[];
  /** Which of two compared trees it is. */
  side?: 0 | 1;
}

/** Joins two answers of the solver: the call at each size, and who is hit by each number. */
export async function loadTree(ask: Ask, input: Rules & { n: number }): Promise<Tree> {
  const { rules, n, calls, strips } = await ask("strips", input);
  const hits = strips?.after[(calls[0] ?? 1) - 1];
  if (!hits) return { rules, n, branches: [] };
  const solved = await ask("solutions", { ...rules, sizes: range(1, n), maxCalls: 1 });
  const from = (first: number, last: number, after: number[]): Branch[] => {
    if (last < first) return [];
    const call = first - 1 + Number(solved[last - first]?.calls[0]);
    const counts = tally(hits.slice(first - 1, last), rules.players);
    return [
      { first, last, depth: after.length, call, mover: hits[call - 1] ?? 0, counts, after },
      ...from(first, call - 1, [...after, call]),
      ...from(call + 1, last, [...after, call]),
    ];
  };
  return { rules, n, branches: from(1, n, []) };
}

/** The calls of the open branches. */
export type Open = "all" | number[];

const CALL = whole(1, { max: 1000 });

/** `all`, `none`, or calls with commas. Like a pick, a call that the tree lacks is no error. */
const ONE_TREE: Option<Open> = {
  fallback: "all",
  write: (open) => String(open) || "none",
  read(text, whole) {
    if (["all", ""].includes(keyword(text))) return { value: "all" };
    if (keyword(text) === "none") return { value: [] };
    const words = text.normalize("NFKC").match(/[^\s,;、]+/g) ?? [];
    const calls = words.map((word) => CALL.read(word, whole));
    const flaw = calls.find(({ flaw }) => flaw)?.flaw;
    return { value: flaw ? "all" : calls.map(({ value }) => value), flaw };
  },
};

/** As `1,5`, or as `1,5/all` where the second of two compared trees has its own. */
export const OPEN: Option<Pair<Open>> = {
  fallback: "all",
  optional: true,
  write: (both) => [...new Set(both.map(ONE_TREE.write))].join("/"),
  read(text, whole) {
    const [first = "", second = first] = text.normalize("NFKC").split(/\/(.*)/s);
    const read = mapPair([first, second], (part) => ONE_TREE.read(part, whole));
    return { value: mapPair(read, ({ value }) => value), flaw: read[0].flaw ?? read[1].flaw };
  },
};

/** The branches in sight, and those of them that are open. */
export function unfolded(branches: Branch[], open: Open) {
  const isMade = (call: number) => open === "all" || open.includes(call);
  const shown = branches.filter(({ after }) => after.every(isMade));
  return { shown, opened: shown.filter(({ call }) => isMade(call)) };
}

/** What is open once `branch` is opened, or closed with all under it. */
export function toggled(branches: Branch[], open: Open, branch: Branch): Open {
  const { opened } = unfolded(branches, open);
  const now = opened.includes(branch)
    ? opened.filter(({ call }) => call < branch.first || call > branch.last)
    : [...opened, branch];
  return now.length === branches.length ? "all" : now.map(({ call }) => call);
}
