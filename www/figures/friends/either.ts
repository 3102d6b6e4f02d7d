/** One figure out of two: for perfect players, and for a real table. */

import { PlayersControl } from "../../kit/controls.js";
import type { Figure } from "../../kit/figure.js";
import type { Declared, Values } from "../../kit/options.js";
import type { Ask } from "../../kit/task.js";
import type { Overlay } from "../../plot/overlay.js";
import type { Plot } from "../../plot/plot.js";
import type { SeatingReport } from "../../solver/operations/seating.js";
import { TablePlayers } from "./players.js";
import { habitsOf, isPlain, type TableOptions, tableCaption } from "./table.js";

export interface Seated {
  seating: SeatingReport;
}

/** What a figure does differently at a real table. Its caption names that table. */
export interface AtTable<Options, Data extends Seated>
  extends Pick<Plot<Options, Data>, "describe" | "draw">,
    Partial<Pick<Plot<Options, Data>, "title" | "height">> {
  load(ask: Ask, options: Options): Promise<Data>;
}

export function isSeated<Data extends Seated>(data: Data | object): data is Data {
  return "seating" in data;
}

/**
 * `plain` with the options in `more`, and an `overlay` for two sets of them.
 * While they leave the players perfect, it is unchanged. Data
 * is drawn by the half that loaded it, since it may outlast its options for a moment.
 */
export function either<
  Spec extends Declared,
  More extends Declared,
  Own,
  Both,
  Plain,
  Real extends Seated,
>(
  plain: Figure<Spec, Plain>,
  more: More,
  real: AtTable<Own, Real>,
  overlay?: Overlay<Both, NoInfer<Plain | Real>>,
): Figure<Spec & More, Plain | Real> {
  type Options = Values<Spec> & TableOptions;
  const other = {
    ...plain,
    ...real,
    caption: tableCaption,
    hint: undefined,
  } as unknown as typeof plain;
  const asked = (options: Options) => (isPlain(options) ? plain : other);
  const loaded = (data: Plain) => (isSeated(data as object) ? other : plain);
  const counted = (options: Options) => ({ ...options, players: habitsOf(options).length });
  const figure: Figure<Spec, Plain, Options> = {
    ...(plain as unknown as Figure<Spec, Plain, Options>),
    options: { ...plain.options, ...more },
    inputs: [...plain.inputs, ...Object.keys(more)],
    load: (ask, options, show) => asked(options).load(ask, counted(options), show),
    title: (text, options) => asked(options).title(text, options),
    caption: (text, options) => asked(options).caption?.(text, options) ?? "",
    hint: (text, options) => asked(options).hint?.(text, options) ?? "",
    height: (narrow, options) => asked(options).height(narrow, options),
    describe: (subject) => loaded(subject.data).describe(subject),
    draw: (subject, box, narrow) => loaded(subject.data).draw(subject, box, narrow) as never,
    compared: overlay as never,
    controls: { ...plain.controls, players: TablePlayers } as never,
    ...((plain.Handle as unknown) === PlayersControl && { Handle: TablePlayers as never }),
  };
  return figure as unknown as Figure<Spec & More, Plain | Real>;
}
