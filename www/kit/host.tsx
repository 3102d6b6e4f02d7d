/** What a figure or a view may know of whoever shows it: an element, or the essay. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Palette, Theme } from "../base/palette.js";
import type { SetOptions, State } from "../base/state.js";
import { type Lang, TEXTS } from "../locales/index.js";
import type { Plot, Subject } from "../plot/plot.js";
import type { Failure } from "../solver/protocol.js";
import { type Naming, NamingContext } from "../ui/naming.js";
import { Roster } from "../ui/roster.js";
import { TextContext } from "../ui/text.js";
import type { Form } from "./form.js";

/** A plot that is on screen with its data, and so can be saved. */
export interface Shown {
  plot: Plot<unknown>;
  subject: Subject<unknown, unknown>;
  /** The subject for a picture in other colours than the screen's, which a raster has in its pixels. */
  repaint(palette: Palette, signal: AbortSignal): Promise<Subject<unknown, unknown>>;
  /** Its title, even if that is not on screen. */
  name: string;
  /** The title and the caption as they are on screen, if they are, in plain text. */
  title: string | undefined;
  caption: string | undefined;
  /** Whether its cursor is on a value. */
  picked: boolean;
  /** Whether its work is over, so that it is neither a first result nor an earlier one standing in. */
  settled: boolean;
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
  /** While this is true, tasks do not start: what is shown only holds its place. */
  waiting?: boolean;
  /** Its options, as they were typed and as they were read. */
  form: Form;
  /** The `<number-bomb>`, if there is one. */
  element?: HTMLElement;
}

/** What is on screen under one host, which Share needs to know. Each item adds itself. */
interface Rosters {
  shown: Roster<Shown>;
  failures: Roster<Failure>;
}

/** What a figure or a view is given. */
export interface Bound<Options> {
  /** The values of its options. Where one is bad, something stands in, and its work does not start. */
  options: Options;
  set: SetOptions<Options>;
}

const HostContext = createContext<(Host & Rosters) | undefined>(undefined);

export function HostProvider({ host, children }: { host: Host; children: ComponentChildren }) {
  const [rosters] = useState<Rosters>(() => ({ shown: new Roster(), failures: new Roster() }));
  const [namings] = useState(() => new Roster<Naming>());
  const value = useMemo(() => ({ ...host, ...rosters }), [host]);
  return (
    <HostContext.Provider value={value}>
      <TextContext.Provider value={TEXTS[host.lang]}>
        <NamingContext.Provider value={namings}>{children}</NamingContext.Provider>
      </TextContext.Provider>
    </HostContext.Provider>
  );
}

export function useHost(): Host & Rosters {
  const host = useContext(HostContext);
  if (!host) throw new Error("a figure or view was rendered outside a HostProvider");
  return host;
}
