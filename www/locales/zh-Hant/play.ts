import type { Text } from "../en/index.js";
import { among } from "../phrases.js";

export const play: Text["play"] = {
  rule: (goal) =>
    `範圍裡藏著一個密碼。大家輪流喊數字，範圍越縮越小，誰喊中誰${goal === "avoid" ? "踩雷" : "贏"}。`,
  start: "開始遊戲",
  setup: "玩家、範圍和規則",
  kinds: {
    person: "真人",
    perfect: "電腦：高手",
    random: "電腦：隨機",
    middle: "電腦：對半",
    edge: "電腦：貼邊",
  },
  notes: { person: "真人", perfect: "高手", random: "隨機", middle: "對半", edge: "貼邊" },
  botNames: { perfect: "阿算", random: "骰子", middle: "半仙", edge: "蝸牛" },
  call: "喊",
  hints: "提示",
  ifCalled: (chance, call) => `喊 ${call} 之後的${chance}`,
  bestFor: (name) => `${among(name).trimStart()}的最佳喊法`,
  assumption: "計算時假設電腦不改習慣，真人都是高手。",
  reviewTitle: "覆盤：機率怎麼變化",
  reviewCaption: "每喊一次之後，依當時已知的資訊算出的各人機率。",
  callsAxis: "已喊次數",
  atStart: "開局時",
  calledIt: (name, call) => `${among(name).trimStart()}喊 ${call}，中了`,
  seatsTitle: "靠實力還是靠運氣？",
  seatsNote: (goal) =>
    `各人的${goal === "avoid" ? "踩雷" : "獲勝"}機率從開局到結束為何改變，單位是百分點，${goal === "avoid" ? "負" : "正"}數是好事。**自己**和**別人**指實際喊法偏離預期帶來的變化；**運氣**指密碼剛好藏在哪一邊帶來的變化。`,
  seatColumns: ["玩家", "開局", "自己", "別人", "運氣", "結果"],
  callsTitle: "逐步講評",
  callsNote:
    "單位是百分點。**虧了**：這一步對喊的人來說比最佳喊法差多少。**誰買單**：和最佳喊法相比，誰因此吃了虧。**運氣**：揭曉大小後，喊的人的機率又變了多少。",
  lastCalls: (count) => `這裡只列出最後 ${count} 步，完整紀錄請見上圖的資料。`,
  callColumns: ["喊的人", "喊的數"],
  best: "最佳",
  gaveUp: "虧了",
  tied: "自己沒虧，只是不合取捨規則",
  paid: "誰買單",
  luck: "運氣",
};
