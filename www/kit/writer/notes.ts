/** `notes`: marked places on a figure's main axis. */

import { noteText, roomForNotes, withNotes } from "../../plot/notes.js";
import type { Drawing, Subject } from "../../plot/plot.js";
import type { Box } from "../../plot/scales.js";
import type { Options, Written } from "./layer.js";

const room = ({ notes = [] }: Options, narrow: boolean) => roomForNotes(notes, narrow);

function under(
  { options, text }: Subject<Options, unknown>,
  box: Box,
  narrow: boolean,
  draw: (box: Box) => Drawing<Options>,
) {
  const { notes = [] } = options;
  const noting = { notes, options, narrow, outOfView: text.writer.outOfView };
  return notes.length > 0 ? withNotes(box, draw, noting) : draw(box);
}

/** This comes before a comparison, so that each of two panels has the notes. */
export function noted(figure: Written): Written {
  const { compared } = figure;
  return {
    ...figure,
    height: (narrow, options, data) => figure.height(narrow, options, data) + room(options, narrow),
    draw: (subject, box, narrow) =>
      under(subject, box, narrow, (rest) => figure.draw(subject, rest, narrow)),
    compared:
      typeof compared === "object"
        ? {
            ...compared,
            height: (narrow, sets) => compared.height(narrow, sets) + room(sets[0], narrow),
            draw: (sides, box, narrow) =>
              under(sides[0], box, narrow, (rest) => compared.draw(sides, rest, narrow)),
          }
        : compared,
  };
}

/** `alt`, and then the notes. */
export function withNotesTold(alt: string, { options, text }: Subject<Options, unknown>): string {
  const { notes = [] } = options;
  if (notes.length === 0) return alt;
  return alt.trimEnd() + text.common.betweenSentences + text.writer.marked(notes.map(noteText));
}
