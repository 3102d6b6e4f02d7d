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
};
