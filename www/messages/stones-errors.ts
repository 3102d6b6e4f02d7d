/** The stone games' errors, by code. Each message takes the fields of its Rust variant. */

import type { Exact } from "../api/types.js";
import type { Failure } from "../solver/protocol.js";
import { int } from "../ui/format.js";
import { catalogue } from "./catalogue.js";
import { describeFailure } from "./errors.js";

type Limit = { max: Exact };
type Count = { expected: Exact; found: number };

export const stonesErrors = catalogue({
  en: {
    zeroMax: () => "A move takes at least one stone, so this cannot be 0.",
    emptySet: () => "The set is empty. Give at least one amount.",
    zeroInSet: () => "The set cannot hold 0, since a move takes at least one stone.",
    tooManyPiles: (e: Limit) => `Too many piles. The limit here is ${int(e.max)}.`,
    pileOutOfReach: (e: Limit & { pile: Exact }) =>
      `${int(e.pile)} is out of reach. No period was found for this set, so the limit is ${int(e.max)}.`,
    misereTooLarge: (e: { piles: number; positions: number }) =>
      `Misère sums do not follow xor, and this one is too large to search. The limit is ${e.piles} piles and ${int(e.positions)} positions.`,
    noSuchPile: () => "There is no such pile.",
    pileOutOfTurn: () => "Take from the first pile that is not empty.",
    takeOutOfRange: (e: Limit) => `A move takes at most ${int(e.max)}.`,
    pileTooSmall: (e: { size: Exact }) => `This pile holds only ${int(e.size)}.`,
    takeNotInSet: (e: { take: Exact }) => `${int(e.take)} is not in the set.`,
    emptyPaste: () => "Paste at least one position.",
    tooManyNumbers: (e: Limit) => `Too many numbers. The limit is ${int(e.max)}.`,
    ambiguousList: (e: { text: string }) =>
      `“${e.text}” reads as one number or as several. Write one number in plain digits, or put a comma and a space between several.`,
    badBrackets: () => "Use one pair of brackets, on one line, around all the piles of a position.",
    wrongPileCount: (e: Count) =>
      `The count of piles is ${int(e.expected)}, but ${int(e.found)} follow.`,
    missingCases: (e: Count) =>
      `The count of cases is ${int(e.expected)}, but ${int(e.found)} follow.`,
    extraCases: (e: Count) => `The count of cases is ${int(e.expected)}, but the text goes on.`,
    noCaseCount: () => "In the contest layout, the number of cases stands alone on the first line.",
    onLine: (e: { line: number; cause: Failure }): string =>
      `Line ${e.line}: ${describeFailure(e.cause, "en")}`,
  },
  "zh-Hans": {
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
    onLine: (e): string => `第 ${e.line} 行：${describeFailure(e.cause, "zh-Hans")}`,
  },
  "zh-Hant": {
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
    onLine: (e): string => `第 ${e.line} 行：${describeFailure(e.cause, "zh-Hant")}`,
  },
});
