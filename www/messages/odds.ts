import type { Exact } from "../api/types.js";
import { int } from "../ui/format.js";
import { catalogue } from "./catalogue.js";

type Verdict = "best" | "tied" | "worse";

function oneOf(items: (number | string)[], comma: string, or: string): string {
  return items.length > 1 ? items.slice(0, -1).join(comma) + or + items.at(-1) : String(items[0]);
}

/** `3–64`, if the seats are a long run. */
function run(seats: number[]): string | false {
  const [first = 0, last = 0] = [seats[0], seats.at(-1)];
  return seats.length > 3 && last - first + 1 === seats.length && `${first}–${last}`;
}

export const oddsText = catalogue({
  en: {
    sit: (seats: number[]) =>
      run(seats)
        ? `Take **any of seats ${run(seats)}**. `
        : `Take **seat ${oneOf(seats, ", ", " or ")}**. `,
    fairSeats: "**Every seat is as good** as another. ",
    call: (calls: string[], mirrored: boolean) =>
      `Seat 1 goes first, and should **call ${oneOf(calls, ", ", " or ")}**${mirrored ? ", counting from either end" : ""}.`,
    anyCall: "Seat 1 goes first, and **any call** will do.",
    bestCalls: (count: Exact) => (count === 1 ? "The best call" : `The ${int(count)} best calls`),
    listCalls: (listed: number, count: Exact) =>
      listed < count ? `List the first ${int(listed)}` : "List them all",
    riskTitle: "What each call does to seat 1",
    riskCaption: (banded: boolean) =>
      `Everyone plays perfectly after the call. The two halves mirror each other.${banded ? " Each bar spans the outcomes of several neighbouring calls." : ""}`,
    bestCall: "Best call",
    tiedCall: "Loses only on the tie rule",
    otherCall: "Other calls",
    callAxis: "Number called, counting from 1",
    changeAxis: "Seat 1’s cases, compared with a best call",
    riskColumns: ["First call", "Last call", "Least count", "Greatest count", "Has a best call"],
    callReadout: (call: string, chance: string, verdict: Verdict) =>
      `Call ${call}: ${chance}${{ best: ", a best call", tied: ", as good for seat 1 but not by the tie rule", worse: "" }[verdict]}`,
    bandReadout: (first: string, last: string, least: string, most: string, best: boolean) =>
      `Calls ${first} to ${last}: ${least} to ${most} cases${best ? ", with a best call" : ""}`,
  },
  "zh-Hans": {
    sit: (seats) => `坐 **${run(seats) || oneOf(seats, "、", " 或 ")} 号位**最划算。`,
    fairSeats: "**坐哪儿都一样**。",
    call: (calls, mirrored) =>
      `1 号位先报，应该**报 ${oneOf(calls, "、", " 或 ")}**${mirrored ? "，从哪头数都行" : ""}。`,
    anyCall: "1 号位先报，**报哪个都行**。",
    bestCalls: (count) => `最佳报数（共 ${int(count)} 个）`,
    listCalls: (listed, count) => (listed < count ? `列出前 ${int(listed)} 个` : "全部列出"),
    riskTitle: "1 号位每种报法的后果",
    riskCaption: (banded) =>
      `假设此后人人都按最佳策略报数。左右两半互为镜像。${banded ? "每根竖条表示相邻若干种报法的结果范围。" : ""}`,
    bestCall: "最佳报数",
    tiedCall: "仅因取舍规则落选",
    otherCall: "其他报数",
    callAxis: "所报的数（从 1 数起）",
    changeAxis: "比最佳报法多出的报中情形数",
    riskColumns: ["起点", "终点", "最少情形数", "最多情形数", "含最佳报数"],
    callReadout: (call, chance, verdict) =>
      `报 ${call}：${chance}${{ best: "，是最佳报数", tied: "，对自己一样好，但按取舍规则落选", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, best) =>
      `报 ${first} 至 ${last}：相差 ${least} 至 ${most} 种情形${best ? "，其中有最佳报数" : ""}`,
  },
  "zh-Hant": {
    sit: (seats) => `坐 **${run(seats) || oneOf(seats, "、", " 或 ")} 號位**最划算。`,
    fairSeats: "**坐哪裡都一樣**。",
    call: (calls, mirrored) =>
      `1 號位先喊，應該**喊 ${oneOf(calls, "、", " 或 ")}**${mirrored ? "，從哪頭數都行" : ""}。`,
    anyCall: "1 號位先喊，**喊哪個都行**。",
    bestCalls: (count) => `最佳喊法（共 ${int(count)} 個）`,
    listCalls: (listed, count) => (listed < count ? `列出前 ${int(listed)} 個` : "全部列出"),
    riskTitle: "1 號位每種喊法的後果",
    riskCaption: (banded) =>
      `假設之後人人都照最佳策略喊。左右兩半互為鏡像。${banded ? "每根直條表示相鄰數種喊法的結果範圍。" : ""}`,
    bestCall: "最佳喊法",
    tiedCall: "僅因取捨規則落選",
    otherCall: "其他喊法",
    callAxis: "喊的數（從 1 數起）",
    changeAxis: "比最佳喊法多出的喊中情形數",
    riskColumns: ["起點", "終點", "最少情形數", "最多情形數", "含最佳喊法"],
    callReadout: (call, chance, verdict) =>
      `喊 ${call}：${chance}${{ best: "，是最佳喊法", tied: "，對自己一樣好，但依取捨規則落選", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, best) =>
      `喊 ${first} 至 ${last}：相差 ${least} 至 ${most} 種情形${best ? "，其中有最佳喊法" : ""}`,
  },
});

export type OddsText = typeof oddsText.en;
