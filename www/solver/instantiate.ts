/** From the text that a bundle carries to working bindings. */

import init, { checkMemory } from "../generated/bindings.js";
import { type Failure, NO_MEMORY, NO_WASM } from "./protocol.js";

/**
 * Engines agree on no class for a refused memory, but each one's message has the word. With
 * hardly any, the module starts and then traps.
 */
const LACK_OF_MEMORY = /memory|^RuntimeError/i;

/** `packed` is the module, gzipped, in base64. Returns why it cannot run, if it cannot. */
export async function instantiate(packed: string): Promise<Failure | undefined> {
  try {
    await init({ module_or_path: await unpack(packed) });
    checkMemory();
    return undefined;
  } catch (error) {
    return LACK_OF_MEMORY.test(String(error)) ? NO_MEMORY : NO_WASM;
  }
}

/** It does without `Response`, which in Node starts the HTTP client and that client's own wasm. */
async function unpack(packed: string): Promise<ArrayBuffer> {
  const gzipped = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  const chunks: BlobPart[] = [];
  await gzipped
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  return new Blob(chunks).arrayBuffer();
}
