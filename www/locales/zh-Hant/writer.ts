import type { Text } from "../en/index.js";
import type { writerErrors as english } from "../en/writer.js";

export const writer: Text["writer"] = {
  together: (names) => names.join("、"),
  whose: (value, name) => `${value}（${name}）`,
  outOfView: (note) => `${note}（不在圖中）`,
  noSuchSeat: (seat) => `沒有 ${seat} 號位，無法特別標示。`,
  against: (first, second) => `${first}，對照 ${second}`,
  marked: (notes) => `標註：${notes.join("；")}。`,
  aboveFair: "比平均多出的情形數",
  unset: (option) => `未設 ${option}`,
  variant: "方案",
  options: {
    players: "人數",
    goal: "目標",
    ties: "取捨規則",
    call: "喊數",
    seat: "座位",
    row: "列",
    step: "已喊次數",
    branch: "分支",
    open: "展開的分支",
    bar: "長條",
    fold: "每列格數",
    orders: "取捨順序的人數",
    piles: "各堆石子數",
    pile: "堆",
    cell: "格",
    size: "石子數",
  },
  settings: {
    seats: () => "人人都照最佳策略",
    teams: () => "不組隊",
    passes: () => "不能跳過",
    weights: () => "不加權重",
    hints: (shown) => (shown === "true" ? "顯示致勝的一步" : "不顯示致勝的一步"),
    friends: (habit) => `朋友${habit === "random" ? "隨機喊" : "總喊正中間"}`,
  },
};

export const writerErrors: typeof english = {
  noSeatsToName: () => "這張圖沒有提到任何座位，所以沒有採用這個選項。",
  noSeatColours: () => "這張圖不依座位上色，所以沒有採用這個選項。",
  noAxisToMark: () => "這張圖沒有可供標註的 n 軸或喊數軸，所以沒有採用這個選項。",
  figuresOnly: () => "只有單張圖才支援這個選項，所以這個工具沒有採用。",
  tooManyNotes: (e) => `一張圖最多放 ${e.max} 則標註。`,
  notAQuery: (e) => `「${e.text}」的寫法不對，請寫成 players=4&n=11 這樣。`,
  inSecondSet: (e, describe) => `${e.option ? `${e.option}：` : ""}${describe(e.cause)}`,
};
