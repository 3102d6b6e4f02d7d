import type { Text } from "../en/index.js";

export const stonesFigures: Text["stonesFigures"] = {
  rounds: {
    title: "巴什博弈：整輪加餘數",
    caption: "每次取 1 到 m 顆，對方總能湊成 m + 1 顆，這就是一輪。所以面對整數輪的人必敗。",
    misere:
      "反常規則下，取最後一顆的人輸，先把它放在一邊。其餘每 m + 1 顆是一輪，面對整數輪的人必敗。",
    hint: "可以拖曳。",
  },
  leads: {
    title: "順序 Nim：主動權在誰手裡",
    caption:
      "從左往右一堆一堆地取。先取一堆的人有主動權，留下一顆就能保住它；只有 1 顆的堆會把它交給對方。",
    misere:
      "從左往右一堆一堆地取，取最後一顆的人輸。留下一顆就能保住主動權；只有 1 顆的堆會把它交給對方。",
    hint: "點一堆，把它變成 1 顆或 3 顆。",
  },
  xor: {
    title: "Nim：把 2 的冪兩兩配對",
    caption:
      "把每堆拆成 1、2、4、8……顆的幾組。配不成對的各位加起來，就是異或和。必勝的取法讓每一位都成對。",
    misere: "反常規則下，取最後一顆的人輸。先照常讓每一位都成對，直到只剩一堆多於 1 顆。",
    hint: "在 Nim 裡，點一格可加上或去掉這一組。",
  },
  mex: {
    title: "SG 值是怎麼算出來的",
    caption:
      "看看走一步能到的局面各有什麼 SG 值。沒出現的最小非負整數（mex），就是這一堆的 SG 值。",
    hint: "從 0 開始一步步往上試。",
  },
  grundy: {
    title: "把 SG 函數折成多列",
    caption: "把各個石子數的值從 0 起排成多列。每列格數等於週期時，上下就會對齊成條紋。",
    hint: "試試滑桿。",
  },
  wythoff: {
    title: "威佐夫博弈：必敗態排成兩條線",
    caption:
      "走一步就是向左、向下，或沿對角線向左下。必敗態（奇異局勢）按黃金比例 φ ≈ 1.618 排列。",
    hint: "拖曳可改變局面。",
  },
  zeckendorf: {
    title: "斐波那契博弈：取走最小項",
    caption:
      "每次切下 1、2、3、5、8、13、21……裡放得下的最大數，這就是齊肯多夫分解。取得到最後一段就必勝，否則必敗。",
    hint: "可以拖曳。",
  },
  staircase: {
    title: "階梯 Nim：只看奇數級",
    caption: "石子每次下移一級。移到奇數級的石子可以馬上再移走，所以這就是奇數級上的 Nim。",
    hint: "點一級台階可加一顆。",
  },
};

export const stonesTerms: Text["stonesTerms"] = {
  won: /必勝(策略|態)?/,
  lost: /必敗態?/,
  round: /一輪一輪/,
  lead: /主動權/,
  xor: /異或和?/,
  grundy: /SG (值|函數)/,
  mex: /mex/,
  repeat: /週期|永遠循環/,
  misere: /反常(規則|遊戲|玩法)?/,
};
