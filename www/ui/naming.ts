/** What the controls on screen call their options, so that a message can use the same words. */

import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Roster, useEntry, useRoster } from "./roster.js";

export interface Naming {
  name: string;
  label: string;
}

export const NamingContext = createContext(new Roster<Naming>());

/** Says that a control with this label sets the option `name`. */
export function useNaming({ name, label }: Naming): void {
  const naming = useMemo(() => ({ name, label }), [name, label]);
  useEntry(useContext(NamingContext), naming);
}

/** The label of the control that sets an option, if there is one on screen. */
export function useLabel(option: string | undefined): string | undefined {
  return useRoster(useContext(NamingContext)).find(({ name }) => name === option)?.label;
}
