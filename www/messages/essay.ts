/** The page's own prose. It quotes no result: those are computed inside the views. */

import { thread } from "../views/thread.js";
import { catalogue } from "./catalogue.js";

export const essayText = catalogue({
  en: {
    prose: {
      title: "Number Bomb",
      rules:
        "One hidden number in a range is the bomb, and players take turns calling a number. A miss shrinks the range to the side that holds the bomb, and **whoever calls it loses**.",
      oddsTitle: "Where should I sit, and what should I call?",
      odds: "Any one call is pure luck, since every number is as likely to be the bomb. But your call also decides **how many numbers the others are left with**, and so how often the turn comes back to you. Here is best play for any table.",
      playTitle: "Play a round",
      play: "Take on the bots, or pass the phone around. Hints show the risk of every call, and afterwards a review tells **skill from luck**.",
      adviseTitle: "Get advice at a real table",
      advise:
        "Your friends are not perfect, and you can use that. Say how they tend to call, enter each call as it is made, and see **what to say on your turn**.",
      proofTitle: "Why the cycle never ends",
      proof:
        "The three-player cycle was first spotted in a Chinese forum thread. But a pattern that holds for a thousand sizes could still break at the next. This one cannot: a short argument turns **a finite check** into a proof for every size, and your browser runs the check.",
      exploreTitle: "Four players and beyond",
      explore:
        "Add a fourth player and no cycle has been found, though the thread searched tens of millions of sizes. Your browser can repeat that search while you watch. Add a fifth, and the odds begin to move in **long waves**.",
      stonesTitle: "The stone games",
      stones:
        "Take away the luck and all but two players, and the same idea, solving small positions first, gives the classics of contest game theory. In each, **the first player either can force a win or cannot**, and a short rule tells which.",
      embedding:
        "**For your blog.** Share, under any view, gives a link, a snippet or a picture of it as it stands. Everything is computed on the reader’s device, and nothing is sent anywhere.",
      credit: `**Credit.** The results for three and four players, and the names of the patterns, were first published by ${thread.author} in the forum thread ${thread.title}.`,
    },
    sections: {
      cycle: "Cycle",
      odds: "Odds",
      play: "Play",
      advise: "Advice",
      proof: "Proof",
      explore: "Explore",
      stones: "Stones",
    },
    contents: "Contents",
    language: "Language",
    darkTheme: "Dark theme",
    example:
      "An example game. Seat 1 calls 30: higher. Seat 2 calls 80: lower. Seat 3 calls 57, the bomb.",
    replies: ["higher", "lower", "boom!"],
  },
  "zh-Hans": {
    prose: {
      title: "数字炸弹",
      rules:
        "一段数字里藏着一颗炸弹，大家轮流报数。没报中，范围就缩到有炸弹的那一边；**谁报中，谁就输**。",
      oddsTitle: "坐哪儿？报几？",
      odds: "这游戏看似全凭运气。单看这一报确实如此：每个数是炸弹的机会都一样。可你报的数还决定了**给别人剩下多少个数**，也就决定了还会不会轮回你头上。下面是任意人数的最佳策略。",
      playTitle: "来一局",
      play: "可以挑战电脑，也可以传着手机轮流报。提示会标出每个数的风险，赛后复盘还能分清**哪些靠实力，哪些靠运气**。",
      adviseTitle: "聚会现场的军师",
      advise:
        "朋友们不是高手，这正是你的机会。说说他们的报数习惯，再把每次报数记下来，就知道**轮到你时该报几**。",
      proofTitle: "为什么会永远循环",
      proof:
        "三人局的周期最早是在一个论坛帖子里发现的。可一条规律连对一千次，下一次照样可能出错。这一条不会：只要一段简短的论证，**有限次验证**就成了对一切 n 的证明，而验证就在你的浏览器里完成。",
      exploreTitle: "四个人，以及更多",
      explore:
        "加到四个人，原帖算了几千万行也没找到周期。你的浏览器可以当场重算一遍。再加到五个人，概率开始像**长长的波浪**一样起伏。",
      stonesTitle: "取石子游戏",
      stones:
        "去掉运气，只留两个人，同样是“先解决小局面”，就得到了算法竞赛里的几道经典博弈题。每个局面**不是先手必胜，就是先手必败**，一条简单的规则就能判断。",
      embedding:
        "**放进博客。**每个演示下方都有“分享”，可以得到当前画面的链接、嵌入代码或图片。所有计算都在读者的设备上完成，不会上传任何数据。",
      credit: `**致谢。**三人局、四人局的结果和各模式的名称，最早由 ${thread.author} 发表于论坛帖子《${thread.title}》。`,
    },
    sections: {
      cycle: "周期",
      odds: "概率",
      play: "对局",
      advise: "军师",
      proof: "证明",
      explore: "探索",
      stones: "取石子",
    },
    contents: "目录",
    language: "语言",
    darkTheme: "深色主题",
    example: "一局示例：1 号位报 30，小了；2 号位报 80，大了；3 号位报 57，正是炸弹。",
    replies: ["小了", "大了", "炸了！"],
  },
  "zh-Hant": {
    prose: {
      title: "終極密碼",
      rules:
        "一段數字裡藏著一個密碼，大家輪流喊數字。沒喊中，範圍就縮到有密碼的那一邊；**誰喊中，誰就輸**。",
      oddsTitle: "坐哪裡？喊多少？",
      odds: "這遊戲看似全憑運氣。單看這一喊確實如此：每個數是密碼的機會都一樣。但你喊的數還決定了**留給別人多少個數**，也就決定了會不會再輪回你頭上。下面是任意人數的最佳策略。",
      playTitle: "來一局",
      play: "可以挑戰電腦，也可以傳著手機輪流喊。提示會標出每個數的風險，賽後覆盤還能分清**哪些靠實力，哪些靠運氣**。",
      adviseTitle: "聚會現場的軍師",
      advise:
        "朋友們不是高手，這正是你的機會。說說他們喊數字的習慣，再把每次喊的數記下來，就知道**輪到你時該喊多少**。",
      proofTitle: "為什麼會永遠循環",
      proof:
        "三人局的週期最早是在一篇論壇文章裡發現的。但一條規律連對一千次，下一次照樣可能出錯。這一條不會：只要一段簡短的論證，**有限次驗證**就成了對所有 n 的證明，而驗證就在你的瀏覽器裡完成。",
      exploreTitle: "四個人，以及更多",
      explore:
        "加到四個人，原文算了幾千萬項也沒找到週期。你的瀏覽器可以當場重算一遍。再加到五個人，機率開始像**長長的波浪**一樣起伏。",
      stonesTitle: "取石子遊戲",
      stones:
        "去掉運氣，只留兩個人，同樣是「先解決小局面」，就得到程式競賽裡的幾道經典賽局題。每個局面**不是先手必勝，就是先手必敗**，一條簡單的規則就能判斷。",
      embedding:
        "**放進部落格。**每個示範下方都有「分享」，可以取得目前畫面的連結、嵌入碼或圖片。所有計算都在讀者的裝置上完成，不會上傳任何資料。",
      credit: `**致謝。**三人局、四人局的結果和各模式的名稱，最早由 ${thread.author} 發表於論壇文章〈${thread.title}〉。`,
    },
    sections: {
      cycle: "週期",
      odds: "機率",
      play: "對局",
      advise: "軍師",
      proof: "證明",
      explore: "探索",
      stones: "取石子",
    },
    contents: "目錄",
    language: "語言",
    darkTheme: "深色主題",
    example: "一局範例：1 號位喊 30，太小；2 號位喊 80，太大；3 號位喊 57，正是密碼。",
    replies: ["太小", "太大", "中了！"],
  },
});

export type EssayText = typeof essayText.en;
