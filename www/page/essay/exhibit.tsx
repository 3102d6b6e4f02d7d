/** One figure in the essay. It keeps its own options, and tells the prose what it shows. */

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Theme } from "../../base/palette.js";
import type { State } from "../../base/state.js";
import { ShareButton } from "../../element/share/button.js";
import { whenWanted } from "../../element/start.js";
import { LoneFigure, useFigure } from "../../kit/figure.js";
import { type Bound, HostProvider } from "../../kit/host.js";
import { spelledOut } from "../../kit/options.js";
import type { Lang } from "../../locales/index.js";
import { useNavigator } from "../link.js";
import { BuiltContext } from "./built.js";
import { EXHIBITS, type ExhibitName } from "./exhibits.js";

interface ExhibitProps {
  name: ExhibitName;
  lang: Lang;
  theme: Theme;
  onRead(name: ExhibitName, reading: unknown): void;
}

export function Exhibit({ name, lang, theme, onRead }: ExhibitProps) {
  const { figure, options: opening } = EXHIBITS[name];
  const navigator = useNavigator();
  const key = `essay ${name}`;
  const [options, setOptions] = useState<State>({ ...opening, ...navigator.kept[key] });
  const latest = useRef(options);
  const set = (patch: Partial<State>) => {
    latest.current = { ...latest.current, ...patch } as State;
    navigator.keep(key, latest.current);
    setOptions(latest.current);
  };

  const { stills } = useContext(BuiltContext);
  const isAsBuilt = Object.keys(opening).every((key) => options[key] === opening[key]);
  const still = lang === "en" && isAsBuilt && stills[name];

  const frame = useRef<HTMLDivElement>(null);
  const [waiting, setWaiting] = useState(true);
  useLayoutEffect(() => {
    const stay = new AbortController();
    // A still is good enough to print, and saves the work until the reader gets there.
    const patient = Boolean(still);
    if (frame.current) whenWanted(frame.current, stay.signal, () => setWaiting(false), { patient });
    return () => stay.abort();
  }, [still]);

  const host = useMemo(() => {
    const state = () => ({ figure: figure.name, ...spelledOut(figure.defaults, latest.current) });
    // Whoever opens the essay has asked for its figures.
    return { lang, theme, waiting, asked: () => true, state };
  }, [lang, theme, waiting]);
  return (
    <div ref={frame} class="frame" data-exhibit={name}>
      <HostProvider host={host}>
        <Loaded {...{ name, onRead, options, set, still }} />
      </HostProvider>
    </div>
  );
}

interface LoadedProps extends Bound<State>, Pick<ExhibitProps, "name" | "onRead"> {
  still: ComponentChildren;
}

function Loaded({ name, onRead, options, set, ...props }: LoadedProps) {
  const { figure, bare, read } = EXHIBITS[name];
  const task = useFigure(figure, options);
  const data = task.fresh && task.status === "done" ? task.data : undefined;
  const [loaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    if (data === undefined) return;
    setLoaded(true);
    onRead(name, read({ data, options }));
  }, [data, options]);
  const early = useContext(BuiltContext).data[name];
  const standIn = !loaded && !task.failure && Boolean(props.still || early);
  return (
    <LoneFigure
      {...{ figure, options, set }}
      still={standIn && props.still}
      // A whole picture is better than a first result or a progress bar.
      task={standIn ? { ...task, data: early, progress: undefined } : task}
      caption={bare ? "off" : undefined}
      corner={<ShareButton quiet />}
    />
  );
}
