import type { ComponentType } from "preact";
import type { Bound } from "./host.js";
import type { Declared, Values } from "./options.js";

/** A tool: figures and controls around one set of options, or a game. */
export interface View<Options extends Declared = Declared> {
  options: Options;
  styles?: string;
  Body: ComponentType<Bound<Values<Options>>>;
}

/** Forgets the names of the options, so that all views fit one registry. */
export function defineView<Options extends Declared>(view: View<Options>): View {
  return view as unknown as View;
}
