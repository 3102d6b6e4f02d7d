import type { Text } from "../en/index.js";

export const tree: Text["tree"] = {
  title: "把一局一步步拆开",
  caption:
    "每根横条是一段范围，写着各座位报中几种情形。它等于紧挨在下面的几块之和：切出的两段，加上当场报中的 1 种。",
  hint: "**点选横条**看算式，再点一次（或按回车）可收起、展开。",
  alt: (n, seat, call, cases) =>
    `把 ${n} 个数的一局画成树：${seat}报 ${call}，切出的每一段都交给下家。各座位报中 ${cases} 种情形。`,
  numberAxis: "炸弹的位置",
  turnAxis: "谁报完之后",
  start: "开局",
  lower: (span) => `更小：${span}`,
  hit: (call) => `报中：${call}`,
  higher: (span) => `更大：${span}`,
  total: (span) => `合计：${span}`,
  noNumbers: "无",
  columns: ["最小的数", "最大的数", "轮到的座位", "报的数"],
  casesOf: (seat) => `${seat}的情形数`,
  readout: (span, seat, call, cases, open) =>
    `剩 ${span} 时，${seat}报 ${call}，各座位报中 ${cases} 种${open ? "" : " · 已收起"}`,
  none: "随机取舍时，同一局可能有不同的走法，所以画不成一棵树。",
};
