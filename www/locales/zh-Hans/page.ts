import type { PageText } from "../en/page.js";
import { series } from "../phrases.js";

const or = (items: (number | string)[]) => series(items, "、", " 或 ");

export const page: PageText = {
  description:
    "轮流报数，报中炸弹的人输。人人都是高手时，概率会循环。看看为什么，验证一下，再来一局。",
  loading: "正在加载…",
  needsScript: "对局需要启用 JavaScript。",
  blocked:
    "本站拦截了页面的脚本，图表和对局无法运行。站长可改用 policy.txt 中的内容安全策略来放行。",
  standings: { proved: "已证明", seen: "只是观察，尚未证明" },
  contents: "目录",
  top: "开头",
  rule: "结论",
  menu: "工具",
  language: "语言",
  darkTheme: "深色主题",
  readEssay: "读读这个游戏的完整故事",
  lesson: {
    name: "教程",
    read: "读读取石子游戏的教程",
    signpost: "在找取石子游戏？[前往教程](?essay=stones)。",
    play: "来一局",
    puzzle: "练一练",
    rules: {
      bash: ({ max }) => `每次取 1 到 ${max} 颗。`,
      "ordered-nim": () => "只能从第一个非空的堆里取，颗数不限。",
      nim: () => "任选一堆，颗数不限。",
      subtraction: ({ set = "" }) => `任选一堆，取 ${or(set.split(" "))} 颗。`,
      wythoff: () => "从一堆里取任意颗，或从两堆里取同样多。",
      fibonacci: () => "第一次不能取光，之后最多取上一次的两倍。",
      staircase: () => "把某一级的任意颗石子移到下一级。",
    },
    yourMove: "轮到你了。",
    find: "轮到你了，**找出制胜的一步**。",
    right: "**对了！**你留给电脑的是必败态。",
    goOn: "**对了！**不管电脑怎么走，你都有制胜的一步。",
    wrong: "**这步不对。**你留给电脑的是必胜态。",
    answered: "**这步不对。**电脑应了一步，必败态到了你手里。",
    again: "重来",
    playOut: "演示到底",
    another: "换一题",
    copyLink: "复制链接",
    answer: "看答案",
    marks: {
      won: "必胜",
      lost: "必败",
      ask: (size, left) => `**${size} 颗**取一次，可以剩 ${or(left)} 颗。必胜还是必败？`,
      empty: "0 颗是**必败态**：没有石子可取。",
      isWon: (size, target) => `${size} 颗是**必胜态**：可以留下必败的 ${target} 颗。`,
      isLost: (size) => `${size} 颗是**必败态**：怎么取，留下的都是必胜态。`,
      no: "**不对。**",
      done: "标完了。看出规律了吗？",
      fill: "全部标出",
      clear: "重来",
    },
    programs: {
      language: "编程语言",
      check: "和你的程序对拍",
      games: {
        bash: "巴什博弈",
        "ordered-nim": "顺序 Nim",
        nim: "Nim 游戏",
        subtraction: "减法游戏",
        octal: "八进制游戏",
        wythoff: "威佐夫博弈",
        fibonacci: "斐波那契博弈",
        staircase: "阶梯 Nim",
      },
    },
  },
  tools: {
    cycle: { name: "周期", title: "周期", intro: "在任何一张图里选一个 n，其他图会一起标出。" },
    odds: {
      name: "概率",
      title: "坐哪儿？报几？",
      intro: "任意人数、任意范围的精确概率和最佳报法。",
    },
    explore: {
      name: "探索",
      title: "算上几百万行",
      intro: "浏览器当场从小到大逐个计算，边算边画。",
    },
    proof: {
      name: "证明",
      title: "为什么会永远循环",
      intro: "一段简短的论证，把有限次验证变成对一切 n 的证明。",
    },
    play: { name: "对局", title: "来一局", intro: "" },
    advise: { name: "军师", title: "聚会现场的军师", intro: "" },
    stones: {
      name: "取石子",
      title: "取石子游戏",
      intro:
        "两个人，不靠运气：总有一方必胜，一条简单的规则就能判断。[跟着教程学](?essay=stones)。",
    },
  },
};
