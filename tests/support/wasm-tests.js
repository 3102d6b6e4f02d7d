// Cargo runs Rust's unit tests through this when they are built as wasm: `node wasm-tests.js FILE`.
// They cannot print there. A failure is a trap, and its stack names the test.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

Error.stackTraceLimit = 100;
const module = new WebAssembly.Module(readFileSync(process.argv[2]));
const [features] = WebAssembly.Module.customSections(module, "target_features");
assert.match(Buffer.from(features).toString(), /\+.simd128/s, "the tests were built without SIMD");
process.exitCode = new WebAssembly.Instance(module).exports.main();
if (process.exitCode === 0) console.log("The unit tests passed as wasm, with simd128.");
