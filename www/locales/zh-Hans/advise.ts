import type { Text } from "../en/index.js";

export const advise: Text["advise"] = {
  intro: "想每一步都报得最好？选好你的顺序，再记下每次报数，轮到你时就知道该报几。",
  yourSeat: "你的顺序",
  place: (seat) => `第 ${seat + 1} 个报`,
  friends: "朋友们通常怎么报",
  habits: { random: "随机报", middle: "折半报", edge: "贴边报", perfect: "高手" },
  mixed: "各有各的报法",
  me: "我",
  notes: { person: "有军师", perfect: "高手", random: "随机", middle: "折半", edge: "贴边" },
  more: "名字、各人习惯和规则",
  start: "请军师",
  earlier: "以前的对局",
  saveCard: "保存这张卡片",
  wrongTurn: "顺序不对？点一下该报数的人。",
  call: "建议报",
  move: "建议",
  plainRule: "这条口诀不考虑组队、跳过和幸运数字；军师的建议都会考虑。",
  risk: (goal, chance, forTeam) =>
    `这样${forTeam ? "你们队" : "你"}的${goal === "avoid" ? "踩雷" : "获胜"}概率是 **${chance}**。`,
  gain: (middle, chance, points) =>
    `报正中间的 ${middle} 则是 ${chance}，相差 **${points} 个百分点**。`,
  noGain: (middle, exactly, forTeam) =>
    `报正中间的 ${middle} 对${forTeam ? "你们队" : "你"}也${exactly ? "" : "几乎"}一样好。`,
  waiting: (goal, chance) =>
    `你现在的${goal === "avoid" ? "踩雷" : "获胜"}概率是 **${chance}**。有人报数后，在下面记一笔。`,
  assumption: "计算时假设朋友们不改习惯，而你此后都照建议报。",
  byBounds: "只记范围",
  someoneHit: "有人中了",
  answers: { lower: "报大了", hit: "中了", higher: "报小了" },
  from: "下限",
  to: "上限",
  ends: "主持人说“50 到 88”时，还能报",
  endChoices: { excluded: "51 到 87", included: "50 到 88" },
  narrow: "缩小范围",
  boundsNote: "没变的一端可以不填。每变动一端，算作有一人报过。",
};
