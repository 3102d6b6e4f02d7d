/** Runs routines in turns, a slice at a time: in the worker, or on the main thread without one. */

import { instantiate } from "./instantiate.js";
import { operations } from "./operations/index.js";
import { pool } from "./pool.js";
import { isFailure, type Reply, type Request, type Routine } from "./protocol.js";

/** A routine reports at most this often, which is plenty for a progress bar. */
const REPORT_MS = 40;

interface Running {
  routine: Routine<unknown>;
  reportedAt: number;
}

/**
 * Returns the function that takes requests. `load` must have been answered before any other.
 * Requests are heard after each slice, or after `turnMs` of slices if that is longer.
 */
export function createRunner(
  reply: (reply: Reply) => void,
  turnMs: number,
): (request: Request) => void {
  const queue = new Map<number, Running>();
  let busy = false;

  function takeTurn(): boolean {
    const end = performance.now() + turnMs;
    do {
      const [next] = queue;
      if (next) advance(...next);
    } while (queue.size > 0 && performance.now() < end);
    busy = queue.size > 0;
    return busy;
  }

  function advance(id: number, running: Running): void {
    queue.delete(id);
    try {
      const step = running.routine.next();
      if (step.done) {
        reply({ type: "result", id, result: step.value });
        return;
      }
      queue.set(id, running);
      if (performance.now() - running.reportedAt < REPORT_MS) return;
      running.reportedAt = performance.now();
      reply({ type: "progress", id, progress: step.value });
    } catch (error) {
      if (isFailure(error)) {
        reply({ type: "failure", id, failure: { ...error, message: error.message } });
        return;
      }
      // After a trap nothing in the instance can be trusted. The client starts a new runner.
      console.error(error);
      queue.clear();
      reply({ type: "crashed" });
    }
  }

  return (request) => {
    if (request.type === "load") {
      instantiate(request.packedWasm).then((failure) => reply({ type: "loaded", failure }));
    } else if (request.type === "start") {
      const name = request.name as keyof typeof operations;
      const routine = pool.retrying(() => perform(name, request.input));
      queue.set(request.id, { routine, reportedAt: performance.now() });
      if (!busy) repeatBetweenEvents(takeTurn);
      busy = true;
    } else {
      queue.get(request.id)?.routine.return(undefined);
      queue.delete(request.id);
    }
  };
}

/** Makes a routine of any operation, whether it is a generator or a plain function. */
function* perform(name: keyof typeof operations, input: unknown): Routine<unknown> {
  const outcome: unknown = operations[name]((input ?? {}) as never);
  const isJob = Object.prototype.toString.call(outcome) === "[object Generator]";
  return isJob ? yield* outcome as Routine<unknown> : outcome;
}

/**
 * Runs `task` until it returns false, letting other events in between. Nested timers would add
 * 4 ms to each turn, and an open port would keep Node from exiting. The two ports take turns,
 * since Node reads up to a thousand messages from one port before it looks at anything else.
 */
function repeatBetweenEvents(task: () => boolean): void {
  const { port1, port2 } = new MessageChannel();
  for (const port of [port1, port2]) {
    port.onmessage = () => (task() ? port.postMessage(null) : port.close());
  }
  port2.postMessage(null);
}
