import { int } from "../../base/format.js";
import type { partyErrors as english } from "../en/party-errors.js";

export const partyErrors: typeof english = {
  tooManyNumbers: (e) => `這樣共有 ${int(e.size)} 個數，上限是 ${int(e.max)} 個。`,
  backwardRange: (e) => `${e.low} 到 ${e.high} 寫反了，請把小的數放在前面。`,
  callOutOfPlay: (e) => `${e.call} 不在範圍內，請在 ${e.low} 到 ${e.high} 之間喊。`,
  nothingHigher: (e) => `${e.call} 已是剩下最大的數，不可能「太小」。`,
  nothingLower: (e) => `${e.call} 已是剩下最小的數，不可能「太大」。`,
  boundsContradict: (e) =>
    `這個範圍和先前的矛盾：現在只剩 ${e.low} 到 ${e.high}。請確認頭尾算不算，或復原記錯的一步。`,
  boundsEmpty: (e) => `${e.low} 和 ${e.high} 之間沒有數了。主持人說的範圍是否包含頭尾？`,
  boundsUnchanged: (e) =>
    `範圍沒有變，仍是 ${e.low} 到 ${e.high}。如果有人喊了頭尾的數，請關掉「只記範圍」再記。`,
  gameOver: (e) => `這一局已經結束，密碼是 ${e.call}。`,
  noSuchSeat: () => "沒有這個座位。",
  wrongLength: (e) => `這裡應有 ${e.expected} 項，現在有 ${e.given} 項。`,
  emptyItem: () => "清單裡有一項是空的。",
  badWeight: (e) => `「${e.text}」不是權重。請寫成 7:3 或 40-60:2。`,
  weightOutOfRange: (e) => `${e.number} 有權重，但範圍是 ${e.low} 到 ${e.high}。`,
  weighedTwice: (e) => `${e.number} 有兩個不同的權重。`,
  noWeight: () => "權重全是 0，沒有數可以當密碼。",
  noWeightLeft: (e) =>
    e.low === e.high
      ? `${e.low} 的權重是 0，不會是密碼。`
      : `${e.low} 到 ${e.high} 的權重全是 0，密碼不會在其中。`,
  tooManyPasses: (e) => `每個座位最多跳過 ${e.max} 次。`,
  tooManyPassesInAll: () => "這一桌的跳過次數太多了。請減少次數，或少給幾個座位。",
  noSuchPasses: () => "這個座位不能再跳過了。",
  weightsFixSize: () => "權重只屬於一個範圍，不能用於其他大小。",
  otherSeating: () => "這些機率是照另一桌算的。",
  oneSeat: () => "請給每個座位各寫一種習慣，例如 perfect,random。",
  seatCount: () => "一桌應有 2 到 12 人。",
  oneOwnSeat: () => "必須剛好有一個座位是你的。",
  damagedGame: () => "連結裡的對局已損毀，可能是沒複製完整。請重新取得連結，或在下面另開一局。",
  newerGame: () => "這一局是用較新的版本儲存的。請用新版本開啟，或在下面另開一局。",
  otherViewsGame: () => "這一局放錯了地方：「對局」和「軍師」的紀錄不能混用。",
};
