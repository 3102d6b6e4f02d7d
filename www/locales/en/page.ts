/** The page around the figures and tools. It quotes no result: those come from the solver. */

export const page = {
  description:
    "Take turns calling numbers, and whoever calls the hidden one loses. With perfect play the odds fall into a cycle. See why, check the proof, and play.",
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
      intro: "Two players and no luck: one of them can force a win, and a short rule tells which.",
    },
  },
};

export type PageText = typeof page;
