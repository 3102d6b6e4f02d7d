/** The Share button and its dialog. */

import type { Context } from "../element/view.js";
import { shareText } from "../messages/share.js";
import { copyButton } from "../ui/clipboard.js";
import { button, field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { parseHome, publicHome } from "./address.js";
import { downloads, fileName } from "./downloads.js";
import { savePng, snapshot } from "./picture.js";
import { snippets } from "./snippets.js";

/** Taller than this, an iframe would swallow the post around it. It scrolls instead. */
const TALLEST_FRAME = 900;

/** Asked once, for every element on the page. */
let typedHome = "";

export function shareButton(context: Context, host: HTMLElement): HTMLElement {
  const open = () => {
    const dialog = shareDialog(context, host);
    dialog.addEventListener("close", () => dialog.remove());
    context.root.after(dialog);
    dialog.showModal();
  };
  return button(context.text.share, open, { "aria-haspopup": "dialog" });
}

function shareDialog(context: Context, host: HTMLElement): HTMLDialogElement {
  const text = shareText[context.lang];
  const theme = host.getAttribute("theme");
  const state = { ...context.state(), lang: context.lang, ...(theme && { theme }) };
  const figures = [...context.figures].filter(
    (figure) => figure.spec && figure.element.offsetParent,
  );
  let figure = figures[0];

  const address = h("input", {
    type: "text",
    inputmode: "url",
    value: typedHome,
    placeholder: "example.com/bomb/",
  });
  const problem = h("div", { role: "alert" });
  const picture = h("input", { type: "text", inputmode: "url" });
  const boxes = new Map<keyof ReturnType<typeof snippets>, HTMLTextAreaElement>();
  const snippet = (kind: keyof ReturnType<typeof snippets>, rows: number) => {
    const box = h("textarea", { name: kind, readonly: true, rows, onfocus: () => box.select() });
    boxes.set(kind, box);
    return h(
      "div",
      { class: "snippet" },
      field(text.kinds[kind], box, "wide"),
      copyButton(context.text, box),
    );
  };

  const saves = h("div");
  const chooser = select({
    name: "figure",
    label: text.which,
    choices: Object.fromEntries(figures.map((figure, index) => [index, figure.spec?.title ?? ""])),
    onChange(index) {
      figure = figures[Number(index)];
      choosePicture();
    },
  });
  const output = h(
    "div",
    { class: "stack" },
    [snippet("link", 2), snippet("iframe", 3), snippet("script", 3)],
    h(
      "div",
      {},
      h("p", { class: "title" }, text.pictureTitle),
      h("p", { class: "note" }, text.pictureHelp),
    ),
    [figures.length > 1 && chooser.element, saves, field(text.pictureAddress, picture, "wide")],
    [snippet("html", 2), snippet("markdown", 2)],
  );

  function choosePicture(): void {
    const name = fileName(figure?.name ?? context.state().view ?? "", "png");
    picture.value = name;
    const saveView = () => savePng(snapshot(context), name);
    fill(saves, figure ? downloads(figure) : button(context.text.save("PNG"), saveView));
    refresh();
  }

  function refresh(): void {
    typedHome = address.value;
    const home = publicHome() ?? parseHome(typedHome);
    const wrong = !home && typedHome.trim() !== "";
    fill(problem, wrong && h("p", { class: "notice error" }, text.badAddress));
    output.hidden = !home;
    if (!home) return;
    const title = context.text.labelled(
      context.text.title,
      figure?.spec?.title ?? text.fallbackTitle,
    );
    const height = Math.min(TALLEST_FRAME, host.offsetHeight);
    const made = snippets({ home, state, title, height, picture: picture.value.trim() });
    for (const [kind, box] of boxes) box.value = made[kind];
  }

  choosePicture();
  const close = button(text.close, () => dialog.close());
  const ask = [h("p", { class: "note" }, text.whyAsk), field(text.where, address, "wide"), problem];
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-label": context.text.share, oninput: refresh },
    h(
      "div",
      { class: "stack" },
      h("div", { class: "dialog-head" }, h("p", { class: "lead" }, text.title), close),
      !publicHome() && h("div", { class: "stack tight" }, ask),
      output,
    ),
  );
  return dialog;
}
