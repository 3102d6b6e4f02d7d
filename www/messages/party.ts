/** What the play and advise views share. A message that holds a name is never passed to `rich`. */

import type { Goal } from "../api/types.js";
import { int } from "../ui/format.js";
import { catalogue } from "./catalogue.js";

type Ends = { low: number; high: number };
type Call = { call: number };

/** A name inside a Chinese sentence, with a space at each end that is a Latin letter or a digit. */
export function among(name: string): string {
  return name.replace(/^\w/, " $&").replace(/\w$/, "$& ");
}

export const partyText = catalogue({
  en: {
    you: "You",
    turn: (name: string) => (name === "You" ? "Your turn" : `${name} to call`),
    called: (name: string, call: number, higher: boolean) =>
      `${name} called ${call}: it’s ${higher ? "higher" : "lower"}`,
    inPlay: (size: number) =>
      size === 1 ? "Only one number is left" : `${int(size)} numbers in play, both ends included`,
    outcome: (name: string, goal: Goal) =>
      goal === "avoid" ? `Boom! ${name} hit the bomb.` : `${name} found it and won!`,
    number: "Number called",
    slider: "Pick a number",
    down: "One lower",
    up: "One higher",
    undo: "Undo",
    again: "Play again",
    leave: "New game",
    resume: "Back to the last game",
    low: "Lowest number",
    high: "Highest number",
    nameOf: (seat: string) => `Name for ${seat}`,
    habitsNote:
      "Perfect makes a best call, knowing the others’ habits. Random calls any number left, middle the middle one, and edge the lowest.",
    more: (count: number) => `and ${int(count)} more`,
    riskTitle: (name: string) => `Every call, for ${name === "You" ? "you" : name}`,
    riskCaption:
      "The caller’s chance over the whole game after each call. Mind the scale: it is stretched to show small differences.",
    bestCall: "Best call",
    otherCall: "Other calls",
    callReadout: (call: number, chance: string, best?: boolean) =>
      `Call ${call}: ${chance}${best ? ", a best call" : ""}`,
  },
  "zh-Hans": {
    you: "你",
    turn: (name) => `轮到${among(name)}了`,
    called: (name, call, higher) =>
      `${among(name).trimStart()}报 ${call}，${higher ? "小了" : "大了"}`,
    inPlay: (size) => (size === 1 ? "只剩这一个数了" : `还剩 ${int(size)} 个数，含两端`),
    outcome: (name, goal) =>
      goal === "avoid" ? `砰！${among(name)}踩雷了` : `${among(name).trimStart()}报中，赢了！`,
    number: "所报的数",
    slider: "选一个数",
    down: "减一",
    up: "加一",
    undo: "撤销",
    again: "再来一局",
    leave: "重新开局",
    resume: "回到上一局",
    low: "最小的数",
    high: "最大的数",
    nameOf: (seat) => `${seat}的名字`,
    habitsNote:
      "高手摸清了别人的习惯，总按最佳策略报；随机是在剩下的数里随便报；折半总报正中间；贴边总报最小的。",
    more: (count) => `另有 ${int(count)} 个`,
    riskTitle: (name) => `${among(name).trimStart()}每种报法的后果`,
    riskCaption: "报出各个数后，报数人整局的概率。纵轴经过放大，请留意刻度。",
    bestCall: "最佳报数",
    otherCall: "其他报数",
    callReadout: (call, chance, best) => `报 ${call}：${chance}${best ? "，是最佳报数" : ""}`,
  },
  "zh-Hant": {
    you: "你",
    turn: (name) => `輪到${among(name)}了`,
    called: (name, call, higher) =>
      `${among(name).trimStart()}喊 ${call}，${higher ? "太小" : "太大"}`,
    inPlay: (size) => (size === 1 ? "只剩這一個數了" : `還剩 ${int(size)} 個數，含頭尾`),
    outcome: (name, goal) =>
      goal === "avoid" ? `砰！${among(name)}踩雷了` : `${among(name).trimStart()}喊中，贏了！`,
    number: "喊的數",
    slider: "選一個數",
    down: "減一",
    up: "加一",
    undo: "復原",
    again: "再來一局",
    leave: "重新開局",
    resume: "回到上一局",
    low: "最小的數",
    high: "最大的數",
    nameOf: (seat) => `${seat}的名字`,
    habitsNote:
      "高手摸清了別人的習慣，總是照最佳策略喊；隨機是在剩下的數裡隨便喊；對半總是喊正中間；貼邊總是喊最小的。",
    more: (count) => `另有 ${int(count)} 個`,
    riskTitle: (name) => `${among(name).trimStart()}每種喊法的後果`,
    riskCaption: "喊出各個數之後，喊的人整局的機率。縱軸經過放大，請留意刻度。",
    bestCall: "最佳喊法",
    otherCall: "其他喊法",
    callReadout: (call, chance, best) => `喊 ${call}：${chance}${best ? "，是最佳喊法" : ""}`,
  },
});

export type PartyText = typeof partyText.en;

