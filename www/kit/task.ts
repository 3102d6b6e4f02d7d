/** Requests to the solver as a hook: their result, their progress, and a way to stop and resume. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyOf } from "../base/state.js";
import {
  type Input,
  type Operation,
  type Output,
  request,
  type UpdateOf,
} from "../solver/client.js";
import { CRASHED, type Failure, isFailure, type Update } from "../solver/protocol.js";
import { useHost } from "./host.js";

/** Asks the solver, as part of a task. It throws if the task has been replaced or stopped. */
export type Ask = <Name extends Operation>(
  name: Name,
  input: Input<Name>,
  onProgress?: (progress: UpdateOf<Name>) => void,
) => Promise<Output<Name>>;

/** `show` puts a first result on screen while the work goes on. */
export type Work<Data> = (ask: Ask, show: (data: Data) => void) => Promise<Data>;

/** Work is `waiting` when it is long and no reader asked for it, and `stopped` by the reader. */
type Status = "busy" | "done" | "failed" | "waiting" | "stopped";

interface Outcome<Data> {
  status: Status;
  /** Its result. An earlier one stands in only for a moment, so that quick changes do not flicker. */
  data: Data | undefined;
  /** Whether `data` is from the work in hand. */
  fresh: boolean;
  failure?: Failure;
  /** Present once the work has gone on long enough to need a progress bar. */
  progress?: Estimate;
}

export interface Estimate {
  fraction: number | undefined;
  secondsLeft: number | undefined;
}

export interface Task<Data> extends Outcome<Data> {
  /** Whether the failure is about this option. */
  blames(option: string): boolean;
  stop(): void;
  restart(): void;
}

/** Quicker work finishes without flashing a progress bar. */
const QUIET_MS = 250;
/** Work that no reader asked for pauses after this long, and offers a button instead. */
const UNASKED_MS = 1500;

interface Terms {
  /** Work that is known to end soon does not wait to be asked. */
  bounded?: boolean | undefined;
  /** The options that it cannot do without. If one is bad, the task fails with that fault. */
  needs?: readonly string[];
  /**
   * For a game in hand, whose every result shows its own position: plain data that names the game.
   * While that stays the same, an earlier result stays until it is replaced.
   */
  holds?: unknown;
}

/** Runs `work`, and again whenever `inputs`, which are plain data, change. Without work it idles. */
export function useTask<Data>(
  work: Work<Data> | undefined | false,
  inputs: unknown,
  { bounded, needs = [], holds }: Terms = {},
): Task<Data> {
  const host = useHost();
  const { faults, ready, retry } = host.form;
  const waiting = host.waiting || !ready;
  // A fault with no field is the solver's, which could not read a number.
  const fault = faults.find(({ field }) => !field || needs.includes(field));
  const [attempt, setAttempt] = useState(0);
  const key = keyOf([Boolean(work), waiting, attempt, inputs, fault]);
  const [last, setLast] = useState<Outcome<Data> & { key: string }>();
  const pause = useRef((_: Status) => {});

  const opening = (data: Data | undefined): Outcome<Data> =>
    work
      ? { status: "busy", data, fresh: false }
      : { status: "done", data: undefined, fresh: false };

  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const update = (change: Partial<Outcome<Data>>) =>
      signal.aborted || setLast((before) => ({ ...(before as Outcome<Data>), ...change, key }));
    setLast((before) => ({ ...opening(before?.data), key }));
    if (!work || waiting || fault) return;
    const settle = (status: Status, change?: Partial<Outcome<Data>>) =>
      update({ status, progress: undefined, ...change });
    pause.current = (status) => {
      settle(status);
      controller.abort();
    };
    const estimate = estimator();
    const report = (progress: Update) => {
      const { elapsed, ...rest } = estimate(progress);
      const nearlyDone = bounded || (rest.secondsLeft ?? Infinity) * 1000 < UNASKED_MS;
      if (!host.asked() && elapsed > UNASKED_MS && !nearlyDone) pause.current("waiting");
      else if (elapsed > QUIET_MS) update({ progress: rest });
    };
    const ask: Ask = async (name, input, onProgress) => {
      const result = await request(name, input, {
        signal,
        onProgress(progress) {
          onProgress?.(progress);
          report(progress);
        },
      });
      signal.throwIfAborted();
      return result;
    };
    work(ask, (data) => update({ data, fresh: true })).then(
      (data) => settle("done", { data, fresh: true }),
      (error) => {
        if (!signal.aborted && !isFailure(error)) console.error(error);
        settle("failed", { failure: isFailure(error) ? error : CRASHED });
      },
    );
    return () => controller.abort();
  }, [key]);

  const current = last?.key === key ? last : opening(last?.data);
  const outcome: Outcome<Data> =
    work && fault ? { ...current, status: "failed", failure: fault } : current;
  const standsIn = useStandIn(outcome, holds);
  return {
    ...outcome,
    data: outcome.fresh || standsIn ? outcome.data : undefined,
    blames: (option) => blamed(outcome.failure) === option,
    stop: () => pause.current("stopped"),
    restart() {
      retry();
      setAttempt((count) => count + 1);
    },
  };
}

/** Whether an earlier result may be shown. It would otherwise pass for the answer to the new question. */
function useStandIn({ fresh, status }: Outcome<unknown>, holds: unknown): boolean {
  const [expired, setExpired] = useState(false);
  const held = useRef<string>(undefined);
  if (fresh) held.current = keyOf(holds);
  // The moment counts from the first change, however many follow it.
  useLayoutEffect(() => {
    if (fresh) return setExpired(false);
    const timer = setTimeout(setExpired, QUIET_MS, true);
    return () => clearTimeout(timer);
  }, [fresh]);
  return (holds !== undefined && held.current === keyOf(holds)) || (status === "busy" && !expired);
}

/** The option at fault, without the index of an item in it. */
export function blamed(failure: Failure | undefined): string | undefined {
  return failure?.field?.replace(/\[.*/, "");
}

/** Returns a function that derives the time left from the reports of one piece of work. */
function estimator(): (progress: Update) => Estimate & { elapsed: number } {
  let started: number | undefined;
  let first = { time: 0, fraction: 0 };
  let latest = Infinity;
  return ({ fraction }) => {
    const time = performance.now();
    started ??= time;
    let secondsLeft: number | undefined;
    if (fraction !== undefined) {
      // A fraction that falls belongs to the next request of the work.
      if (fraction < latest) first = { time, fraction };
      latest = fraction;
      const rate = (fraction - first.fraction) / (time - first.time);
      if (rate > 0) secondsLeft = (1 - fraction) / rate / 1000;
    }
    return { fraction, secondsLeft, elapsed: time - started };
  };
}
