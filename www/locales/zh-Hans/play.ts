import type { Text } from "../en/index.js";
import { among } from "../phrases.js";

export const play: Text["play"] = {
  rule: (goal) =>
    `范围里藏着一个数。大家轮流报数，范围越缩越小，谁报中谁${goal === "avoid" ? "踩雷" : "赢"}。`,
  start: "开始游戏",
  setup: "玩家、范围和规则",
  kinds: {
    person: "真人",
    perfect: "电脑：高手",
    random: "电脑：随机",
    middle: "电脑：折半",
    edge: "电脑：贴边",
  },
  notes: { person: "真人", perfect: "高手", random: "随机", middle: "折半", edge: "贴边" },
  botNames: { perfect: "阿算", random: "骰子", middle: "半仙", edge: "蜗牛" },
  call: "报数",
  hints: "提示",
  ifCalled: (chance, call) => `报 ${call} 之后的${chance}`,
  bestFor: (name) => `${among(name).trimStart()}的最佳报数`,
  assumption: "计算时假设电脑不改习惯，真人都是高手。",
  reviewTitle: "复盘：概率怎样变化",
  reviewCaption: "每次报数之后，按当时已知的信息算出的各人概率。",
  callsAxis: "已报次数",
  atStart: "开局时",
  calledIt: (name, call) => `${among(name).trimStart()}报 ${call}，中了`,
  seatsTitle: "靠实力还是靠运气？",
  seatsNote: (goal) =>
    `各人的${goal === "avoid" ? "踩雷" : "获胜"}概率从开局到结束因何而变，单位是百分点，${goal === "avoid" ? "负" : "正"}数是好事。**自己**和**别人**指实际报法偏离预期带来的变化；**运气**指那个数恰好藏在哪一边带来的变化。`,
  seatColumns: ["玩家", "开局", "自己", "别人", "运气", "结果"],
  callsTitle: "逐步点评",
  callsNote:
    "单位是百分点。**亏了**：这一步对报数人来说比最佳报数差多少。**谁买单**：与最佳报数相比，谁因此吃了亏。**运气**：揭晓大小后，报数人的概率又变了多少。",
  lastCalls: (count) => `这里只列出最后 ${count} 步，完整记录见上图的数据。`,
  callColumns: ["报数人", "所报的数"],
  best: "最佳",
  gaveUp: "亏了",
  tied: "自己没亏，只是不合取舍规则",
  paid: "谁买单",
  luck: "运气",
};
