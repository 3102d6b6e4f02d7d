import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unlzma } from "../../www/solver/lzma.ts";

test("the module that the build packed comes out byte for byte", () => {
  const read = (file) => readFileSync(new URL(`../../www/generated/${file}`, import.meta.url));
  const unpacked = unlzma(new Uint8Array(read("solver.wasm.lzma")));
  expect(read("solver.wasm").equals(unpacked)).toBe(true);
});
