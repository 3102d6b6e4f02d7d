/** The public types of `<number-bomb>`. */

export type ViewName = "odds" | "cycle" | "proof" | "explore" | "play" | "advise" | "stones";

export interface NumberBombChange {
  /** The view's name and options: set these as attributes to show the same thing. */
  state: { view: ViewName } & Record<string, string>;
  /** Whether this is one of a run of small changes, such as a drag or the moves of a game. */
  continuous: boolean;
}

/** All its options are attributes, and it follows them live. */
export interface NumberBombElement extends HTMLElement {
  /** `change` fires when the reader changes an option, and not when a script does. */
  addEventListener(
    type: "change",
    listener: (this: NumberBombElement, event: CustomEvent<NumberBombChange>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: NumberBombElement, event: HTMLElementEventMap[Type]) => void,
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
