/** Controls for declared options. Their ranges and choices come from the declaration. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fitted } from "../base/orders.js";
import type { Manner, SetOptions } from "../base/state.js";
import type { Goal } from "../solver/types.js";
import { Segmented } from "../ui/choices.js";
import { Stepper, TextField } from "../ui/fields.js";
import { useText } from "../ui/text.js";
import { type Bound, useHost } from "./host.js";
import { useLearning, wholeOf } from "./numbers.js";
import type { Task } from "./task.js";

/** A field needs no value, since it shows the text and writes the text. */
export interface FieldProps<Name extends string> {
  set: SetOptions<Record<Name, string>>;
  task?: Task<unknown> | undefined;
}

export interface ControlProps<Options> extends Bound<Options> {
  /** The work that reads the options. Its failure marks the field at fault. */
  task?: Task<unknown> | undefined;
}

/** An option as a control needs it: its declaration, its text as typed, and whether that is bad. */
export function useField(name: string, task?: Task<unknown>) {
  const { declared, typed, faults } = useHost().form;
  const invalid = task?.blames(name) || faults.some(({ field }) => field === name);
  return { ...declared[name], typed: typed[name] ?? "", invalid };
}

type ChoiceProps<Name extends string, Choice extends string> = Bound<Record<Name, Choice>> & {
  name: Name;
  label: string;
  hideLabel?: boolean;
  /** What each choice is called. */
  labels: Record<Choice, string>;
  /** The choices on offer, if fewer than the option takes. */
  only?: readonly Choice[] | undefined;
  continuous?: boolean;
};

/** An option's choices side by side. While its text names none, none is chosen. */
export function ChoiceControl<Name extends string, Choice extends string>(
  props: ChoiceProps<Name, Choice>,
) {
  const { name, label, hideLabel, labels, only, continuous } = props;
  const { choices = [], invalid } = useField(name);
  return (
    <Segmented<string>
      {...{ name, label, hideLabel }}
      choices={Object.fromEntries(
        (only ?? choices).map((choice) => [choice, labels[choice as Choice]]),
      )}
      value={invalid ? undefined : props.options[name]}
      onChange={(choice) => props.set({ [name]: choice } as never, { continuous })}
    />
  );
}

type TypedProps = Omit<Parameters<typeof TextField>[0], "value" | "onChange" | "invalid"> &
  FieldProps<never>;

/** A field that shows an option as it was typed. */
export function TypedControl({ set, task, ...field }: TypedProps) {
  const { typed, invalid } = useField(field.name, task);
  const onChange = (text: string) => set({ [field.name]: text });
  return <TextField {...field} value={typed} invalid={invalid} onChange={onChange} />;
}

/**
 * What else changes with the number of players: a tie order drops its steps for seats that leave.
 * They come back with their seats, unless the reader has chosen another rule since.
 */
export function useFitting(): (players: number) => { ties?: string } {
  const { ties } = useHost().form.values;
  const cut = useRef({ from: "", to: "" });
  return (players) => {
    if (typeof ties !== "string") return {};
    const from = ties === cut.current.to ? cut.current.from : ties;
    cut.current = { from, to: fitted(from, players) };
    return cut.current.to === ties ? {} : { ties: cut.current.to };
  };
}

interface PlayersProps extends ControlProps<{ players: number }> {
  /** A real table, whose lists say how many it seats, and must change with that number. */
  table?: { count: number; max: number; resize(count: number): object } | undefined;
}

export function PlayersControl({ options, set, task, table }: PlayersProps) {
  const { common } = useText();
  const { typed, invalid, min = 1, max = Infinity } = useField("players", task);
  const fitting = useFitting();
  // What goes with a number such as `1e1` follows once the solver has read it.
  const [unread, setUnread] = useState<string>();
  useLearning(unread === undefined ? [] : [unread]);
  function change(players: string, manner?: Manner) {
    const count = wholeOf(players);
    setUnread(count === undefined ? players : undefined);
    const fits = typeof count === "number" && count >= min && count <= max;
    set({ players, ...(fits && { ...table?.resize(count), ...fitting(count) }) }, manner);
  }
  useLayoutEffect(() => {
    if (unread !== undefined && wholeOf(unread) !== undefined) change(unread, { continuous: true });
  });
  return (
    <Stepper
      name="players"
      label={common.players}
      less={common.fewerPlayers}
      more={common.morePlayers}
      {...{ min, invalid }}
      max={table?.max ?? max}
      value={table && !invalid ? String(table.count) : typed}
      number={table?.count ?? options.players}
      onChange={change}
    />
  );
}

export function GoalControl(props: Bound<{ goal: Goal }>) {
  const { common } = useText();
  return <ChoiceControl {...props} name="goal" label={common.goal} labels={common.goals} />;
}

type SizeProps = FieldProps<"n"> & { label?: string; live?: boolean };

export function SizeControl({ set, task, label, live }: SizeProps) {
  const { common } = useText();
  return <TypedControl name="n" label={label ?? common.size} {...{ set, task, live }} />;
}
