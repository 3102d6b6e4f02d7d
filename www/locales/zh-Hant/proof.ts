import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";

export const proof: Text["proof"] = {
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
  underRule: {
    lowest:
      "這條規則下論證照樣成立：最小的最佳喊法，下方留的總是較短的一段，而平移只改動較長的一段，所以兩個規模喊的是同一個數。",
    random:
      "這條規則下，每一項出現的次數也有影響。不過規模每增加 $p$，多出來的總是同樣的 $p$ 種切法；檢驗顯示，加上一次不改變平均值，那麼再加多少次也一樣。",
  },
  checkTitle: "3. 在你的瀏覽器裡驗證",
  proved: ({ start, period }, last) =>
    `求解器在算出的結果中搜尋，找到最小的 $s=${int(start)}$、$p=${period}$。比對要用到第 ${int(last)} 項，結果每一對都相等。**週期 ${period} 得證**，對所有 $n≥${int(start)}$ 成立。`,
  unproved: (searched) =>
    `**算到 ${int(searched)} 仍未出現週期**：其中沒有夠長的重複。但不排除週期出現得更晚。`,
  rangeTitle: "每一項與一個週期之後那一項的比對",
  rangeAxis: (period) => `a(n) 與 a(n + ${period}) 是否相等`,
  equal: "相等",
  different: "不等",
  checkerTitle: "用 Python 自己驗證",
  checkerNotes: {
    cases: "cases[n][t]：n 種情形裡，t + 1 號位喊中幾種",
    split: "喊的人在兩段裡都排末位",
    choice: "先保自己，再害下家",
  },
  formal: {
    title: "4. 讓機器檢驗整個證明",
    claim: ({ start, period }, call, last) =>
      `對這套規則，上面的論證和驗算還用 Lean 寫了一遍。用這種語言寫的證明，每一步都由電腦查驗。定理說：對所有 $n≥${int(start)}$ 有 $a(n+${period})=a(n)$；對所有 $n>${int(last)}$，喊 ${call} 都是最佳選擇之一。而且起點不能更早，週期不能更短，$n=${int(last)}$ 時喊 ${call} 不是最佳。`,
    reading:
      "需要人讀的只有下面的命題。Row 是各座位喊中的情形數，outcome 是喊一個數的結果，AsGood 是「先保自己，再害下家」，Best 是最佳喊法，Perfect 就是第 1 步的遞迴式。最後的 Statement 說：遞迴式有解，且每個解都滿足上述結論。",
    howToCheck: "**你的瀏覽器沒有檢驗這份證明。**要讓 Lean 檢驗它，請在本專案的原始碼目錄裡執行：",
    needs:
      "這道指令需要 Node、Rust 和 micromamba，並會安裝 Lean（約 4 GB）。證明若有缺漏，或用到了 Lean 三條標準公理之外的假設，它就會回報錯誤。",
  },
  claimsTitle: (agreeing, all) => `原文的 ${all} 條結論，有 ${agreeing} 條與求解器一致`,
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
    from: (period, start) => `從此處起，第 n 項等於第 n − ${period} 項（即週期始於第 ${start} 項）`,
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
};
