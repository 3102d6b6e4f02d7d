import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";

export const share: Text["share"] = {
  title: "分享目前的畫面",
  close: "關閉",
  inError: (cause) => `別人開啟後只會看到錯誤訊息，請先更正。${cause}`,
  whyAsk:
    "別人連不到你本機的這個頁面。要產生連結或嵌入碼，請把 index.html 和 embed.js 上傳到網站的同一個資料夾。",
  where: "打算放在哪個網址？",
  badAddress: "這不是有效的網址。請照 example.com/bomb/ 的格式填寫；本站的資料夾可以寫成 /bomb/。",
  theme: "配色",
  themes: { auto: "自動", light: "淺色", dark: "深色" },
  kinds: {
    link: "連結",
    script: "指令碼：自動配合文章版面",
    iframe: "iframe：用於不允許指令碼的部落格",
    html: "圖片（HTML）",
    markdown: "圖片（Markdown）",
    value: "即時數字",
  },
  noStill: "這張圖太大，放不下靜態圖，程式碼裡只附連結。",
  withStill: "附帶靜態圖，供閱讀器和慢速手機顯示",
  pictureTitle: "附連結的圖片：用於兩者都不允許的平台",
  pictureHelp: "先儲存 PNG，再隨文章一起上傳。",
  pictureAddress: "圖片上傳後的網址",
  fallbackTitle: "動手試試",
  which: "圖表",
  notReady: "圖表畫好後，這裡會出現圖片和資料。",
  phoneWidth: "手機寬度",
  withCursor: "顯示選取位置",
  longPress: "如果沒有開始下載，請長按圖片或在圖片上按右鍵儲存。",
  saveFailed: (format) => `無法產生 ${format}，可能是本站或瀏覽器不允許。`,
  data: "檢視資料表",
  firstRows: (shown, all) =>
    `共 ${int(all)} 筆，這裡只列出前 ${int(shown)} 筆，完整資料請儲存 CSV 或 JSON。`,
};
