import type { ComponentChildren } from "preact";
import { seatColour } from "../../base/palette.js";
import { rich } from "../../ui/text.js";
import { Link } from "../link.js";

/**
 * The markup of `rich`, with backticks for code, `[words](?view=odds)` or `[words](?#proof)` for a
 * link, `[words](=id)` where a word is defined, and `[words](0)` or `[words](good)` for a
 * seat's colour or another of the palette.
 */
export function prose(message: string): ComponentChildren {
  return message.split(/(\[.*?\]\(.*?\)|`.*?`)/).map((part, index) => {
    if (index % 2 === 0) return rich(part);
    if (part.startsWith("`")) return <code>{part.slice(1, -1)}</code>;
    const [words, target = ""] = part.slice(1, -1).split("](");
    if (target.startsWith("?")) {
      const [query, anchor] = target.split("#");
      return (
        <Link to={Object.fromEntries(new URLSearchParams(query))} anchor={anchor}>
          {words}
        </Link>
      );
    }
    return target.startsWith("=") ? (
      <dfn id={target.slice(1)} tabIndex={-1}>
        {words}
      </dfn>
    ) : (
      <b class={/^\d/.test(target) ? seatColour(Number(target)) : target}>{words}</b>
    );
  });
}
