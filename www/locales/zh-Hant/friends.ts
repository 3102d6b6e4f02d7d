import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { leading, series } from "../phrases.js";

const CALLS = { random: "隨機喊", middle: "總是喊正中間", edge: "總是喊最小的數" };

export const friends: Text["friends"] = {
  habits: { perfect: "高手", random: "隨機", middle: "對半", edge: "貼邊" },
  allies: (allies) => `隊友 ${allies}`,
  passes: (count) => `可跳過 ${count} 次`,
  table: {
    sentences: (parts) => parts.map((part) => `${part}。`).join(""),
    habit: (who, _, habit) => `${leading(who)}${CALLS[habit]}`,
    perfect: (all) => `${all ? "人人" : "其他人"}都照最佳策略`,
    team: (who) => `${leading(who)}是一隊`,
    passes: (who, many, count) => `${leading(who)}${many ? "各" : ""}可跳過 ${count} 次`,
    weights: (listed) => `密碼的位置有權重（${listed}）`,
  },
  alone: "落單的座位",
  bestForTeam: "對全隊最好的喊法",
  pass: "跳過",
  chance: "機率",
  total: "總數",
  move: "走法",
  isBest: "是最佳走法",
  passReadout: (chance, best) => `跳過：${chance}${best ? "，是最佳走法" : ""}`,
  weighs: (weight) => ` · 權重 ${int(weight)}`,
  strip: {
    title: "密碼是哪個數，誰會喊中",
    alt: (n, call, chances) => `一條 ${n} 格的色帶。喊 ${call} 之後，各座位的機率為 ${chances}。`,
    none: "有人隨機喊時，同一個密碼可能落到不同的人頭上，所以畫不出色帶。",
    after: (first, call) => `${leading(first)}喊 ${call} 之後，誰會喊中`,
    afterPass: "跳過後喊中的座位",
  },
  chances: {
    alt: (n, chances) => `每個座位一條折線，橫軸是 n。n = ${n} 時，各座位的機率為 ${chances}。`,
  },
  odds: {
    open: "換一桌人：習慣、組隊、跳過、幸運數字",
    labels: { seats: "座位", teams: "組隊", passes: "跳過", weights: "權重" },
    tap: "點一個座位來修改",
    habit: (seat) => `${seat} 號位怎麼喊`,
    team: (seat) => `${seat} 號位的隊友`,
    held: (seat) => `${seat} 號位可跳過幾次`,
    notes: "高手先顧全隊，再顧自己。跳過就是這一輪不喊；照習慣喊的人會把它留到只剩一個數時。",
    reset: "恢復一般玩法",
    first: (chance, goal) =>
      `1 號位先喊，${goal === "avoid" ? "踩雷" : "獲勝"}機率是 **${chance}**。`,
    best: (calls, pass, perfect) => {
      const moves = [calls.length ? `喊 ${series(calls, "、", " 或 ")}` : "", pass ? "跳過" : ""];
      return `${perfect ? "應該" : "第一步最好是"}**${moves.filter(Boolean).join("，或者")}**。`;
    },
  },
  weights: {
    title: "主持人的幸運數字",
    presets: { even: "沒有", sevens: "帶 7 的數", round: "整十的數", inner: "避開兩端" },
    illustration: (weight) =>
      `這些只是範例，並非調查結果：被偏愛的數，可能性是其他數的 ${weight} 倍。`,
    axis: "權重：密碼是這個數的可能性",
    lane: (most) => `每個數的權重，從 0 到 ${int(most)}`,
    column: "權重",
    number: "數字",
    help: "點一下或左右拖曳，自己畫權重。",
    keys: "左右鍵選數字，上下鍵改權重。按住 Shift 移動，可把權重一路帶過去。",
    readout: (number, weight) => `${number} 的權重是 ${int(weight)}。`,
    typed: "用文字寫權重，沒寫的數權重為 1",
    limit: (most) => `範圍不超過 ${int(most)} 個數時，才能設幸運數字。`,
  },
};
