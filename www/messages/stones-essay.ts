/** Each stone game's section of the essay. */

import { catalogue } from "./catalogue.js";

/** Keeps a formula on one line. */
const formula = (text: string) => text.replaceAll(" ", "\u00a0");
const ROUND = formula("m + 1");
const REPLY = formula("m + 1 − t");
const CUT = formula("p ⊕ x");

export const stonesEssay = catalogue({
  en: {
    bash: {
      rule: "**Bash.** Two players take turns to remove 1 to m stones from one pile.",
      winner: `The player to move loses just when the pile is **a multiple of ${ROUND}**. From any other size, take the remainder.`,
      why: `When your opponent takes t, you can always take ${REPLY}. Each such round leads from one multiple to the next, and the last of them is 0.`,
      misere: "Aim to leave 1 instead of 0. The losing sizes all move up by one.",
    },
    nim: {
      rule: "**Nim.** Two players take turns to remove any number of stones from one pile.",
      winner:
        "The player to move loses just when **the xor of the piles is 0**: written in binary, every column has an even number of ones.",
      why: `A move changes one pile, so it always spoils an xor of 0. If the xor is x ≠ 0, some pile p has a 1 in the leftmost odd column. Cutting it down to ${CUT} makes every column even again.`,
      misere:
        "Play as usual until only one pile has more than one stone. Then cut that pile to 0 or 1, so as to leave an odd number of single stones.",
    },
    "ordered-nim": {
      rule: "**Ordered Nim.** Two players take turns to remove any number of stones, but only from the first pile that is not empty.",
      winner:
        "Count the piles of one stone at the front, never counting the last pile. The player to move loses just when **that count is odd**.",
      why: "A single stone offers no choice and passes the lead. Whoever opens a larger pile can empty it or leave one stone, and so decides who opens the next. One of those two choices must win.",
      misere: "The last pile counts too, and the winner leaves its last stone to the opponent.",
    },
    subtraction: {
      rule: "**Subtraction games.** Two players take turns to remove stones from one pile, and the amount must come from a given set.",
      winner:
        "A pile’s Grundy value is the least whole number that is not the value of any pile one move away. The player to move loses just when **the xor of these values is 0**.",
      why: "A pile of value g can move to every lower value and never to g, like a Nim pile of g. Each value depends on a fixed stretch of earlier ones, so once such a stretch comes back, the values repeat for ever.",
      misere:
        "The xor no longer works. One pile still has a period of wins and losses, but several piles must be searched.",
    },
  },
  "zh-Hans": {
    bash: {
      rule: "**巴什博弈**：一堆石子，两人轮流取，每次取 1 到 m 颗。",
      winner: `石子数是 **${ROUND} 的倍数**时先手必败；否则先手取走余数就必胜。`,
      why: `对方取 t 颗，你总能取 ${REPLY} 颗。这样一轮一轮，留给对方的始终是 ${ROUND} 的倍数，直到 0。`,
      misere: "目标从留下 0 颗变成留下 1 颗，所有必败态都往后挪一格。",
    },
    nim: {
      rule: "**Nim 游戏**：两人轮流取石子，每次任选一堆，取多少都行，但不能不取。",
      winner:
        "各堆的**异或和为 0** 时先手必败，也就是写成二进制后，每一列都有偶数个 1。否则先手必胜。",
      why: `一步只改动一堆，所以异或和为 0 时，怎么取都会变成非 0。异或和 x ≠ 0 时，必有一堆 p 在 x 的最高位上是 1，把它取到只剩 ${CUT} 颗，异或和就回到 0。`,
      misere: "先照常取，等到只剩一堆多于一颗时，把它取光或只留一颗，给对方留下奇数个单颗的堆。",
    },
    "ordered-nim": {
      rule: "**顺序 Nim**：两人轮流取石子，取多少都行，但只能从第一个非空的堆里取。",
      winner:
        "数一数开头连续有几堆只有一颗，最后一堆不算。**个数为奇数**时先手必败，否则先手必胜。",
      why: "只有一颗的堆没得选，取完就交出先手。先碰到更大一堆的人，可以取光，也可以留一颗，下一堆谁先取由他说了算，两种选择里总有一种必胜。",
      misere: "最后一堆也要算进去，赢家会把最后一颗留给对方。",
    },
    subtraction: {
      rule: "**减法游戏**：两人轮流取石子，每次任选一堆，取的颗数必须在给定的集合里。",
      winner:
        "一堆的 SG 值，是它所有后继的 SG 值里没出现的最小非负整数（mex）。各堆 **SG 值的异或和为 0** 时先手必败。",
      why: "SG 值为 g 的堆能走到任何更小的值，却走不到 g，相当于 Nim 里 g 颗的一堆。每个值只取决于前面定长的一段，这一段一旦重现，SG 函数就永远循环下去。",
      misere: "异或不再适用。单堆的胜负仍有周期，多堆就只能搜索。",
    },
  },
  "zh-Hant": {
    bash: {
      rule: "**巴什博弈**：一堆石子，兩人輪流取，每次取 1 到 m 顆。",
      winner: `石子數是 **${ROUND} 的倍數**時先手必敗；否則先手取走餘數就必勝。`,
      why: `對方取 t 顆，你總能取 ${REPLY} 顆。這樣一輪一輪，留給對方的始終是 ${ROUND} 的倍數，直到 0。`,
      misere: "目標從留下 0 顆變成留下 1 顆，所有必敗態都往後挪一格。",
    },
    nim: {
      rule: "**Nim 遊戲**（拈）：兩人輪流取石子，每次任選一堆，取多少都行，但不能不取。",
      winner:
        "各堆的**異或和（XOR）為 0** 時先手必敗，也就是寫成二進位後，每一位都有偶數個 1。否則先手必勝。",
      why: `一步只改動一堆，所以異或和為 0 時，怎麼取都會變成非 0。異或和 x ≠ 0 時，必有一堆 p 在 x 的最高位上是 1，把它取到只剩 ${CUT} 顆，異或和就回到 0。`,
      misere: "先照常取，等到只剩一堆多於一顆時，把它取光或只留一顆，給對方留下奇數個單顆的堆。",
    },
    "ordered-nim": {
      rule: "**順序 Nim**：兩人輪流取石子，取多少都行，但只能從第一個非空的堆裡取。",
      winner:
        "數一數開頭連續有幾堆只有一顆，最後一堆不算。**個數為奇數**時先手必敗，否則先手必勝。",
      why: "只有一顆的堆沒得選，取完就交出先手。先碰到更大一堆的人，可以取光，也可以留一顆，下一堆誰先取由他決定，兩種選擇裡總有一種必勝。",
      misere: "最後一堆也要算進去，贏家會把最後一顆留給對方。",
    },
    subtraction: {
      rule: "**減法遊戲**：兩人輪流取石子，每次任選一堆，取的顆數必須在給定的集合裡。",
      winner:
        "一堆的 SG 值，是它所有後繼的 SG 值裡沒出現的最小非負整數（mex）。各堆 **SG 值的異或和為 0** 時先手必敗。",
      why: "SG 值為 g 的堆能走到任何更小的值，卻走不到 g，相當於 Nim 裡 g 顆的一堆。每個值只取決於前面固定長度的一段，這一段一旦重現，SG 函數就永遠循環下去。",
      misere: "異或不再適用。單堆的勝負仍有週期，多堆就只能搜尋。",
    },
  },
});
