import type { Task } from "../../kit/task.js";
import { Segmented } from "../../ui/choices.js";
import { TextField } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { descriptorOf, NEW_GAME, type Props, rulesOf } from "./options.js";

/** The controls for a game's rules, which the board and the batch checker share. */
export function RuleControls({ options, set, task }: Props & { task: Task<unknown> }) {
  const { stones } = useText();
  const { parameter } = descriptorOf(options);
  return (
    <>
      {parameter && (
        <TextField
          key={parameter}
          name={parameter}
          label={stones[parameter]}
          value={options[parameter]}
          invalid={task.blames(parameter)}
          onChange={(value) => set({ [parameter]: value, fold: "", ...NEW_GAME })}
        />
      )}
      <Segmented
        name="misere"
        label={stones.stuck}
        choices={stones.plays}
        value={String(rulesOf(options).misere)}
        onChange={(misere) => set({ misere, fold: "", ...NEW_GAME })}
      />
    </>
  );
}
