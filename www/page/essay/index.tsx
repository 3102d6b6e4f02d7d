/** The essay: a language's story, with live figures between its paragraphs. */

import { h } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Theme } from "../../base/palette.js";
import { followFont } from "../../element/font.js";
import type { Lang } from "../../locales/index.js";
import type { Block } from "../../locales/story.js";
import { Checker } from "../../views/proof/checker.js";
import { storyOf, usePageText } from "../text.js";
import { BuiltContext } from "./built.js";
import { Exhibit } from "./exhibit.js";
import type { ExhibitName } from "./exhibits.js";
import { prose } from "./prose.js";

const ROUND = { view: "play", seats: "person,perfect,perfect", high: "20", setup: "off" };

export function Essay({ lang, theme }: { lang: Lang; theme: Theme }) {
  const words = usePageText();
  const [readings, setReadings] = useState(useContext(BuiltContext).readings);
  const onRead = (name: ExhibitName, reading: unknown) =>
    setReadings((known) =>
      JSON.stringify(known[name]) === JSON.stringify(reading)
        ? known
        : { ...known, [name]: reading },
    );
  const { title, blocks } = storyOf(lang)(readings);

  const show = (block: Block) => {
    if (typeof block === "string") return <p>{prose(block)}</p>;
    if ("chapter" in block) return <h2 id={block.id}>{block.chapter}</h2>;
    if ("figure" in block)
      return <Exhibit key={block.figure} name={block.figure} {...{ lang, theme, onRead }} />;
    if ("list" in block)
      return (
        <ul>
          {block.list.map((item) => (
            <li>{prose(item)}</li>
          ))}
        </ul>
      );
    if ("standing" in block)
      return (
        <p class={`finding ${block.standing}`}>
          <b>{words.standings[block.standing]}</b> {prose(block.text)}
        </p>
      );
    return block.insert === "checker" ? (
      <div key="checker" ref={followFont} class="frame">
        <Checker period={readings.opening} />
      </div>
    ) : (
      <div key="round" class="round">
        {globalThis.customElements ? (
          h("number-bomb" as string, { ...ROUND, lang, theme })
        ) : (
          <p>{words.needsScript}</p>
        )}
      </div>
    );
  };
  return (
    <main tabIndex={-1}>
      <article class="essay">
        <h1>{title}</h1>
        {blocks.map(show)}
      </article>
    </main>
  );
}
