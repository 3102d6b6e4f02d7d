/** The public types of `<number-bomb>`. */

export type ViewName = "odds" | "cycle" | "proof" | "explore" | "play" | "advise" | "stones";

/** Which attribute names what an element shows. */
export type Shows = "view" | "figure";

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
