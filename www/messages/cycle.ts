import type { Goal } from "../api/types.js";
import { int } from "../ui/format.js";
import { catalogue, plural } from "./catalogue.js";

type Found = { start: number; period: number; patterns: number };

export const cycleText = catalogue({
  en: {
    settles: (players: number, { start, period, patterns }: Found) =>
      `With ${players} perfect players and n numbers, the odds ${start > 1 ? `settle at **n\u00a0=\u00a0${int(start)}** into` : "follow"} **${patterns}\u00a0patterns** that repeat **every\u00a0${period}** sizes.`,
    unsettled: (players: number, searched: number) =>
      `With ${players} perfect players, these rules show **no period up to ${int(searched)}**.`,
    markedSize: "Marked size, n",
    linked: "Every picture marks the same size. ",
    beyond: (n: string, like: string | undefined) =>
      `n = ${n} is past the end of the plots${like ? `, so they mark ${like}, at the same place in the cycle` : ""}. `,
    tryRules: "Try the other tie rule: the cycle changes.",
    readout: (n: string, shares: string, pattern?: string) =>
      `n = ${n}: chances ${shares}${pattern ? ` · pattern ${pattern}` : ""}`,
    oddsTitle: "Each seat’s odds as the range grows",
    scale: "Vertical scale",
    scales: { distance: "From fair", chance: "Chance" },
    chanceCaption:
      "Seat 1 calls first, and the dashed line is a fair share. The smallest sizes are off the scale until you zoom in.",
    distanceCaption: (players: number, goal: Goal) =>
      `The bomb can hide in n places, so fair play would hand each seat n/${players} of those cases. Seat\u00a01 calls first, and ${goal === "avoid" ? "lower" : "higher"} is better.`,
    distanceAxis: "Cases above a fair share",
    periodicFrom: (start: string) => `Repeats from ${start}`,
    countOf: (seat: number) => `Seat ${seat + 1} count`,
    extraOf: (seat: number) => `Seat ${seat + 1} count − m`,
    pattern: "Pattern",
    patternsTitle: (count: number) => `The ${count} patterns`,
    patternsCaption: (formulas: boolean) =>
      `The bars are the seats in turn, above or below a fair share.${formulas ? " The formulas count each seat’s cases; divide by $n$ for the chance." : ""}`,
    wheelTitle: (period: number) => `The wheel of ${period}`,
    wheelCaption: (start: number, period: number, call: number | null) =>
      `From n = ${start} on, the remainder after dividing by ${period} names the pattern.${call ? ` The dashed lines step by ${call}.` : ""}`,
    wheelReadout: (position: number, period: number, name: string) =>
      `n mod ${period} = ${position}: pattern ${name}`,
    foldTitle: "Fold the sizes into rows",
    foldCaption:
      "Each cell is one size, coloured by its pattern. **Drag the row width**: the stripes stand upright only when it is a multiple of the period.",
    foldCaptionWithoutPeriod:
      "Each cell is one size, coloured by its best seat (the first, if several tie). **Drag the row width**: a period would show as upright stripes.",
    rowWidth: "Row width",
    rowStart: "n at the start of the row",
    lock: (width: number) => `Lock at ${width}`,
    noPattern: "Other",
    bestSeat: "Best seat",
    whyTitle: (call: number) => `Why call ${call}?`,
    alwaysBest: (call: number, exceptions: number, last: number) =>
      `Counting from either end, **number ${call} is a best call at every larger size**${exceptions ? `, with ${exceptions} exceptions, the last at ${int(last)}` : ""}.`,
    oftenBest: (call: number, uses: number, last: number) =>
      `Counting from either end, number ${call} is the most used call: it is best at **${plural(int(uses), "size")}** from ${call + 1} to ${int(last)}.`,
    caller: "Caller",
    leftCaption: (call: number, count: number) =>
      `It cuts off ${plural(int(call - 1), "number")}. If the hidden one is among them, the caller moves last there, and ends up with ${count} of the ${call - 1}.`,
    arrowsCaption: (call: number) =>
      `The other side is the same game, ${call} smaller and one seat on. So each step from n to n + ${call} turns a pattern into the next.`,
    exceptionsCaption: (listed: number, complete: boolean) =>
      `${complete ? "All the exceptions" : `The first ${listed} sizes where it is not best`}. Open one to see what beats it.`,
    bestAt: (n: string, calls: string, counts: string) =>
      `At **n = ${n}**, the best calls (${calls}) give the seats ${counts} cases. `,
    usualIsBest: (call: number) => `**${call} is one of them.**`,
    usualIsNot: (call: number, counts: string, tied: boolean) =>
      `**Calling ${call}** gives ${counts}: ${tied ? "as good for the caller, but it loses on the tie rule" : "worse for the caller"}.`,
  },
  "zh-Hans": {
    settles: (players, { start, period, patterns }) =>
      `${players} 位高手在 n 个数上对局，${start > 1 ? `从 **n = ${int(start)}** 起，` : ""}概率只有 **${patterns} 种模式**，以 **${period} 为周期**永远循环。`,
    unsettled: (players, searched) =>
      `${players} 位高手按这组规则对局，**算到 ${int(searched)} 仍未出现周期**。`,
    markedSize: "选中的 n",
    linked: "各图标出的是同一个 n。",
    beyond: (n, like) =>
      `n = ${n} 超出了图的范围${like ? `，图中标出的是周期里位置相同的 ${like}` : ""}。`,
    tryRules: "换一种取舍试试，周期会跟着变。",
    readout: (n, shares, pattern) =>
      `n = ${n}：概率 ${shares}${pattern ? ` · 模式 ${pattern}` : ""}`,
    oddsTitle: "范围变大时，各座位的概率",
    scale: "纵轴",
    scales: { distance: "偏差", chance: "概率" },
    chanceCaption: "1 号位先报，虚线是平均概率。n 很小时的点超出了纵轴，放大后可见。",
    distanceCaption: (players, goal) =>
      `炸弹有 n 种藏法，纵轴是各座位报中的情形比平均数 n/${players} 多几种。1 号位先报，越${goal === "avoid" ? "低" : "高"}越好。`,
    distanceAxis: "比平均多出的情形数",
    periodicFrom: (start) => `从 ${start} 起循环`,
    countOf: (seat) => `${seat + 1} 号位情形数`,
    extraOf: (seat) => `${seat + 1} 号位情形数 − m`,
    pattern: "模式",
    patternsTitle: (count) => `${count} 种模式`,
    patternsCaption: (formulas) =>
      `竖条依次是各座位高于或低于平均的部分。${formulas ? "式子是各座位报中的情形数，除以 $n$ 就是概率。" : ""}`,
    wheelTitle: (period) => `${period} 格转盘`,
    wheelCaption: (start, period, call) =>
      `从 ${start} 起，n 除以 ${period} 的余数决定模式。${call ? `虚线每次前进 ${call} 格。` : ""}`,
    wheelReadout: (position, period, name) => `n 除以 ${period} 余 ${position}：模式 ${name}`,
    foldTitle: "把 n 折成一行一行",
    foldCaption:
      "每格是一个 n，按模式着色。**拖动每行格数**：只有它是周期的倍数时，条纹才会竖直对齐。",
    foldCaptionWithoutPeriod:
      "每格是一个 n，按最佳座位着色（并列取靠前的）。**拖动每行格数**：若有周期，就会出现竖直的条纹。",
    rowWidth: "每行格数",
    rowStart: "行首的 n",
    lock: (width) => `对齐到 ${width}`,
    noPattern: "其他",
    bestSeat: "最佳座位",
    whyTitle: (call) => `为什么报 ${call}？`,
    alwaysBest: (call, exceptions, last) =>
      `不论从哪头数，**只要 n 大于 ${call}，报第 ${call} 个数就是最佳**${exceptions ? `，例外只有 ${exceptions} 个，最大的是 ${int(last)}` : ""}。`,
    oftenBest: (call, uses, last) =>
      `不论从哪头数，第 ${call} 个数最常用：n 从 ${call + 1} 到 ${int(last)}，有 **${int(uses)} 个 n** 报它最佳。`,
    caller: "报数者",
    leftCaption: (call, count) =>
      `这一报切下 ${call - 1} 个数。炸弹若在其中，报数者排在最后，${call - 1} 种情形里摊到 ${count} 种。`,
    arrowsCaption: (call) =>
      `另一边还是同一个游戏，只是少了 ${call} 个数、座位顺延一位。所以 n 每增加 ${call}，模式就沿箭头走一步。`,
    exceptionsCaption: (listed, complete) =>
      `${complete ? "全部例外" : `报它不是最佳的前 ${listed} 个 n `}如下，点开可看更好的报法。`,
    bestAt: (n, calls, counts) =>
      `**n = ${n}** 时，最佳报数为 ${calls}，各座位分别摊到 ${counts} 种情形。`,
    usualIsBest: (call) => `**${call} 正在其中。**`,
    usualIsNot: (call, counts, tied) =>
      `**报 ${call}** 则是 ${counts}，${tied ? "对自己一样好，但按取舍规则落选" : "对自己更差"}。`,
  },
  "zh-Hant": {
    settles: (players, { start, period, patterns }) =>
      `${players} 位高手在 n 個數上對局，${start > 1 ? `從 **n = ${int(start)}** 起，` : ""}機率只有 **${patterns} 種模式**，以 **${period} 為週期**永遠循環。`,
    unsettled: (players, searched) =>
      `${players} 位高手照這組規則對局，**算到 ${int(searched)} 仍未出現週期**。`,
    markedSize: "選取的 n",
    linked: "各圖標出的是同一個 n。",
    beyond: (n, like) =>
      `n = ${n} 超出了圖的範圍${like ? `，圖中標出的是週期裡位置相同的 ${like}` : ""}。`,
    tryRules: "換一種取捨試試，週期會跟著變。",
    readout: (n, shares, pattern) =>
      `n = ${n}：機率 ${shares}${pattern ? ` · 模式 ${pattern}` : ""}`,
    oddsTitle: "範圍變大時，各座位的機率",
    scale: "縱軸",
    scales: { distance: "偏差", chance: "機率" },
    chanceCaption: "1 號位先喊，虛線是平均機率。n 很小時的點超出了縱軸，放大後可見。",
    distanceCaption: (players, goal) =>
      `密碼有 n 種可能，縱軸是各座位喊中的情形比平均數 n/${players} 多幾種。1 號位先喊，越${goal === "avoid" ? "低" : "高"}越好。`,
    distanceAxis: "比平均多出的情形數",
    periodicFrom: (start) => `從 ${start} 起循環`,
    countOf: (seat) => `${seat + 1} 號位情形數`,
    extraOf: (seat) => `${seat + 1} 號位情形數 − m`,
    pattern: "模式",
    patternsTitle: (count) => `${count} 種模式`,
    patternsCaption: (formulas) =>
      `直條依序是各座位高於或低於平均的部分。${formulas ? "式子是各座位喊中的情形數，除以 $n$ 就是機率。" : ""}`,
    wheelTitle: (period) => `${period} 格轉盤`,
    wheelCaption: (start, period, call) =>
      `從 ${start} 起，n 除以 ${period} 的餘數決定模式。${call ? `虛線每次前進 ${call} 格。` : ""}`,
    wheelReadout: (position, period, name) => `n 除以 ${period} 餘 ${position}：模式 ${name}`,
    foldTitle: "把 n 摺成一列一列",
    foldCaption:
      "每格是一個 n，依模式上色。**拖曳每列格數**：只有它是週期的倍數時，條紋才會垂直對齊。",
    foldCaptionWithoutPeriod:
      "每格是一個 n，依最佳座位上色（並列取靠前的）。**拖曳每列格數**：若有週期，就會出現垂直的條紋。",
    rowWidth: "每列格數",
    rowStart: "列首的 n",
    lock: (width) => `對齊到 ${width}`,
    noPattern: "其他",
    bestSeat: "最佳座位",
    whyTitle: (call) => `為什麼喊 ${call}？`,
    alwaysBest: (call, exceptions, last) =>
      `不論從哪頭數，**只要 n 大於 ${call}，喊第 ${call} 個數就是最佳**${exceptions ? `，例外只有 ${exceptions} 個，最大的是 ${int(last)}` : ""}。`,
    oftenBest: (call, uses, last) =>
      `不論從哪頭數，第 ${call} 個數最常用：n 從 ${call + 1} 到 ${int(last)}，有 **${int(uses)} 個 n** 喊它最佳。`,
    caller: "喊的人",
    leftCaption: (call, count) =>
      `這一喊切下 ${call - 1} 個數。密碼若在其中，喊的人排在最後，${call - 1} 種情形裡分到 ${count} 種。`,
    arrowsCaption: (call) =>
      `另一邊還是同一個遊戲，只是少了 ${call} 個數、座位順延一位。所以 n 每增加 ${call}，模式就沿箭頭走一步。`,
    exceptionsCaption: (listed, complete) =>
      `${complete ? "全部例外" : `喊它不是最佳的前 ${listed} 個 n `}如下，點開可看更好的喊法。`,
    bestAt: (n, calls, counts) =>
      `**n = ${n}** 時，最佳喊法為 ${calls}，各座位依序分到 ${counts} 種情形。`,
    usualIsBest: (call) => `**${call} 正在其中。**`,
    usualIsNot: (call, counts, tied) =>
      `**喊 ${call}** 則是 ${counts}，${tied ? "對自己一樣好，但依取捨規則落選" : "對自己更差"}。`,
  },
});

export type CycleText = typeof cycleText.en;
