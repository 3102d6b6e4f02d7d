import type { Step } from "../../base/orders.js";
import type { Text } from "../en/index.js";

const aim = (helps: boolean) => (helps ? "帮" : "坑");
const step = ({ seat, helps }: Step) => `${aim(helps)} ${seat}\u00a0号位`;
const picks = (steps: Step[]) =>
  steps
    .map(({ seat, helps }) => `选对 ${seat}\u00a0号位最${helps ? "有利" : "不利"}的`)
    .join("；仍分不出，再");
const REST = "；还分不出，就依次坑其余各位";

export const orders: Text["orders"] = {
  choice: "自定顺序",
  place: (place) => `第 ${place} 步`,
  step,
  name: (steps) => `${steps.length > 1 ? "先" : ""}${steps.map(step).join("，再")}`,
  picks: (steps) => `${picks(steps)}${REST}（自己算 1\u00a0号位）`,
  readBack: (steps, players) =>
    `几种报法一样好时，${picks(steps) || "任选一种"}${steps.length + 2 < players ? REST : ""}。轮到谁报，谁就是 1\u00a0号位。`,
  atlas: {
    grid: "比较哪些取舍规则",
    named: "四种常见规则",
    all: (count, players) => `${players} 人的 ${count} 种顺序`,
    title: (count, players) => `${players} 个人的全部 ${count} 种取舍顺序`,
    caption:
      "左边是取舍时先后看哪几个座位，上边是对它们各自是坑还是帮；报数的人算 1 号位。每格画的是末位的概率随 n 的起伏。",
    alt: (periods, waves, others) =>
      `按座位和坑帮排成的表：${periods} 格已证明有周期，${waves} 格只观察到波，${others} 格两者都没有。`,
    seats: "座位",
    wishes: "依次是坑还是帮",
    aim,
  },
};
