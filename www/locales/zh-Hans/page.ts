import type { PageText } from "../en/page.js";

export const page: PageText = {
  description:
    "轮流报数，报中炸弹的人输。人人都是高手时，概率会循环。看看为什么，验证一下，再来一局。",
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
      intro: "两个人，不靠运气：总有一方必胜，一条简单的规则就能判断。",
    },
  },
};
