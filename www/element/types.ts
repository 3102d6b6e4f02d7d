/** The public types of `<number-bomb>`. */

import type { Odds } from "../api/odds.js";
import type { Period, Solution } from "../api/table.js";
import type { Exact } from "../api/types.js";

export type ViewName = "odds" | "cycle" | "proof" | "explore" | "play" | "advise" | "stones";

/** Which attribute names what an element shows. */
export type Shows = "view" | "figure" | "value";

/** A figure's data, as Share saves it. The headings are in the element's language. */
export interface FigureTable {
  readonly columns: string[];
  readonly rows: (Exact | string)[][];
}

/**
 * What `solve`, `odds` or `period` returns for the element's options, or else a figure's data.
 * `"counts" in result`, and likewise `chances`, `period` and `rows`, tells them apart.
 */
export type NumberBombResult =
  | ((Solution | Odds) & {
      /** In a figure with `compare`: the same for the second set of options. */
      compared?: Solution | Odds;
    })
  | Period
  | FigureTable;

export interface NumberBombChange<Kind extends Shows = "view"> {
  /** The `view` or the `figure`, and its options: set these as attributes to show the same thing. */
  state: (Kind extends "view" ? { view: ViewName } : { figure: string }) & Record<string, string>;
  /** Whether this is one of a run of small changes, such as a drag or the moves of a game. */
  continuous: boolean;
}

/**
 * All its options are attributes, and it follows them live. For one that shows a figure, write
 * `querySelector<NumberBombElement<"figure">>(…)`.
 */
export interface NumberBombElement<Kind extends Shows = "view"> extends HTMLElement {
  /** What it shows. It is `null` until the options as they are now have an answer. */
  readonly result: NumberBombResult | null;
  /** `result` fires with each new result, and with `null` when there will be none. */
  addEventListener(
    type: "result",
    listener: (this: NumberBombElement<Kind>, event: CustomEvent<NumberBombResult | null>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** `change` fires when the reader changes an option, and not when a script does. */
  addEventListener(
    type: "change",
    listener: (this: NumberBombElement<Kind>, event: CustomEvent<NumberBombChange<Kind>>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: NumberBombElement<Kind>, event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "number-bomb": NumberBombElement;
  }
}
