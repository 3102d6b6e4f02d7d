/** The essay around the views: its prose, its contents bar, and the language and theme switches. */

import { resolveTheme } from "../element/theme.js";
import { LANGUAGES, type Lang } from "../messages/catalogue.js";
import { essayText } from "../messages/essay.js";
import { button } from "../ui/controls.js";
import { fill, h, rich } from "../ui/dom.js";
import { findView } from "../views/index.js";
import { examplePicture } from "./example.js";
import type { PageHistory } from "./history.js";
import { holdInView, watchSections } from "./scroll.js";

/** Builds the header once, and returns the function that brings all text up to date. */
export function setUpEssay(history: PageHistory, onSettings: () => void): (lang: Lang) => void {
  const configure = (settings: Record<string, string>) => {
    history.configure(settings);
    onSettings();
  };
  const isDark = () => resolveTheme(history.state.settings.theme) === "dark";
  const theme = button("◐", () => configure({ theme: isDark() ? "light" : "dark" }));
  const language = h(
    "select",
    { onchange: () => configure({ lang: language.value }) },
    Object.entries(LANGUAGES).map(([value, name]) => h("option", { value, lang: value }, name)),
  );
  const sections = [...document.querySelectorAll("section")];
  const links = sections.map(({ id }) =>
    h("a", {
      onclick(event) {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        history.visit(id);
        holdInView(id, { focus: true });
      },
    }),
  );
  const [nav, example] = [find("nav"), find("#example")];
  fill(nav, links);
  fill(find(".settings"), language, theme);
  watchSections(sections, links);

  const { view } = history.state;
  // An element is the one place that explains an unknown view.
  if (view && !findView(view)) find("main").prepend(h("number-bomb", { view }));

  let shown: Lang | undefined;
  return (lang) => {
    const text = essayText[lang];
    theme.setAttribute("aria-pressed", String(isDark()));
    sections.forEach(({ id }, index) => {
      const query = new URLSearchParams({ view: id, ...history.state.settings });
      links[index]?.setAttribute("href", `?${query}`);
      links[index]?.replaceChildren(text.sections[id as keyof typeof text.sections]);
    });
    if (lang === shown) return;
    shown = lang;
    for (const [key, message] of Object.entries(text.prose))
      fill(find(`[data-text=${key}]`), rich(message));
    fill(example, examplePicture(text));
    language.value = lang;
    nav.setAttribute("aria-label", text.contents);
    language.setAttribute("aria-label", text.language);
    theme.setAttribute("aria-label", text.darkTheme);
  };
}

function find(selector: string): Element {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`index.html has no ${selector}`);
  return element;
}
