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

/** `Response` would be shorter, but `vite.config.ts` rules it out. */
async function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const zipped = new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  const parts: Uint8Array[] = [];
  const collect = new WritableStream<Uint8Array>({ write: (part) => void parts.push(part) });
  await zipped.pipeThrough(new DecompressionStream("gzip")).pipeTo(collect);
  const module = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    module.set(part, at);
    at += part.length;
  }
  return module.buffer;
}
