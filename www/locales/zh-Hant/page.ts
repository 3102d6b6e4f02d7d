import type { PageText } from "../en/page.js";
import { series } from "../phrases.js";

const or = (items: (number | string)[]) => series(items, "、", " 或 ");

export const page: PageText = {
  description:
    "輪流喊數字，喊中密碼的人輸。人人都是高手時，機率會循環。看看為什麼，驗證一下，再來一局。",
  loading: "載入中…",
  needsScript: "對局需要啟用 JavaScript。",
  blocked:
    "本站封鎖了頁面的指令碼，圖表和對局無法執行。站長可改用 policy.txt 中的內容安全政策來放行。",
  standings: { proved: "已證明", seen: "只是觀察，尚未證明" },
  contents: "目錄",
  top: "開頭",
  rule: "結論",
  menu: "工具",
  language: "語言",
  darkTheme: "深色主題",
  readEssay: "讀讀這個遊戲的完整故事",
  lesson: {
    name: "教學",
    read: "讀讀取石子遊戲的教學",
    signpost: "在找取石子遊戲？[前往教學](?essay=stones)。",
    play: "來一局",
    puzzle: "練習",
    rules: {
      bash: ({ max }) => `每次取 1 到 ${max} 顆。`,
      "ordered-nim": () => "只能從第一個非空的堆裡取，顆數不限。",
      nim: () => "任選一堆，顆數不限。",
      subtraction: ({ set = "" }) => `任選一堆，取 ${or(set.split(" "))} 顆。`,
      wythoff: () => "從一堆裡取任意顆，或從兩堆裡取一樣多。",
      fibonacci: () => "第一次不能取光，之後最多取上一次的兩倍。",
      staircase: () => "把某一級的任意顆石子移到下一級。",
    },
    yourMove: "輪到你了。",
    find: "輪到你了，**找出致勝的一步**。",
    right: "**答對了！**你留給電腦的是必敗態。",
    goOn: "**答對了！**不管電腦怎麼走，你都有致勝的一步。",
    wrong: "**這步不對。**你留給電腦的是必勝態。",
    answered: "**這步不對。**電腦回了一步，必敗態到了你手裡。",
    again: "重來",
    playOut: "示範到底",
    another: "換一題",
    copyLink: "複製連結",
    answer: "看答案",
    marks: {
      won: "必勝",
      lost: "必敗",
      ask: (size, left) => `**${size} 顆**取一次，可以剩 ${or(left)} 顆。必勝還是必敗？`,
      empty: "0 顆是**必敗態**：沒有石子可取。",
      isWon: (size, target) => `${size} 顆是**必勝態**：可以留下必敗的 ${target} 顆。`,
      isLost: (size) => `${size} 顆是**必敗態**：怎麼取，留下的都是必勝態。`,
      no: "**不對。**",
      done: "標完了。看出規律了嗎？",
      fill: "全部標出",
      clear: "重來",
    },
    programs: {
      language: "程式語言",
      check: "和你的程式對拍",
      games: {
        bash: "巴什博弈",
        "ordered-nim": "順序 Nim",
        nim: "Nim 遊戲",
        subtraction: "減法遊戲",
        octal: "八進位遊戲",
        wythoff: "威佐夫博弈",
        fibonacci: "費波那契博弈",
        staircase: "階梯 Nim",
      },
    },
  },
  tools: {
    cycle: { name: "週期", title: "週期", intro: "在任何一張圖裡選一個 n，其他圖會一起標出。" },
    odds: {
      name: "機率",
      title: "坐哪裡？喊多少？",
      intro: "任意人數、任意範圍的精確機率和最佳喊法。",
    },
    explore: {
      name: "探索",
      title: "算上幾百萬項",
      intro: "瀏覽器當場由小到大逐一計算，邊算邊畫。",
    },
    proof: {
      name: "證明",
      title: "為什麼會永遠循環",
      intro: "一段簡短的論證，把有限次驗證變成對所有 n 的證明。",
    },
    play: { name: "對局", title: "來一局", intro: "" },
    advise: { name: "軍師", title: "聚會現場的軍師", intro: "" },
    stones: {
      name: "取石子",
      title: "取石子遊戲",
      intro:
        "兩個人，不靠運氣：總有一方必勝，一條簡單的規則就能判斷。[跟著教學一起學](?essay=stones)。",
    },
  },
};
