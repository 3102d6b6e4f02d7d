import type { Text } from "../en/index.js";

export const rule: Text["rule"] = {
  title: "一句口訣",
  sentence: (players, step, few) =>
    `${players} 個人玩，從頭或從尾數起，喊第 ${step} 個數；剩下不超過 ${few} 個，就喊正中間。`,
  alwaysEnd: (players) => `${players} 個人玩，總是喊剩下最小或最大的數。`,
  alwaysMiddle: (players) => `${players} 個人玩，總是喊正中間。`,
  verdict: (friends, gain, shortfall) =>
    `朋友們${friends === "random" ? "隨機喊" : "對半喊"}時，踩雷機率${gain ? `比平分低 ${gain} 個百分點` : "和平分差不多"}；${shortfall ? `最佳策略還能再低 ${shortfall} 個百分點。` : "最佳策略也不過如此。"}`,
  middleWillDo: "總是喊正中間也差不多。",
  bars: { fair: "平分", middle: "總喊中間", rule: "照口訣", best: "最佳策略" },
  meanings: {
    fair: "人人機會均等",
    middle: "每次都喊正中間",
    rule: "每次都照口訣喊",
    best: "每次都用最佳喊法",
  },
  axis: (n) => `踩雷機率（共 ${n} 個數）`,
  note: "座位不固定，所以機率取各個座位的平均。",
  table: (players, n) => `${players} 人 · n = ${n} · 各座位平均`,
  way: "喊法",
  friends: "朋友們怎麼喊",
  habits: { random: "隨機喊", middle: "對半喊" },
};
