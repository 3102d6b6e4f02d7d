import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { among, leading } from "../phrases.js";

export const figures: Text["figures"] = {
  seatAxis: "座位",
  cases: "情形数",
  exactCases: ["分子", "分母"],
  exactly: (cases) => `（精确值 ${cases} 种情形）`,
  fairShare: "平均",
  pattern: "模式",
  casesOf: (seat) => `${leading(seat)}情形数`,
  extraOf: (seat) => `${leading(seat)}情形数 − m`,
  sizeReadout: (n, cases, pattern) =>
    `n = ${n}：各座位报中 ${cases} 种情形${pattern ? ` · 模式 ${pattern}` : ""}`,
  repeats: ({ start, period }) =>
    `${start > 1 ? `从 n = ${int(start)} 起，` : ""}概率以 ${int(period)} 为周期循环。`,
  noPeriod: (searched) => `这组规则算到 ${searched} 仍未出现周期。`,
  seats: {
    title: "各座位的概率",
    caption: (first) => `${leading(first)}先报，人人都按最佳策略。`,
    note: (n) => `范围是 1 到 ${n}。`,
    alt: (chance, n, values) =>
      `条形图。共 ${n} 个数时，从 1 号位起，各座位的${chance}依次为 ${values}。`,
  },
  risk: {
    title: "每种报法对自己的后果",
    caption: "左右两半互为镜像，所以从哪头数都一样。",
    alt: (n, calls) => `${n} 种报法各自给报数者带来的概率。${calls && `最佳报数有 ${calls} 等。`}`,
    bestCall: "最佳报数",
    tiedCall: "仅因取舍规则落选",
    otherCall: "其他报数",
    bandOfCalls: "相邻报法的范围",
    callAxis: "所报的数",
    chanceAxis: (goal) => `报数者的${goal === "avoid" ? "踩雷" : "获胜"}概率`,
    changeAxis: "比最佳报法多出的报中情形数",
    columns: ["起点", "终点", "最少情形数", "最多情形数", "含最佳报数"],
    callReadout: (call, chance, verdict) =>
      `报 ${call}：${chance}${{ best: "，是最佳报数", tied: "，对自己一样好，但按取舍规则落选", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, { exact, hasBest }) =>
      `报 ${first} 至 ${last}：${exact ? `相差 ${least} 至 ${most} 种情形` : `${least} 至 ${most}`}${hasBest ? "，其中有最佳报数" : ""}`,
  },
  chances: {
    title: "范围变大时，各座位的概率",
    caption: "炸弹有 n 种藏法，也就是 n 种情形。竖条表示某个座位报中的情形比平均多几种。",
    alt: "每个座位一排竖条，每根对应一个 n。",
    axis: (goal) => `比平均多出的情形数（越${goal === "avoid" ? "低" : "高"}越好）`,
    scale: "纵轴",
    scales: { distance: "偏差", chance: "概率" },
    twin: (size) => `所选的 n 与标出的 ${size} 同一模式`,
    endsAt: (size) => `图只画到 ${size}，所选的 n 在图外`,
    repeatsFrom: (start) => `从 ${start} 起循环`,
  },
  strip: {
    title: "报一个数，切出两局",
    hint: "**在上面一条里左右拖动**，换个报法试试。",
    alt: (n, call, cases) =>
      `一条 ${n} 格的色带，下面是报 ${call} 后剩下的两个小局。各座位报中 ${cases} 种情形。`,
    axis: "炸弹藏在这个数，谁会报中？",
    hidden: "炸弹的位置",
    total: (seat, cases) => `${seat}：${cases} 种`,
    movesOn: "每种颜色往后挪一个座位",
    part: (size) => `${size} 个数的小局`,
    cases: (first, cases, n, goal) =>
      `${n} 种情形里，${leading(first)}${goal === "avoid" ? "输" : "赢"} ${cases} 种`,
    none: "随机取舍时，同一个位置的炸弹可能落到不同的人头上，所以画不出色带。",
  },
  lopsided: {
    title: "末位的日子好不好过",
    caption: "每根竖条是一个 n。",
    alt: (last, kindest) => `n 从 1 到 ${last} 各有一根竖条，n = ${kindest} 时末位最占便宜。`,
    readout: (size, above) => `${size} · 末位：${above}`,
  },
  lap: {
    title: "绕桌一圈",
    caption: "每条色带是一次报数划掉的那一段。",
    hint: "点哪一条，就停在哪一步。",
    alt: (players, call) =>
      `${players} 条色带，每条 ${call} 格，颜色逐条往后挪一个座位。合起来，每个座位正好 ${call} 种情形。`,
    casesBySeat: "各座位的情形数",
    calls: (seat, call) => `${leading(seat)}报 ${call}`,
    gone: (calls, call) => `划掉 ${calls} × ${call} = ${calls * call} 个数`,
    next: (seat, again) =>
      again ? `又轮到${among(seat).trimEnd()}，和开局一样` : `轮到${among(seat).trimEnd()}`,
    readout: (calls, cases, fair) =>
      `报过 ${calls} 次，各座位摊到 ${cases} 种情形，${fair ? "正好扯平" : "还没扯平"}。`,
    none: (most) => `这张图要求有一种报法永远最佳，并且不超过 ${most} 人。`,
  },
  shift: {
    title: "每种报法都有一个“孪生”报法",
    caption: "较长的一段按它的模式着色。",
    hint: "**拖动所报的数。**",
    alt: (n, larger, same) =>
      `${n} 个数和 ${larger} 个数的两局，切出的较短一段相等。两种报法造成的偏差${same ? "相同" : "不同"}。`,
    axis: "数字",
    game: (n, call) => `${n} 个数，报 ${call}`,
    part: (size, pattern) => `${size} · ${pattern}`,
    aboveFair: "各座位比平均多：",
    same: "✓ 结果相同",
    different: "结果不同",
    readout: (larger, start, settled) =>
      `较长一段有 ${larger} 个数，循环${settled ? `从 ${start} 就` : `要到 ${start} 才`}开始。`,
    tooLarge: (most) => `这张图最多画 ${most} 个数。`,
  },
  fold: {
    title: "把 n 折成一行一行",
    caption: "每格是一个 n，按概率的模式着色。",
    hint: "**调整每行格数**，让条纹竖直对齐。",
    alt: (columns, locked) =>
      `各个 n 按每行 ${columns} 格排列并按模式着色，条纹${locked ? "竖直对齐" : "没有对齐"}。`,
    rowWidth: "每行格数",
    rowStart: "行首的 n",
    rowStartBySeat: "行首的 n；颜色表示最佳座位",
    place: "在行中的位置",
    other: "未稳定",
    bestSeat: "最佳座位",
    matching: (share) => `${share} 的格子与正上方同色`,
    locked: (start) => `✓ 对齐了：${start ? `从 ${start} 起` : ""}每行都一样`,
  },
  patterns: {
    title: "周期里的几种模式",
    caption: "竖条是各座位高于或低于平均的部分，下面是各自报中的情形数。",
    alt: (count, listed) => `${count} 种模式及各座位的情形数：${listed}。`,
    readout: (name, size, cases) => `${name}：${size} 时，各座位报中 ${cases} 种情形`,
  },
  wheel: {
    title: "把周期卷成转盘",
    caption: "顺时针每走一格，范围就多一个数。箭头一步跨过最常用的那个报数。",
    alt: (period, call) =>
      `${period} 格的转盘，每格标着模式。${call ? `箭头连接相隔 ${call} 格的位置。` : ""}`,
    readout: (position, period, name, call, route) =>
      `n 除以 ${period} 余 ${position}：模式 ${name}${route ? `。每次加 ${call}：${route}` : ""}`,
  },
  exceptions: {
    title: "常用报数何时失灵",
    caption: "每道竖线是一个另有更好报法的 n。",
    hint: "点选可看该报几。",
    axis: (call) => `报 ${call} 是不是最佳？`,
    usual: (call) => `报 ${call} 最佳`,
    count: (count) => `${int(count)} 个例外`,
    alwaysBest: (call, exceptions, last) =>
      `不论从哪头数，**只要 n 大于 ${call}，报第 ${call} 个数就是最佳**${exceptions ? `，例外只有 ${exceptions} 个，最大的是 ${int(last)}` : ""}。`,
    oftenBest: (call, uses, last) =>
      `从较近的一头数，第 ${call} 个数最常用：n 不超过 ${int(last)} 时，有 **${int(uses)} 个 n** 报它是最佳之一。`,
    isBest: (n, call) => `n = ${n} 时，${call} 是最佳报数。`,
    notBest: (n, call) => `n = ${n} 时，${call} 不是最佳报数。`,
    best: (n, call, cases) => `n = ${n} 时，报 ${call}，各座位摊到 ${cases}。`,
    instead: (call, cases) => `报 ${call} 则是 ${cases}。`,
  },
};
