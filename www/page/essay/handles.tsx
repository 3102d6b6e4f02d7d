/** The essay's handles on `seats`, each of which changes one thing about a real table. */

import { range } from "../../base/numbers.js";
import type { OpeningOptions } from "../../figures/friends/opening.js";
import type { Bound } from "../../kit/host.js";
import { PresetControl } from "../../kit/weights/control.js";
import type { Habit } from "../../solver/operations/habits.js";
import { Segmented } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";

/** Six seats, all perfect but the second. */
export function withHabit(habit: Habit): string {
  return String(range(0, 5).map((seat) => (seat === 1 ? habit : "perfect")));
}

/** The teams of three seats, of which one is alone. */
export function gangingUpOn(alone: number): string {
  return String(range(0, 2).map((seat) => (seat === alone ? "a" : "b")));
}

export function HabitHandle({ options, set }: Bound<OpeningOptions>) {
  const { friends } = useText();
  return (
    <Segmented<Habit>
      name="habit"
      label={friends.odds.habit(2)}
      choices={friends.habits}
      value={options.seats?.[1]}
      onChange={(habit) => set({ seats: withHabit(habit) })}
    />
  );
}

export function GangHandle({ options, set }: Bound<OpeningOptions>) {
  const { common, friends } = useText();
  return (
    <Segmented
      name="teams"
      label={friends.alone}
      choices={Object.fromEntries(range(0, 2).map((at) => [gangingUpOn(at), common.seat(at)]))}
      value={String(options.teams)}
      onChange={(teams) => set({ teams })}
    />
  );
}

export function LuckyHandle({ options, set }: Bound<OpeningOptions>) {
  return <PresetControl low={1} high={Number(options.n)} set={set} />;
}
