import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { among, leading } from "../phrases.js";

export const figures: Text["figures"] = {
  seatAxis: "座位",
  cases: "情形數",
  exactCases: ["分子", "分母"],
  exactly: (cases) => `（精確值 ${cases} 種情形）`,
  fairShare: "平均",
  pattern: "模式",
  casesOf: (seat) => `${leading(seat)}情形數`,
  extraOf: (seat) => `${leading(seat)}情形數 − m`,
  sizeReadout: (n, cases, pattern) =>
    `n = ${n}：各座位喊中 ${cases} 種情形${pattern ? ` · 模式 ${pattern}` : ""}`,
  repeats: ({ start, period }) =>
    `${start > 1 ? `從 n = ${int(start)} 起，` : ""}機率以 ${int(period)} 為週期循環。`,
  noPeriod: (searched) => `這組規則算到 ${searched} 仍未出現週期。`,
  seats: {
    title: "各座位的機率",
    caption: (first) => `${leading(first)}先喊，人人都照最佳策略。`,
    note: (n) => `範圍是 1 到 ${n}。`,
    alt: (chance, n, values) =>
      `長條圖。共 ${n} 個數時，從 1 號位起，各座位的${chance}依序為 ${values}。`,
  },
  risk: {
    title: "每種喊法對自己的後果",
    caption: "左右兩半互為鏡像，所以從哪頭數都一樣。",
    alt: (n, calls) => `${n} 種喊法各自為喊的人帶來的機率。${calls && `最佳喊法有 ${calls} 等。`}`,
    bestCall: "最佳喊法",
    tiedCall: "僅因取捨規則落選",
    otherCall: "其他喊法",
    bandOfCalls: "相鄰喊法的範圍",
    callAxis: "喊的數",
    chanceAxis: (goal) => `喊的人的${goal === "avoid" ? "踩雷" : "獲勝"}機率`,
    changeAxis: "比最佳喊法多出的喊中情形數",
    columns: ["起點", "終點", "最少情形數", "最多情形數", "含最佳喊法"],
    callReadout: (call, chance, verdict) =>
      `喊 ${call}：${chance}${{ best: "，是最佳喊法", tied: "，對自己一樣好，但依取捨規則落選", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, { exact, hasBest }) =>
      `喊 ${first} 至 ${last}：${exact ? `相差 ${least} 至 ${most} 種情形` : `${least} 至 ${most}`}${hasBest ? "，其中有最佳喊法" : ""}`,
  },
  chances: {
    title: "範圍變大時，各座位的機率",
    caption: "密碼有 n 種可能，也就是 n 種情形。直條表示某個座位喊中的情形比平均多幾種。",
    alt: "每個座位一排直條，每根對應一個 n。",
    axis: (goal) => `比平均多出的情形數（越${goal === "avoid" ? "低" : "高"}越好）`,
    scale: "縱軸",
    scales: { distance: "偏差", chance: "機率" },
    twin: (size) => `所選的 n 與標出的 ${size} 同一模式`,
    endsAt: (size) => `圖只畫到 ${size}，所選的 n 在圖外`,
    repeatsFrom: (start) => `從 ${start} 起循環`,
  },
  strip: {
    title: "喊一個數，切出兩局",
    hint: "**在上面一條裡左右拖曳**，換個喊法試試。",
    alt: (n, call, cases) =>
      `一條 ${n} 格的色帶，下面是喊 ${call} 後剩下的兩個小局。各座位喊中 ${cases} 種情形。`,
    axis: "密碼是這個數，誰會喊中？",
    hidden: "密碼",
    total: (seat, cases) => `${seat}：${cases} 種`,
    movesOn: "每種顏色往後挪一個座位",
    part: (size) => `${size} 個數的小局`,
    cases: (first, cases, n, goal) =>
      `${n} 種情形裡，${leading(first)}${goal === "avoid" ? "輸" : "贏"} ${cases} 種`,
    none: "隨機取捨時，同一個密碼可能落到不同的人頭上，所以畫不出色帶。",
  },
  lopsided: {
    title: "末位的日子好不好過",
    caption: "每根直條是一個 n。",
    alt: (last, kindest) => `n 從 1 到 ${last} 各有一根直條，n = ${kindest} 時末位最佔便宜。`,
    readout: (size, above) => `${size} · 末位：${above}`,
  },
  lap: {
    title: "繞桌一圈",
    caption: "每條色帶是喊一次劃掉的那一段。",
    hint: "點哪一條，就停在哪一步。",
    alt: (players, call) =>
      `${players} 條色帶，每條 ${call} 格，顏色逐條往後挪一個座位。合起來，每個座位正好 ${call} 種情形。`,
    casesBySeat: "各座位的情形數",
    calls: (seat, call) => `${leading(seat)}喊 ${call}`,
    gone: (calls, call) => `劃掉 ${calls} × ${call} = ${calls * call} 個數`,
    next: (seat, again) =>
      again ? `又輪到${among(seat).trimEnd()}，和開局一樣` : `輪到${among(seat).trimEnd()}`,
    readout: (calls, cases, fair) =>
      `喊過 ${calls} 次，各座位分到 ${cases} 種情形，${fair ? "正好扯平" : "還沒扯平"}。`,
    none: (most) => `這張圖需要有一種喊法永遠最佳，而且不超過 ${most} 人。`,
  },
  shift: {
    title: "每種喊法都有一個「孿生」喊法",
    caption: "較長的一段依它的模式上色。",
    hint: "**拖曳喊的數。**",
    alt: (n, larger, same) =>
      `${n} 個數和 ${larger} 個數的兩局，切出的較短一段相等。兩種喊法造成的偏差${same ? "相同" : "不同"}。`,
    axis: "數字",
    game: (n, call) => `${n} 個數，喊 ${call}`,
    part: (size, pattern) => `${size} · ${pattern}`,
    aboveFair: "各座位比平均多：",
    same: "✓ 結果相同",
    different: "結果不同",
    readout: (larger, start, settled) =>
      `較長一段有 ${larger} 個數，循環${settled ? `從 ${start} 就` : `要到 ${start} 才`}開始。`,
    tooLarge: (most) => `這張圖最多畫 ${most} 個數。`,
  },
  fold: {
    title: "把 n 摺成一列一列",
    caption: "每格是一個 n，依機率的模式上色。",
    hint: "**調整每列格數**，讓條紋垂直對齊。",
    alt: (columns, locked) =>
      `各個 n 以每列 ${columns} 格排列並依模式上色，條紋${locked ? "垂直對齊" : "沒有對齊"}。`,
    rowWidth: "每列格數",
    rowStart: "列首的 n",
    rowStartBySeat: "列首的 n；顏色表示最佳座位",
    place: "在列中的位置",
    other: "未穩定",
    bestSeat: "最佳座位",
    matching: (share) => `${share} 的格子與正上方同色`,
    locked: (start) => `✓ 對齊了：${start ? `從 ${start} 起` : ""}每列都一樣`,
  },
  patterns: {
    title: "週期裡的幾種模式",
    caption: "直條是各座位高於或低於平均的部分，下面是各自喊中的情形數。",
    alt: (count, listed) => `${count} 種模式及各座位的情形數：${listed}。`,
    readout: (name, size, cases) => `${name}：${size} 時，各座位喊中 ${cases} 種情形`,
  },
  wheel: {
    title: "把週期捲成轉盤",
    caption: "順時針每走一格，範圍就多一個數。箭頭一步跨過最常喊的那個數。",
    alt: (period, call) =>
      `${period} 格的轉盤，每格標著模式。${call ? `箭頭連接相隔 ${call} 格的位置。` : ""}`,
    readout: (position, period, name, call, route) =>
      `n 除以 ${period} 餘 ${position}：模式 ${name}${route ? `。每次加 ${call}：${route}` : ""}`,
  },
  exceptions: {
    title: "常用的喊法何時失靈",
    caption: "每道直線是一個另有更好喊法的 n。",
    hint: "點選可看該喊多少。",
    axis: (call) => `喊 ${call} 是不是最佳？`,
    usual: (call) => `喊 ${call} 最佳`,
    count: (count) => `${int(count)} 個例外`,
    alwaysBest: (call, exceptions, last) =>
      `不論從哪頭數，**只要 n 大於 ${call}，喊第 ${call} 個數就是最佳**${exceptions ? `，例外只有 ${exceptions} 個，最大的是 ${int(last)}` : ""}。`,
    oftenBest: (call, uses, last) =>
      `從較近的一頭數，第 ${call} 個數最常用：n 不超過 ${int(last)} 時，有 **${int(uses)} 個 n** 喊它是最佳之一。`,
    isBest: (n, call) => `n = ${n} 時，${call} 是最佳喊法。`,
    notBest: (n, call) => `n = ${n} 時，${call} 不是最佳喊法。`,
    best: (n, call, cases) => `n = ${n} 時，喊 ${call}，各座位分到 ${cases}。`,
    instead: (call, cases) => `喊 ${call} 則是 ${cases}。`,
  },
};
