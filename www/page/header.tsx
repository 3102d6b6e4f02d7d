/** The way to every screen, and the switches for language and theme. */

import type { Theme } from "../base/palette.js";
import type { State } from "../base/state.js";
import { LESSON } from "../kit/lesson.js";
import { LANGUAGES, type Lang, TEXTS } from "../locales/index.js";
import { useText } from "../ui/text.js";
import { Link, useNavigator } from "./link.js";
import { usePageText } from "./text.js";

/** How the menu first opens a tool, where its defaults are dull. */
const OPENINGS: Record<string, State> = { odds: { players: "6" } };

export function Header({
  lang,
  theme,
  tool,
  essay,
}: {
  lang: Lang;
  theme: Theme;
  tool?: string | undefined;
  essay?: string | undefined;
}) {
  const [{ common }, words] = [useText(), usePageText()];
  const navigator = useNavigator();
  const tools = () =>
    Object.entries(words.tools).map(([view, { name }]) => (
      <Link to={{ view, ...(!navigator.kept[view] && OPENINGS[view]) }} current={view === tool}>
        {name}
      </Link>
    ));
  const isLesson = essay === LESSON.essay;
  const links = () => [
    ...tools(),
    <Link to={LESSON} current={isLesson}>
      {words.lesson.name}
    </Link>,
  ];
  return (
    <header>
      <Link to={{}} class="home">
        {common.title}
      </Link>
      <nav aria-label={words.menu}>
        <div class="row">{links()}</div>
        {/* The key closes it on arrival. */}
        <details key={tool ?? essay}>
          <summary>{words.menu}</summary>
          <div>{links()}</div>
        </details>
      </nav>
      <span class="switch">
        <svg viewBox="0 0 24 24" width="22" aria-hidden="true">
          <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18M3.5 9h17M3.5 15h17" />
        </svg>
        <select
          aria-label={words.language}
          value={lang}
          onChange={(event) => navigator.configure({ lang: event.currentTarget.value })}
        >
          {LANGUAGES.map((tag) => (
            <option value={tag} lang={tag}>
              {TEXTS[tag].name}
            </option>
          ))}
        </select>
      </span>
      <button
        type="button"
        class="switch"
        aria-label={words.darkTheme}
        aria-pressed={theme === "dark"}
        onClick={() => navigator.configure({ theme: theme === "dark" ? "light" : "dark" })}
      >
        <svg viewBox="0 0 24 24" width="22" aria-hidden="true">
          <circle cx="12" cy="12" r="9" />
          <path d="M12 3a9 9 0 0 1 0 18z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}
