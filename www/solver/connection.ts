/** Starts a runner: in a worker where that is allowed, and on this thread otherwise. */

import packedWasm from "../generated/solver.wasm?packed";
import { type Failure, NO_WASM, type Reply, type Request, toError } from "./protocol.js";
import runner from "./runner.js?standalone";

/** Stopping to listen takes a worker up to half a millisecond, so it does so once a frame. */
const WORKER_TURN_MS = 16;
/** Less than a slice, but time enough to pass over the routines that only wait for memory. */
const MAIN_TURN_MS = 1;

/** A classic script, since module workers fail from disk and in sandboxes. */
const WORKER_SOURCE = `
  const receive = (${runner.source})().createRunner((reply) => postMessage(reply), ${WORKER_TURN_MS});
  onmessage = (event) => receive(event.data);`;

export interface Connection {
  send(request: Request): void;
  close(): void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onCrash(): void;
}

export function connect(listener: Listener): Promise<Connection> {
  return load(inWorker, listener).catch(() => load(onThisThread, listener));
}

/** A blocked worker throws in WebKit and fires `error` elsewhere. Both reject here. */
function load(open: (listener: Listener) => Connection, listener: Listener): Promise<Connection> {
  return new Promise((resolve, reject) => {
    let loaded = false;
    const giveUp = (failure: Failure) => {
      connection.close();
      reject(toError(failure));
    };
    const connection = open({
      onCrash: () => (loaded ? listener.onCrash() : giveUp(NO_WASM)),
      onReply(reply) {
        if (reply.type !== "loaded") return listener.onReply(reply);
        loaded = !reply.failure;
        return reply.failure ? giveUp(reply.failure) : resolve(connection);
      },
    });
    connection.send({ type: "load", packedWasm });
  });
}

function inWorker(listener: Listener): Connection {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(url, { name: "number-bomb" });
  worker.onmessage = (event: MessageEvent<Reply>) => listener.onReply(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.onCrash();
  };
  return {
    send: (request) => worker.postMessage(request),
    close() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** Messages are copied as they would be to a worker, so neither side can change the other's data. */
function onThisThread(listener: Listener): Connection {
  const answer = (reply: Reply) => listener.onReply(structuredClone(reply));
  const receive = runner.load().createRunner(answer, MAIN_TURN_MS);
  return { send: (request) => receive(structuredClone(request)), close() {} };
}
