import { int, megabytes } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { partyErrors } from "./party-errors.js";
import { stonesErrors } from "./stones-errors.js";
import { valueErrors } from "./values.js";
import { writerErrors } from "./writer.js";

export const errors: Text["errors"] = {
  ...partyErrors,
  emptyNumber: () => "請輸入一個整數。",
  notANumber: (e) => `「${e.text}」不是數字。請用阿拉伯數字寫。`,
  negative: (e) => `「${e.text}」是負數。`,
  fractional: (e) => `「${e.text}」不是整數。`,
  badGrouping: (e) => `「${e.text}」的分節不對，請連著寫。`,
  ambiguousNumber: (e) => `「${e.text}」有兩種讀法，請直接寫成數字。`,
  tooSmall: (e) => `「${e.text}」太小，最小是 ${int(e.min)}。`,
  tooLarge: (e) => `「${e.text}」太大，上限是 ${int(e.max)}。`,
  notARange: (e) => `「${e.text}」不是一個範圍。請寫成 400-600 這樣。`,
  inexactNumber: (e) => `${e.text} 太大，無法精確表示，請以文字傳入。`,
  unknownChoice: (e) => `「${e.text}」無效，可選：${e.choices.join("、")}。`,
  badOrder: (e) => `「${e.text}」不是一個順序。每一步寫 hurt 或 help 加座位號，如 hurt2-help3。`,
  orderNamesMover: () => "1 號位是喊數字的人自己。順序裡只寫其他座位，從 2 號位起。",
  seatNamedTwice: (e) => `順序裡 ${e.seat} 號位出現了兩次。`,
  seatOutOfRange: (e) => `順序裡有 ${e.seat} 號位，但座位只到 ${e.players} 號。`,
  missingOption: () => "此欄必填。",
  wrongType: () => "值的型別不對。",
  beyondReach: (e) =>
    `${int(e.n)} 超出了計算範圍。這組規則沒有找到週期，只能由小到大逐一計算，上限是 ${int(e.limit)}。`,
  fractionOverflow: (e) =>
    `隨機取捨時，n 超過 ${int(e.limit)} 後分數就長得無法精確計算了。人數少一些，就能算得更遠。`,
  outOfMemory: (e) =>
    e.bytes === undefined
      ? "裝置的可用記憶體不足，無法啟動。請關閉一些分頁或應用程式後重試。"
      : `裝置騰不出 ${megabytes(e.bytes)} 記憶體，請把規模改小一些。`,
  needsPerfect: () => "這裡要求人人都是高手，不組隊、不跳過、不加權重，所以沒有採用這個選項。",
  notShown: () => "這裡顯示不了這個選項，所以沒有採用。可以改用 odds 工具。",
  crashed: () => "求解器意外中止，你輸入的內容都還在。",
  noWasm: () => "這裡需要 WebAssembly，但本站停用了它，或瀏覽器版本太舊。",
  ...stonesErrors,
  ...valueErrors,
  ...writerErrors,
};
