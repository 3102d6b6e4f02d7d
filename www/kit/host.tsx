/** What a figure or a view may know of whoever shows it: an element, or the essay. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Theme } from "../base/palette.js";
import type { SetOptions, State } from "../base/state.js";
import { type Lang, TEXTS } from "../locales/index.js";
import type { Plot, Subject } from "../plot/plot.js";
import { TextContext } from "../ui/text.js";

/** A plot that is on screen with its data, and so can be saved. */
export interface Shown {
  plot: Plot;
  subject: Subject<State, unknown>;
  /** The title and the caption as they are on screen, if they are. */
  title: string | undefined;
  caption: string | undefined;
  /** The box that it is drawn in. */
  stage: HTMLElement;
}

export interface Host {
  lang: Lang;
  theme: Theme;
  /** Whether the options came from the reader, rather than from a link or the host page. */
  asked(): boolean;
  /** What a link needs to show this as it is now: its `view` or `figure`, and its options. */
  state(): State;
  /** The plots on screen, which add themselves. */
  shown: Set<Shown>;
  /** The `<number-bomb>`, if there is one. */
  element?: HTMLElement;
}

/** What a figure or a view is given. */
export interface Bound<Options> {
  /** The attributes over the defaults, exactly as they were typed. */
  options: Options;
  set: SetOptions<Options>;
}

const HostContext = createContext<Host | undefined>(undefined);

export function HostProvider({ host, children }: { host: Host; children: ComponentChildren }) {
  return (
    <HostContext.Provider value={host}>
      <TextContext.Provider value={TEXTS[host.lang]}>{children}</TextContext.Provider>
    </HostContext.Provider>
  );
}

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error("a figure or view was rendered outside a HostProvider");
  return host;
}
