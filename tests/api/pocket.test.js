import assert from "node:assert/strict";
import { test } from "node:test";
import { odds, pocketRule } from "../../dist/api.js";

test("the pocket rule has a step, its chance and that of best play", async () => {
  const { step, chance, bestChance, ...rest } = await pocketRule({
    players: "６",
    n: 100n,
    friends: "random",
  });
  assert.deepEqual(
    [step, chance.toFixed(4), bestChance.toFixed(4), rest],
    [10, "0.1506", "0.1500", {}],
  );
});

test("best play is the mean of a perfect player's odds in every seat", async () => {
  let total = 0;
  for (const seat of [0, 1, 2]) {
    const { chances } = await odds({
      n: 100,
      seats: Array(3).fill("middle").with(seat, "perfect"),
    });
    total += chances[seat];
  }
  const { bestChance } = await pocketRule({ players: 3, n: 100, friends: "middle" });
  assert.equal(bestChance.toFixed(12), (total / 3).toFixed(12));
});

test("a table without a rule is refused, by the option at fault", async () => {
  for (const [field, value, code] of [
    ["players", 13, "tooLarge"],
    ["players", 1, "tooSmall"],
    ["n", 1001, "tooLarge"],
    ["friends", "edge", "unknownChoice"],
    ["friends", undefined, "missingOption"],
  ]) {
    await assert.rejects(pocketRule({ players: 3, n: 100, friends: "random", [field]: value }), {
      code,
      field,
    });
  }
});

test("a chance of one in 10^14 decides a call, and is no near tie", async () => {
  const seats = ["perfect", ...Array(19).fill("random")];
  const { calls, chances, nearTie } = await odds({ n: 21, goal: "find", ties: "help-next", seats });
  assert.deepEqual([calls, chances[2].toFixed(3), nearTie], [[1, 21], "0.090", false]);
});
