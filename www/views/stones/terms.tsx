/** Words of art, which lead to their places in the lesson. */

import type { ComponentChildren } from "preact";
import { homeLink } from "../../kit/address.js";
import { LessonLink } from "../../kit/lesson.js";
import { useText } from "../../ui/text.js";

/** A message with `**strong**` parts, in which each word of art is a link where it first comes. */
export function Termed({ message }: { message: string }) {
  const { stonesTerms } = useText();
  // A host's own bundle has no page to lead to.
  const unlinked = new Set(
    homeLink({}) ? (Object.keys(stonesTerms) as (keyof typeof stonesTerms)[]) : [],
  );
  const linked = (words: string): ComponentChildren => {
    for (const anchor of unlinked) {
      const found = stonesTerms[anchor].exec(words);
      if (!found) continue;
      unlinked.delete(anchor);
      const [before, after] = [
        words.slice(0, found.index),
        words.slice(found.index + found[0].length),
      ];
      return [linked(before), <LessonLink anchor={anchor}>{found[0]}</LessonLink>, linked(after)];
    }
    return words;
  };
  return message
    .split("**")
    .map((part, index) => (index % 2 ? <strong>{linked(part)}</strong> : linked(part)));
}
