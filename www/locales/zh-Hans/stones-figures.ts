import type { Text } from "../en/index.js";

export const stonesFigures: Text["stonesFigures"] = {
  rounds: {
    title: "巴什博弈：整轮加余数",
    caption: "每次取 1 到 m 颗，对方总能凑成 m + 1 颗，这就是一轮。所以面对整数轮的人必败。",
    misere:
      "反常规则下，取最后一颗的人输，先把它放在一边。其余每 m + 1 颗是一轮，面对整数轮的人必败。",
    hint: "可以拖动。",
  },
  leads: {
    title: "顺序 Nim：主动权在谁手里",
    caption:
      "从左往右一堆一堆地取。先取一堆的人有主动权，留下一颗就能保住它；只有 1 颗的堆会把它交给对方。",
    misere:
      "从左往右一堆一堆地取，取最后一颗的人输。留下一颗就能保住主动权；只有 1 颗的堆会把它交给对方。",
    hint: "点一堆，把它变成 1 颗或 3 颗。",
  },
  xor: {
    title: "Nim：把 2 的幂两两配对",
    caption:
      "把每堆拆成 1、2、4、8……颗的几组。配不成对的各位加起来，就是异或和。必胜的取法让每一位都成对。",
    misere: "反常规则下，取最后一颗的人输。先照常让每一位都成对，直到只剩一堆多于 1 颗。",
    hint: "在 Nim 里，点一格可加上或去掉这一组。",
  },
  mex: {
    title: "SG 值是怎么算出来的",
    caption:
      "看看走一步能到的局面各有什么 SG 值。没出现的最小非负整数（mex），就是这一堆的 SG 值。",
    hint: "从 0 开始一步步往上试。",
  },
  grundy: {
    title: "把 SG 函数折成多行",
    caption: "把各个石子数的值从 0 起排成多行。每行格数等于周期时，上下就会对齐成条纹。",
    hint: "试试滑块。",
  },
  wythoff: {
    title: "威佐夫博弈：必败态排成两条线",
    caption:
      "走一步就是向左、向下，或沿对角线向左下。必败态（奇异局势）按黄金比例 φ ≈ 1.618 排列。",
    hint: "拖动可改变局面。",
  },
  zeckendorf: {
    title: "斐波那契博弈：取走最小项",
    caption:
      "每次切下 1、2、3、5、8、13、21……里放得下的最大数，这就是齐肯多夫分解。取得到最后一段就必胜，否则必败。",
    hint: "可以拖动。",
  },
  staircase: {
    title: "阶梯 Nim：只看奇数级",
    caption: "石子每次下移一级。移到奇数级的石子可以马上再移走，所以这就是奇数级上的 Nim。",
    hint: "点一级台阶可加一颗。",
  },
};

export const stonesTerms: Text["stonesTerms"] = {
  won: /必胜(策略|态)?/,
  lost: /必败态?/,
  round: /一轮一轮/,
  lead: /主动权/,
  xor: /异或和?/,
  grundy: /SG (值|函数)/,
  mex: /mex/,
  repeat: /周期|永远循环/,
  misere: /反常(规则|游戏|玩法)?/,
};
