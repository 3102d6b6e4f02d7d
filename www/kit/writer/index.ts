/** A figure as a writer can have it: under their heading, with their names, emphasis and comparison. */

import type { Figure } from "../figure.js";
import { text } from "../options.js";
import { refusingTables } from "../seating.js";
import { compared } from "./compare.js";
import { highlighted } from "./highlight.js";
import type { Written } from "./layer.js";
import { named } from "./names.js";
import { noted, withNotesTold } from "./notes.js";
import { writerOptions } from "./options.js";

/**
 * `figure` with all the options that it has when it stands alone. Each of the writer's is a layer
 * around it, which changes nothing while its option is empty.
 */
export function forWriters(figure: Figure): Figure {
  const layered = named(highlighted(compared(noted(figure as unknown as Written))));
  const written: Written = {
    ...layered,
    options: {
      ...refusingTables(figure.options),
      ...writerOptions(figure.options, figure.takes),
      caption: text(),
      controls: text(),
    },
    title: (text, options, data) => options.heading || layered.title(text, options, data),
    describe(subject) {
      const description = layered.describe(subject);
      return { ...description, alt: withNotesTold(description.alt, subject) };
    },
  };
  return written as unknown as Figure;
}
