import type { Text } from "../en/index.js";

export const stonesPlots: Text["stonesPlots"] = {
  over: "无法再取。",
  moverWins: "轮到的一方必胜。",
  moverLoses: "轮到的一方必败。",
  size: "石子数",
  stones: "石子数",
  pileOf: (size) => `一堆 ${size} 颗`,

  leftOver: (sum, length, max, left, hasSpare) =>
    `${sum}：${hasSpare ? "最后一颗留给输家，" : ""}每轮 ${length} 颗（m = ${max}），${left ? `余 ${left} 颗` : "没有余数"}。`,
  losingSize: "必败态",
  wonKey: "必胜态：轮到的一方能赢",
  lostKey: "必败态",
  letters: { won: "胜", lost: "败" },
  round: (count) => `第 ${count} 轮`,
  empty: (isLost) => `0 颗是${isLost ? "必败态" : "必胜态"}：最后一颗被对方取走了。`,
  lostPile: (size) => `${size} 颗是必败态：怎么取，留下的都是必胜态。`,
  wonPile: (size, lost) =>
    `${size} 颗是必胜态：可以留下${lost === undefined ? "一个必败态" : `必败态 ${lost}`}。`,

  binary: { remainders: "各堆余数的二进制", values: "各堆 SG 值的二进制" },
  xor: "异或和",
  value: "值",
  xorIs: (xor, hasOdd) => `异或和为 ${xor}：${hasOdd ? "有的位配不成对" : "每一位都成对"}。`,
  countAs: { remainders: "每堆只看余数。", values: "每堆只看 SG 值。" },
  endgame: "大于 1 的值至多一个，此时要给对方留下奇数个 1。",
  joined: "连线的两组配成一对。",
  paired: "成对",
  unpaired: "落单",
  afterMove: "取完之后",
  inBinary: (sum, bits) => `${sum}，二进制是 ${bits}。`,

  ones: (count, skipsLast) =>
    `开头有 ${count} 个 1${skipsLast ? "（最后一堆不算）" : ""}，是${count % 2 ? "奇数，主动权易手" : "偶数，主动权回到原处"}。`,
  takers: "石子的颜色表示它被谁取走。",
  one: "开头的 1",
  holdsLead: "主动权",
  wins: "获胜",
  opener: "谁先取",
  plan: "取法",
  plans: { forced: "没得选", takeAll: "取光", leaveOne: "留一颗" },
  shortPlans: { forced: "必取", takeAll: "取光", leaveOne: "留 1" },
  opens: {
    forced: (who) => `${who}只能取走这一颗。`,
    takeAll: (who) => `${who}取光，接下来轮到对方。`,
    leaveOne: (who) => `${who}留下一颗，对方只能取走它。`,
  },
  emptyPile: "空堆，直接跳过。",

  oddOnly: "灰色的偶数级不影响胜负。",
  ground: "地面",
  counts: "奇数级，相当于 Nim 的一堆。",
  idle: "偶数级，有多少颗都不影响胜负。",

  gap: (gap, lower, smaller) =>
    `两堆相差 ${gap}，${gap}φ 向下取整是 ${lower}，较小的一堆${smaller === lower ? `正是 ${lower}` : `是 ${smaller} 而非 ${lower}`}。`,
  now: "目前局面",
  lost: "必败态",
  moves: "可走的方向",
  pair: (one, other, isLost) =>
    `${one} 和 ${other}：${isLost ? "必败态，走不到别的必败态" : "必胜态，一步就能走到必败态"}。`,
  pairColumns: ["较小的一堆", "较大的一堆"],

  leastTerm: (sum, least, inReach) =>
    `${sum ? `${sum}，最小项 ${least} ` : `${least} 本身是斐波那契数，`}${inReach ? "取得到" : "无法一次取走"}。`,
  lastStone: (size) => `方框标出最后一颗，即第 ${size} 颗。`,
  term: "项",
  least: "最小项",
  largerTerms: "其余各项",
  lastStones: (count) => `最后 ${count} 颗`,
  reach: (pile, max) => `${pile}，这一步最多取 ${max} 颗。`,
  fits: (term, rest) => (term === rest ? `正好是 ${term}` : `从 ${rest} 里切下 ${term}`),

  onePile: "至多一堆还能取，看这一堆的胜负即可。",
  search: "这个局面没有公式可用，结论来自穷举搜索。",

  mexAxis: "石子数（格子里是它的 SG 值）",
  reached: "走一步能到的 SG 值",
  splits: "分成两堆时，值是两堆 SG 值的异或。",
  mexColumns: ["取走", "剩下", "SG 值"],
  from: (pile) => `剩 ${pile} 颗`,
  parts: (piles) => piles.join(" 和 "),
  mexIs: (size, seen, value) =>
    `${size} 颗的一堆，后继的 SG 值有 {${seen}}，没出现的最小非负整数（mex）是 ${value}。`,
  noMove: (size) => `${size} 颗的一堆无法再取，没有后继，SG 值为 0。`,
  noValues: "反常规则下，胜负不由 SG 值决定，也就没有 mex 可算。",

  grundy: "SG 值",
  outcome: "1 为必胜，0 为必败",
  grundyPlot: "SG 函数及其周期",
  outcomePlot: "单堆的胜负",
  period: (period, start) => `已证明：从 ${start} 起，**周期为 ${period}**。`,
  outcomePeriod: (period, start) => `只看胜负，则从 ${start} 起周期为 ${period}。`,
  noPeriod: (last) => `**算到 ${last} 仍未找到周期。**`,
  searching: "正在寻找周期……",
  tooWide: "周期太长，图里的一行放不下。",
  noRoom: "集合里的数太大，周期超出了计算范围。",
  repeats: (period, start) => `从 ${start} 起，周期为 ${period}`,
  notFound: "尚未找到周期",
  zero: (isGrundy) => `${isGrundy ? "SG 值 " : ""}0（必败态）`,
  firstPeriod: "第一个周期",
  inPlay: "场上的堆",
  rowLength: "每行格数",
  column: "行内位置",
  rowStart: "行首的石子数",
  reading: (size, value) => `${size} 颗的一堆，值为 ${value}。`,
};
