import { int } from "../../base/format.js";

export const share = {
  title: "Share this, as it is now",
  close: "Close",
  inError: (cause: string) => `Others would see only an error. Correct it first. ${cause}`,
  whyAsk:
    "Other people cannot reach this copy. For a link or a snippet, upload index.html and embed.js to one folder on the web.",
  where: "Where will it be hosted?",
  badAddress:
    "That is not a web address. Write it like example.com/bomb/, or like /bomb/ for a folder of your own site.",
  theme: "Colours",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  kinds: {
    link: "Link",
    script: "Script: fits itself into your post",
    iframe: "Iframe: for blogs that forbid scripts",
    html: "Picture in HTML",
    markdown: "Picture in Markdown",
    value: "Live number",
  },
  noStill: "This figure is too large for a still picture, so the script holds a link.",
  withStill: "Put a still picture inside, for feeds and slow phones",
  pictureTitle: "A picture with a link, for sites that forbid both",
  pictureHelp: "Save the PNG and upload it with your post.",
  pictureAddress: "Address of the uploaded picture",
  fallbackTitle: "try it yourself",
  which: "Plot",
  notReady: "The picture and the data will be here once the plot is drawn.",
  phoneWidth: "Phone width",
  withCursor: "Show the cursor",
  longPress: "If nothing is saved, press and hold the picture, or right-click it.",
  saveFailed: (format: string) =>
    `The ${format} could not be made: this site or this browser may forbid it.`,
  data: "The data as a table",
  firstRows: (shown: number, all: number) =>
    `The first ${int(shown)} of ${int(all)} rows. The CSV and the JSON have them all.`,
};
