/** A figure as a writer can have it: under their heading, with their names, emphasis and comparison. */

import type { Figure } from "../figure.js";
import { type Declared, text } from "../options.js";
import { refusingTables } from "../seating.js";
import { named } from "./names.js";
import { type WriterOptions, writerOptions } from "./options.js";

/**
 * `figure` with all the options that it has when it stands alone. Each of the writer's is a layer
 * around it, which changes nothing while its option is empty.
 */
export function forWriters(figure: Figure): Figure {
  const layered = named(figure as unknown as Figure<Declared, object, WriterOptions>);
  const written: typeof layered = {
    ...layered,
    options: {
      ...refusingTables(figure.options),
      ...writerOptions(figure.options, figure.takes),
      caption: text(),
      controls: text(),
    },
    title: (text, options, data) => options.heading || layered.title(text, options, data),
  };
  return written as unknown as Figure;
}
