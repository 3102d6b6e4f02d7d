/** `dist/index.html`: the essay, or one view alone. It owns the address, which elements never touch. */

import "./embed.js";
import "./styles/theme.css";
import "./styles/page.css";
import { resolveTheme, systemDark } from "./element/theme.js";
import type { NumberBombChange } from "./element/types.js";
import { chooseLanguage } from "./messages/catalogue.js";
import { showAlone } from "./page/framed.js";
import { PageHistory } from "./page/history.js";
import { setHome } from "./share/address.js";

const history = new PageHistory(apply);

setHome(location.href);
showAlone(history.state.view ?? "odds");
apply();
systemDark.addEventListener("change", apply);
document.addEventListener("change", (event) => {
  if (event instanceof CustomEvent) history.record(event.detail as NumberBombChange);
});

/** Makes the document match the page's state. */
function apply(): void {
  const { views, settings } = history.state;
  const lang = chooseLanguage(settings.lang, ...navigator.languages);
  document.documentElement.lang = lang;
  document.documentElement.dataset.theme = resolveTheme(settings.theme);
  for (const element of document.querySelectorAll("number-bomb")) {
    const view = element.getAttribute("view") ?? "";
    const wanted = { ...views[view], view, lang, ...(settings.theme && { theme: settings.theme }) };
    for (const name of element.getAttributeNames())
      if (!(name in wanted)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) element.setAttribute(name, value);
  }
}
