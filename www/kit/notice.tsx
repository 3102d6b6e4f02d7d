/** What a task has to say: its progress, a pause, or why it failed. */

import { useMemo } from "preact/hooks";
import type { State } from "../base/state.js";
import { describeFailure } from "../locales/index.js";
import { CRASHED, type Failure, NO_MEMORY, NO_WASM } from "../solver/protocol.js";
import { useLabel } from "../ui/naming.js";
import { useEntry, useRoster } from "../ui/roster.js";
import { useText } from "../ui/text.js";
import { homeLink } from "./address.js";
import { useHost } from "./host.js";
import { blamed, type Task } from "./task.js";

interface NoticeProps {
  task: Task<unknown>;
  /** The labels of the fields beside it, by option. It speaks of their faults, by those labels. */
  labels?: State;
}

/** Put this next to the controls that cause the work. It takes no room while there is nothing to say. */
export function TaskNotice({ task, labels }: NoticeProps) {
  const { common } = useText();
  const { status, progress } = task;
  const { form, waiting } = useHost();
  const { faults } = form;
  // While the solver reads a number such as 1e6, the last answer is already out of date.
  const isBusy = status === "busy" || (form.reading && !waiting);
  const failure = task.failure ?? faults.find(({ field = "" }) => labels?.[field] !== undefined);
  const paused = status === "waiting" || status === "stopped";
  const pause =
    status === "waiting" ? [common.takesLong, common.compute] : [common.stopped, common.resume];
  const seconds = progress?.secondsLeft;
  const working = seconds === undefined ? common.working : common.timeLeft(seconds);
  return (
    <div class="task" aria-busy={isBusy || undefined}>
      {failure && <FailureNotice failure={failure} labels={labels} retry={task.restart} />}
      {(progress || paused) && (
        // One button serves both, so that it keeps the focus when Stop turns into Continue.
        <div class={paused ? "notice" : "progress"}>
          {progress && <progress aria-label={common.working} value={progress.fraction} />}
          <span role={paused ? "status" : undefined}>{paused ? pause[0] : working}</span>
          <button
            type="button"
            class={paused ? "primary" : undefined}
            // The second click of a double click would undo the first.
            onClick={({ detail }) => detail < 2 && (paused ? task.restart() : task.stop())}
          >
            {paused ? pause[1] : common.stop}
          </button>
        </div>
      )}
    </div>
  );
}

export function FailureNotice(props: { failure: Failure; labels?: State; retry?(): void }) {
  const { failure, labels, retry } = props;
  const [{ common }, host] = [useText(), useHost()];
  const message = useFailureMessage(failure, labels);
  useEntry(host.failures, failure);
  const home = failure.code === NO_WASM.code && homeLink(host.state());
  return (
    <p class="notice error" role="alert">
      {message}
      {[CRASHED.code, NO_MEMORY.code].includes(failure.code) && retry && (
        <button type="button" onClick={retry}>
          {common.retry}
        </button>
      )}
      {home && (
        <a href={home} target="_blank" rel="noreferrer">
          {common.openPage}
        </a>
      )}
    </p>
  );
}

/** The cause of a failure, after the label of the field at fault. */
export function useFailureMessage(failure: Failure, labels?: State): string {
  const text = useText();
  const { common } = text;
  const option = blamed(failure);
  const onScreen = useLabel(option);
  const usual: State = {
    players: common.players,
    goal: common.goal,
    ties: common.ties,
    n: common.size,
    // A saved game has no field to name.
    game: "",
  };
  const label = option && (labels?.[option] ?? onScreen ?? usual[option] ?? option);
  const cause = describeFailure(failure, text);
  return label ? common.labelled(label, cause) : cause;
}

/** The faults of options that no notice on screen speaks of, so that no bad value goes unmentioned. */
export function OtherFaults() {
  const { form, failures } = useHost();
  const told = useRoster(failures);
  // Its own notices join the roster as copies, and so do not count as having told.
  const copies = useMemo(() => form.faults.map((fault) => ({ ...fault })), [form.faults]);
  return form.faults.map((fault, index) => {
    const untold = fault.field && !told.includes(fault);
    return untold && <FailureNotice key={fault.field} failure={copies[index] ?? fault} />;
  });
}
