import type { Text } from "../en/index.js";

export const figures: Text["figures"] = {
  seatAxis: "座位",
  cases: "情形数",
  fairShare: "平均",
  seats: {
    title: "各座位的概率",
    caption: "1 号位先报，人人都按最佳策略。",
    note: (n) => `范围是 1 到 ${n}。`,
    alt: (chance, n, values) =>
      `条形图。共 ${n} 个数时，从 1 号位起，各座位的${chance}依次为 ${values}。`,
  },
  risk: {
    title: "每种报法对自己的后果",
    caption: "左右两半互为镜像，所以从哪头数都一样。",
    alt: (n, calls) => `${n} 种报法各自给报数者带来的概率。${calls && `最佳报数有 ${calls} 等。`}`,
    bestCall: "最佳报数",
    tiedCall: "仅因取舍规则落选",
    otherCall: "其他报数",
    bandOfCalls: "相邻报法的范围",
    callAxis: "所报的数",
    chanceAxis: (goal) => `报数者的${goal === "avoid" ? "踩雷" : "获胜"}概率`,
    changeAxis: "比最佳报法多出的报中情形数",
    columns: ["起点", "终点", "最少情形数", "最多情形数", "含最佳报数"],
    callReadout: (call, chance, verdict) =>
      `报 ${call}：${chance}${{ best: "，是最佳报数", tied: "，对自己一样好，但按取舍规则落选", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, { exact, hasBest }) =>
      `报 ${first} 至 ${last}：${exact ? `相差 ${least} 至 ${most} 种情形` : `${least} 至 ${most}`}${hasBest ? "，其中有最佳报数" : ""}`,
  },
};
