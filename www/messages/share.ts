import { catalogue } from "./catalogue.js";

export const shareText = catalogue({
  en: {
    title: "Share this view, as it is now",
    close: "Close",
    whyAsk:
      "Other people cannot reach this copy of the page. Upload index.html and embed.js to one folder on the web, and enter its address.",
    where: "Where will it be hosted?",
    badAddress: "That is not a web address. Write it like example.com/bomb/.",
    kinds: {
      link: "Link",
      iframe: "Iframe: works on most blogs; a long view scrolls inside it",
      script: "Script: fits its own height",
      html: "Picture in HTML",
      markdown: "Picture in Markdown",
    },
    pictureTitle: "A picture with a link",
    pictureHelp:
      "For sites that strip iframes and scripts. Save the picture and upload it with your post.",
    which: "Plot",
    pictureAddress: "Address of the uploaded picture",
    fallbackTitle: "try it yourself",
  },
  "zh-Hans": {
    title: "分享当前画面",
    close: "关闭",
    whyAsk:
      "别人访问不到你本机的这个页面。请把 index.html 和 embed.js 上传到网站的同一个目录，再填写该目录的网址。",
    where: "准备放在哪个网址？",
    badAddress: "这不是有效的网址，请照 example.com/bomb/ 的格式填写。",
    kinds: {
      link: "链接",
      iframe: "iframe：多数博客都能用，内容长时在框内滚动",
      script: "脚本：高度自动适应",
      html: "图片（HTML）",
      markdown: "图片（Markdown）",
    },
    pictureTitle: "带链接的图片",
    pictureHelp: "适用于会过滤 iframe 和脚本的平台。先保存图片，再随文章一起上传。",
    which: "图表",
    pictureAddress: "图片上传后的地址",
    fallbackTitle: "动手试试",
  },
  "zh-Hant": {
    title: "分享目前的畫面",
    close: "關閉",
    whyAsk:
      "別人連不到你本機的這個頁面。請把 index.html 和 embed.js 上傳到網站的同一個資料夾，再填入該資料夾的網址。",
    where: "打算放在哪個網址？",
    badAddress: "這不是有效的網址，請照 example.com/bomb/ 的格式填寫。",
    kinds: {
      link: "連結",
      iframe: "iframe：多數部落格都能用，內容長時在框內捲動",
      script: "指令碼：高度自動調整",
      html: "圖片（HTML）",
      markdown: "圖片（Markdown）",
    },
    pictureTitle: "附連結的圖片",
    pictureHelp: "適用於會過濾 iframe 和指令碼的平台。先儲存圖片，再隨文章一起上傳。",
    which: "圖表",
    pictureAddress: "圖片上傳後的網址",
    fallbackTitle: "動手試試",
  },
});
