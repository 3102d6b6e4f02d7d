import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { leading } from "../phrases.js";

export const explore: Text["explore"] = {
  presets: { four: "原帖的四人局", five: "五人的波浪", six: "六人的波浪", seven: "七人的波浪" },
  upTo: "n 算到",
  computed: (rows, all, memory) => `已算出 ${rows} 行，共 ${all} 行。整张表约占 ${memory} 内存。`,
  proved: ({ start, period }, last) =>
    `**已证明周期为 ${int(period)}**，${start > 1 ? `从 n = ${int(start)} 开始` : "对一切 n 成立"}。图中画到 n = ${int(last)}。`,
  unproved: (searched) => `**算到 ${int(searched)} 仍未出现周期。**`,
  offset: "偏移量",
  density: {
    title: "每个 n 上各座位的偏移量",
    caption: (wins) =>
      `偏移量 = 该座位报中的情形数 × 人数 − n。0 表示不多不少，越${wins ? "高" : "低"}越好。颜色越浓，落在那里的 n 越多。`,
    alt: (seats, first, last) => `n 从 ${first} 到 ${last} 的偏移量，每个座位一种颜色：${seats}。`,
    logarithmic: "n 用对数轴",
    seatsShown: "显示的座位",
    allSeats: "全部座位",
    someSeats: (seats) => `${seats.join("、")} 号位`,
    offsets: (offsets) => `偏移量 ${offsets}`,
    notComputed: "还没算到",
    spanColumns: ["n 起", "n 止"],
    extremeColumns: (seat) => [`${leading(seat)}最小值`, `${leading(seat)}最大值`],
  },
  goTo: "跳到 n",
  earlier: "往前",
  later: "往后",
  chanceAt: (chance, n) => `n = ${n} 时${chance}`,
  rowsTitle: "偏移量与最小的最佳报数",
  call: "报数",
  spread: {
    title: "平均值与波动",
    caption: "标记是平均值，方框是上下各一个标准差，细线是全部范围。",
    alt: (averages) => `各座位的偏移量。从 1 号位起，平均值依次为 ${averages}。`,
    note: "点选一个座位，上图就只画它。",
    columns: ["平均值", "标准差", "最小值", "最大值"],
  },
  growth: {
    title: "偏移量长得多快",
    caption: "两轴都是对数轴：按 n 的幂增长是一条直线，有界则会走平。",
    axis: "迄今偏离 0 最远的偏移量",
    alt: (n, records) => `各座位偏离 0 最远的偏移量随 n 的变化。到 ${n} 为止依次是 ${records}。`,
    readout: (n, records) => `到 n = ${n} 为止：${records}`,
  },
  calls: {
    title: "最常用的报数",
    caption: "在切下的那一段里，报数者排在末位（加粗），所以要尽量切出对末位“偏心”的长度。",
    columns: ["报数", "次数", "占比", "切下", "该段的偏移量"],
    counted:
      "报数从较近的一头数起，每个以它为最佳之一的 n 记一次。候选报数可能来自抽样，占比远低于 1% 的可能被漏掉。",
  },
  check: {
    title: (rows) => `核对原帖公布的 ${rows} 行四人局结果`,
    caption: (author, title, last) =>
      `这些结果由 ${author} 在《${title}》中公布，最远到 n = ${last}。要核对它们，就得把之前的每一行都算出来。`,
    recompute: (rows) => `复算全部 ${rows} 行`,
    agreeing: (agree, all) => `${all} 行中有 ${agree} 行一致。`,
    mirrors: "每行列出偏移量和最佳报数。互为镜像的一对报数，原帖大多只列一个。",
  },
};
