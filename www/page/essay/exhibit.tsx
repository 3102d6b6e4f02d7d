/** One figure in an essay. It keeps its own options, and tells the prose what it shows. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "../../base/state.js";
import { ShareButton } from "../../element/share/button.js";
import { type Figure, LoneFigure, useFigure } from "../../kit/figure.js";
import { HostProvider, useHost } from "../../kit/host.js";
import { useHosting, useKept } from "./hosting.js";
import type { Exhibit, PartProps } from "./parts.js";

interface ExhibitProps extends PartProps {
  exhibit: Exhibit;
  still: ComponentChildren;
  onRead(reading: unknown): void;
}

export function LiveExhibit({ name, exhibit, look, built, onRead, ...props }: ExhibitProps) {
  const { figure, opening } = exhibit;
  const [typed, write] = useKept(name, opening);
  const isAsBuilt = Object.keys(opening).every((key) => typed[key] === opening[key]);
  const still = look.lang === "en" && isAsBuilt && props.still;
  const { frame, host } = useHosting(figure.options, typed, write, {
    ...look,
    screen: { figure: figure.name },
    // A still is good enough to print, and saves the work until the reader gets there.
    patient: Boolean(still),
  });
  const question = questionOf(figure, typed);
  const [answered, setAnswered] = useState(() => questionOf(figure, opening));
  const onAnswer = (reading: unknown) => {
    setAnswered(question);
    onRead(reading);
  };
  return (
    // The paragraph after a figure quotes it, and is hidden while it would quote an old answer.
    <div ref={frame} class={answered === question ? "frame" : "frame outdated"} data-exhibit={name}>
      <HostProvider host={host}>
        <Loaded {...{ name, exhibit, built, onAnswer, still }} />
      </HostProvider>
    </div>
  );
}

/** What a figure's data depends on. */
function questionOf({ inputs }: Figure, typed: State): string {
  return JSON.stringify(inputs.map((name) => typed[name]));
}

interface LoadedProps {
  name: string;
  exhibit: Exhibit;
  built: unknown;
  still: ComponentChildren;
  onAnswer(reading: unknown): void;
}

function Loaded({ name, exhibit, built, onAnswer, still }: LoadedProps) {
  const { values: options, typed, set } = useHost().form;
  const { figure, opening, bare, read } = exhibit;
  const task = useFigure(figure, options);
  const data = task.fresh && task.status === "done" ? task.data : undefined;
  const [loaded, setLoaded] = useState(false);
  useLayoutEffect(() => {
    if (data === undefined) return;
    setLoaded(true);
    onAnswer(read({ data, options }));
  }, [data, options]);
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
      corner={<ShareButton quiet place={name} />}
    />
  );
}
