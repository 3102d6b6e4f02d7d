import { int } from "../../base/format.js";
import { isOrder, stepsOf } from "../../base/orders.js";
import type { Text } from "../en/index.js";
import { duration } from "../phrases.js";
import { orders } from "./orders.js";

const TIE_PICKS = {
  "hurt-next": "選對下家最不利的；仍分不出，再看下下家，依此類推",
  "help-next": "選對下家最有利的；仍分不出，再看下下家，依此類推",
  lowest: "喊最小的那個數",
  random: "隨機挑一個。這時的次數是平均值，可能是分數",
};
const TIE_NAMES = {
  "hurt-next": "害下家",
  "help-next": "幫下家",
  lowest: "取最小",
  random: "隨機挑",
};

export const common: Text["common"] = {
  title: "終極密碼",
  players: "人數",
  fewerPlayers: "減少一人",
  morePlayers: "增加一人",
  size: "數字個數 n",
  goal: "喊中的人",
  goals: { avoid: "算輸", find: "算贏" },
  ties: "一樣好時的取捨",
  tieRules: TIE_NAMES,
  tieRule: (ties) =>
    `取捨規則：幾種喊法對自己一樣好時，高手會${isOrder(ties) ? orders.picks(stepsOf(ties)) : TIE_PICKS[ties]}。`,
  rules: ({ players, goal, ties }) =>
    `${players} 人 · 喊中算${goal === "avoid" ? "輸" : "贏"} · 一樣好時${isOrder(ties) ? orders.name(stepsOf(ties)) : TIE_NAMES[ties]}`,
  seat: (seat) => `${seat + 1} 號位`,
  seatWithin: (seat) => `${seat + 1} 號位`,
  seatTag: (seat) => seat + 1,
  seats: (seats) => `${seats.map((seat) => seat + 1).join("、")} 號位`,
  bySeat: (values) => values.join("、"),
  chance: (goal) => (goal === "avoid" ? "踩雷機率" : "獲勝機率"),
  list: (items) => items.join("、"),
  betweenSentences: "",
  labelled: (label, value) => `${label}：${value}`,
  bestCalls: (count) => `最佳喊法（共 ${int(count)} 個）`,
  listCalls: (listed, count) => (listed < count ? `列出前 ${int(listed)} 個` : "全部列出"),
  less: "減小",
  more: "增大",
  working: "計算中…",
  timeLeft: (seconds) => `還需約 ${duration(seconds, ["秒", "分鐘", "小時"])}`,
  stop: "停止",
  stopped: "已停止。",
  resume: "繼續",
  takesLong: "這需要在你的裝置上多算一會兒。",
  compute: "開始計算",
  retry: "重試",
  openPage: "在獨立頁面中開啟",
  copy: "複製",
  copied: "已複製",
  selected: "已選取，請手動複製",
  share: "分享",
  shareFigure: "分享與資料",
  save: (format) => `儲存 ${format}`,
  zoomIn: "放大",
  zoomOut: "縮小",
  zoomAll: "顯示全部",
  pickHelp: "在圖上點選一處，即可查看數值。",
};
