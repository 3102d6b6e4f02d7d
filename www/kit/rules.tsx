/** The controls for the options that most figures and views share: the rules and the size. */

import type { Rules, TieRule } from "../solver/types.js";
import { Segmented } from "../ui/choices.js";
import { Stepper, TextField } from "../ui/fields.js";
import { useText } from "../ui/text.js";
import type { Bound } from "./host.js";
import { readWord } from "./options.js";
import type { Task } from "./task.js";

export const DEFAULT_RULES = { goal: "avoid", ties: "hurt-next" };
export const RULE_NAMES = ["players", "goal", "ties"] as const;

export const TIE_RULES: TieRule[] = ["hurt-next", "help-next", "lowest", "random"];

export type RuleOptions = Record<(typeof RULE_NAMES)[number], string>;

export interface ControlProps<Options> extends Bound<Options> {
  /** The work that reads the options. Its failure marks the field at fault. */
  task?: Task<unknown>;
  /** What the solver made of the rules, in case they are spelled unusually. */
  rules?: Rules | undefined;
}

export function PlayersControl(props: ControlProps<{ players: string }> & { max?: number }) {
  const { options, set, task, max = 64 } = props;
  const { common } = useText();
  return (
    <Stepper
      name="players"
      label={common.players}
      min={2}
      max={max}
      less={common.fewerPlayers}
      more={common.morePlayers}
      value={options.players}
      invalid={task?.blames("players")}
      onChange={(players) => set({ players })}
    />
  );
}

export function GoalControl({ options, set, rules }: ControlProps<{ goal: string }>) {
  const { common } = useText();
  return (
    <Segmented
      name="goal"
      label={common.goal}
      choices={common.goals}
      value={rules?.goal ?? readWord(options.goal)}
      onChange={(goal) => set({ goal })}
    />
  );
}

/** `among` is for a part that does not take every tie rule. */
export function TiesControl(props: ControlProps<{ ties: string }> & { among?: TieRule[] }) {
  const { options, set, rules, among = TIE_RULES } = props;
  const { common } = useText();
  return (
    <Segmented
      name="ties"
      label={common.ties}
      choices={Object.fromEntries(among.map((ties) => [ties, common.tieRules[ties]]))}
      value={rules?.ties ?? readWord(options.ties)}
      onChange={(ties) => set({ ties })}
    />
  );
}

export function SizeControl(
  props: ControlProps<{ n: string }> & { label?: string; live?: boolean },
) {
  const { common } = useText();
  return (
    <TextField
      name="n"
      label={props.label ?? common.size}
      live={props.live}
      value={props.options.n}
      invalid={props.task?.blames("n")}
      onChange={(n) => props.set({ n })}
    />
  );
}

/** The seats that a plot shows together: all of them, unless that would be a blur. */
export function plottedSeats(players: number, most = 8): number[] {
  return players <= most ? Array.from({ length: players }, (_, seat) => seat) : [0, 1, players - 1];
}
