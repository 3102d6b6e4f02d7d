import type { Text } from "../en/index.js";

export const stonesPlots: Text["stonesPlots"] = {
  over: "無法再取。",
  moverWins: "輪到的一方必勝。",
  moverLoses: "輪到的一方必敗。",
  size: "石子數",
  stones: "石子數",
  pileOf: (size) => `一堆 ${size} 顆`,

  leftOver: (sum, length, max, left, hasSpare) =>
    `${sum}：${hasSpare ? "最後一顆留給輸家，" : ""}每輪 ${length} 顆（m = ${max}），${left ? `餘 ${left} 顆` : "沒有餘數"}。`,
  losingSize: "必敗態",
  wonKey: "必勝態：輪到的一方能贏",
  lostKey: "必敗態",
  letters: { won: "勝", lost: "敗" },
  round: (count) => `第 ${count} 輪`,
  empty: (isLost) => `0 顆是${isLost ? "必敗態" : "必勝態"}：最後一顆被對方取走了。`,
  lostPile: (size) => `${size} 顆是必敗態：怎麼取，留下的都是必勝態。`,
  wonPile: (size, lost) =>
    `${size} 顆是必勝態：可以留下${lost === undefined ? "一個必敗態" : `必敗態 ${lost}`}。`,

  binary: { remainders: "各堆餘數的二進位", values: "各堆 SG 值的二進位" },
  xor: "異或和",
  value: "值",
  xorIs: (xor, hasOdd) => `異或和為 ${xor}：${hasOdd ? "有的位配不成對" : "每一位都成對"}。`,
  countAs: { remainders: "每堆只看餘數。", values: "每堆只看 SG 值。" },
  endgame: "大於 1 的值至多一個，此時要給對方留下奇數個 1。",
  joined: "連線的兩組配成一對。",
  paired: "成對",
  unpaired: "落單",
  afterMove: "取完之後",
  inBinary: (sum, bits) => `${sum}，二進位是 ${bits}。`,

  ones: (count, skipsLast) =>
    `開頭有 ${count} 個 1${skipsLast ? "（最後一堆不算）" : ""}，是${count % 2 ? "奇數，主動權易手" : "偶數，主動權回到原處"}。`,
  takers: "石子的顏色表示它被誰取走。",
  one: "開頭的 1",
  holdsLead: "主動權",
  wins: "獲勝",
  opener: "誰先取",
  plan: "取法",
  plans: { forced: "沒得選", takeAll: "取光", leaveOne: "留一顆" },
  shortPlans: { forced: "必取", takeAll: "取光", leaveOne: "留 1" },
  opens: {
    forced: (who) => `${who}只能取走這一顆。`,
    takeAll: (who) => `${who}取光，接下來輪到對方。`,
    leaveOne: (who) => `${who}留下一顆，對方只能取走它。`,
  },
  emptyPile: "空堆，直接跳過。",

  oddOnly: "灰色的偶數級不影響勝負。",
  ground: "地面",
  counts: "奇數級，相當於 Nim 的一堆。",
  idle: "偶數級，有多少顆都不影響勝負。",

  gap: (gap, lower, smaller) =>
    `兩堆相差 ${gap}，${gap}φ 捨去小數是 ${lower}，較小的一堆${smaller === lower ? `正是 ${lower}` : `是 ${smaller} 而非 ${lower}`}。`,
  now: "目前局面",
  lost: "必敗態",
  moves: "可走的方向",
  pair: (one, other, isLost) =>
    `${one} 和 ${other}：${isLost ? "必敗態，走不到別的必敗態" : "必勝態，一步就能走到必敗態"}。`,
  pairColumns: ["較小的一堆", "較大的一堆"],

  leastTerm: (sum, least, inReach) =>
    `${sum ? `${sum}，最小項 ${least} ` : `${least} 本身是費氏數，`}${inReach ? "取得到" : "無法一次取走"}。`,
  lastStone: (size) => `方框標出最後一顆，即第 ${size} 顆。`,
  term: "項",
  least: "最小項",
  largerTerms: "其餘各項",
  lastStones: (count) => `最後 ${count} 顆`,
  reach: (pile, max) => `${pile}，這一步最多取 ${max} 顆。`,
  fits: (term, rest) => (term === rest ? `正好是 ${term}` : `從 ${rest} 裡切下 ${term}`),

  onePile: "至多一堆還能取，看這一堆的勝負即可。",
  search: "這個局面沒有公式可用，結論來自窮舉搜尋。",

  mexAxis: "石子數（格子裡是它的 SG 值）",
  reached: "走一步能到的 SG 值",
  splits: "分成兩堆時，值是兩堆 SG 值的異或。",
  mexColumns: ["取走", "剩下", "SG 值"],
  from: (pile) => `剩 ${pile} 顆`,
  parts: (piles) => piles.join(" 和 "),
  mexIs: (size, seen, value) =>
    `${size} 顆的一堆，後繼的 SG 值有 {${seen}}，沒出現的最小非負整數（mex）是 ${value}。`,
  noMove: (size) => `${size} 顆的一堆無法再取，沒有後繼，SG 值為 0。`,
  noValues: "反常規則下，勝負不由 SG 值決定，也就沒有 mex 可算。",

  grundy: "SG 值",
  outcome: "1 為必勝，0 為必敗",
  grundyPlot: "SG 函數及其週期",
  outcomePlot: "單堆的勝負",
  period: (period, start) => `已證明：從 ${start} 起，**週期為 ${period}**。`,
  outcomePeriod: (period, start) => `只看勝負，則從 ${start} 起週期為 ${period}。`,
  noPeriod: (last) => `**算到 ${last} 仍未找到週期。**`,
  searching: "正在尋找週期……",
  tooWide: "週期太長，圖裡的一列放不下。",
  noRoom: "集合裡的數太大，週期超出了計算範圍。",
  repeats: (period, start) => `從 ${start} 起，週期為 ${period}`,
  notFound: "尚未找到週期",
  zero: (isGrundy) => `${isGrundy ? "SG 值 " : ""}0（必敗態）`,
  firstPeriod: "第一個週期",
  inPlay: "場上的堆",
  rowLength: "每列格數",
  column: "列內位置",
  rowStart: "列首的石子數",
  reading: (size, value) => `${size} 顆的一堆，值為 ${value}。`,
};
