import type { Text } from "../en/index.js";

export const rule: Text["rule"] = {
  title: "一句口诀",
  sentence: (players, step, few) =>
    `${players} 个人玩，从任意一头数起，报第 ${step} 个数；剩下不超过 ${few} 个，就报正中间。`,
  alwaysEnd: (players) => `${players} 个人玩，总报剩下最小或最大的数。`,
  alwaysMiddle: (players) => `${players} 个人玩，总报正中间。`,
  verdict: (friends, gain, shortfall) =>
    `朋友们${friends === "random" ? "随机报" : "折半报"}时，踩雷概率${gain ? `比平摊低 ${gain} 个百分点` : "和平摊差不多"}；${shortfall ? `最佳策略还能再低 ${shortfall} 个百分点。` : "最佳策略也不过如此。"}`,
  middleWillDo: "总报正中间也差不多。",
  bars: { fair: "平摊", middle: "总报中间", rule: "按口诀", best: "最佳策略" },
  meanings: {
    fair: "人人机会均等",
    middle: "每次都报正中间",
    rule: "每次都按口诀报",
    best: "每次都报最佳的数",
  },
  axis: (n) => `踩雷概率（共 ${n} 个数）`,
  note: "座位不定，所以概率取各个座位的平均。",
  table: (players, n) => `${players} 人 · n = ${n} · 各座位平均`,
  way: "报法",
  friends: "朋友们怎么报",
  habits: { random: "随机报", middle: "折半报" },
};
