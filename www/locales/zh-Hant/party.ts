import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { among } from "../phrases.js";

const team = (letter: string) => `${letter.toUpperCase()} 隊`;

export const party: Text["party"] = {
  you: "你",
  turn: (name) => `輪到${among(name)}了`,
  called: (name, call, higher) =>
    `${among(name).trimStart()}喊 ${call}，${higher ? "太小" : "太大"}`,
  inPlay: (size) => (size === 1 ? "只剩這一個數了" : `還剩 ${int(size)} 個數，含頭尾`),
  outcome: (name, goal) =>
    goal === "avoid" ? `砰！${among(name)}踩雷了` : `${among(name).trimStart()}喊中，贏了！`,
  number: "喊的數",
  slider: "選一個數",
  down: "減一",
  up: "加一",
  sound: "音效",
  undo: "復原",
  again: "再來一局",
  leave: "重新開局",
  resume: "回到上一局",
  forget: "刪除",
  tableOf: (seats) => `${seats} 人局`,
  remove: (name) => `移除${among(name).trimEnd()}`,
  low: "最小的數",
  high: "最大的數",
  nameOf: (seat) => `${seat}的名字`,
  habitsNote:
    "高手摸清了別人的習慣，總是照最佳策略喊；隨機是在剩下的數裡隨便喊；對半總是喊正中間；貼邊總是喊最小的。",
  more: (count) => `另有 ${int(count)} 個`,
  riskTitle: (name, forTeam) =>
    `${among(name).trimStart()}每種喊法的後果${forTeam ? "（全隊）" : ""}`,
  riskCaption: (forTeam) =>
    `喊出各個數之後，${forTeam ? "全隊" : "喊的人"}整局的機率。縱軸經過放大，請留意刻度。`,
  extras: "組隊、跳過和幸運數字",
  extrasNote: "同一隊同輸同贏，所以高手電腦和建議都先顧全隊。跳過就是這一輪不喊，次數每局重新發。",
  lists: { teams: "組隊", passes: "跳過次數" },
  team,
  alone: "不組隊",
  teamOf: (name) => `${among(name).trimStart()}的隊伍`,
  teamOutcome: (letter, goal) => `這一局 ${team(letter)}${goal === "avoid" ? "輸" : "贏"}了。`,
  passes: (count) => (count ? `可跳 ${count} 次` : "不能跳"),
  passesOf: (name) => `${among(name).trimStart()}的跳過次數`,
  passEach: "每人可跳過一次",
  noPasses: "都不能跳過",
  pass: "跳過",
  passRisk: (goal, chance, forTeam) =>
    `（${forTeam ? "全隊" : ""}${goal === "avoid" ? "踩雷" : "獲勝"}機率 ${chance}）`,
  teamAxis: (goal) => `全隊的${goal === "avoid" ? "踩雷" : "獲勝"}機率`,
  orPass: "或跳過",
  passFor: (name) => `${among(name).trimStart()}跳過`,
  passed: (name) => `${among(name).trimStart()}跳過了`,
  weighted: "機率已考慮主持人的幸運數字。",
  weightsDrawn: "越高越可能是密碼",
  bestMove: "最佳走法",
  bestCall: "最佳喊法",
  callReadout: (call, chance, best) => `喊 ${call}：${chance}${best ? "，是最佳喊法" : ""}`,
};
