import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { run, series } from "../phrases.js";

export const tools: Text["tools"] = {
  odds: {
    sit: (seats) => `坐 **${run(seats) || series(seats, "、", " 或 ")} 號位**最划算。`,
    fairSeats: "**坐哪裡都一樣**。",
    call: (calls, mirrored) =>
      `1 號位先喊，應該**喊 ${series(calls, "、", " 或 ")}**${mirrored ? "，從哪頭數都行" : ""}。`,
    anyCall: "1 號位先喊，**喊哪個都行**。",
  },
  cycle: {
    settles: (players, { start, period }, patterns) =>
      `${players} 位高手在 n 個數上對局，${start > 1 ? `從 **n = ${int(start)}** 起，` : ""}機率只有 **${int(patterns)} 種模式**，以 **${int(period)} 為週期**永遠循環。`,
    unsettled: (players, searched) =>
      `${players} 位高手照這組規則對局，**算到 ${int(searched)} 仍未出現週期**。`,
    markedSize: "選取的 n",
    beyond: (n, like) =>
      `n = ${n} 超出了圖的範圍${like ? `，圖中標出的是週期裡位置相同的 ${like}` : ""}。`,
    lock: (width) => `對齊到 ${width}`,
    whyTitle: (call) => `為什麼喊 ${call}？`,
    cutsOff: (size, cases, own) =>
      `這一喊切下 ${int(size)} 個數。在那一段裡，各座位依序分到 ${cases} 種情形，而喊的人排在最後，分到 ${own} 種。`,
  },
};
