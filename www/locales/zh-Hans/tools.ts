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
};
