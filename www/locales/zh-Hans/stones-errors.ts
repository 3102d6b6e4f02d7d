import { int } from "../../base/format.js";
import type { stonesErrors as english } from "../en/stones-errors.js";

export const stonesErrors: typeof english = {
  zeroMax: () => "每次至少取一颗，不能填 0。",
  emptySet: () => "集合是空的，请至少填一个数。",
  zeroInSet: () => "每次至少取一颗，集合里不能有 0。",
  tooManyPiles: (e) => `堆数太多，这里最多 ${int(e.max)} 堆。`,
  pileOutOfReach: (e) =>
    `${int(e.pile)} 超出了计算范围。这个集合没有找到周期，上限是 ${int(e.max)}。`,
  misereTooLarge: (e) =>
    `多堆的反常游戏不能用异或，只能搜索，而这个局面太大。上限是 ${e.piles} 堆、${int(e.positions)} 个局面。`,
  noSuchPile: () => "没有这一堆。",
  pileOutOfTurn: () => "只能从第一个非空的堆里取。",
  takeOutOfRange: (e) => `每次最多取 ${int(e.max)} 颗。`,
  pileTooSmall: (e) => `这一堆只有 ${int(e.size)} 颗。`,
  takeNotInSet: (e) => `${int(e.take)} 不在集合里。`,
  emptyPaste: () => "请至少粘贴一个局面。",
  tooManyNumbers: (e) => `数字太多，上限是 ${int(e.max)} 个。`,
  ambiguousList: (e) =>
    `“${e.text}”既像一个数，又像几个数。是一个数请连着写，是几个数请用顿号隔开。`,
  badBrackets: () => "一个局面只能用一对括号，须写在同一行，并括住所有的堆。",
  wrongPileCount: (e) => `堆数写的是 ${int(e.expected)}，后面却有 ${int(e.found)} 堆。`,
  missingCases: (e) => `组数写的是 ${int(e.expected)}，后面却只有 ${int(e.found)} 组。`,
  extraCases: (e) => `组数写的是 ${int(e.expected)}，读完后却还有内容。`,
  noCaseCount: () => "竞赛格式的第一行只能是数据组数。",
  onLine: (e, describe) => `第 ${e.line} 行：${describe(e.cause)}`,
};
