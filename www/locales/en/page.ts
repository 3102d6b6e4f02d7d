/** The page around the figures and tools. It quotes no result: those come from the solver. */

import { plural, series } from "../phrases.js";

const or = (items: (number | string)[]) => series(items, ", ", " or ");

/** What completes a stone game's rules. */
export interface Limits {
  max?: number | bigint;
  set?: string;
}

export const page = {
  description:
    "Take turns calling numbers, and whoever calls the hidden one loses. With perfect play the odds fall into a cycle. See why, check the proof, and play.",
  loading: "Loading…",
  needsScript: "Playing needs JavaScript.",
  blocked:
    "This site blocks the page’s scripts, so its figures and games cannot run. Its owner can allow them with the Content Security Policy in policy.txt.",
  standings: { proved: "Proved", seen: "Seen, not proved" },
  contents: "Contents",
  top: "Top",
  rule: "The rule",
  menu: "Tools",
  language: "Language",
  darkTheme: "Dark theme",
  readEssay: "Read the whole story of this game",
  lesson: {
    name: "Lesson",
    read: "Read the lesson on the stone games",
    signpost: "Looking for the stone games? [Go to the lesson](?essay=stones).",
    play: "Play.",
    puzzle: "Puzzle.",
    rules: {
      bash: ({ max }: Limits) => `Take 1 to ${max} stones.`,
      "ordered-nim": () => "Take any number from the first pile that has stones.",
      nim: () => "Take any number from one pile.",
      subtraction: ({ set = "" }: Limits) => `Take ${or(set.split(" "))} stones from one pile.`,
      wythoff: () => "Take any number from one pile, or the same from both.",
      fibonacci: () => "Take any number but all. After that, at most twice the last move.",
      staircase: () => "Move any number of stones down one step.",
    },
    yourMove: "Your move.",
    find: "**Find a winning move.**",
    right: "**Right!** You have left the computer a lost position.",
    goOn: "**Right!** After the reply, you have a winning move again.",
    wrong: "**Not that one.** It leaves the computer a won position.",
    answered: "**Not that one.** The reply has left you a lost position.",
    again: "Start again",
    playOut: "Play it out",
    another: "Another",
    copyLink: "Copy link",
    answer: "Show the answer",
    marks: {
      won: "Won",
      lost: "Lost",
      ask: (size: number, left: number[]) =>
        `From **${plural(size, "stone")}** you can leave ${or(left)}. Won or lost?`,
      empty: "0 is **lost**: there is nothing to take.",
      isWon: (size: number, target: number) =>
        `${size} is **won**: you can leave ${target}, which is lost.`,
      isLost: (size: number) => `${size} is **lost**: every move leaves a won pile.`,
      no: "**No.** ",
      done: "All marked. Do you see the pattern?",
      fill: "Mark the rest",
      clear: "Start again",
    },
    programs: {
      language: "Programming language",
      check: "Check your own",
      games: {
        bash: "Bash",
        "ordered-nim": "Ordered Nim",
        nim: "Nim",
        subtraction: "A subtraction game",
        octal: "An octal game",
        wythoff: "Wythoff’s game",
        fibonacci: "Fibonacci Nim",
        staircase: "Staircase Nim",
      },
    },
  },
  tools: {
    cycle: {
      name: "Cycle",
      title: "The cycle",
      intro: "Pick a size, and every figure marks it.",
    },
    odds: {
      name: "Odds",
      title: "Where to sit, and what to call",
      intro: "Exact odds and best play for any table.",
    },
    explore: {
      name: "Explore",
      title: "Millions of sizes",
      intro: "Your browser computes every size in turn, while you watch.",
    },
    proof: {
      name: "Proof",
      title: "Why a cycle never ends",
      intro: "A short argument turns a finite check into a proof for every size.",
    },
    play: { name: "Play", title: "Play", intro: "" },
    advise: { name: "Advice", title: "Advice at a real table", intro: "" },
    stones: {
      name: "Stones",
      title: "The stone games",
      intro:
        "Two players and no luck: one of them can force a win, and a short rule tells which. [Learn the rules in the lesson](?essay=stones).",
    },
  },
};

export type PageText = typeof page;
