import type { Period } from "../api/table.js";
import type { Goal } from "../api/types.js";
import { int } from "../ui/format.js";
import { catalogue } from "./catalogue.js";

export const exploreText = catalogue({
  en: {
    presets: {
      four: "The thread’s four players",
      five: "Waves of five",
      six: "Waves of six",
      eight: "Waves of eight",
    },
    upTo: "Sizes up to",
    computed: (rows: string, all: string, memory: string) =>
      `${rows} of ${all} rows computed. The whole table takes about ${memory}.`,
    proved: ({ start, period }: Period, plotted: number) =>
      `**Period ${period}, proved** from n = ${int(start)} on. The plots cover the first ${int(plotted)} sizes.`,
    unproved: (searched: number) => `**No period up to ${int(searched)}.**`,
    densityTitle: "Every seat’s offset, at every size",
    densityCaption: (players: number, goal: Goal) =>
      `A seat’s offset is ${players} times its count of hidden numbers, minus n. Zero is a fair share, and ${goal === "avoid" ? "lower" : "higher"} is better. Stronger colour means more rows.`,
    offsetAxis: "Offset",
    seatAxis: "Seat",
    seatShown: "Seats shown",
    together: "Seats together",
    pickReadout: (n: string) => `n = ${n}. Pick it to see its exact row below.`,
    rowReadout: (n: string, offsets: string) => `n = ${n}: offsets ${offsets}`,
    spanColumns: ["From n", "To n"],
    extremeColumns: (seat: number) => [`Seat ${seat + 1} least`, `Seat ${seat + 1} greatest`],
    spreadTitle: "Average and spread",
    spreadCaption: (rows: string) =>
      `Over the first ${rows} sizes. The mark is the average, the box one standard deviation each way, and the line the whole range.`,
    spreadColumns: ["Average", "Standard deviation", "Least", "Greatest"],
    callsTitle: "The most used calls",
    callsCaption:
      "The caller moves last in the numbers it cuts off, so it seeks a lopsided size that favours the last seat (in bold).",
    callsColumns: ["Call", "Share", "Cuts off", "Its offsets"],
    callsSampled:
      "A share counts the sizes at which the call is best, exactly. Candidates come from a sample, which can miss a call used well under 1% of the time.",
    goTo: "Go to n",
    earlier: "Earlier",
    later: "Later",
    rowsTitle: "The rows up to it: offsets and lowest best call",
    lowestCall: "Call",
    checkTitle: "Check the thread’s record",
    checkCaption: (author: string, title: string, rows: number, last: string) =>
      `In ${title}, ${author} published ${rows} rows for four players, the last at n = ${last}. To check them, your browser computes every row up to there.`,
    recompute: (rows: number) => `Recompute all ${rows}`,
    agreeing: (agree: number, all: number) => `${agree} of ${all} rows agree. `,
    mirrors:
      "Each shows its offsets and best calls. The thread mostly lists one call of a mirrored pair.",
  },
  "zh-Hans": {
    presets: { four: "原帖的四人局", five: "五人的波浪", six: "六人的波浪", eight: "八人的波浪" },
    upTo: "n 算到",
    computed: (rows, all, memory) => `已算出 ${rows} 行，共 ${all} 行。整张表约占 ${memory} 内存。`,
    proved: ({ start, period }, plotted) =>
      `**已证明周期为 ${period}**，从 n = ${int(start)} 开始。图中画的是前 ${int(plotted)} 行。`,
    unproved: (searched) => `**算到 ${int(searched)} 仍未出现周期。**`,
    densityTitle: "每个 n 上各座位的偏移量",
    densityCaption: (players, goal) =>
      `偏移量 = 该座位报中的情形数 × ${players} − n。0 表示不多不少，越${goal === "avoid" ? "低" : "高"}越好。颜色越浓，落在那里的行越多。`,
    offsetAxis: "偏移量",
    seatAxis: "座位",
    seatShown: "显示的座位",
    together: "各座位一起看",
    pickReadout: (n) => `n = ${n}，点选后可在下方查看这一行。`,
    rowReadout: (n, offsets) => `n = ${n}：偏移量 ${offsets}`,
    spanColumns: ["n 起", "n 止"],
    extremeColumns: (seat) => [`${seat + 1} 号位最小值`, `${seat + 1} 号位最大值`],
    spreadTitle: "平均值与波动",
    spreadCaption: (rows) =>
      `统计前 ${rows} 行。标记是平均值，方框是上下各一个标准差，细线是全部范围。`,
    spreadColumns: ["平均值", "标准差", "最小值", "最大值"],
    callsTitle: "最常用的报数",
    callsCaption: "在切下的那一段里，报数者排在末位（加粗），所以要尽量切出对末位“偏心”的长度。",
    callsColumns: ["报数", "占比", "切下", "该段的偏移量"],
    callsSampled: "占比是精确值；候选报数来自抽样，占比远低于 1% 的可能被漏掉。",
    goTo: "跳到 n",
    earlier: "往前",
    later: "往后",
    rowsTitle: "此前各行的偏移量与最小的最佳报数",
    lowestCall: "报数",
    checkTitle: "核对原帖的纪录",
    checkCaption: (author, title, rows, last) =>
      `${author} 在《${title}》中公布了四人局的 ${rows} 行结果，最远到 n = ${last}。要核对它们，就得把之前的每一行都算出来。`,
    recompute: (rows) => `复算全部 ${rows} 行`,
    agreeing: (agree, all) => `${all} 行中有 ${agree} 行一致。`,
    mirrors: "每行列出偏移量和最佳报数。互为镜像的一对报数，原帖大多只列一个。",
  },
  "zh-Hant": {
    presets: { four: "原文的四人局", five: "五人的波浪", six: "六人的波浪", eight: "八人的波浪" },
    upTo: "n 算到",
    computed: (rows, all, memory) =>
      `已算出 ${rows} 項，共 ${all} 項。整張表約佔 ${memory} 記憶體。`,
    proved: ({ start, period }, plotted) =>
      `**已證明週期為 ${period}**，從 n = ${int(start)} 開始。圖中畫的是前 ${int(plotted)} 項。`,
    unproved: (searched) => `**算到 ${int(searched)} 仍未出現週期。**`,
    densityTitle: "每個 n 上各座位的偏移量",
    densityCaption: (players, goal) =>
      `偏移量 = 該座位喊中的情形數 × ${players} − n。0 表示不多不少，越${goal === "avoid" ? "低" : "高"}越好。顏色越濃，落在那裡的資料越多。`,
    offsetAxis: "偏移量",
    seatAxis: "座位",
    seatShown: "顯示的座位",
    together: "各座位一起看",
    pickReadout: (n) => `n = ${n}，點選後可在下方查看這一項。`,
    rowReadout: (n, offsets) => `n = ${n}：偏移量 ${offsets}`,
    spanColumns: ["n 起", "n 迄"],
    extremeColumns: (seat) => [`${seat + 1} 號位最小值`, `${seat + 1} 號位最大值`],
    spreadTitle: "平均值與波動",
    spreadCaption: (rows) =>
      `統計前 ${rows} 項。標記是平均值，方框是上下各一個標準差，細線是全部範圍。`,
    spreadColumns: ["平均值", "標準差", "最小值", "最大值"],
    callsTitle: "最常用的喊法",
    callsCaption: "在切下的那一段裡，喊的人排在末位（粗體），所以要盡量切出對末位「偏心」的長度。",
    callsColumns: ["喊", "佔比", "切下", "該段的偏移量"],
    callsSampled: "佔比是精確值；候選喊法來自抽樣，佔比遠低於 1% 的可能被漏掉。",
    goTo: "跳到 n",
    earlier: "往前",
    later: "往後",
    rowsTitle: "此前各項的偏移量與最小的最佳喊法",
    lowestCall: "喊",
    checkTitle: "核對原文的紀錄",
    checkCaption: (author, title, rows, last) =>
      `${author} 在〈${title}〉中公布了四人局的 ${rows} 項結果，最遠到 n = ${last}。要核對它們，就得把之前的每一項都算出來。`,
    recompute: (rows) => `驗算全部 ${rows} 項`,
    agreeing: (agree, all) => `${all} 項中有 ${agree} 項一致。`,
    mirrors: "每項列出偏移量和最佳喊法。互為鏡像的一對喊法，原文大多只列一個。",
  },
});

export type ExploreText = typeof exploreText.en;
