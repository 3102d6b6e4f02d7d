import { percent } from "../../base/format.js";
import type { Advice, Course } from "../../solver/operations/habits.js";
import { useText } from "../../ui/text.js";
import type { Session } from "./session.js";

interface PassProps {
  session: Session;
  course: Course;
  /** Whether the mover is someone who presses buttons. */
  allowed: boolean;
  /** Adds the risk of passing, and a star if that is best. */
  advice?: Advice | undefined;
  /** Who passes, if that is not the reader. */
  name?: string | undefined;
}

/** At a table with passes it keeps its place on every turn, so that nothing moves under a thumb. */
export function PassButton({ session, course, allowed, advice, name }: PassProps) {
  const { party } = useText();
  if (!course.passes) return null;
  const usable = allowed && Boolean(course.passes[course.mover]);
  return (
    <button
      type="button"
      class={advice?.pass ? "pass best" : "pass"}
      aria-disabled={!usable}
      onClick={() => usable && session.move({ call: "pass" })}
    >
      {name === undefined ? party.pass : party.passFor(name)}
      {advice?.pass && " ★"}
      {advice && advice.passRisk !== null && (
        <small>
          {" "}
          {party.passRisk(course.rules.goal, percent(advice.passRisk), advice.forTeam)}
        </small>
      )}
    </button>
  );
}
