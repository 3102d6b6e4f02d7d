import type { Text } from "../en/index.js";
import type { writerErrors as english } from "../en/writer.js";

export const writer: Text["writer"] = {
  together: (names) => names.join("、"),
  whose: (value, name) => `${value}（${name}）`,
  outOfView: (note) => `${note}（不在图中）`,
  noSuchSeat: (seat) => `没有 ${seat} 号位，无法突出显示。`,
  against: (first, second) => `${first}，对比 ${second}`,
  marked: (notes) => `标注：${notes.join("；")}。`,
  aboveFair: "比平均多出的情形数",
  unset: (option) => `未设 ${option}`,
  variant: "方案",
  options: {
    players: "人数",
    goal: "目标",
    ties: "取舍规则",
    call: "报数",
    seat: "座位",
    row: "行",
    step: "已报次数",
    branch: "分支",
    open: "展开的分支",
    bar: "竖条",
    fold: "每行格数",
    orders: "取舍顺序的人数",
    piles: "各堆石子数",
    pile: "堆",
    cell: "格",
    size: "石子数",
  },
  settings: {
    seats: () => "人人都按最佳策略",
    teams: () => "不组队",
    passes: () => "不能跳过",
    weights: () => "不加权重",
    hints: (shown) => (shown === "true" ? "显示制胜的一步" : "不显示制胜的一步"),
    friends: (habit) => `朋友${habit === "random" ? "随机报数" : "总报正中间"}`,
  },
};

export const writerErrors: typeof english = {
  noSeatsToName: () => "这张图不提任何座位，所以没有采用这个选项。",
  noSeatColours: () => "这张图不按座位着色，所以没有采用这个选项。",
  noAxisToMark: () => "这张图没有可供标注的 n 轴或报数轴，所以没有采用这个选项。",
  figuresOnly: () => "只有单张图才支持这个选项，所以这个工具没有采用。",
  tooManyNotes: (e) => `一张图最多放 ${e.max} 条标注。`,
  notAQuery: (e) => `“${e.text}”的写法不对，请写成 players=4&n=11 这样。`,
  inSecondSet: (e, describe) => `${e.option ? `${e.option}：` : ""}${describe(e.cause)}`,
};
