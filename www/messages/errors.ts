/** The solver's errors, by code. Each message takes the fields of its Rust variant. */

import type { Exact } from "../api/types.js";
import type { Failure } from "../solver/protocol.js";
import { int, megabytes } from "../ui/format.js";
import { catalogue, type Lang } from "./catalogue.js";
import { partyErrors } from "./party.js";
import { stonesErrors } from "./stones-errors.js";

type Quoted = { text: string };

const sharedErrors = catalogue({
  en: {
    emptyNumber: () => "Enter a whole number.",
    notANumber: (e: Quoted) => `“${e.text}” is not a number. Write it like 10000, 10,000 or 1e4.`,
    negative: (e: Quoted) => `“${e.text}” is negative.`,
    fractional: (e: Quoted) => `“${e.text}” is not a whole number.`,
    badGrouping: (e: Quoted) => `“${e.text}” is badly grouped. Use groups of three, like 10,000.`,
    ambiguousNumber: (e: Quoted) => `“${e.text}” reads two ways. Write it in plain digits.`,
    tooSmall: (e: Quoted & { min: Exact }) =>
      `“${e.text}” is too small. The least is ${int(e.min)}.`,
    tooLarge: (e: Quoted & { max: Exact }) =>
      `“${e.text}” is too large. The limit is ${int(e.max)}.`,
    inexactNumber: (e: Quoted) => `${e.text} is too large to be exact. Pass it as text.`,
    unknownChoice: (e: Quoted & { choices: string[] }) =>
      `“${e.text}” is not one of: ${e.choices.join(", ")}.`,
    missingOption: () => "A value is required.",
    wrongType: () => "This is the wrong kind of value.",
    beyondReach: (e: { n: Exact; limit: Exact }) =>
      `${int(e.n)} is out of reach. No period was found for these rules, so every smaller size must be computed first, and the limit is ${int(e.limit)}.`,
    outOfMemory: (e: { bytes: Exact }) =>
      `This device could not spare ${megabytes(e.bytes)} of memory. Try a smaller size.`,
    crashed: () => "The solver stopped unexpectedly. Nothing you entered is lost.",
    noWasm: () => "This needs WebAssembly, which this site blocks or this browser is too old for.",
  },
  "zh-Hans": {
    emptyNumber: () => "请输入一个整数。",
    notANumber: (e) => `“${e.text}”不是数字。可以写成 10000、10,000、1e4 或 1万。`,
    negative: (e) => `“${e.text}”是负数。`,
    fractional: (e) => `“${e.text}”不是整数。`,
    badGrouping: (e) => `“${e.text}”的分节不对，应每三位一节，如 10,000。`,
    ambiguousNumber: (e) => `“${e.text}”有两种读法，请直接写成数字。`,
    tooSmall: (e) => `“${e.text}”太小，最小是 ${int(e.min)}。`,
    tooLarge: (e) => `“${e.text}”太大，上限是 ${int(e.max)}。`,
    inexactNumber: (e) => `${e.text} 太大，无法精确表示，请以文本传入。`,
    unknownChoice: (e) => `“${e.text}”无效，可选：${e.choices.join("、")}。`,
    missingOption: () => "此项必填。",
    wrongType: () => "值的类型不对。",
    beyondReach: (e) =>
      `${int(e.n)} 超出了计算范围。这组规则没有找到周期，只能从小到大逐个算，上限是 ${int(e.limit)}。`,
    outOfMemory: (e) => `设备腾不出 ${megabytes(e.bytes)} 内存，请把规模改小些。`,
    crashed: () => "求解器意外中止，你输入的内容都还在。",
    noWasm: () => "这里需要 WebAssembly，但本站禁用了它，或浏览器版本太旧。",
  },
  "zh-Hant": {
    emptyNumber: () => "請輸入一個整數。",
    notANumber: (e) => `「${e.text}」不是數字。可以寫成 10000、10,000、1e4 或 1萬。`,
    negative: (e) => `「${e.text}」是負數。`,
    fractional: (e) => `「${e.text}」不是整數。`,
    badGrouping: (e) => `「${e.text}」的分節不對，應每三位一節，如 10,000。`,
    ambiguousNumber: (e) => `「${e.text}」有兩種讀法，請直接寫成數字。`,
    tooSmall: (e) => `「${e.text}」太小，最小是 ${int(e.min)}。`,
    tooLarge: (e) => `「${e.text}」太大，上限是 ${int(e.max)}。`,
    inexactNumber: (e) => `${e.text} 太大，無法精確表示，請以文字傳入。`,
    unknownChoice: (e) => `「${e.text}」無效，可選：${e.choices.join("、")}。`,
    missingOption: () => "此欄必填。",
    wrongType: () => "值的型別不對。",
    beyondReach: (e) =>
      `${int(e.n)} 超出了計算範圍。這組規則沒有找到週期，只能由小到大逐一計算，上限是 ${int(e.limit)}。`,
    outOfMemory: (e) => `裝置騰不出 ${megabytes(e.bytes)} 記憶體，請把規模改小一些。`,
    crashed: () => "求解器意外中止，你輸入的內容都還在。",
    noWasm: () => "這裡需要 WebAssembly，但本站停用了它，或瀏覽器版本太舊。",
  },
});

export function describeFailure(failure: Failure, lang: Lang): string {
  const messages: Record<string, (details: never) => string> = {
    ...sharedErrors[lang],
    ...partyErrors[lang],
    ...stonesErrors[lang],
  };
  return messages[failure.code]?.(failure as never) ?? failure.message;
}
