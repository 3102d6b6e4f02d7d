/** The contract between the element and the views it can show. */

import type { Lang } from "../messages/catalogue.js";
import type { CommonText } from "../messages/common.js";
import type { Figure } from "../plot/figure.js";

/** Options by name. The same strings are the element's attributes and a link's query. */
export type State = Record<string, string>;

export interface Context<Options = unknown> {
  /** The view's own node. */
  readonly root: HTMLElement;
  readonly lang: Lang;
  readonly text: CommonText;
  /** Aborted when the view is taken down. */
  readonly signal: AbortSignal;
  /** The current attributes over the view's defaults, exactly as they were typed. */
  readonly options: Readonly<Options>;
  /** Whether the options came from the reader, rather than from a link or the host page. */
  readonly asked: boolean;
  /** The view's figures, which add themselves. */
  readonly figures: Set<Figure>;
  /**
   * Changes options on the reader's behalf, after which `update` runs. A run of `continuous`
   * changes, such as a drag or the moves of a game, is one step of the Back button.
   */
  set(patch: Partial<Options>, how?: { continuous: boolean }): void;
  /** What a link needs to show this view as it is now. */
  state(): State;
}

export interface View<Options = State> {
  /** Every option, by its lower-case name. These are the only defaults. */
  defaults: Options;
  styles?: string;
  /** Builds the view in `context.root`. `update` runs at once, and after each change of options. */
  create(context: Context<Options>): { update(): void };
}

export function defineView<Options extends State>(view: View<Options>): View {
  return view as unknown as View;
}
