import assert from "node:assert/strict";
import { test } from "node:test";
import { odds, solve } from "../../dist/api.js";

test("all-perfect tables equal the exact solver", async () => {
  for (const goal of ["avoid", "find"]) {
    for (const ties of ["hurt-next", "help-next"]) {
      for (const [players, n] of [
        [2, 1],
        [3, 11],
        [4, 462],
        [12, 10_000],
        [64, 500],
      ]) {
        const exact = await solve({ players, n, goal, ties });
        const result = await odds({ n, seats: Array(players).fill("perfect"), goal, ties });
        assert.deepEqual(
          result.chances,
          exact.counts.map((count) => count / n),
        );
        assert.deepEqual([result.calls, result.callCount], [exact.calls, exact.callCount]);
      }
    }
  }
});

test("against a random caller, 2 and n - 1 win with a chance near 0.598889", async () => {
  const { chances, calls } = await odds({ n: "1万", seats: ["perfect", " Random "] });
  assert.deepEqual(calls, [2, 9999]);
  // The chance nears its limit as 1/n.
  assert.ok(Math.abs(chances[1] - 0.598889) < 1e-4);
});

test("a smaller size after a larger one is answered from the same table", async () => {
  const seats = ["perfect", "random", "random", "random", "random"];
  await odds({ n: 2000n, seats });
  const { chances, calls } = await odds({ n: 100, seats });
  assert.equal(chances[0].toFixed(9), "0.175615619");
  assert.deepEqual(calls, [6, 95]);
});

test("calls follow the first seat's habit, and are cut with their count kept", async () => {
  const middle = await odds({ n: 100, seats: ["middle", "random"] });
  assert.deepEqual(middle.calls, [50]);
  const random = await odds({ n: 1500, seats: ["random", "random"] });
  assert.deepEqual([random.calls.length, random.callCount], [1000, 1500]);
  const cut = await odds({ n: 100, seats: ["perfect", "random"], maxCalls: 1 });
  assert.deepEqual([cut.bestCalls, cut.bestCallCount], [[2], 2]);
});

test("everyCall gives each seat's chance after each call", async () => {
  const { afterCall } = await odds({ n: 3, seats: ["edge", "perfect"], everyCall: true });
  assert.deepEqual(afterCall, [
    [2 / 3, 1 / 3],
    [1 / 3, 2 / 3],
    [2 / 3, 1 / 3],
  ]);
});

test("bad input rejects with its cause, and the next request works", async () => {
  const seats = ["perfect", "edge"];
  for (const [options, message] of [
    [undefined, /seats: .*required/],
    [{ seats }, /n: .*required/],
    [{ n: 0, seats }, /n: .*too small/],
    [{ n: 2.5, seats }, /n: .*not a whole number/],
    [{ n: "1e18", seats }, /n: .*limit is 100000/],
    [{ n: 10_001, seats: ["middle", ...Array(63).fill("edge")] }, /n: .*these seats is 10000/],
    [{ n: 9, seats: 2 }, /seats: expected an array/],
    [{ n: 9, seats: "perfect,lucky" }, /seats: "lucky" is not one of/],
    [{ n: 9, seats: ["perfect"] }, /seats: .*at least 2/],
    [{ n: 9, seats: Array(65).fill("edge") }, /seats: .*limit is 64/],
    [{ n: 9, seats: ["perfect", "lucky"] }, /seats\[1\]: "lucky" is not one of/],
    [{ n: 9, seats, goal: "win" }, /goal: .*avoid, find/],
    [{ n: 9, seats, everyCall: "no" }, /everyCall: expected true or false/],
  ]) {
    await assert.rejects(odds(options), { name: "Error", message });
    assert.deepEqual((await odds({ n: 1, seats })).chances, [1, 0]);
  }
});

test("chances that differ in the thirteenth digit are no tie", async () => {
  const seats = ["perfect", ...Array(19).fill("random")];
  const result = await odds({ n: 21, goal: "find", ties: "help-next", seats });
  assert.deepEqual(
    [result.calls, result.chances[2].toFixed(3), result.nearTie],
    [[1, 21], "0.090", false],
  );
});
