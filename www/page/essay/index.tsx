/** An essay: a language's story, with live figures between its paragraphs. */

import { useState } from "preact/hooks";
import type { Block } from "../../locales/story.js";
import { usePageText } from "../text.js";
import { useBuilt } from "./built.js";
import { Contents } from "./contents.js";
import { LiveExhibit } from "./exhibit.js";
import type { EssayPlan, Look } from "./parts.js";
import { prose } from "./prose.js";

export function Essay({ essay, look }: { essay: EssayPlan; look: Look }) {
  const words = usePageText();
  const built = useBuilt(essay.name);
  const [readings, setReadings] = useState(built.readings);
  const onRead = (name: string, reading: unknown) =>
    setReadings((known) =>
      JSON.stringify(known[name]) === JSON.stringify(reading)
        ? known
        : { ...known, [name]: reading },
    );
  const { title, blocks } = essay.tell(look.lang, readings);
  const part = (name: string) => ({ key: name, name, look, built: built.data[name] });

  const show = (block: Block) => {
    if (typeof block === "string") return <p>{prose(block)}</p>;
    if ("id" in block) {
      const [Heading, text] =
        "chapter" in block ? (["h2", block.chapter] as const) : (["h3", block.section] as const);
      return (
        <Heading id={block.id} tabIndex={-1}>
          {text}
        </Heading>
      );
    }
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
    if ("rule" in block)
      return (
        <p class="finding">
          <b>{words.rule}</b> {prose(block.rule)}
        </p>
      );
    if ("figure" in block) {
      const exhibit = essay.exhibits[block.figure];
      return (
        exhibit && (
          <LiveExhibit
            {...part(block.figure)}
            exhibit={exhibit}
            still={built.stills[block.figure]}
            onRead={(reading) => onRead(block.figure, reading)}
          />
        )
      );
    }
    const Body = essay.inserts[block.insert]?.Body;
    return Body && <Body {...part(block.insert)} readings={readings} />;
  };
  return (
    <main id={essay.name} tabIndex={-1}>
      {essay.styles && <style dangerouslySetInnerHTML={{ __html: essay.styles }} />}
      <Contents top={essay.name} blocks={blocks} />
      <article class="essay">
        <h1>{title}</h1>
        {blocks.map(show)}
      </article>
    </main>
  );
}
