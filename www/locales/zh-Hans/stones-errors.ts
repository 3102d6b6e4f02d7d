import { int } from "../../base/format.js";
import type { stonesErrors as english } from "../en/stones-errors.js";
import { stones } from "./stones.js";

export const stonesErrors: typeof english = {
  zeroMax: () => "每次至少取一颗，不能填 0。",
  emptySet: () => "集合是空的，请至少填一个数。",
  zeroInSet: () => "每次至少取一颗，集合里不能有 0。",
  notACode: (e) => `“${e.text}”不是八进制编码。请先写小数点，再写 0 到 7 的数字，如 .77。`,
  notOctal: (e) => `“${e.text}”不是八进制数字，小数点后只能写 0 到 7。`,
  digitBeforePoint: () => "每次至少取一颗，小数点前只能是 0。",
  emptyCode: () => "编码里全是 0，没有任何取法。",
  codeTooLong: (e) => `编码太长，最多 ${e.max} 位。`,
  noMisere: (e) => `这里无法求解反常规则下的“${stones.games[e.game]}”。`,
  fixedPiles: (e) => `这个游戏应有 ${int(e.expected)} 堆，现在是 ${int(e.found)} 堆。`,
  tooManyPiles: (e) => `堆数太多，这里最多 ${int(e.max)} 堆。`,
  pileOutOfReach: (e) =>
    `${int(e.pile)} 超出了计算范围。这种规则没有找到周期，上限是 ${int(e.max)}。`,
  misereTooLarge: (e) =>
    `多堆的反常游戏不能用异或，只能搜索，而这个局面太大。上限是 ${e.piles} 堆、${int(e.positions)} 个局面。`,
  noSuchPile: () => "没有这一堆。",
  pileOutOfTurn: () => "只能从第一个非空的堆里取。",
  takeOutOfRange: (e) => `每次最多取 ${int(e.max)} 颗。`,
  pileTooSmall: (e) => `这一堆只有 ${int(e.size)} 颗。`,
  takeNotInSet: (e) => `${int(e.take)} 不在集合里。`,
  takeNotInCode: (e) => `按这个编码，不能取 ${int(e.take)} 颗。`,
  partsNotInCode: (e) =>
    `按这个编码，取 ${int(e.take)} 颗时不能${["恰好取光", "只留下一堆", "分成两堆"][e.parts]}。`,
  wrongParts: (e) => `取完一共只剩 ${int(e.rest)} 颗，左边留不下这么多。`,
  foreignMove: () => "这个游戏没有这种走法。",
  emptyPaste: () => "请至少粘贴一个局面。",
  tooManyNumbers: (e) => `数字太多，上限是 ${int(e.max)} 个。`,
  ambiguousList: (e) =>
    `“${e.text}”既像一个数，又像几个数。是一个数请连着写，是几个数请用顿号隔开。`,
  badBrackets: () => "一个局面只能用一对括号，须写在同一行，并括住所有的堆。",
  wrongPileCount: (e) => `堆数写的是 ${int(e.expected)}，后面却有 ${int(e.found)} 堆。`,
  missingCases: (e) => `组数写的是 ${int(e.expected)}，后面却只有 ${int(e.found)} 组。`,
  extraCases: (e) => `组数写的是 ${int(e.expected)}，读完后却还有内容。`,
  noCaseCount: () => "这种格式的第一行只能是数据组数。",
  noPositionCount: () => "集合之后应是局面个数，单独写一行。",
  wrongAmountCount: (e) => `集合的大小写的是 ${int(e.expected)}，后面却有 ${int(e.found)} 个数。`,
  wrongCaseLength: (e) => `每组应有 ${int(e.expected)} 个数，这一行有 ${int(e.found)} 个。`,
  caseMisfit: () => "从这里开始的一组数据与输入格式不符。",
  noPiles: () => "请至少填一个数。",
  blankCell: () => "有一格是空的。空堆请写 0，否则请删去多余的分隔符。",
  ambiguousLayout: () => stones.whichLayout,
  unknownWord: (e) =>
    `格式描述里没有“${e.text}”这个词。可用的词有 cases、count、piles、amounts、pile、max、ground 和 until-0。`,
  casesNotFirst: () => "“cases”只能写在最前。",
  untilNotLast: () => "“until-0”只能写在最后。",
  countWithoutList: () => "每个“count”之后都要有对应的“piles”或“amounts”。",
  groundWithoutPiles: () => "“ground”须写在“piles”之前、对应的“count”之后。",
  repeatedWord: (e) => `“${e.text}”只能出现一次。`,
  patternWithoutPiles: () => "格式描述里要有“pile”或“piles”，如“cases count piles”。",
  patternTooLong: (e) => `格式描述太长，最多 ${e.max} 个词。`,
  extraText: () => "最后一个局面之后还有内容。",
  layoutNotForGame: (e) => `“${e.layout}”不适用于“${stones.games[e.game]}”。`,
  onLine: (e, describe) => `第 ${e.line} 行：${describe(e.cause)}`,
};
