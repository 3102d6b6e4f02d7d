/** What a plot is drawn with. */

export { beside, padded, roomFor, slotsIn, stacked } from "./areas.js";
export { layOut } from "./axes.js";
export { type Bar, chanceBars } from "./bars.js";
export { mark, wrapped } from "./channels.js";
export { Chart } from "./chart.js";
export { Discs } from "./discs.js";
export { explanation } from "./explanation.js";
export { Facets, Lanes, panelled, Within } from "./facets.js";
export { along, follow } from "./follow.js";
export { Labels, Paragraphs } from "./labels.js";
export { Dots, Guides, Line, On, Rects } from "./marks.js";
export { Tint } from "./paint.js";
export { uprights } from "./places.js";
export { NARROW, type Plot, type Subject } from "./plot.js";
export { Arrows, Brackets } from "./pointers.js";
export { type Box, grid, numberedSlots, type Point, polar, type Span, scalesIn } from "./scales.js";
export { Shades, shadesLegend } from "./shades.js";
export { seatShape } from "./shapes.js";
export { shared } from "./shared.js";
