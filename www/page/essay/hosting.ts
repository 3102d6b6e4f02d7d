/** What an essay does for a figure or a game, as `<number-bomb>` does in a post. */

import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import { followFont } from "../../element/font.js";
import { whenWanted } from "../../element/start.js";
import { spelledOut, useForm } from "../../kit/form.js";
import type { Host } from "../../kit/host.js";
import type { Declared } from "../../kit/options.js";
import { useNavigator } from "../link.js";
import type { Look } from "./parts.js";

/** A part's options, which last across Back and reload, and the way to change some. */
export function useKept(name: string, opening: State): [State, (patch: State) => void] {
  const navigator = useNavigator();
  const key = `essay ${name}`;
  const [typed, setTyped] = useState<State>({ ...opening, ...navigator.kept[key] });
  const latest = useRef(typed);
  const write = useCallback((patch: State) => {
    latest.current = { ...latest.current, ...patch };
    navigator.keep(key, latest.current);
    setTyped(latest.current);
  }, []);
  return [typed, write];
}

interface Terms extends Look {
  /** The `figure` or `view` that shows the same alone. */
  screen: State;
  /** Whether its work waits until the reader is near, and does not start when the page is idle. */
  patient: boolean;
}

/** The `host` of a part, whose outermost element takes the ref `frame`. */
export function useHosting(
  declared: Declared,
  typed: State,
  write: (patch: State) => void,
  { lang, theme, screen, patient }: Terms,
) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => followFont(frame.current), []);
  const [waiting, setWaiting] = useState(true);
  useLayoutEffect(() => {
    const stay = new AbortController();
    if (frame.current) whenWanted(frame.current, stay.signal, () => setWaiting(false), { patient });
    return () => stay.abort();
  }, [patient]);

  const form = useForm(declared, typed, write, waiting);
  const host = useMemo((): Host => {
    const state = () => ({ ...screen, ...spelledOut(declared, form.typed) });
    // Whoever opens an essay has asked for its figures.
    return { lang, theme, waiting, asked: () => true, state, form };
  }, [lang, theme, waiting, form]);
  return { frame, host };
}
