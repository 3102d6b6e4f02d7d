import type { Period } from "../api/table.js";
import { int } from "../ui/format.js";
import { catalogue } from "./catalogue.js";

export const proofText = catalogue({
  en: {
    recurrenceTitle: "1. The recurrence",
    recurrence:
      "Let $k$ people play on $n$ numbers, and let $c_t(n)$ count the hidden numbers that seat $t$ ends up calling. A call leaves $i$ numbers on one side and $j=n−1−i$ on the other. On both sides the next seat starts and the caller comes last, so for seat 1, and for each later seat $t$:",
    offsets:
      "The mover picks the split that is best for itself, and the tie rule does the rest. Taking away the fair share gives the **offsets** $a_t(n)=kc_t(n)−n$. They obey a recurrence of the same form, with constants that do not depend on $n$. Write $a(n)$ for the whole row.",
    argumentTitle: "2. A long enough repeat never ends",
    lemma: "If $a(n+p)=a(n)$ for every $n$ from $s$ to $2s+p$, then it holds for every $n≥s$.",
    argument: [
      "Take $n>2s+p$, and suppose the equality holds from $s$ to $n−1$. In any split of $n+p$, the larger part is at least $s+p$. Shrink it by $p$: its row stays the same, and we have a split of $n$.",
      "In any split of $n$, the larger part is at least $s$. Grow it by $p$: again its row stays the same, and we have a split of $n+p$. So the two sizes choose among the same rows, and make the same choice. ∎",
    ],
    checkTitle: "3. The check, run in your browser",
    proved: ({ start, period }: Period, last: number) =>
      `The solver searched its own rows for the smallest $s$ and $p$, and found $s=${int(start)}$ and $p=${period}$. The comparison needs the rows up to ${int(last)}, and every pair is equal. **The period ${period} is proved** for all $n≥${int(start)}$.`,
    unproved: (searched: number) =>
      `There is **no period up to ${int(searched)}**: no repeat in those rows is long enough for the argument. One could still begin later.`,
    rangeTitle: (period: number) => `Each row against the row ${period} later`,
    rangeAxis: (period: number) => `Does a(n) equal a(n + ${period})?`,
    equal: "Equal",
    different: "Different",
    claimsTitle: "4. The thread’s claims, recomputed",
    credit: (author: string, title: string) =>
      `Published by ${author} in the forum thread ${title}, for three players who avoid the hidden number and hurt the next seat.`,
    claim: "Claim",
    published: "Published",
    recomputed: "Recomputed",
    agrees: "Agrees",
    differs: "Differs",
    yes: "Yes",
    no: "No",
    claims: {
      period: "The period",
      from: (period: number, start: number) =>
        `Row n equals row n − ${period} from this n on (so the first periodic row is ${start})`,
      patterns: "The patterns, as each seat’s count minus ⌊n/3⌋",
      cycle: "Their order, from a multiple of the period",
      neverWorse: "No seat is ever better off than seat 1 in them",
      gap: "The largest gap between two seats’ counts in them",
      call: "The call that is nearly always best",
      left: "The counts in the numbers it cuts off",
      arrows: "What it does to each pattern",
      exceptionCount: "How many larger sizes are exceptions",
      exceptions: "Those sizes",
    },
  },
  "zh-Hans": {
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
    checkTitle: "3. 在你的浏览器里验证",
    proved: ({ start, period }, last) =>
      `求解器在算出的各行中搜索，找到最小的 $s=${int(start)}$、$p=${period}$。比对要用到第 ${int(last)} 行，结果每一对都相等。**周期 ${period} 得证**，对一切 $n≥${int(start)}$ 成立。`,
    unproved: (searched) =>
      `**算到 ${int(searched)} 仍未出现周期**：这些行里没有足够长的重复。但不排除周期出现得更晚。`,
    rangeTitle: (period) => `每一行与其后第 ${period} 行的比对`,
    rangeAxis: (period) => `a(n) 与 a(n + ${period}) 是否相等`,
    equal: "相等",
    different: "不等",
    claimsTitle: "4. 原帖结论逐条复算",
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
      from: (period, start) =>
        `从此处起，第 n 行等于第 n − ${period} 行（即周期始于第 ${start} 行）`,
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
  },
  "zh-Hant": {
    recurrenceTitle: "1. 遞迴式",
    recurrence:
      "設 $k$ 人在 $n$ 個數上對局，$c_t(n)$ 是最後由 $t$ 號位喊中的情形數。喊一個數後，一邊剩 $i$ 個，另一邊剩 $j=n−1−i$ 個。無論哪邊，都輪到下家先喊，剛喊的人排到最後。於是對 1 號位和其後的各座位 $t$ 有：",
    offsets:
      "喊的人挑對自己最好的分法，並列時依取捨規則決定。扣掉平均份額，得到**偏移量** $a_t(n)=kc_t(n)−n$，它滿足同樣形式的遞迴式，且常數項與 $n$ 無關。整組記作 $a(n)$。",
    argumentTitle: "2. 重複得夠久，就會永遠重複",
    lemma: "若 $a(n+p)=a(n)$ 對 $s$ 到 $2s+p$ 的每個 $n$ 成立，則它對所有 $n≥s$ 成立。",
    argument: [
      "取 $n>2s+p$，假設等式從 $s$ 到 $n−1$ 都成立。$n+p$ 的任一分法中，較大的一邊至少是 $s+p$；把它減去 $p$，偏移量不變，就得到 $n$ 的一種分法。",
      "反過來，$n$ 的任一分法中，較大的一邊至少是 $s$；把它加上 $p$，偏移量同樣不變，就得到 $n+p$ 的一種分法。兩者可選的結果完全相同，選出的自然也相同。∎",
    ],
    checkTitle: "3. 在你的瀏覽器裡驗證",
    proved: ({ start, period }, last) =>
      `求解器在算出的結果中搜尋，找到最小的 $s=${int(start)}$、$p=${period}$。比對要用到第 ${int(last)} 項，結果每一對都相等。**週期 ${period} 得證**，對所有 $n≥${int(start)}$ 成立。`,
    unproved: (searched) =>
      `**算到 ${int(searched)} 仍未出現週期**：其中沒有夠長的重複。但不排除週期出現得更晚。`,
    rangeTitle: (period) => `每一項與其後第 ${period} 項的比對`,
    rangeAxis: (period) => `a(n) 與 a(n + ${period}) 是否相等`,
    equal: "相等",
    different: "不等",
    claimsTitle: "4. 原文結論逐條驗算",
    credit: (author, title) =>
      `以下結論由 ${author} 發表於論壇文章〈${title}〉，規則為三人、喊中算輸、一樣好時害下家。`,
    claim: "結論",
    published: "原文",
    recomputed: "驗算",
    agrees: "一致",
    differs: "不一致",
    yes: "是",
    no: "否",
    claims: {
      period: "週期",
      from: (period, start) =>
        `從此處起，第 n 項等於第 n − ${period} 項（即週期始於第 ${start} 項）`,
      patterns: "各模式（每個座位的情形數減去 ⌊n/3⌋）",
      cycle: "模式的順序（從週期的倍數開始）",
      neverWorse: "這些模式中，1 號位從不比別人吃虧",
      gap: "這些模式中，兩個座位情形數的最大差",
      call: "幾乎總是最佳的喊法",
      left: "它切下的那一段裡各座位的情形數",
      arrows: "它讓各模式如何轉換",
      exceptionCount: "例外的個數",
      exceptions: "全部例外",
    },
  },
});
