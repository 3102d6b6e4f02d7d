/** The game over the whole screen, large enough to read across a room, with the screen kept awake. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useText } from "../../ui/text.js";

export interface TableMode {
  on: boolean;
  set(on: boolean): void;
}

const GROW = "M2 7V2h5M11 2h5v5M16 11v5h-5M7 16H2v-5";
const SHRINK = "M7 2v5H2M16 7h-5V2M11 16v-5h5M2 11h5v5";

export function TableModeButton({ mode }: { mode: TableMode }) {
  const { play } = useText();
  return (
    <button type="button" class="mode" onClick={() => mode.set(!mode.on)}>
      <svg viewBox="0 0 18 18" aria-hidden="true">
        <path d={mode.on ? SHRINK : GROW} />
      </svg>
      <span>{mode.on ? play.leaveTableMode : play.tableMode}</span>
    </button>
  );
}

/** A modal dialog fills the window even where full screen is refused, as on an iPhone. */
export function TableScreen(props: { onClose(): void; children: ComponentChildren }) {
  const { play } = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const inside = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A dialog may not go full screen itself.
    inside.current?.requestFullscreen?.().catch(() => {});
    return keepAwake();
  }, []);
  const onChange = () => document.fullscreenElement || props.onClose();
  return (
    <dialog class="table-mode" aria-label={play.tableMode} ref={dialog} onClose={props.onClose}>
      <div ref={inside} {...{ onfullscreenchange: onChange }}>
        {props.children}
      </div>
    </dialog>
  );
}

/** Holds a wake lock, where the browser grants one, until the function that it returns is called. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser takes the lock away whenever the tab is hidden.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
