import { int } from "../../base/format.js";
import type { stonesErrors as english } from "../en/stones-errors.js";
import { stones } from "./stones.js";

export const stonesErrors: typeof english = {
  zeroMax: () => "每次至少取一顆，不能填 0。",
  emptySet: () => "集合是空的，請至少填一個數。",
  zeroInSet: () => "每次至少取一顆，集合裡不能有 0。",
  notACode: (e) => `「${e.text}」不是八進位編碼。請先寫小數點，再寫 0 到 7 的數字，如 .77。`,
  notOctal: (e) => `「${e.text}」不是八進位數字，小數點後只能寫 0 到 7。`,
  digitBeforePoint: () => "每次至少取一顆，小數點前只能是 0。",
  emptyCode: () => "編碼裡全是 0，沒有任何取法。",
  codeTooLong: (e) => `編碼太長，最多 ${e.max} 位。`,
  noMisere: (e) => `這裡無法求解反常規則下的「${stones.games[e.game]}」。`,
  fixedPiles: (e) => `這個遊戲應有 ${int(e.expected)} 堆，現在是 ${int(e.found)} 堆。`,
  tooManyPiles: (e) => `堆數太多，這裡最多 ${int(e.max)} 堆。`,
  pileOutOfReach: (e) =>
    `${int(e.pile)} 超出了計算範圍。這種規則沒有找到週期，上限是 ${int(e.max)}。`,
  misereTooLarge: (e) =>
    `多堆的反常遊戲不能用異或，只能搜尋，而這個局面太大。上限是 ${e.piles} 堆、${int(e.positions)} 個局面。`,
  noSuchPile: () => "沒有這一堆。",
  pileOutOfTurn: () => "只能從第一個非空的堆裡取。",
  takeOutOfRange: (e) => `每次最多取 ${int(e.max)} 顆。`,
  pileTooSmall: (e) => `這一堆只有 ${int(e.size)} 顆。`,
  takeNotInSet: (e) => `${int(e.take)} 不在集合裡。`,
  takeNotInCode: (e) => `按這個編碼，不能取 ${int(e.take)} 顆。`,
  partsNotInCode: (e) =>
    `按這個編碼，取 ${int(e.take)} 顆時不能${["恰好取光", "只留下一堆", "分成兩堆"][e.parts]}。`,
  wrongParts: (e) => `取完一共只剩 ${int(e.rest)} 顆，左邊留不下這麼多。`,
  foreignMove: () => "這個遊戲沒有這種走法。",
  emptyPaste: () => "請至少貼上一個局面。",
  tooManyNumbers: (e) => `數字太多，上限是 ${int(e.max)} 個。`,
  ambiguousList: (e) =>
    `「${e.text}」既像一個數，又像幾個數。是一個數請連著寫，是幾個數請用頓號隔開。`,
  badBrackets: () => "一個局面只能用一對括號，須寫在同一行，並括住所有的堆。",
  wrongPileCount: (e) => `堆數寫的是 ${int(e.expected)}，後面卻有 ${int(e.found)} 堆。`,
  missingCases: (e) => `組數寫的是 ${int(e.expected)}，後面卻只有 ${int(e.found)} 組。`,
  extraCases: (e) => `組數寫的是 ${int(e.expected)}，讀完後卻還有內容。`,
  noCaseCount: () => "這種格式的第一行只能是測資組數。",
  noPositionCount: () => "集合之後應是局面個數，單獨寫一行。",
  wrongAmountCount: (e) => `集合的大小寫的是 ${int(e.expected)}，後面卻有 ${int(e.found)} 個數。`,
  wrongCaseLength: (e) => `每組應有 ${int(e.expected)} 個數，這一行有 ${int(e.found)} 個。`,
  caseMisfit: () => "從這裡開始的一組測資與輸入格式不符。",
  noPiles: () => "請至少填一個數。",
  blankCell: () => "有一格是空的。空堆請寫 0，否則請刪去多餘的分隔符號。",
  ambiguousLayout: () => stones.whichLayout,
  unknownWord: (e) =>
    `格式描述裡沒有「${e.text}」這個詞。可用的詞有 cases、count、piles、amounts、pile、max、ground 和 until-0。`,
  casesNotFirst: () => "「cases」只能寫在最前。",
  untilNotLast: () => "「until-0」只能寫在最後。",
  countWithoutList: () => "每個「count」之後都要有對應的「piles」或「amounts」。",
  groundWithoutPiles: () => "「ground」須寫在「piles」之前、對應的「count」之後。",
  repeatedWord: (e) => `「${e.text}」只能出現一次。`,
  patternWithoutPiles: () => "格式描述裡要有「pile」或「piles」，如「cases count piles」。",
  patternTooLong: (e) => `格式描述太長，最多 ${e.max} 個詞。`,
  extraText: () => "最後一個局面之後還有內容。",
  layoutNotForGame: (e) => `「${e.layout}」不適用於「${stones.games[e.game]}」。`,
  onLine: (e, describe) => `第 ${e.line} 行：${describe(e.cause)}`,
};
