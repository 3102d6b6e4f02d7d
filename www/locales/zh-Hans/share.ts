import { int } from "../../base/format.js";
import type { Text } from "../en/index.js";

export const share: Text["share"] = {
  title: "分享当前画面",
  close: "关闭",
  inError: (cause) => `别人打开只会看到报错，请先改正。${cause}`,
  whyAsk:
    "别人访问不到你本机的这个页面。要生成链接或嵌入代码，请把 index.html 和 embed.js 上传到网站的同一个目录。",
  where: "准备放在哪个网址？",
  badAddress: "这不是有效的网址。请照 example.com/bomb/ 的格式填写；本站的目录可以写成 /bomb/。",
  theme: "配色",
  themes: { auto: "自动", light: "浅色", dark: "深色" },
  kinds: {
    link: "链接",
    script: "脚本：自动适应文章版面",
    iframe: "iframe：用于不允许脚本的博客",
    html: "图片（HTML）",
    markdown: "图片（Markdown）",
    value: "实时数字",
  },
  noStill: "这张图太大，放不下静态图，代码里只附链接。",
  withStill: "附带静态图，供订阅器和慢速手机显示",
  pictureTitle: "带链接的图片：用于两者都不允许的平台",
  pictureHelp: "先保存 PNG，再随文章一起上传。",
  pictureAddress: "图片上传后的地址",
  fallbackTitle: "动手试试",
  which: "图表",
  notReady: "图表画好后，这里会出现图片和数据。",
  phoneWidth: "手机宽度",
  withCursor: "显示选中位置",
  longPress: "如果没有开始下载，请长按或右键点击图片保存。",
  saveFailed: (format) => `无法生成 ${format}，可能是本站或浏览器不允许。`,
  data: "查看数据表",
  firstRows: (shown, all) =>
    `共 ${int(all)} 行，这里只列出前 ${int(shown)} 行，完整数据请保存 CSV 或 JSON。`,
};
