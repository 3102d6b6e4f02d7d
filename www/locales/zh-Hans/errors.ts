import { int, megabytes } from "../../base/format.js";
import type { Text } from "../en/index.js";
import { partyErrors } from "./party-errors.js";
import { stonesErrors } from "./stones-errors.js";
import { valueErrors } from "./values.js";
import { writerErrors } from "./writer.js";

export const errors: Text["errors"] = {
  ...partyErrors,
  emptyNumber: () => "请输入一个整数。",
  notANumber: (e) => `“${e.text}”不是数字。请用阿拉伯数字写。`,
  negative: (e) => `“${e.text}”是负数。`,
  fractional: (e) => `“${e.text}”不是整数。`,
  badGrouping: (e) => `“${e.text}”的分节不对，请连着写。`,
  ambiguousNumber: (e) => `“${e.text}”有两种读法，请直接写成数字。`,
  tooSmall: (e) => `“${e.text}”太小，最小是 ${int(e.min)}。`,
  tooLarge: (e) => `“${e.text}”太大，上限是 ${int(e.max)}。`,
  notARange: (e) => `“${e.text}”不是一个范围。请写成 400-600 这样。`,
  inexactNumber: (e) => `${e.text} 太大，无法精确表示，请以文本传入。`,
  unknownChoice: (e) => `“${e.text}”无效，可选：${e.choices.join("、")}。`,
  badOrder: (e) => `“${e.text}”不是一个顺序。每一步写 hurt 或 help 加座位号，如 hurt2-help3。`,
  orderNamesMover: () => "1 号位是报数的人自己。顺序里只写其他座位，从 2 号位起。",
  seatNamedTwice: (e) => `顺序里 ${e.seat} 号位出现了两次。`,
  seatOutOfRange: (e) => `顺序里有 ${e.seat} 号位，但座位只到 ${e.players} 号。`,
  missingOption: () => "此项必填。",
  wrongType: () => "值的类型不对。",
  beyondReach: (e) =>
    `${int(e.n)} 超出了计算范围。这组规则没有找到周期，只能从小到大逐个算，上限是 ${int(e.limit)}。`,
  fractionOverflow: (e) =>
    `随机取舍时，n 超过 ${int(e.limit)} 后分数就长得无法精确计算了。人数少一些，就能算得更远。`,
  outOfMemory: (e) =>
    e.bytes === undefined
      ? "设备的可用内存不足，无法启动。请关闭一些标签页或应用后重试。"
      : `设备腾不出 ${megabytes(e.bytes)} 内存，请把规模改小些。`,
  needsPerfect: () => "这里要求人人都是高手，不组队、不跳过、不加权重，所以没有采用这个选项。",
  notShown: () => "这里显示不了这个选项，所以没有采用。可以改用 odds 工具。",
  crashed: () => "求解器意外中止，你输入的内容都还在。",
  noWasm: () => "这里需要 WebAssembly，但本站禁用了它，或浏览器版本太旧。",
  ...stonesErrors,
  ...valueErrors,
  ...writerErrors,
};
