/** The page's own words. They lie in each language's folder, but out of its index, which `embed.js` carries. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PageText } from "../locales/en/page.js";
import type { Lang } from "../locales/index.js";
import type { Story } from "../locales/story.js";

const files = import.meta.glob<PageText>("../locales/*/page.ts", { eager: true, import: "page" });
const essays = import.meta.glob<Story>("../locales/*/essay.ts", { eager: true, import: "essay" });

export function pageText(lang: Lang): PageText {
  return files[`../locales/${lang}/page.ts`] as PageText;
}

export function storyOf(lang: Lang): Story {
  return essays[`../locales/${lang}/essay.ts`] as Story;
}

export const PageTextContext = createContext(pageText("en"));

export function usePageText(): PageText {
  return useContext(PageTextContext);
}
