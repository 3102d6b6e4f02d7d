/** The patterns as cards with a glyph and a formula, beside the wheel that orders them. */

import type { Context } from "../../element/view.js";
import { Figure } from "../../plot/figure.js";
import { line } from "../../plot/marks.js";
import type { Pattern } from "../../solver/operations/survey.js";
import { button } from "../../ui/controls.js";
import { fill, h, refill, svg } from "../../ui/dom.js";
import { signed } from "../../ui/format.js";
import { formula, prose } from "../../ui/math.js";
import { colour } from "../../ui/seats.js";
import { chosenPattern, type Scene, sizeAt } from "./scene.js";
import { wheel } from "./wheel.js";

/** With more seats than this, a formula for each is too long for a card. */
const FORMULAS_UP_TO = 4;
const GLYPH = { width: 54, height: 34 };

export function patternsPart(context: Context) {
  const figure = new Figure(context, "wheel");
  const intro = h("div");
  const cards = h("div", { class: "patterns" });
  const element = h(
    "div",
    { class: "columns", hidden: true },
    h("div", { class: "stack tight" }, intro, cards),
    figure.element,
  );

  function show(scene: Scene): void {
    const { text, survey } = scene;
    const { cycle } = survey;
    const { players } = survey.status.rules;
    element.hidden = !cycle;
    figure.show(cycle ? wheel(scene, cycle) : undefined);
    if (!cycle) return;
    const tallest = Math.max(1, ...cycle.patterns.flatMap(({ offsets }) => offsets.map(Math.abs)));
    const card = (pattern: Pattern, index: number) => {
      const counts = pattern.extra.map((extra) => (extra ? `m${signed(extra)}` : "m")).join(",");
      const size = `n=${players}m${pattern.remainder ? `+${pattern.remainder}` : ""}`;
      const content = [
        patternToken(scene, index),
        glyph(pattern, tallest),
        h(
          "span",
          { class: "formulas" },
          players <= FORMULAS_UP_TO && formula(counts),
          h("span", { class: "note" }, formula(size)),
        ),
      ];
      const choose = () => scene.choose(sizeAt(scene, cycle.positions.indexOf(index)));
      return button(content, choose, { "aria-current": index === chosenPattern(scene) && "true" });
    };
    fill(
      intro,
      h("p", { class: "title" }, text.patternsTitle(cycle.patterns.length)),
      h("p", { class: "note" }, prose(text.patternsCaption(players <= FORMULAS_UP_TO))),
    );
    refill(cards, cycle.patterns.map(card));
  }

  return { element, show };
}

/** A pattern's name on its colour. */
export function patternToken({ names, colours }: Scene, index: number): HTMLElement {
  return h("span", { class: `badge token ${colours[index]}` }, h("span", {}, names[index]));
}

/** A bar for each seat, up or down from a fair share. */
function glyph({ offsets }: Pattern, tallest: number): SVGElement {
  const pitch = GLYPH.width / offsets.length;
  const middle = GLYPH.height / 2;
  const bars = offsets.map((offset, seat) => {
    const height = Math.max(2, (Math.abs(offset) / tallest) * middle);
    const y = offset > 0 ? middle - height : middle - (offset ? 0 : 1);
    return svg("rect", {
      class: `solid ${colour(seat)}`,
      x: (seat + 0.15) * pitch,
      y,
      width: 0.7 * pitch,
      height,
    });
  });
  return svg(
    "svg",
    { ...GLYPH, "aria-hidden": "true" },
    line([0, middle], [GLYPH.width, middle], "cursor muted"),
    bars,
  );
}
