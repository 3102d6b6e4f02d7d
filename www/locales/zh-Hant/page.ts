import type { PageText } from "../en/page.js";

export const page: PageText = {
  title: "機率為什麼會循環",
  rules:
    "一段數字裡藏著一個密碼，大家輪流喊數字。沒喊中，範圍就縮到有密碼的那一邊；**誰喊中，誰就輸**。",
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
