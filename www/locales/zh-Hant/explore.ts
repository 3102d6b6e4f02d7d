import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { leading } from "../phrases.js";

export const explore: Text["explore"] = {
  presets: { four: "原文的四人局", five: "五人的波浪", six: "六人的波浪", seven: "七人的波浪" },
  upTo: "n 算到",
  computed: (rows, all, memory) => `已算出 ${rows} 項，共 ${all} 項。整張表約佔 ${memory} 記憶體。`,
  proved: ({ start, period }, last) =>
    `**已證明週期為 ${int(period)}**，${start > 1 ? `從 n = ${int(start)} 開始` : "對所有 n 成立"}。圖中畫到 n = ${int(last)}。`,
  unproved: (searched) => `**算到 ${int(searched)} 仍未出現週期。**`,
  offset: "偏移量",
  density: {
    title: "每個 n 上各座位的偏移量",
    caption: (wins) =>
      `偏移量 = 該座位喊中的情形數 × 人數 − n。0 表示不多不少，越${wins ? "高" : "低"}越好。顏色越濃，落在那裡的 n 越多。`,
    alt: (seats, first, last) => `n 從 ${first} 到 ${last} 的偏移量，每個座位一種顏色：${seats}。`,
    logarithmic: "n 用對數軸",
    seatsShown: "顯示的座位",
    allSeats: "全部座位",
    someSeats: (seats) => `${seats.join("、")} 號位`,
    offsets: (offsets) => `偏移量 ${offsets}`,
    notComputed: "還沒算到",
    spanColumns: ["n 起", "n 迄"],
    extremeColumns: (seat) => [`${leading(seat)}最小值`, `${leading(seat)}最大值`],
  },
  goTo: "跳到 n",
  earlier: "往前",
  later: "往後",
  chanceAt: (chance, n) => `n = ${n} 時${chance}`,
  rowsTitle: "偏移量與最小的最佳喊法",
  call: "喊",
  spread: {
    title: "平均值與波動",
    caption: "標記是平均值，方框是上下各一個標準差，細線是全部範圍。",
    alt: (averages) => `各座位的偏移量。從 1 號位起，平均值依序為 ${averages}。`,
    note: "點選一個座位，上圖就只畫它。",
    columns: ["平均值", "標準差", "最小值", "最大值"],
  },
  growth: {
    title: "偏移量長得多快",
    caption: "兩軸都是對數軸：依 n 的次方成長是一條直線，有界則會走平。",
    axis: "至今偏離 0 最遠的偏移量",
    alt: (n, records) => `各座位偏離 0 最遠的偏移量隨 n 的變化。到 ${n} 為止依序是 ${records}。`,
    readout: (n, records) => `到 n = ${n} 為止：${records}`,
  },
  calls: {
    title: "最常用的喊法",
    caption: "在切下的那一段裡，喊的人排在末位（粗體），所以要盡量切出對末位「偏心」的長度。",
    columns: ["喊", "次數", "佔比", "切下", "該段的偏移量"],
    counted:
      "喊法從較近的一頭數起，每個以它為最佳之一的 n 記一次。候選喊法可能來自抽樣，佔比遠低於 1% 的可能被漏掉。",
  },
  check: {
    title: (rows) => `核對原文公布的 ${rows} 項四人局結果`,
    caption: (author, title, last) =>
      `這些結果由 ${author} 在〈${title}〉中公布，最遠到 n = ${last}。要核對它們，就得把之前的每一項都算出來。`,
    recompute: (rows) => `驗算全部 ${rows} 項`,
    agreeing: (agree, all) => `${all} 項中有 ${agree} 項一致。`,
    mirrors: "每項列出偏移量和最佳喊法。互為鏡像的一對喊法，原文大多只列一個。",
  },
};
