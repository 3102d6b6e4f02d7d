/** The handles of the stone games' figures, and the fields for their rules. */

import type { JSX } from "preact";
import { type ControlProps, TypedControl } from "../../kit/controls.js";
import { Segmented } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { GAMES, type GameName } from "./games.js";
import type { Position } from "./position.js";

type Piles = (
  props: ControlProps<{ piles: string }> & { data: Position | undefined },
) => JSX.Element;

/** The piles, as they are typed. */
export function PilesControl(game: GameName): Piles {
  const { hasSteps, example } = GAMES[game];
  return ({ set, task }) => {
    const { stones } = useText();
    const label = hasSteps ? stones.steps : stones.piles;
    return <TypedControl name="piles" placeholder={example} {...{ label, set, task }} />;
  };
}

/** One pile, with a button on each side. */
export const PileControl: Piles = ({ set, task, data }) => {
  const { common, stonesPlots: words } = useText();
  const button = (sign: string, name: string, by: bigint) => {
    const size = BigInt(data?.piles[0] ?? 0) + by;
    return (
      <button
        type="button"
        class="icon"
        aria-label={common.labelled(words.stones, name)}
        onClick={() => size >= 0 && set({ piles: String(size) }, { continuous: true })}
      >
        {sign}
      </button>
    );
  };
  return (
    <>
      <TypedControl name="piles" label={words.stones} inputMode="numeric" {...{ set, task }} />
      {button("−", common.less, -1n)}
      {button("+", common.more, 1n)}
    </>
  );
};

type Rule = (props: ControlProps<{ misere: boolean }>) => JSX.Element;

function field(name: "max" | "reach" | "set" | "code"): Rule {
  return ({ set, task }) => (
    <TypedControl label={useText().stones[name]} {...{ name, set, task }} />
  );
}

const MisereControl: Rule = ({ options, set }) => {
  const { stones } = useText();
  return (
    <Segmented
      name="misere"
      label={stones.stuck}
      choices={stones.plays}
      value={String(options.misere)}
      onChange={(misere) => set({ misere })}
    />
  );
};

const RULE_CONTROLS = {
  max: field("max"),
  reach: field("reach"),
  set: field("set"),
  code: field("code"),
  misere: MisereControl,
};

/** The fields that `controls` may ask for, in a figure that has these options. */
export function controlsFor(options: readonly string[]): Record<string, Rule> {
  return Object.fromEntries(
    Object.entries(RULE_CONTROLS).filter(([name]) => options.includes(name)),
  );
}
