import type { Text } from "../en/index.js";

export const figures: Text["figures"] = {
  seatAxis: "座位",
  cases: "情形數",
  fairShare: "平均",
  seats: {
    title: "各座位的機率",
    caption: "1 號位先喊，人人都照最佳策略。",
    note: (n) => `範圍是 1 到 ${n}。`,
    alt: (chance, n, values) =>
      `長條圖。共 ${n} 個數時，從 1 號位起，各座位的${chance}依序為 ${values}。`,
  },
  risk: {
    title: "每種喊法對自己的後果",
    caption: "左右兩半互為鏡像，所以從哪頭數都一樣。",
    alt: (n, calls) => `${n} 種喊法各自為喊的人帶來的機率。${calls && `最佳喊法有 ${calls} 等。`}`,
    bestCall: "最佳喊法",
    tiedCall: "僅因取捨規則落選",
    otherCall: "其他喊法",
    bandOfCalls: "相鄰喊法的範圍",
    callAxis: "喊的數",
    chanceAxis: (goal) => `喊的人的${goal === "avoid" ? "踩雷" : "獲勝"}機率`,
    changeAxis: "比最佳喊法多出的喊中情形數",
    columns: ["起點", "終點", "最少情形數", "最多情形數", "含最佳喊法"],
    callReadout: (call, chance, verdict) =>
      `喊 ${call}：${chance}${{ best: "，是最佳喊法", tied: "，對自己一樣好，但依取捨規則落選", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, { exact, hasBest }) =>
      `喊 ${first} 至 ${last}：${exact ? `相差 ${least} 至 ${most} 種情形` : `${least} 至 ${most}`}${hasBest ? "，其中有最佳喊法" : ""}`,
  },
};
