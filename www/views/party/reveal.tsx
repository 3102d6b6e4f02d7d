/** The end of a game: the hidden number on a burst, and who called it. */

import type { Goal } from "../../solver/types.js";
import { useText } from "../../ui/text.js";

interface RevealProps {
  goal: Goal;
  call: number;
  name: string;
  team: string | undefined;
}

export function Reveal({ goal, call, name, team }: RevealProps) {
  const { party } = useText();
  return (
    <>
      <Burst goal={goal} call={call} />
      <p class="outcome">{party.outcome(name, goal)}</p>
      {team && <p class="note">{party.teamOutcome(team, goal)}</p>}
    </>
  );
}

export function Burst({ goal, call }: { goal: Goal; call: number }) {
  // A blast is jagged, and a prize is a rosette.
  const [corners, depth] = goal === "avoid" ? [24, 15] : [40, 5];
  const points = Array.from({ length: corners }, (_, corner) => {
    const radius = corner % 2 ? 48 - depth : 50 - (corner % 3) * (depth / 5);
    const angle = (2 * Math.PI * corner) / corners;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return (
    <span class={goal === "avoid" ? "burst accent" : "burst good"}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <polygon fill="currentColor" points={points.join(" ")} />
      </svg>
      <b class="paper" style={{ fontSize: `${Math.min(1, 3 / String(call).length)}em` }}>
        {call}
      </b>
    </span>
  );
}
