/** The outside of either view: the set-up or the game, and where the focus goes as they change. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TaskNotice } from "../../kit/notice.js";
import type { Session } from "./session.js";
import { useSettling } from "./settling.js";

export function Room({ session, children }: { session: Session; children: ComponentChildren }) {
  const room = useRef<HTMLDivElement>(null);
  const { settling, listeners } = useSettling(session.shown?.game);

  // This is read before the page changes, since a control that has gone cannot say it had the focus.
  const held = room.current?.querySelector(":focus");
  const byKeyboard = held?.matches(":focus-visible");
  useLayoutEffect(() => {
    if (!held || held.isConnected) return;
    const find = (selector: string) => room.current?.querySelector<HTMLElement>(selector);
    // A tap must not bring up the phone's keyboard, nor a second Enter skip the reveal.
    const next =
      find(".secret") ||
      (byKeyboard && find(".entry input[type=text]")) ||
      find(".game .status, .start");
    next?.focus({ preventScroll: true });
  });

  // The set-up is longer than the game, and its last button may be a screen below where the game appears.
  const playing = session.shown !== undefined;
  const pressed = useRef(false);
  pressed.current ||= settling;
  useLayoutEffect(() => {
    if (pressed.current)
      room.current?.querySelector(".scene")?.scrollIntoView({ block: "nearest" });
  }, [playing]);

  // The set-up only holds the place of a game that a link or a reload is about to bring.
  const arriving = useRef(true);
  arriving.current &&= session.loading.status === "busy" && !session.loading.progress;

  const classes = ["room stack", settling && "settling", arriving.current && "arriving"];
  return (
    <div class={classes.filter(Boolean).join(" ")} ref={room} {...listeners}>
      <TaskNotice task={session.loading} />
      {children}
    </div>
  );
}
