import { int } from "../../base/format.js";
import type { stonesErrors as english } from "../en/stones-errors.js";

export const stonesErrors: typeof english = {
  zeroMax: () => "每次至少取一顆，不能填 0。",
  emptySet: () => "集合是空的，請至少填一個數。",
  zeroInSet: () => "每次至少取一顆，集合裡不能有 0。",
  tooManyPiles: (e) => `堆數太多，這裡最多 ${int(e.max)} 堆。`,
  pileOutOfReach: (e) =>
    `${int(e.pile)} 超出了計算範圍。這個集合沒有找到週期，上限是 ${int(e.max)}。`,
  misereTooLarge: (e) =>
    `多堆的反常遊戲不能用異或，只能搜尋，而這個局面太大。上限是 ${e.piles} 堆、${int(e.positions)} 個局面。`,
  noSuchPile: () => "沒有這一堆。",
  pileOutOfTurn: () => "只能從第一個非空的堆裡取。",
  takeOutOfRange: (e) => `每次最多取 ${int(e.max)} 顆。`,
  pileTooSmall: (e) => `這一堆只有 ${int(e.size)} 顆。`,
  takeNotInSet: (e) => `${int(e.take)} 不在集合裡。`,
  emptyPaste: () => "請至少貼上一個局面。",
  tooManyNumbers: (e) => `數字太多，上限是 ${int(e.max)} 個。`,
  ambiguousList: (e) =>
    `「${e.text}」既像一個數，又像幾個數。是一個數請連著寫，是幾個數請用頓號隔開。`,
  badBrackets: () => "一個局面只能用一對括號，須寫在同一行，並括住所有的堆。",
  wrongPileCount: (e) => `堆數寫的是 ${int(e.expected)}，後面卻有 ${int(e.found)} 堆。`,
  missingCases: (e) => `組數寫的是 ${int(e.expected)}，後面卻只有 ${int(e.found)} 組。`,
  extraCases: (e) => `組數寫的是 ${int(e.expected)}，讀完後卻還有內容。`,
  noCaseCount: () => "競賽格式的第一行只能是測資組數。",
  onLine: (e, describe) => `第 ${e.line} 行：${describe(e.cause)}`,
};
