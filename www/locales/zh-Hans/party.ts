import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { among } from "../phrases.js";

const team = (letter: string) => `${letter.toUpperCase()} 队`;

export const party: Text["party"] = {
  you: "你",
  turn: (name) => `轮到${among(name)}了`,
  called: (name, call, higher) =>
    `${among(name).trimStart()}报 ${call}，${higher ? "小了" : "大了"}`,
  inPlay: (size) => (size === 1 ? "只剩这一个数了" : `还剩 ${int(size)} 个数，含两端`),
  outcome: (name, goal) =>
    goal === "avoid" ? `砰！${among(name)}踩雷了` : `${among(name).trimStart()}报中，赢了！`,
  number: "所报的数",
  slider: "选一个数",
  down: "减一",
  up: "加一",
  sound: "声音",
  undo: "撤销",
  again: "再来一局",
  leave: "重新开局",
  resume: "回到上一局",
  forget: "删除",
  tableOf: (seats) => `${seats} 人局`,
  remove: (name) => `移除${among(name).trimEnd()}`,
  low: "最小的数",
  high: "最大的数",
  nameOf: (seat) => `${seat}的名字`,
  habitsNote:
    "高手摸清了别人的习惯，总按最佳策略报；随机是在剩下的数里随便报；折半总报正中间；贴边总报最小的。",
  more: (count) => `另有 ${int(count)} 个`,
  riskTitle: (name, forTeam) =>
    `${among(name).trimStart()}每种报法的后果${forTeam ? "（全队）" : ""}`,
  riskCaption: (forTeam) =>
    `报出各个数后，${forTeam ? "全队" : "报数人"}整局的概率。纵轴经过放大，请留意刻度。`,
  extras: "组队、跳过和幸运数字",
  extrasNote:
    "一队人同输同赢，所以高手电脑和建议都先顾全队。跳过就是这一轮不报数，次数每局重新发。",
  lists: { teams: "组队", passes: "跳过次数" },
  team,
  alone: "不组队",
  teamOf: (name) => `${among(name).trimStart()}的队伍`,
  teamOutcome: (letter, goal) => `这一局 ${team(letter)}${goal === "avoid" ? "输" : "赢"}了。`,
  passes: (count) => (count ? `可跳 ${count} 次` : "不能跳"),
  passesOf: (name) => `${among(name).trimStart()}的跳过次数`,
  passEach: "每人可跳过一次",
  noPasses: "都不能跳过",
  pass: "跳过",
  passRisk: (goal, chance, forTeam) =>
    `（${forTeam ? "全队" : ""}${goal === "avoid" ? "踩雷" : "获胜"}概率 ${chance}）`,
  teamAxis: (goal) => `全队的${goal === "avoid" ? "踩雷" : "获胜"}概率`,
  orPass: "或跳过",
  passFor: (name) => `${among(name).trimStart()}跳过`,
  passed: (name) => `${among(name).trimStart()}跳过了`,
  weighted: "概率已考虑主持人的幸运数字。",
  weightsDrawn: "越高越可能是藏的数",
  bestMove: "最佳走法",
  bestCall: "最佳报数",
  callReadout: (call, chance, best) => `报 ${call}：${chance}${best ? "，是最佳报数" : ""}`,
};
