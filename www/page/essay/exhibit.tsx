/** One figure in the essay. It keeps its own options, and tells the prose what it shows. */

import type { ComponentChildren } from "preact";
import { useCallback, useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Theme } from "../../base/palette.js";
import type { State } from "../../base/state.js";
import { followFont } from "../../element/font.js";
import { ShareButton } from "../../element/share/button.js";
import { whenWanted } from "../../element/start.js";
import { type Figure, LoneFigure, useFigure } from "../../kit/figure.js";
import { spelledOut, useForm } from "../../kit/form.js";
import { HostProvider, useHost } from "../../kit/host.js";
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
  const { figure, opening } = EXHIBITS[name];
  const navigator = useNavigator();
  const key = `essay ${name}`;
  const [typed, setTyped] = useState<State>({ ...opening, ...navigator.kept[key] });
  const latest = useRef(typed);
  const write = useCallback((patch: State) => {
    latest.current = { ...latest.current, ...patch };
    navigator.keep(key, latest.current);
    setTyped(latest.current);
  }, []);

  const { stills } = useContext(BuiltContext);
  const isAsBuilt = Object.keys(opening).every((key) => typed[key] === opening[key]);
  const still = lang === "en" && isAsBuilt && stills[name];

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => followFont(frame.current), []);
  const [waiting, setWaiting] = useState(true);
  useLayoutEffect(() => {
    const stay = new AbortController();
    // A still is good enough to print, and saves the work until the reader gets there.
    const patient = Boolean(still);
    if (frame.current) whenWanted(frame.current, stay.signal, () => setWaiting(false), { patient });
    return () => stay.abort();
  }, [still]);

  const form = useForm(figure.options, typed, write, waiting);
  const host = useMemo(() => {
    const state = () => ({ figure: figure.name, ...spelledOut(figure.options, latest.current) });
    // Whoever opens the essay has asked for its figures.
    return { lang, theme, waiting, asked: () => true, state, form };
  }, [lang, theme, waiting, form]);
  const question = questionOf(figure, typed);
  const [answered, setAnswered] = useState(() => questionOf(figure, opening));
  const onAnswer = (reading: unknown) => {
    setAnswered(question);
    onRead(name, reading);
  };
  return (
    // The paragraph after a figure quotes it, and is hidden while it would quote an old answer.
    <div ref={frame} class={answered === question ? "frame" : "frame outdated"} data-exhibit={name}>
      <HostProvider host={host}>
        <Loaded {...{ name, onAnswer, still }} />
      </HostProvider>
    </div>
  );
}

/** What a figure's data depends on. */
function questionOf({ inputs }: Figure, typed: State): string {
  return JSON.stringify(inputs.map((name) => typed[name]));
}

interface LoadedProps {
  name: ExhibitName;
  still: ComponentChildren;
  onAnswer(reading: unknown): void;
}

function Loaded({ name, onAnswer, still }: LoadedProps) {
  const { values: options, typed, set } = useHost().form;
  const { figure, opening, bare, read } = EXHIBITS[name];
  const task = useFigure(figure, options);
  const data = task.fresh && task.status === "done" ? task.data : undefined;
  const [loaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    if (data === undefined) return;
    setLoaded(true);
    onAnswer(read({ data, options }));
  }, [data, options]);
  const built = useContext(BuiltContext).data[name];
  const early = figure.inputs.every(
    (name) => figure.options[name]?.optional || typed[name] === opening[name],
  )
    ? built
    : undefined;
  const standIn = !loaded && !task.failure && Boolean(still || early);
  return (
    <LoneFigure
      {...{ figure, options, set, bare }}
      still={standIn && still}
      // A whole picture is better than a first result. A still takes no tap, so it shows the progress.
      task={standIn ? { ...task, data: early, progress: early ? undefined : task.progress } : task}
      corner={<ShareButton quiet />}
    />
  );
}
