/** From the text that a bundle carries to working bindings. */

import init, { checkMemory } from "../generated/bindings.js";
import { unlzma } from "./lzma.js";
import { type Failure, NO_MEMORY, NO_WASM } from "./protocol.js";

/**
 * Engines agree on no class for a refused memory, but each one's message has the word. With
 * hardly any, the module starts and then traps.
 */
const LACK_OF_MEMORY = /memory|^RuntimeError/i;

/** `packed` is the module, compressed, in base64. Returns why it cannot run, if it cannot. */
export async function instantiate(packed: string): Promise<Failure | undefined> {
  try {
    await init({ module_or_path: unlzma(fromBase64(packed)) });
    checkMemory();
    return undefined;
  } catch (error) {
    return LACK_OF_MEMORY.test(String(error)) ? NO_MEMORY : NO_WASM;
  }
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
