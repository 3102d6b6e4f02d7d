/** The switch for sound. While it is on, a round ticks ever faster, and ends with a bang. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withStorage } from "../../base/storage.js";
import type { Course } from "../../solver/operations/habits.js";
import { Toggle } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { hit, tick, wake } from "./audio.js";

/** It is the device's setting and no option, so that a link never makes a noise. */
const KEY = "number-bomb sound";
/** Between two ticks: on the whole range, and on the last number. */
const PAUSE_MS = { whole: 1100, last: 160 };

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

  const onChange = (on: boolean) => {
    if (on) wake();
    setOn(on);
    withStorage((kept) => kept.setItem(KEY, on ? "on" : "off"), "localStorage");
  };
  return <Toggle name="sound" label={useText().party.sound} value={on} onChange={onChange} />;
}
