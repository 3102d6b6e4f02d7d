import { useState } from "preact/hooks";
import { type Ask, type Task, useTask } from "../../kit/task.js";

export interface Action {
  task: Task<unknown>;
  /** Replaces whatever is running. */
  run(work: (ask: Ask) => Promise<void>): void;
}

/** A task that runs once for each press. It is dropped, with its error, when `subject` changes. */
export function useAction(subject: string): Action {
  const [press, setPress] = useState<{
    work(ask: Ask): Promise<void>;
    count: number;
    on: string;
  }>();
  if (press && press.on !== subject) setPress(undefined);
  return {
    task: useTask(press?.on === subject && press.work, press?.count),
    run: (work) => setPress((last) => ({ work, count: (last?.count ?? 0) + 1, on: subject })),
  };
}
