/** The controls and the wording for `players`, `goal` and `ties`. */

import type { Goal, Ties } from "../api/types.js";
import type { Context } from "../element/view.js";
import type { CommonText } from "../messages/common.js";
import { type Control, segmented, stepper } from "./controls.js";

export const DEFAULT_RULES = { goal: "avoid", ties: "hurt-next" };

/** Rules as the solver understood them. */
export interface CheckedRules {
  players: number;
  goal: Goal;
  ties: Ties;
}

function playersControl(context: Context<{ players: string }>): Control {
  const { text } = context;
  return stepper({
    name: "players",
    label: text.players,
    min: 2,
    max: 64,
    less: text.fewerPlayers,
    more: text.morePlayers,
    onChange: (players) => context.set({ players }),
  });
}

export function goalControl(text: CommonText, onChange: (goal: Goal) => void): Control {
  return segmented({ name: "goal", label: text.goal, choices: text.goals, onChange });
}

export function tiesControl(text: CommonText, onChange: (ties: Ties) => void): Control {
  return segmented({ name: "ties", label: text.ties, choices: text.tieRules, onChange });
}

/** All three controls, bound to the view's options. */
export function rulesControls(context: Context<Record<keyof CheckedRules, string>>) {
  const players = playersControl(context);
  const goal = goalControl(context.text, (goal) => context.set({ goal }));
  const ties = tiesControl(context.text, (ties) => context.set({ ties }));
  return {
    players: players.element,
    goal: goal.element,
    ties: ties.element,
    /** With `checked`, the choices show what the solver made of an unusual spelling. */
    update(checked?: CheckedRules): void {
      players.set(context.options.players);
      goal.set((checked ?? context.options).goal);
      ties.set((checked ?? context.options).ties);
    },
  };
}
