/** One figure in the essay. It keeps its own options, and tells the prose what it shows. */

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

export function Exhibit(props: ExhibitProps) {
  const { name, lang, theme } = props;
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

  const frame = useRef<HTMLDivElement>(null);
  const [waiting, setWaiting] = useState(true);
  useLayoutEffect(() => {
    const stay = new AbortController();
    if (frame.current) whenWanted(frame.current, stay.signal, () => setWaiting(false));
    return () => stay.abort();
  }, []);

  const host = useMemo(() => {
    const state = () => ({ figure: figure.name, ...spelledOut(figure.defaults, latest.current) });
    // Whoever opens the essay has asked for its figures.
    return { lang, theme, waiting, asked: () => true, state };
  }, [lang, theme, waiting]);
  return (
    <div ref={frame} class="frame" data-exhibit={name}>
      <HostProvider host={host}>
        <Loaded {...props} options={options} set={set} />
      </HostProvider>
    </div>
  );
}

function Loaded({ name, lang, onRead, options, set }: ExhibitProps & Bound<State>) {
  const { figure, bare, read, options: opening } = EXHIBITS[name];
  const { stills } = useContext(BuiltContext);
  const task = useFigure(figure, options);
  const data = task.fresh && task.status === "done" ? task.data : undefined;
  const [loaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    if (data === undefined) return;
    setLoaded(true);
    onRead(name, read({ data, options }));
  }, [data, options]);
  const isAsBuilt =
    lang === "en" && Object.keys(opening).every((key) => options[key] === opening[key]);
  const still = isAsBuilt && !loaded && !task.failure && stills[name];
  return (
    <LoneFigure
      {...{ figure, options, set, still }}
      // A whole picture is better than a first result or a progress bar.
      task={still ? { ...task, data: undefined, progress: undefined } : task}
      caption={bare ? "off" : undefined}
      corner={<ShareButton quiet />}
    />
  );
}
