/** Small plots inside a plot. */

import { sum, ticks } from "d3-array";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Colour } from "../base/palette.js";
import { padded } from "./areas.js";
import { boxOf, type Channel, itemsOf, read, type Sized, wrapped } from "./channels.js";
import { Labels } from "./labels.js";
import { Guides, On, ScalesContext } from "./marks.js";
import { type Box, grid, type Measures, type Scales, type Span, scalesIn } from "./scales.js";

interface Facet<Item> extends Sized<Item> {
  scales?: Channel<Item, Measures>;
}

/** The scales inside one item's rectangle. */
export function facetOf<Item>(parent: Scales, facet: Facet<Item>, item: Item): Scales {
  const box = boxOf(parent, facet, item);
  return { ...scalesIn(box, read(facet.scales, item)), outer: parent.outer };
}

/** Gives each item's rectangle scales of its own, and draws marks on them. */
export function Facets<Item>(props: Facet<Item> & { children(item: Item): ComponentChildren }) {
  const parent = useContext(ScalesContext);
  return itemsOf(props).map((item) => (
    <On scales={facetOf(parent, props, item)}>{props.children(item)}</On>
  ));
}

/** A single facet. */
export function Within(props: Omit<Facet<undefined>, "data"> & { children: ComponentChildren }) {
  return <On scales={facetOf(useContext(ScalesContext), props, undefined)}>{props.children}</On>;
}

interface Panels<Item> {
  /** How many stand in a row. */
  across: number;
  scales: Measures;
  /** The shared axes: what x is, and some values of y with their labels. */
  x: string;
  y: [at: number, label: string][];
  heading(item: Item): { title: string; note: string; colour: Colour };
  marks(item: Item): ComponentChildren;
}

/** The pixels around a panel, with its heading above, and around them all for the axes. */
const PANEL = { top: 48, right: 6, bottom: 4, left: 6 };
const PANEL_AXES = { left: 32, right: -PANEL.right, bottom: 20 };

/** A headed panel for each item, all on the same scales. A cursor can follow a mark on its `facets`. */
export function panelled<Item>(box: Box, data: Item[], { across, scales, ...spec }: Panels<Item>) {
  const cells = grid(padded(box, PANEL_AXES), across, Math.ceil(data.length / across));
  const facets = data.map((_, at) =>
    facetOf(cells, { ...wrapped(across), margin: PANEL, scales }, at),
  );
  const panel = (item: Item, at: number) => {
    const { title, note, colour } = spec.heading(item);
    const ticks = { data: at % across ? [] : spec.y, size: 11, colour: "muted" } as const;
    return (
      <On scales={facets[at] ?? cells}>
        <Labels text={title} anchor="start" side="above" dy={-22.5} size={13} bold />
        <Labels text={note} anchor="start" side="above" dy={-7} colour={colour} />
        {spec.marks(item)}
        <Labels {...ticks} y={([y]) => y} text={([, label]) => label} side="left" />
      </On>
    );
  };
  const marks = (
    <On scales={cells}>
      {data.map(panel)}
      <Labels text={spec.x} side="below" colour="muted" />
    </On>
  );
  return { marks, facets };
}

interface LanesProps<Item> {
  data: readonly Item[];
  domain(item: Item): Span;
  format(value: number): string;
  /** Whether ticks fall on whole numbers only. */
  whole?: boolean;
  /** Written above the lane. */
  heading(item: Item): string;
  colour(item: Item): Colour;
  children(item: Item, domain: Span): ComponentChildren;
}

/** The pixels above each lane for its heading, under the last, and between two ticks. */
const LANE = { head: 19, foot: 4, tickPitch: 22 };

/** Facets that share the x scale. Each is as tall as its domain is long, so that they compare. */
export function Lanes<Item>(props: LanesProps<Item>) {
  const { data, domain, format, whole, heading, colour, children } = props;
  const { x, box } = useContext(ScalesContext);
  const length = (item: Item) => domain(item)[1] - domain(item)[0];
  const unit = (box.height - LANE.foot - LANE.head * data.length) / (sum(data, length) || 1);
  let bottom = box.top;
  return data.map((item) => {
    const lane = { ...box, top: bottom + LANE.head, height: unit * length(item) };
    bottom = lane.top + lane.height;
    const round = ticks(...domain(item), lane.height / LANE.tickPitch);
    const values = whole ? round.filter(Number.isInteger) : round;
    return (
      <On scales={{ ...scalesIn(lane, { y: { domain: domain(item) } }), x }}>
        <Guides y={values} colour="line" />
        <Labels data={values} y={(at) => at} text={format} side="left" colour="muted" />
        <Labels
          data={[item]}
          text={heading}
          colour={colour}
          anchor="start"
          side="above"
          dx={4}
          bold
        />
        {children(item, domain(item))}
      </On>
    );
  });
}
