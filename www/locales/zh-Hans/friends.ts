import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { leading, series } from "../phrases.js";

const CALLS = { random: "随机报数", middle: "总报正中间", edge: "总报最小的数" };

export const friends: Text["friends"] = {
  habits: { perfect: "高手", random: "随机", middle: "折半", edge: "贴边" },
  allies: (allies) => `队友 ${allies}`,
  passes: (count) => `可跳过 ${count} 次`,
  table: {
    sentences: (parts) => parts.map((part) => `${part}。`).join(""),
    habit: (who, _, habit) => `${leading(who)}${CALLS[habit]}`,
    perfect: (all) => `${all ? "人人" : "其他人"}都按最佳策略`,
    team: (who) => `${leading(who)}是一队`,
    passes: (who, many, count) => `${leading(who)}${many ? "各" : ""}可跳过 ${count} 次`,
    weights: (listed) => `炸弹的位置有权重（${listed}）`,
  },
  alone: "落单的座位",
  bestForTeam: "对全队最好的报数",
  pass: "跳过",
  chance: "概率",
  total: "总数",
  move: "走法",
  isBest: "是最佳走法",
  passReadout: (chance, best) => `跳过：${chance}${best ? "，是最佳走法" : ""}`,
  weighs: (weight) => ` · 权重 ${int(weight)}`,
  strip: {
    title: "炸弹藏在哪，谁会报中",
    alt: (n, call, chances) => `一条 ${n} 格的色带。报 ${call} 之后，各座位的概率为 ${chances}。`,
    none: "有人随机报数时，同一个位置的炸弹可能落到不同的人头上，所以画不出色带。",
    after: (first, call) => `${leading(first)}报 ${call} 之后，谁会报中`,
    afterPass: "跳过后报中的座位",
  },
  chances: {
    alt: (n, chances) => `每个座位一条折线，横轴是 n。n = ${n} 时，各座位的概率为 ${chances}。`,
  },
  odds: {
    open: "换一桌人：习惯、组队、跳过、幸运数字",
    labels: { seats: "座位", teams: "组队", passes: "跳过", weights: "权重" },
    tap: "点一个座位来修改",
    habit: (seat) => `${seat} 号位怎么报`,
    team: (seat) => `${seat} 号位的队友`,
    held: (seat) => `${seat} 号位可跳过几次`,
    notes: "高手先顾全队，再顾自己。跳过就是这一轮不报数；按习惯报数的人会把它留到只剩一个数时。",
    reset: "恢复普通玩法",
    first: (chance, goal) =>
      `1 号位先报，${goal === "avoid" ? "踩雷" : "获胜"}概率是 **${chance}**。`,
    best: (calls, pass, perfect) => {
      const moves = [calls.length ? `报 ${series(calls, "、", " 或 ")}` : "", pass ? "跳过" : ""];
      return `${perfect ? "应该" : "第一步最好是"}**${moves.filter(Boolean).join("，或者")}**。`;
    },
  },
  weights: {
    title: "主持人的幸运数字",
    presets: { even: "没有", sevens: "带 7 的数", round: "整十的数", inner: "避开两头" },
    illustration: (weight) =>
      `这些只是示例，并非调查结果：被偏爱的数，可能性是其他数的 ${weight} 倍。`,
    axis: "权重：炸弹藏在这里的可能性",
    lane: (most) => `每个数的权重，从 0 到 ${int(most)}`,
    column: "权重",
    number: "数字",
    help: "点一下或左右拖动，自己画权重。",
    keys: "左右键选数字，上下键改权重。按住 Shift 移动，可把权重一路带过去。",
    readout: (number, weight) => `${number} 的权重是 ${int(weight)}。`,
    typed: "用文字写权重，没写的数权重为 1",
    limit: (most) => `范围不超过 ${int(most)} 个数时，才能设幸运数字。`,
  },
};