export const partyErrors = catalogue({
  en: {
    tooManyNumbers: (e: { size: number; max: number }) =>
      `That makes ${int(e.size)} numbers. The limit is ${int(e.max)}.`,
    noRoomForOdds: (e: { megabytes: number }) =>
      `This device could not spare ${e.megabytes} MB of memory. Try a shorter range.`,
    backwardRange: (e: Ends) =>
      `${e.low} to ${e.high} runs backwards. Put the smaller number first.`,
    callOutOfPlay: (e: Call & Ends) =>
      `${e.call} is not in play. Call a number from ${e.low} to ${e.high}.`,
    nothingHigher: (e: Call) => `It cannot be higher: ${e.call} is the highest number left.`,
    nothingLower: (e: Call) => `It cannot be lower: ${e.call} is the lowest number left.`,
    boundsContradict: (e: Ends) =>
      `These bounds contradict the earlier ones, which leave only ${e.low} to ${e.high}. Check whether the ends count, or undo a wrong entry.`,
    boundsEmpty: (e: Ends) =>
      `No number lies between ${e.low} and ${e.high}. Do this host’s ends count?`,
    boundsUnchanged: (e: Ends) =>
      `These bounds still leave ${e.low} to ${e.high}. If someone called an end, enter it as a call.`,
    gameOver: (e: Call) => `The game is over: the number was ${e.call}.`,
    noSuchSeat: () => "There is no such seat.",
    otherSeating: () => "These odds belong to another table.",
    seatCount: () => "A table has 2 to 12 seats.",
    oneOwnSeat: () => "Exactly one seat must be yours.",
    damagedGame: () =>
      "The game in this link is damaged, perhaps cut short in copying. Ask for the link again, or start a new game below.",
    newerGame: () =>
      "This game was saved by a newer version of Number Bomb. Open it there, or start a new game below.",
    otherViewsGame: () =>
      "This game belongs to the other view: played games open in “play”, and advised ones in “advise”.",
  },
  "zh-Hans": {
    tooManyNumbers: (e) => `这样共有 ${int(e.size)} 个数，上限是 ${int(e.max)} 个。`,
    noRoomForOdds: (e) => `设备腾不出 ${e.megabytes} MB 内存，请把范围改小些。`,
    backwardRange: (e) => `${e.low} 到 ${e.high} 写反了，请把小的数放在前面。`,
    callOutOfPlay: (e) => `${e.call} 不在范围内，请在 ${e.low} 到 ${e.high} 之间报。`,
    nothingHigher: (e) => `${e.call} 已是剩下最大的数，不可能“小了”。`,
    nothingLower: (e) => `${e.call} 已是剩下最小的数，不可能“大了”。`,
    boundsContradict: (e) =>
      `这个范围和之前的矛盾：现在只剩 ${e.low} 到 ${e.high}。请确认两端算不算，或撤销记错的一步。`,
    boundsEmpty: (e) => `${e.low} 和 ${e.high} 之间没有数了。主持人说的范围是否包含两端？`,
    boundsUnchanged: (e) =>
      `范围没有变，仍是 ${e.low} 到 ${e.high}。如果有人报了端点，请改用“记报数”。`,
    gameOver: (e) => `这一局已经结束，答案是 ${e.call}。`,
    noSuchSeat: () => "没有这个座位。",
    otherSeating: () => "这些概率是按另一桌算的。",
    seatCount: () => "一桌应有 2 到 12 人。",
    oneOwnSeat: () => "必须恰好有一个座位是你的。",
    damagedGame: () => "链接里的对局已损坏，可能是没复制完整。请重新获取链接，或在下面另开一局。",
    newerGame: () => "这一局是用更新的版本保存的。请用新版本打开，或在下面另开一局。",
    otherViewsGame: () => "这一局放错了地方：“对局”和“军师”的记录不能混用。",
  },
  "zh-Hant": {
    tooManyNumbers: (e) => `這樣共有 ${int(e.size)} 個數，上限是 ${int(e.max)} 個。`,
    noRoomForOdds: (e) => `裝置騰不出 ${e.megabytes} MB 記憶體，請把範圍改小一些。`,
    backwardRange: (e) => `${e.low} 到 ${e.high} 寫反了，請把小的數放在前面。`,
    callOutOfPlay: (e) => `${e.call} 不在範圍內，請在 ${e.low} 到 ${e.high} 之間喊。`,
    nothingHigher: (e) => `${e.call} 已是剩下最大的數，不可能「太小」。`,
    nothingLower: (e) => `${e.call} 已是剩下最小的數，不可能「太大」。`,
    boundsContradict: (e) =>
      `這個範圍和先前的矛盾：現在只剩 ${e.low} 到 ${e.high}。請確認頭尾算不算，或復原記錯的一步。`,
    boundsEmpty: (e) => `${e.low} 和 ${e.high} 之間沒有數了。主持人說的範圍是否包含頭尾？`,
    boundsUnchanged: (e) =>
      `範圍沒有變，仍是 ${e.low} 到 ${e.high}。如果有人喊了頭尾的數，請改用「記數字」。`,
    gameOver: (e) => `這一局已經結束，密碼是 ${e.call}。`,
    noSuchSeat: () => "沒有這個座位。",
    otherSeating: () => "這些機率是照另一桌算的。",
    seatCount: () => "一桌應有 2 到 12 人。",
    oneOwnSeat: () => "必須剛好有一個座位是你的。",
    damagedGame: () => "連結裡的對局已損毀，可能是沒複製完整。請重新取得連結，或在下面另開一局。",
    newerGame: () => "這一局是用較新的版本儲存的。請用新版本開啟，或在下面另開一局。",
    otherViewsGame: () => "這一局放錯了地方：「對局」和「軍師」的紀錄不能混用。",
  },
});
