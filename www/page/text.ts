/** The page's own words. They lie in each language's folder, but out of its index, which `embed.js` carries. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PageText } from "../locales/en/page.js";
import type { Lang } from "../locales/index.js";

const files = import.meta.glob<PageText>("../locales/*/page.ts", { eager: true, import: "page" });

export function pageText(lang: Lang): PageText {
  return files[`../locales/${lang}/page.ts`] as PageText;
}

export const PageTextContext = createContext(pageText("en"));

export function usePageText(): PageText {
  return useContext(PageTextContext);
}
