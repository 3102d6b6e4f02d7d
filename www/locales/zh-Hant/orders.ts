import type { Step } from "../../base/orders.js";
import type { Text } from "../en/index.js";

const aim = (helps: boolean) => (helps ? "幫" : "害");
const step = ({ seat, helps }: Step) => `${aim(helps)} ${seat}\u00a0號位`;
const picks = (steps: Step[]) =>
  steps
    .map(({ seat, helps }) => `選對 ${seat}\u00a0號位最${helps ? "有利" : "不利"}的`)
    .join("；仍分不出，再");
const REST = "；還分不出，就依序害其餘各位";

export const orders: Text["orders"] = {
  choice: "自訂順序",
  place: (place) => `第 ${place} 步`,
  step,
  name: (steps) => `${steps.length > 1 ? "先" : ""}${steps.map(step).join("，再")}`,
  picks: (steps) => `${picks(steps)}${REST}（自己算 1\u00a0號位）`,
  readBack: (steps, players) =>
    `幾種喊法一樣好時，${picks(steps) || "任選一種"}${steps.length + 2 < players ? REST : ""}。輪到誰喊，誰就是 1\u00a0號位。`,
  atlas: {
    grid: "比較哪些取捨規則",
    named: "四種常見規則",
    all: (count, players) => `${players} 人的 ${count} 種順序`,
    title: (count, players) => `${players} 個人的全部 ${count} 種取捨順序`,
    caption:
      "左邊是取捨時先後看哪幾個座位，上邊是對它們各自是害還是幫；喊數字的人算 1 號位。每格畫的是末位的機率隨 n 的起伏。",
    alt: (periods, waves, others) =>
      `依座位和害幫排成的表：${periods} 格已證明有週期，${waves} 格只觀察到波，${others} 格兩者都沒有。`,
    seats: "座位",
    wishes: "依序是害還是幫",
    aim,
  },
};
