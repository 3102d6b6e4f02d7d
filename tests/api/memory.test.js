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

test("whatever grows with the input fails as outOfMemory, and the next call works", () => {
  const outcomes = capped(8, async ({ grundy, odds, period, solve, stones, wave }, outcome) => {
    const set = [13, 24, 42, 53, 66];
    const many = Array(1_000_000).fill(3).with(0, 0);
    const hungry = {
      rows: () => solve({ players: 4, n: 1e8 }),
      wideRows: () => period({ players: 64, upTo: 1e6 }),
      fractions: () => solve({ players: 8, n: 100_000, ties: "random" }),
      spectrum: () => wave({ players: 4, n: 300_000 }),
      calls: () => solve({ players: 2, n: 1e9 + 1, goal: "find", maxCalls: 1e6 }),
      text: () => solve({ players: 3, n: "1".repeat(1e7) }),
      habits: () => odds({ n: 100_000, seats: ["perfect", ...Array(19).fill("random")] }),
      piles: () => stones({ game: "nim", piles: many }),
      pilesAsText: () => stones({ game: "nim", piles: many.join(" ") }),
      moves: () => stones({ game: "nim", piles: many.slice(0, 250_000) }),
      pile: () => stones({ game: "subtraction", set, piles: ["1e18"] }),
      splits: () => stones({ game: "octal", code: ".77", piles: ["1e18"] }),
      amounts: () => grundy({ set: many.map((_, index) => index + 1) }),
      search: () => grundy({ set }),
      values: () => grundy({ set: [1, 2], length: 1e7 }),
    };
    const found = [];
    for (const [name, ask] of Object.entries(hungry)) {
      const code = await outcome(ask().then(() => "answered"));
      found.push([name, code, (await solve({ players: 3, n: 11 })).counts]);
    }
    return found;
  });
  assert.deepEqual(
    outcomes,
    outcomes.map(([name]) => [name, "outOfMemory", [5, 4, 2]]),
  );
});

test("a refusal is not remembered, and idle tables make way for the next call", () => {
  const outcomes = capped(60, async ({ grundy, odds, stones }, outcome) => {
    const set = [13, 24, 42, 53, 66];
    const pile = { game: "subtraction", set, piles: ["1e18"] };
    const period = () => outcome(grundy({ set }).then((found) => found.period));
    // This table takes all the memory there is before it is refused, and is then kept.
    const fill = () =>
      outcome(odds({ n: 100_000, seats: ["perfect", ...Array(19).fill("random")] }));
    return [await fill(), await period(), await fill(), (await stones(pile)).winner];
  });
  assert.deepEqual(outcomes, ["outOfMemory", 8_265_820, "outOfMemory", "first"]);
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

test("tiny tables leave a large one as it was, even those asked for a huge size", () => {
  const [before, after] = capped(500, async ({ solve }, outcome) => {
    // The share that a table of 1 GB has done when it is stopped, after this many reports.
    const share = async (reports) => {
      const [controller, seen] = [new AbortController(), []];
      const onProgress = ({ fraction }) => seen.push(fraction) === reports && controller.abort();
      await outcome(solve({ players: 4, n: 2e8 }, { signal: controller.signal, onProgress }));
      return seen.at(-1);
    };
    const before = await share(15);
    await solve({ players: 3, n: 1e8 });
    for (let players = 5; players < 25; players++) await solve({ players, n: 10 });
    return [before, await share(1)];
  });
  assert.ok(after >= before && before > 0, `${before}, then ${after}`);
});
