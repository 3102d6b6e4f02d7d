// The package on a device with little memory. Each test runs in a Node of its own, with a cap.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const API = new URL("../../dist/api.js", import.meta.url);
const PAGES_PER_MB = 16;

/**
 * Runs `work` where wasm gets `megabytes` at most, and returns its result. It is sent as text, so
 * it sees only its arguments: the package, and a function that turns a rejection into its code.
 */
function capped(megabytes, work) {
  const program = `import * as api from "${API}";
    const outcome = (answer) => answer.catch((error) => error.code);
    console.log(JSON.stringify(await (${work})(api, outcome)));`;
  const flags = [`--wasm-max-mem-pages=${megabytes * PAGES_PER_MB}`, "--input-type=module"];
  return JSON.parse(execFileSync(process.execPath, flags, { input: program }));
}

test("too little memory to start is said to be that, and does not end the process", () => {
  // The memory is refused; it is given but has no heap; it has a heap, but too small a one.
  for (const megabytes of [1 / PAGES_PER_MB, 17 / PAGES_PER_MB, 2]) {
    const message = capped(megabytes, ({ solve }) =>
      solve({ players: 3, n: 11 }).catch(({ code, message }) => `${code}: ${message}`),
    );
    assert.match(message, /^outOfMemory: .*to start/, `${megabytes} MB`);
  }
});

// Each table takes 115 MB.
test("calls at once take turns within the memory that one of them needs", () => {
  const outcomes = capped(200, ({ odds }, outcome) => {
    const seats = (index) => ["random", ...Array(19).fill("edge")].with(index + 1, "middle");
    const ask = (_, index) => odds({ n: 30_000, seats: seats(index) }).then(() => "answered");
    return Promise.all(Array.from({ length: 4 }, ask).map(outcome));
  });
  assert.deepEqual(outcomes, Array(4).fill("answered"));
});
