/** The whole page: an essay, a tool, or one element alone. */

import type { RenderableProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findTarget } from "../element/target.js";
import { useTheme } from "../element/theme.js";
import { isOn } from "../kit/options.js";
import { chooseLanguage, TEXTS } from "../locales/index.js";
import { TextContext } from "../ui/text.js";
import { useBuilt } from "./essay/built.js";
import { Essay } from "./essay/index.js";
import type { Look } from "./essay/parts.js";
import { essayOf } from "./essays.js";
import { Header } from "./header.js";
import { isEssay } from "./history.js";
import { useNavigator } from "./link.js";
import { FramedScreen, ToolScreen } from "./screen.js";
import { PageTextContext, pageText } from "./text.js";

/** The name of the view or the figure on screen. An essay has none. */
function useScreenName(): { name: string; tool?: string } | undefined {
  const { screen } = useNavigator().state;
  if (isEssay(screen)) return undefined;
  const { kind, name } = findTarget((option) => screen[option]);
  return kind === "view" ? { name, tool: name } : { name };
}

/** The build passes `children`, which take the place of the screen. */
export function Page({ lang, theme, children }: RenderableProps<Look>) {
  const { screen, settings } = useNavigator().state;
  const shown = useScreenName();
  const essay = essayOf(screen);
  const look = { lang, ...(settings.theme && { theme: settings.theme }) };
  const framed = isOn(settings.embed ?? "off") !== false;
  return (
    <TextContext.Provider value={TEXTS[lang]}>
      <PageTextContext.Provider value={pageText(lang)}>
        {framed && <FramedScreen screen={screen} look={look} />}
        {!framed && (
          <Header
            lang={lang}
            theme={theme}
            tool={shown?.tool}
            essay={shown ? undefined : essay.name}
          />
        )}
        {!framed && shown && <ToolScreen screen={screen} look={look} tool={shown.tool} />}
        {!framed &&
          !shown &&
          (children ?? <Essay key={essay.name} essay={essay} look={{ lang, theme }} />)}
      </PageTextContext.Provider>
    </TextContext.Provider>
  );
}

/** The page in a browser, which also keeps the document's title, language and theme. */
export function LivePage() {
  const { screen, settings } = useNavigator().state;
  const shown = useScreenName();
  const lang = chooseLanguage(settings.lang, ...navigator.languages);
  const theme = useTheme(settings.theme);
  const essay = essayOf(screen);
  const { readings } = useBuilt(essay.name);
  useLayoutEffect(() => {
    const { tools } = pageText(lang);
    const { common } = TEXTS[lang];
    const tool = tools[shown?.tool as keyof typeof tools];
    document.title = tool
      ? common.labelled(common.title, tool.title)
      : essay.tell(lang, readings).title;
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme, shown?.tool, essay]);

  // A screen reader, and the Tab key, start again from the top of a new screen.
  const place = shown?.name ?? essay;
  const before = useRef(place);
  useLayoutEffect(() => {
    if (before.current !== place) document.querySelector("main")?.focus({ preventScroll: true });
    before.current = place;
  }, [place]);
  return <Page lang={lang} theme={theme} />;
}
