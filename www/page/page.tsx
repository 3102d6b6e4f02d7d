/** The whole page: the essay, a tool, or one element alone. */

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Theme } from "../base/palette.js";
import { findTarget } from "../element/target.js";
import { useTheme } from "../element/theme.js";
import { isOn } from "../kit/options.js";
import { chooseLanguage, type Lang, TEXTS } from "../locales/index.js";
import { TextContext } from "../ui/text.js";
import { BuiltContext } from "./essay/built.js";
import { Essay } from "./essay/index.js";
import { Header } from "./header.js";
import { useNavigator } from "./link.js";
import { FramedScreen, ToolScreen } from "./screen.js";
import { PageTextContext, pageText, storyOf } from "./text.js";

/** The name of the view or the figure on screen. The essay has none. */
function useScreenName(): { name: string; tool?: string } | undefined {
  const { screen } = useNavigator().state;
  if (Object.keys(screen).length === 0) return undefined;
  const { kind, name } = findTarget((option) => screen[option]);
  return kind === "view" ? { name, tool: name } : { name };
}

export function Page({ lang, theme }: { lang: Lang; theme: Theme }) {
  const { screen, settings } = useNavigator().state;
  const shown = useScreenName();
  const look = { lang, ...(settings.theme && { theme: settings.theme }) };
  const framed = isOn(settings.embed ?? "off") !== false;
  return (
    <TextContext.Provider value={TEXTS[lang]}>
      <PageTextContext.Provider value={pageText(lang)}>
        {framed && <FramedScreen screen={screen} look={look} />}
        {!framed && <Header lang={lang} theme={theme} tool={shown?.tool} />}
        {!framed && shown && <ToolScreen screen={screen} look={look} tool={shown.tool} />}
        {!framed && !shown && <Essay lang={lang} theme={theme} />}
      </PageTextContext.Provider>
    </TextContext.Provider>
  );
}

/** The page in a browser, which also keeps the document's title, language and theme. */
export function LivePage() {
  const { settings } = useNavigator().state;
  const shown = useScreenName();
  const lang = chooseLanguage(settings.lang, ...navigator.languages);
  const theme = useTheme(settings.theme);
  const { readings } = useContext(BuiltContext);
  useLayoutEffect(() => {
    const { tools } = pageText(lang);
    const { common } = TEXTS[lang];
    const tool = tools[shown?.tool as keyof typeof tools];
    document.title = tool
      ? common.labelled(common.title, tool.title)
      : storyOf(lang)(readings).title;
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme, shown?.tool]);

  // A screen reader, and the Tab key, start again from the top of a new screen.
  const before = useRef(shown?.name);
  useLayoutEffect(() => {
    if (before.current !== shown?.name)
      document.querySelector("main")?.focus({ preventScroll: true });
    before.current = shown?.name;
  }, [shown?.name]);
  return <Page lang={lang} theme={theme} />;
}
