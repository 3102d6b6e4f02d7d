/** An essay's chapters: in the margin where there is room, and otherwise behind a button that stays in reach. */

import { useEffect, useRef, useState } from "preact/hooks";
import { isPlainClick } from "../../kit/link.js";
import type { Block } from "../../locales/story.js";
import { useNavigator } from "../link.js";
import { usePageText } from "../text.js";

/** The reader is in the last chapter whose heading has passed this fraction of the window's height. */
const READING_LINE = 0.3;

export function Contents({ top, blocks }: { top: string; blocks: Block[] }) {
  const [words, navigator] = [usePageText(), useNavigator()];
  const headings = blocks.filter((block) => typeof block === "object" && "id" in block);
  const entries = [{ id: top, chapter: words.top }, ...headings];
  const current = useCurrent(entries.map(({ id }) => id));
  const { menu, close } = useMenu();
  const follow = (event: MouseEvent, id: string) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    close();
    navigator.visit(navigator.state.screen, id);
  };
  const list = () => (
    <ol>
      {entries.map((entry) => (
        <li class={"section" in entry ? "section" : undefined}>
          <a
            href={`#${entry.id}`}
            aria-current={entry.id === current ? "location" : undefined}
            onClick={(event) => follow(event, entry.id)}
          >
            {"section" in entry ? entry.section : entry.chapter}
          </a>
        </li>
      ))}
    </ol>
  );
  return (
    <nav class="contents" aria-label={words.contents}>
      <div>
        <p>{words.contents}</p>
        {list()}
      </div>
      <details ref={menu}>
        <summary>
          <svg viewBox="0 0 16 16" width="16" aria-hidden="true">
            <path d="M1 3h14M1 8h14M1 13h14" />
          </svg>
          {words.contents}
        </summary>
        {list()}
      </details>
    </nav>
  );
}

/** Which of the `ids` the reader has reached. */
function useCurrent(ids: string[]): string | undefined {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const isPassed = (id: string) =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? 0) < READING_LINE * innerHeight;
    const look = () => setCurrent(ids.findLast(isPassed));
    look();
    addEventListener("scroll", look);
    return () => removeEventListener("scroll", look);
  }, [String(ids)]);
  return current;
}

/** A `<details>` that Escape closes, as does a tap anywhere else. */
function useMenu() {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  useEffect(() => {
    const stay = new AbortController();
    const isInside = ({ target }: Event) => menu.current?.contains(target as Node);
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      if (isInside(event)) menu.current?.querySelector("summary")?.focus();
      close();
    };
    addEventListener("pointerdown", (event) => isInside(event) || close(), { signal: stay.signal });
    addEventListener("keydown", onKey, { signal: stay.signal });
    return () => stay.abort();
  }, []);
  return { menu, close };
}
