import { int } from "../../base/format.js";
import type { partyErrors as english } from "../en/party-errors.js";

export const partyErrors: typeof english = {
  tooManyNumbers: (e) => `这样共有 ${int(e.size)} 个数，上限是 ${int(e.max)} 个。`,
  backwardRange: (e) => `${e.low} 到 ${e.high} 写反了，请把小的数放在前面。`,
  callOutOfPlay: (e) => `${e.call} 不在范围内，请在 ${e.low} 到 ${e.high} 之间报。`,
  nothingHigher: (e) => `${e.call} 已是剩下最大的数，不可能“小了”。`,
  nothingLower: (e) => `${e.call} 已是剩下最小的数，不可能“大了”。`,
  boundsContradict: (e) =>
    `这个范围和之前的矛盾：现在只剩 ${e.low} 到 ${e.high}。请确认两端算不算，或撤销记错的一步。`,
  boundsEmpty: (e) => `${e.low} 和 ${e.high} 之间没有数了。主持人说的范围是否包含两端？`,
  boundsUnchanged: (e) =>
    `范围没有变，仍是 ${e.low} 到 ${e.high}。如果有人报了端点，请关掉“只记范围”再记。`,
  gameOver: (e) => `这一局已经结束，答案是 ${e.call}。`,
  noSuchSeat: () => "没有这个座位。",
  wrongLength: (e) => `这里应有 ${e.expected} 项，现在有 ${e.given} 项。`,
  emptyItem: () => "列表里有一项是空的。",
  badWeight: (e) => `“${e.text}”不是权重。请写成 7:3 或 40-60:2。`,
  weightOutOfRange: (e) => `${e.number} 有权重，但范围是 ${e.low} 到 ${e.high}。`,
  weighedTwice: (e) => `${e.number} 有两个不同的权重。`,
  noWeight: () => "权重全是 0，没有数可以当答案。",
  noWeightLeft: (e) =>
    e.low === e.high
      ? `${e.low} 的权重是 0，不会是答案。`
      : `${e.low} 到 ${e.high} 的权重全是 0，答案不会在其中。`,
  tooManyPasses: (e) => `每个座位最多跳过 ${e.max} 次。`,
  tooManyPassesInAll: () => "这一桌的跳过次数太多了。请减少次数，或少给几个座位。",
  noSuchPasses: () => "这个座位不能再跳过了。",
  weightsFixSize: () => "权重只属于一个范围，不能用于其他大小。",
  otherSeating: () => "这些概率是按另一桌算的。",
  oneSeat: () => "请给每个座位各写一种习惯，例如 perfect,random。",
  seatCount: () => "一桌应有 2 到 12 人。",
  oneOwnSeat: () => "必须恰好有一个座位是你的。",
  damagedGame: () => "链接里的对局已损坏，可能是没复制完整。请重新获取链接，或在下面另开一局。",
  newerGame: () => "这一局是用更新的版本保存的。请用新版本打开，或在下面另开一局。",
  otherViewsGame: () => "这一局放错了地方：“对局”和“军师”的记录不能混用。",
};
