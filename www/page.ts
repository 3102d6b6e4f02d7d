/** `dist/index.html`: the essay, or one view alone. It owns the address, which elements never touch. */

import "./embed.js";
import "./styles/theme.css";
import "./styles/page.css";
import { resolveTheme, systemDark } from "./element/theme.js";
import type { NumberBombChange } from "./element/types.js";
import { chooseLanguage } from "./messages/catalogue.js";
import { common } from "./messages/common.js";
import { setUpEssay } from "./page/essay.js";
import { showAlone } from "./page/framed.js";
import { PageHistory } from "./page/history.js";
import { holdInView, isOnScreen } from "./page/scroll.js";
import { setHome } from "./share/address.js";
import { start } from "./solver/client.js";

// It loads while the page is laid out. The views report any failure.
start().catch(() => {});

const history = new PageHistory((before) => {
  apply();
  const { view, views } = history.state;
  const changed = (name: string) =>
    JSON.stringify(views[name] ?? {}) !== JSON.stringify(before.views[name] ?? {});
  // Undoing a change leaves the reader where it can be seen. Undoing a jump jumps back.
  const undone = [before.view, view].find((name) => name && changed(name));
  if (!undone && view !== before.view) holdInView(view ?? "cycle");
  else if (undone && !isOnScreen(undone)) holdInView(undone);
});
const { view, settings } = history.state;
const alone = !["0", "false"].includes(settings.embed ?? "0");
const translate = alone ? showAlone(view ?? "odds") : setUpEssay(history, apply);

setHome(location.href);
apply();
holdInView(view);
systemDark.addEventListener("change", apply);
document.addEventListener("change", (event) => {
  if (event instanceof CustomEvent) history.record(event.detail as NumberBombChange);
});

/** Makes the document match the page's state. */
function apply(): void {
  const { views, settings } = history.state;
  const lang = chooseLanguage(settings.lang, ...navigator.languages);
  document.title = common[lang].title;
  document.documentElement.lang = lang;
  document.documentElement.dataset.theme = resolveTheme(settings.theme);
  translate(lang);
  for (const element of document.querySelectorAll("number-bomb")) {
    const view = element.getAttribute("view") ?? "";
    const wanted = { ...views[view], view, lang, ...(settings.theme && { theme: settings.theme }) };
    for (const name of element.getAttributeNames())
      if (!(name in wanted)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) element.setAttribute(name, value);
  }
}
