/** The control for the tie rule: the rules that have names, and an order built step by step. */

import type { Order, Step } from "../base/orders.js";
import { inFull, isOrder, seatsAfter, stepsOf, suits, writeOrder } from "../base/orders.js";
import type { TieRule } from "../solver/types.js";
import { Segmented, Select } from "../ui/choices.js";
import { useText } from "../ui/text.js";
import { useField } from "./controls.js";
import type { Bound } from "./host.js";
import { type NamedTies, TIE_RULES } from "./rules.js";

/** With fewer players, every order is a rule that has a name. */
const FEWEST_PLAYERS = 4;
/** The order that a reader starts from, which shows both kinds of step. */
const FIRST_ORDER = "hurt2-help3";
/** So many steps are on show, or one more than the order names, if the table has that many. */
const STEPS_SHOWN = 3;

interface TiesProps extends Bound<{ ties: TieRule }> {
  options: { ties: TieRule; players: number; seats?: readonly unknown[] | undefined };
  /** The named rules on offer, if not all. */
  only?: readonly NamedTies[] | undefined;
}

export function TiesControl({ options, set, only = TIE_RULES }: TiesProps) {
  const { common, orders } = useText();
  const { invalid } = useField("ties");
  const { ties } = options;
  const players = options.seats?.length || options.players;
  const isGood = !invalid && suits(ties, players);
  const choices = Object.fromEntries(only.map((name) => [name, common.tieRules[name]]));
  if (players >= FEWEST_PLAYERS || (isGood && isOrder(ties))) choices.order = orders.choice;
  const chosen = isOrder(ties) ? "order" : ties;
  return (
    <>
      <Segmented<string>
        name="ties"
        label={common.ties}
        choices={choices}
        value={isGood ? chosen : undefined}
        onChange={(choice) => set({ ties: choice === "order" ? FIRST_ORDER : choice })}
      />
      {isGood && isOrder(ties) && (
        <Builder order={ties} players={players} onChange={(ties) => set({ ties })} />
      )}
    </>
  );
}

function Builder(props: { order: Order; players: number; onChange(order: Order): void }) {
  const { order, players, onChange } = props;
  const { orders } = useText();
  const [steps, named] = [inFull(order, players), stepsOf(order).length];
  function change(at: number, word: string) {
    const [[step], old] = [stepsOf(word), steps[at]] as [[Step], Step];
    // A later step for the same seat takes the seat that this one had.
    const swapped = steps.map((it) => (it.seat === step.seat ? { ...it, seat: old.seat } : it));
    const changed = inFull(writeOrder(swapped.with(at, step)), players);
    onChange(writeOrder(changed.slice(0, Math.max(at + 1, named))));
  }
  function choicesAt(at: number) {
    const before = steps.slice(0, at).map(({ seat }) => seat);
    const offered = seatsAfter(before, players).flatMap((seat) =>
      [false, true].map((helps) => ({ seat, helps })),
    );
    return Object.fromEntries(offered.map((step) => [writeOrder([step]), orders.step(step)]));
  }
  return (
    <div class="order">
      {steps.slice(0, Math.max(STEPS_SHOWN, named + 1)).map((step, at) => (
        <Select<string>
          name={`ties-${at + 1}`}
          label={orders.place(at + 1)}
          choices={choicesAt(at)}
          value={writeOrder([step])}
          onChange={(word) => change(at, word)}
        />
      ))}
      <p class="note" aria-live="polite">
        {orders.readBack(steps.slice(0, Math.max(STEPS_SHOWN, named)), players)}
      </p>
    </div>
  );
}
