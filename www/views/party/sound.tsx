/** The switch for sound. While it is on, a round ticks ever faster, and ends with a bang. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withStorage } from "../../base/storage.js";
import type { Course } from "../../solver/operations/habits.js";
import { useText } from "../../ui/text.js";
import { hit, tick, wake } from "./audio.js";

/** It is the device's setting and no option, so that a link never makes a noise. */
const KEY = "number-bomb sound";
/** Between two ticks: on the whole range, and on the last number. */
const PAUSE_MS = { whole: 1100, last: 160 };

const SPEAKER = "M1.5 6.5h3L9 3v12l-4.5-3.5h-3z";
const WAVES = "M11.5 6.5q1.8 2.5 0 5M14 4q3.6 5 0 10";
const CROSS = "M12 6.5l5 5m0-5l-5 5";

/** It goes by halvings of the range, so that each call quickens it about as much. */
function tickPause({ opening, left }: Pick<Course, "opening" | "left">): number {
  const share = opening.size > 1 ? Math.log(left.size) / Math.log(opening.size) : 0;
  return PAUSE_MS.last * (PAUSE_MS.whole / PAUSE_MS.last) ** share;
}

export function SoundSwitch({ course }: { course: Course }) {
  const [on, setOn] = useState(
    () => withStorage((kept) => kept.getItem(KEY), "localStorage") === "on",
  );
  const [isOver, pause] = [Boolean(course.hit), tickPause(course)];

  // After a reload, a remembered switch waits for the reader's next press.
  useLayoutEffect(() => {
    if (!on) return;
    const stay = new AbortController();
    for (const type of ["click", "keydown"])
      addEventListener(type, wake, { capture: true, signal: stay.signal });
    return () => stay.abort();
  }, [on]);

  useLayoutEffect(() => {
    if (!on || isOver) return;
    const timer = setInterval(tick, pause);
    return () => clearInterval(timer);
  }, [on, isOver, pause]);

  // A round that was over when it was opened has had its bang.
  const wasOver = useRef(isOver);
  useLayoutEffect(() => {
    if (on && isOver && !wasOver.current) hit(course.rules.goal);
    wasOver.current = isOver;
  }, [isOver]);

  const turn = (on: boolean) => {
    if (on) wake();
    setOn(on);
    withStorage((kept) => kept.setItem(KEY, on ? "on" : "off"), "localStorage");
  };
  const label = useText().party.sound;
  return (
    <button
      type="button"
      class="mode"
      role="switch"
      aria-label={label}
      aria-checked={on}
      onClick={() => turn(!on)}
    >
      <svg viewBox="0 0 18 18" aria-hidden="true">
        <path d={SPEAKER + (on ? WAVES : CROSS)} />
      </svg>
      <span>{label}</span>
    </button>
  );
}
