import type { Text } from "../en/index.js";

export const advise: Text["advise"] = {
  intro: "想每一步都喊得最好？選好你的順序，再記下每個人喊的數，輪到你時就知道該喊多少。",
  yourSeat: "你的順序",
  place: (seat) => `第 ${seat + 1} 個喊`,
  friends: "朋友們通常怎麼喊",
  habits: { random: "隨機喊", middle: "對半喊", edge: "貼邊喊", perfect: "高手" },
  mixed: "各有各的喊法",
  me: "我",
  notes: { person: "有軍師", perfect: "高手", random: "隨機", middle: "對半", edge: "貼邊" },
  more: "名字、各人習慣和規則",
  start: "請軍師",
  earlier: "以前的對局",
  saveCard: "儲存這張卡片",
  wrongTurn: "順序不對？點一下該喊的人。",
  call: "建議喊",
  move: "建議",
  plainRule: "這條口訣不考慮組隊、跳過和幸運數字；軍師的建議都會考慮。",
  risk: (goal, chance, forTeam) =>
    `這樣${forTeam ? "你們隊" : "你"}的${goal === "avoid" ? "踩雷" : "獲勝"}機率是 **${chance}**。`,
  gain: (middle, chance, points) =>
    `喊正中間的 ${middle} 則是 ${chance}，相差 **${points} 個百分點**。`,
  noGain: (middle, exactly, forTeam) =>
    `喊正中間的 ${middle} 對${forTeam ? "你們隊" : "你"}也${exactly ? "" : "幾乎"}一樣好。`,
  waiting: (goal, chance) =>
    `你現在的${goal === "avoid" ? "踩雷" : "獲勝"}機率是 **${chance}**。有人喊了之後，在下面記一筆。`,
  assumption: "計算時假設朋友們不改習慣，而你之後都照建議喊。",
  byBounds: "只記範圍",
  someoneHit: "有人中了",
  answers: { lower: "喊太大", hit: "中了", higher: "喊太小" },
  from: "下限",
  to: "上限",
  ends: "主持人說「50 到 88」時，還能喊",
  endChoices: { excluded: "51 到 87", included: "50 到 88" },
  narrow: "縮小範圍",
  boundsNote: "沒變的一端可以不填。每變動一端，就算有一人喊過。",
};
