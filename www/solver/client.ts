/** The solver as promises. Everything on a page shares this one connection. */

import { type Connection, connect } from "./connection.js";
import type { operations } from "./operations/index.js";
import { CRASHED, NOT_DATA, type Reply, type Routine, toError, type Update } from "./protocol.js";

type Operations = typeof operations;
export type Operation = keyof Operations;
export type Input<Name extends Operation> = Parameters<Operations[Name]>[0];
export type Output<Name extends Operation> =
  ReturnType<Operations[Name]> extends Routine<infer Result>
    ? Result
    : ReturnType<Operations[Name]>;
export type UpdateOf<Name extends Operation> =
  ReturnType<Operations[Name]> extends Routine<unknown, infer U> ? U : never;

export interface RequestOptions<U> {
  /** Stops the routine after its current slice. */
  signal?: AbortSignal;
  /** If it throws, the routine stops and rejects with that. */
  onProgress?(progress: U): void;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: unknown): void;
  onProgress(progress: Update): void;
}

/** A worker that the browser kills sends no event, so this many silent seconds count as a crash. */
const SILENT_SECONDS = 30;

const pending = new Map<number, Pending>();
let connection: Promise<Connection> | undefined;
let watchdog: ReturnType<typeof setInterval> | undefined;
let silentSeconds = 0;
let lastId = 0;

/** Starts the solver if it is not running. The first request does this too, as does the next after a failure. */
export function start(): Promise<Connection> {
  connection ??= connect({ onReply, onCrash }).catch((error) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

export async function request<Name extends Operation>(
  name: Name,
  input: Input<Name>,
  { signal, onProgress }: RequestOptions<UpdateOf<Name>> = {},
): Promise<Output<Name>> {
  const runner = await start();
  signal?.throwIfAborted();
  const id = ++lastId;
  const stop = (reason: unknown) => {
    runner.send({ type: "cancel", id });
    pending.get(id)?.reject(reason);
    pending.delete(id);
  };
  const cancel = () => stop(signal?.reason);
  const report = (progress: Update) => {
    try {
      onProgress?.(progress as UpdateOf<Name>);
    } catch (error) {
      stop(error);
    }
  };
  signal?.addEventListener("abort", cancel);
  watchdog ??= setInterval(() => ++silentSeconds > SILENT_SECONDS && onCrash(), 1000);
  try {
    return (await new Promise((resolve, reject) => {
      pending.set(id, { resolve, reject, onProgress: report });
      try {
        runner.send({ type: "start", id, name, input });
      } catch {
        reject(toError(NOT_DATA));
      }
    })) as Output<Name>;
  } finally {
    signal?.removeEventListener("abort", cancel);
    pending.delete(id);
    if (pending.size === 0) {
      clearInterval(watchdog);
      watchdog = undefined;
    }
  }
}

function onReply(reply: Reply): void {
  silentSeconds = 0;
  if (reply.type === "crashed") onCrash();
  if (reply.type === "progress") pending.get(reply.id)?.onProgress(reply.progress);
  if (reply.type === "result") pending.get(reply.id)?.resolve(reply.result);
  if (reply.type === "failure") pending.get(reply.id)?.reject(toError(reply.failure));
}

/** Fails what was running. The next request starts a new runner. */
function onCrash(): void {
  connection?.then((runner) => runner.close());
  connection = undefined;
  silentSeconds = 0;
  for (const routine of pending.values()) routine.reject(toError(CRASHED));
}
