import type { ComponentChildren } from "preact";
import { seatColour } from "../../base/palette.js";
import { rich } from "../../ui/text.js";
import { Link } from "../link.js";

/** The markup of `rich`, with `[words](?view=odds)` for a link and `[words](0)` for a seat's colour. */
export function prose(message: string): ComponentChildren {
  return message.split(/(\[.*?\]\(.*?\))/).map((part, index) => {
    if (index % 2 === 0) return rich(part);
    const [words, target = ""] = part.slice(1, -1).split("](");
    return target.startsWith("?") ? (
      <Link to={Object.fromEntries(new URLSearchParams(target))}>{words}</Link>
    ) : (
      <b class={seatColour(Number(target))}>{words}</b>
    );
  });
}
