import { Within } from "./facets.js";
import { Paragraphs } from "./labels.js";
import { On, Rects } from "./marks.js";
import { type Box, scalesIn } from "./scales.js";

/** A drawing for when there is nothing to draw: it says why. */
export function explanation(box: Box, text: string) {
  const marks = (
    <On scales={scalesIn(box)}>
      <Rects colour="wash" />
      <Within margin={16}>
        <Paragraphs data={[{ text, size: 14 }]} />
      </Within>
    </On>
  );
  return { marks };
}
