import { int } from "../../base/format.js";
import { isOrder, stepsOf } from "../../base/orders.js";
import type { Text } from "../en/index.js";
import { duration } from "../phrases.js";
import { orders } from "./orders.js";

const TIE_PICKS = {
  "hurt-next": "选对下家最不利的；仍分不出，再看下下家，依此类推",
  "help-next": "选对下家最有利的；仍分不出，再看下下家，依此类推",
  lowest: "报最小的那个数",
  random: "随机挑一个。这时的次数是平均值，可能是分数",
};
const TIE_NAMES = {
  "hurt-next": "坑下家",
  "help-next": "帮下家",
  lowest: "取最小",
  random: "随机挑",
};

export const common: Text["common"] = {
  title: "数字炸弹",
  players: "人数",
  fewerPlayers: "减少一人",
  morePlayers: "增加一人",
  size: "数字个数 n",
  goal: "报中的人",
  goals: { avoid: "算输", find: "算赢" },
  ties: "一样好时的取舍",
  tieRules: TIE_NAMES,
  tieRule: (ties) =>
    `取舍规则：几种报法对自己一样好时，高手会${isOrder(ties) ? orders.picks(stepsOf(ties)) : TIE_PICKS[ties]}。`,
  rules: ({ players, goal, ties }) =>
    `${players} 人 · 报中算${goal === "avoid" ? "输" : "赢"} · 一样好时${isOrder(ties) ? orders.name(stepsOf(ties)) : TIE_NAMES[ties]}`,
  seat: (seat) => `${seat + 1} 号位`,
  seatWithin: (seat) => `${seat + 1} 号位`,
  seatTag: (seat) => seat + 1,
  seats: (seats) => `${seats.map((seat) => seat + 1).join("、")} 号位`,
  bySeat: (values) => values.join("、"),
  chance: (goal) => (goal === "avoid" ? "踩雷概率" : "获胜概率"),
  list: (items) => items.join("、"),
  betweenSentences: "",
  labelled: (label, value) => `${label}：${value}`,
  bestCalls: (count) => `最佳报数（共 ${int(count)} 个）`,
  listCalls: (listed, count) => (listed < count ? `列出前 ${int(listed)} 个` : "全部列出"),
  less: "减小",
  more: "增大",
  working: "正在计算…",
  timeLeft: (seconds) => `还需约 ${duration(seconds, ["秒", "分钟", "小时"])}`,
  stop: "停止",
  stopped: "已停止。",
  resume: "继续",
  takesLong: "这需要在你的设备上多算一会儿。",
  compute: "开始计算",
  retry: "重试",
  openPage: "在独立页面中打开",
  copy: "复制",
  copied: "已复制",
  selected: "已选中，请手动复制",
  share: "分享",
  shareFigure: "分享与数据",
  save: (format) => `保存 ${format}`,
  zoomIn: "放大",
  zoomOut: "缩小",
  zoomAll: "显示全部",
  pickHelp: "在图上点选一处，即可查看数值。",
};
