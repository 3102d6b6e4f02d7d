/** Starts a runner: in a worker where that is allowed, and on this thread otherwise. */

import packedWasm from "../generated/solver.wasm.gz?base64";
import { NO_WASM, type Reply, type Request, toError } from "./protocol.js";
import loadRunner from "./runner.js?standalone";

/** Stopping to listen takes a worker up to half a millisecond, so it does so once a frame. */
const WORKER_TURN_MS = 16;

/** A classic script, since module workers fail from disk and in sandboxes. */
const WORKER_SOURCE = `
  const receive = (${loadRunner})().createRunner((reply) => postMessage(reply), ${WORKER_TURN_MS});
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
  return load(inWorker, listener)
    .catch(() => load(onThisThread, listener))
    .catch(() => Promise.reject(toError(NO_WASM)));
}

/** A blocked worker throws in WebKit and fires `error` elsewhere. Both reject here. */
function load(open: (listener: Listener) => Connection, listener: Listener): Promise<Connection> {
  return new Promise((resolve, reject) => {
    let loaded = false;
    const giveUp = () => {
      connection.close();
      reject();
    };
    const connection = open({
      onCrash: () => (loaded ? listener.onCrash() : giveUp()),
      onReply(reply) {
        if (reply.type !== "loaded") return listener.onReply(reply);
        loaded = reply.ok;
        return loaded ? resolve(connection) : giveUp();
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
  const receive = loadRunner().createRunner((reply) => listener.onReply(structuredClone(reply)));
  return { send: (request) => receive(structuredClone(request)), close() {} };
}
