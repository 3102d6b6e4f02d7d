import type { ComponentType } from "preact";
import type { State } from "../base/state.js";
import type { Bound } from "./host.js";

/** A tool: figures and controls around one set of options, or a game. */
export interface View<Options extends State = State> {
  /** Every option, by its lower-case name. These are the only defaults. */
  defaults: Options;
  styles?: string;
  Body: ComponentType<Bound<Options>>;
}

/** Forgets the names of the options, so that all views fit one registry. */
export function defineView<Options extends State>(view: View<Options>): View {
  return view as unknown as View;
}
