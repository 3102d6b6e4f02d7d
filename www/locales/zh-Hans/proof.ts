import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";

export const proof: Text["proof"] = {
  recurrenceTitle: "1. 递推式",
  recurrence:
    "设 $k$ 人在 $n$ 个数上对局，$c_t(n)$ 是最终由 $t$ 号位报中的情形数。报一个数后，一边剩 $i$ 个，另一边剩 $j=n−1−i$ 个。无论哪边，都轮到下家先报，刚报的人排到最后。于是对 1 号位和其后的各座位 $t$ 有：",
  offsets:
    "报数者挑对自己最好的分法，并列时按取舍规则定。扣掉平均份额，得到**偏移量** $a_t(n)=kc_t(n)−n$，它满足同样形式的递推式，且常数项与 $n$ 无关。整行记作 $a(n)$。",
  argumentTitle: "2. 重复得够久，就会永远重复",
  lemma: "若 $a(n+p)=a(n)$ 对 $s$ 到 $2s+p$ 的每个 $n$ 成立，则它对一切 $n≥s$ 成立。",
  argument: [
    "取 $n>2s+p$，假设等式从 $s$ 到 $n−1$ 都成立。$n+p$ 的任一分法中，较大的一边至少是 $s+p$；把它减去 $p$，对应的行不变，就得到 $n$ 的一种分法。",
    "反过来，$n$ 的任一分法中，较大的一边至少是 $s$；把它加上 $p$，对应的行同样不变，就得到 $n+p$ 的一种分法。两者可选的行完全相同，选出的自然也相同。∎",
  ],
  underRule: {
    lowest:
      "这条规则下论证照样成立：最小的最佳报数，下方留的总是较短的一段，而平移只改动较长的一段，所以两个规模报的是同一个数。",
    random:
      "这条规则下，每一行出现的次数也有影响。不过规模每增加 $p$，多出来的总是同样的 $p$ 种切法；检验表明，添上一次不改变平均值，那么再添多少次也一样。",
  },
  checkTitle: "3. 在你的浏览器里验证",
  proved: ({ start, period }, last) =>
    `求解器在算出的各行中搜索，找到最小的 $s=${int(start)}$、$p=${period}$。比对要用到第 ${int(last)} 行，结果每一对都相等。**周期 ${period} 得证**，对一切 $n≥${int(start)}$ 成立。`,
  unproved: (searched) =>
    `**算到 ${int(searched)} 仍未出现周期**：这些行里没有足够长的重复。但不排除周期出现得更晚。`,
  rangeTitle: "每一行与一个周期之后那一行的比对",
  rangeAxis: (period) => `a(n) 与 a(n + ${period}) 是否相等`,
  equal: "相等",
  different: "不等",
  checkerTitle: "用 Python 自己验证",
  checkerNotes: {
    cases: "cases[n][t]：n 种藏法里，t + 1 号位报中几种",
    split: "报数的人在两段里都排末位",
    choice: "先保自己，再坑下家",
  },
  formal: {
    title: "4. 让机器检验整个证明",
    claim: ({ start, period }, call, last) =>
      `对这套规则，上面的论证和验算还用 Lean 写了一遍。用这种语言写的证明，每一步都由计算机核验。定理说：对一切 $n≥${int(start)}$ 有 $a(n+${period})=a(n)$；对一切 $n>${int(last)}$，报 ${call} 都是最佳选择之一。而且起点不能更早，周期不能更短，$n=${int(last)}$ 时报 ${call} 不是最佳。`,
    reading:
      "需要人读的只有下面的命题。Row 是各座位报中的情形数，outcome 是报一个数的结果，AsGood 是“先保自己，再坑下家”，Best 是最佳报数，Perfect 就是第 1 步的递推式。最后的 Statement 说：递推式有解，且每个解都满足上述结论。",
    howToCheck: "**你的浏览器没有检验这份证明。**要让 Lean 检验它，请在本项目的源码目录里运行：",
    needs:
      "这条命令需要 Node、Rust 和 micromamba，并会安装 Lean（约 4 GB）。证明若有缺漏，或用到了 Lean 三条标准公理之外的假设，它就会报错。",
  },
  claimsTitle: (agreeing, all) => `原帖的 ${all} 条结论，有 ${agreeing} 条与求解器一致`,
  credit: (author, title) =>
    `以下结论由 ${author} 发表于论坛帖子《${title}》，规则为三人、报中算输、一样好时坑下家。`,
  claim: "结论",
  published: "原帖",
  recomputed: "复算",
  agrees: "一致",
  differs: "不一致",
  yes: "是",
  no: "否",
  claims: {
    period: "周期",
    from: (period, start) => `从此处起，第 n 行等于第 n − ${period} 行（即周期始于第 ${start} 行）`,
    patterns: "各模式（每个座位的情形数减去 ⌊n/3⌋）",
    cycle: "模式的顺序（从周期的倍数开始）",
    neverWorse: "这些模式中，1 号位从不比别人吃亏",
    gap: "这些模式中，两个座位情形数的最大差",
    call: "几乎总是最佳的报数",
    left: "它切下的那一段里各座位的情形数",
    arrows: "它让各模式如何转换",
    exceptionCount: "例外的个数",
    exceptions: "全部例外",
  },
};
