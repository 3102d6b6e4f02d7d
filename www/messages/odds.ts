import type { Exact } from "../api/types.js";
import { int } from "../ui/format.js";
import { catalogue } from "./catalogue.js";

type Verdict = "best" | "tied" | "worse";

/** `2, 3 or 5`, with a run such as 1, 2, 3, 4 shortened to `1–4`. */
function oneOf(seats: number[], comma: string, or: string): string {
  const [first = 0, last = 0] = [seats[0], seats.at(-1)];
  if (seats.length > 3 && last - first + 1 === seats.length) return `${first}–${last}`;
  return seats.length > 1 ? seats.slice(0, -1).join(comma) + or + last : String(first);
}

export const oddsText = catalogue({
  en: {
    sit: (seats: number[]) => `Take **seat ${oneOf(seats, ", ", " or ")}**. `,
    fairSeats: "**Every seat is as good** as another. ",
    call: (call: string, others: boolean) =>
      `Seat 1 goes first, and should **call ${call}**${others ? " or another best call" : ""}.`,
    anyCall: "Seat 1 goes first, and **any call** will do.",
    bestCalls: (count: Exact) => (count === 1 ? "The best call" : `The ${int(count)} best calls`),
    listCalls: (listed: number, count: Exact) =>
      listed < count ? `List the first ${int(listed)}` : "List them all",
    riskTitle: "What each call does to seat 1",
    riskCaption: (banded: boolean) =>
      `Everyone plays perfectly after the call. The two halves mirror each other.${banded ? " Each bar spans the outcomes of several neighbouring calls." : ""}`,
    bestCall: "Best call",
    otherCall: "Other calls",
    callAxis: "Number called, counting from 1",
    changeAxis: "Hidden numbers on seat 1, against a best call",
    riskColumns: ["First call", "Last call", "Least count", "Greatest count", "Has a best call"],
    callReadout: (call: string, chance: string, verdict: Verdict) =>
      `Call ${call}: ${chance}${{ best: ", a best call", tied: ", as good for seat 1 but not by the tie rule", worse: "" }[verdict]}`,
    bandReadout: (first: string, last: string, least: string, most: string, best: boolean) =>
      `Calls ${first} to ${last}: ${least} to ${most} hidden numbers${best ? ", with a best call" : ""}`,
  },
  "zh-Hans": {
    sit: (seats) => `坐 **${oneOf(seats, "、", " 或 ")} 号位**最划算。`,
    fairSeats: "**坐哪儿都一样**。",
    call: (call, others) => `1 号位先报，应该**报 ${call}**${others ? " 或其他最佳报数" : ""}。`,
    anyCall: "1 号位先报，**报哪个都行**。",
    bestCalls: (count) => `最佳报数（共 ${int(count)} 个）`,
    listCalls: (listed, count) => (listed < count ? `列出前 ${int(listed)} 个` : "全部列出"),
    riskTitle: "1 号位每种报法的后果",
    riskCaption: (banded) =>
      `假设此后人人都按最佳策略报数。左右两半互为镜像。${banded ? "每根竖条表示相邻若干种报法的结果范围。" : ""}`,
    bestCall: "最佳报数",
    otherCall: "其他报数",
    callAxis: "所报的数（从 1 数起）",
    changeAxis: "1 号位报中的情形比最佳报数多几种",
    riskColumns: ["起始报数", "末尾报数", "最少情形数", "最多情形数", "含最佳报数"],
    callReadout: (call, chance, verdict) =>
      `报 ${call}：${chance}${{ best: "，是最佳报数", tied: "，对自己一样好，但按取舍规则落选", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, best) =>
      `报 ${first} 至 ${last}：相差 ${least} 至 ${most} 种情形${best ? "，其中有最佳报数" : ""}`,
  },
  "zh-Hant": {
    sit: (seats) => `坐 **${oneOf(seats, "、", " 或 ")} 號位**最划算。`,
    fairSeats: "**坐哪裡都一樣**。",
    call: (call, others) => `1 號位先喊，應該**喊 ${call}**${others ? " 或其他最佳喊法" : ""}。`,
    anyCall: "1 號位先喊，**喊哪個都行**。",
    bestCalls: (count) => `最佳喊法（共 ${int(count)} 個）`,
    listCalls: (listed, count) => (listed < count ? `列出前 ${int(listed)} 個` : "全部列出"),
    riskTitle: "1 號位每種喊法的後果",
    riskCaption: (banded) =>
      `假設之後人人都照最佳策略喊。左右兩半互為鏡像。${banded ? "每根直條表示相鄰數種喊法的結果範圍。" : ""}`,
    bestCall: "最佳喊法",
    otherCall: "其他喊法",
    callAxis: "喊的數（從 1 數起）",
    changeAxis: "1 號位喊中的情形比最佳喊法多幾種",
    riskColumns: ["起始喊數", "末尾喊數", "最少情形數", "最多情形數", "含最佳喊法"],
    callReadout: (call, chance, verdict) =>
      `喊 ${call}：${chance}${{ best: "，是最佳喊法", tied: "，對自己一樣好，但依取捨規則落選", worse: "" }[verdict]}`,
    bandReadout: (first, last, least, most, best) =>
      `喊 ${first} 至 ${last}：相差 ${least} 至 ${most} 種情形${best ? "，其中有最佳喊法" : ""}`,
  },
});

export type OddsText = typeof oddsText.en;
