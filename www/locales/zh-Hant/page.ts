import type { PageText } from "../en/page.js";

export const page: PageText = {
  description:
    "輪流喊數字，喊中密碼的人輸。人人都是高手時，機率會循環。看看為什麼，驗證一下，再來一局。",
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
      intro: "兩個人，不靠運氣：總有一方必勝，一條簡單的規則就能判斷。",
    },
  },
};
