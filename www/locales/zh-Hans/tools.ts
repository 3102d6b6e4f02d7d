import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { run, series } from "../phrases.js";

export const tools: Text["tools"] = {
  odds: {
    sit: (seats) => `坐 **${run(seats) || series(seats, "、", " 或 ")} 号位**最划算。`,
    fairSeats: "**坐哪儿都一样**。",
    call: (calls, mirrored) =>
      `1 号位先报，应该**报 ${series(calls, "、", " 或 ")}**${mirrored ? "，从哪头数都行" : ""}。`,
    anyCall: "1 号位先报，**报哪个都行**。",
  },
  cycle: {
    settles: (players, { start, period }, patterns) =>
      `${players} 位高手在 n 个数上对局，${start > 1 ? `从 **n = ${int(start)}** 起，` : ""}概率只有 **${int(patterns)} 种模式**，以 **${int(period)} 为周期**永远循环。`,
    unsettled: (players, searched) =>
      `${players} 位高手按这组规则对局，**算到 ${int(searched)} 仍未出现周期**。`,
    markedSize: "选中的 n",
    beyond: (n, like) =>
      `n = ${n} 超出了图的范围${like ? `，图中标出的是周期里位置相同的 ${like}` : ""}。`,
    lock: (width) => `对齐到 ${width}`,
    whyTitle: (call) => `为什么报 ${call}？`,
    cutsOff: (size, cases, own) =>
      `这一报切下 ${int(size)} 个数。在那一段里，各座位依次摊到 ${cases} 种情形，而报数者排在最后，摊到 ${own} 种。`,
  },
};
