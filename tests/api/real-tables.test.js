import assert from "node:assert/strict";
import { test } from "node:test";
import { grundy, odds, period, pocketRule, solve, stones, wave } from "../../dist/api.js";

const seats = ["perfect", "perfect", "perfect"];

test("teams, weights and passes each change the odds", async () => {
  const allied = await odds({ n: 900, seats, teams: ["a", "b", "b"] });
  assert.equal(allied.chances[0], 4 / 9);
  assert.equal("pass" in allied, false);

  const weights = Array.from({ length: 100 }, (_, index) => (`${index + 1}`.includes(7) ? 3 : 1));
  const lucky = await odds({ n: 100, seats, weights });
  assert.deepEqual(lucky.chances, [45 / 138, 46 / 138, 47 / 138]);
  assert.deepEqual(lucky.calls, [32, 88]);

  const passing = await odds({ n: 100, seats, passes: [1, 0, 0] });
  assert.deepEqual(passing.chances, [0.15, 0.46, 0.39]);
});

test("a pass that is the only best move leaves no calls", async () => {
  const result = await odds({ n: 1, seats, passes: [1, 0, 0], everyCall: true });
  const { pass, calls, callCount, afterCall, afterPass } = result;
  assert.deepEqual(
    { pass, calls, callCount, afterCall, afterPass },
    { pass: true, calls: [], callCount: 0, afterCall: [[1, 0, 0]], afterPass: [0, 1, 0] },
  );
  assert.equal((await odds({ n: 1, seats, passes: [0, 0, 0] })).pass, false);
});

test("text gives the same as arrays, and a kept table serves no other game", async () => {
  const lists = {
    teams: ["a", "b", "b"],
    weights: Uint8Array.of(1, 3, 1, 0, 0),
    passes: [1, 0, 1],
  };
  const typed = { teams: "A，b, B", weights: "2:3, 4-5:0", passes: "1 0 1" };
  const expected = await odds({ n: 5, seats, ...lists });
  assert.deepEqual(await odds({ n: 5, seats: seats.join(), ...typed }), expected);
  assert.notDeepEqual((await odds({ n: 6, seats, ...typed })).chances, expected.chances);
  assert.notDeepEqual((await odds({ n: 5, seats })).chances, expected.chances);
});

test("bad input is named", async () => {
  for (const [options, code, field] of [
    [{ teams: ["a", "b"] }, "wrongLength", "teams"],
    [{ teams: 2 }, "wrongType", "teams"],
    [{ passes: [] }, "wrongLength", "passes"],
    [{ passes: [1, -1, 0] }, "negative", "passes[1]"],
    [{ passes: [10, 0, 0] }, "tooManyPasses", "passes"],
    [{ weights: [1, 2] }, "wrongLength", "weights"],
    [{ weights: [1, -2, 1] }, "negative", "weights[1]"],
    [{ weights: [1, 1, 0.5] }, "fractional", "weights[2]"],
    [{ weights: [1e7, 1, 1] }, "tooLarge", "weights[0]"],
    [{ weights: [0, 0, 0] }, "noWeight", "weights"],
    [{ weights: "4:2" }, "weightOutOfRange", "weights"],
    [{ n: 2001, weights: "4:2" }, "tooManyNumbers", "weights"],
    [{ n: 10_001, passes: [1, 0, 0] }, "tooManyNumbers", "n"],
    [{ team: ["a", "b", "b"] }, "unknownOption", "team"],
  ]) {
    await assert.rejects(odds({ n: 3, seats, ...options }), { code, field });
  }
});

test("no other function ignores one of them", async () => {
  for (const ask of [solve, period, wave, pocketRule, stones, grundy]) {
    for (const field of ["teams", "weights", "passes"]) {
      const refusal = { code: "needsOdds", field, message: /use odds/ };
      await assert.rejects(ask({ players: 3, n: 3, [field]: [1, 1, 1] }), refusal);
    }
  }
  assert.deepEqual((await solve({ players: 3, n: 11, teams: undefined })).counts, [5, 4, 2]);
});

test("a weighted table reports progress, stops, and goes on to the same answer", async () => {
  const weights = Array.from({ length: 700 }, (_, index) => (index * index) % 701);
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction < 1 && stop.abort();
  const stopped = odds({ n: 700, seats, weights }, { signal: stop.signal, onProgress });
  await assert.rejects(stopped, { name: "AbortError" });
  const mirrored = await odds({ n: 700, seats, weights: weights.toReversed() });
  assert.deepEqual((await odds({ n: 700, seats, weights })).chances, mirrored.chances);
});
