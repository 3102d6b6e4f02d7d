import type { Text } from "../en/index.js";

export const tree: Text["tree"] = {
  title: "把一局一步步拆開",
  caption:
    "每根橫條是一段範圍，寫著各座位喊中幾種情形。它等於緊鄰在下面的幾塊之和：切出的兩段，加上當場喊中的 1 種。",
  hint: "**點選橫條**看算式，再點一次（或按 Enter）可收合、展開。",
  alt: (n, seat, call, cases) =>
    `把 ${n} 個數的一局畫成樹：${seat}喊 ${call}，切出的每一段都交給下家。各座位喊中 ${cases} 種情形。`,
  numberAxis: "密碼",
  turnAxis: "誰喊完之後",
  start: "開局",
  lower: (span) => `更小：${span}`,
  hit: (call) => `喊中：${call}`,
  higher: (span) => `更大：${span}`,
  total: (span) => `合計：${span}`,
  noNumbers: "無",
  columns: ["最小的數", "最大的數", "輪到的座位", "喊的數"],
  casesOf: (seat) => `${seat}的情形數`,
  readout: (span, seat, call, cases, open) =>
    `剩 ${span} 時，${seat}喊 ${call}，各座位喊中 ${cases} 種${open ? "" : " · 已收合"}`,
  none: "隨機取捨時，同一局可能有不同的走法，所以畫不成一棵樹。",
};
