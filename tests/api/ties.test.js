import assert from "node:assert/strict";
import { test } from "node:test";
import { odds, period, solve, wave } from "../../dist/api.js";

test("under random, counts are the nearest floats, and fractions has them exactly", async () => {
  assert.deepEqual(await solve({ players: 3, n: 100, ties: "random" }), {
    n: 100,
    counts: [898 / 27, 905 / 27, 299 / 9],
    offsets: [-2 / 9, 5 / 9, -1 / 3],
    calls: [13, 40, 61, 88],
    callCount: 4,
    fractions: ["898/27", "905/27", "299/9"],
  });
  assert.deepEqual((await solve({ players: 2, n: "1e18", ties: "random" })).fractions, [
    "500000000000000000",
    "500000000000000000",
  ]);
  assert.equal(await period({ players: 3, ties: "random" }), null);
});

test("under lowest, there is one call, a period, and an answer at 10^18", async () => {
  assert.deepEqual(await period({ players: 4, ties: "lowest" }), { start: 2, period: 12 });
  assert.deepEqual(await period({ players: 7, goal: "find", ties: "Lowest" }), {
    start: 0,
    period: 7,
  });
  const far = await solve({ players: 64, n: "1e18", ties: "lowest" });
  assert.equal(
    far.counts.reduce((sum, count) => sum + count),
    10n ** 18n,
  );
  assert.deepEqual([far.calls.length, far.callCount, far.fractions], [1, 1, undefined]);
});

test("what a tie rule cannot do is refused with its cause", async () => {
  const random = { ties: "random" };
  await assert.rejects(solve({ ...random, players: 3, n: 1e7 }), {
    code: "beyondReach",
    limit: 3_000_000,
  });
  await assert.rejects(solve({ ...random, players: 30, n: 100 }), {
    code: "fractionOverflow",
    field: "n",
  });
  await assert.rejects(odds({ ...random, n: 9, seats: ["perfect", "edge"] }), {
    field: "ties",
    message: /not one of: hurt-next, help-next; or an order, such as hurt2-help3$/,
  });
});

test("an order works wherever a tie rule does", async () => {
  const rules = { players: 4, ties: "hurt2-help3" };
  assert.deepEqual(await period(rules), { start: 1, period: 16 });
  assert.deepEqual((await solve({ ...rules, n: 100 })).counts, [25, 26, 25, 24]);
  assert.deepEqual(
    (await solve({ ...rules, n: "1e18" })).offsets,
    (await solve({ ...rules, n: 96 })).offsets,
  );
  const { chances } = await odds({ seats: Array(4).fill("perfect"), ties: "hurt4", n: 100 });
  assert.deepEqual(chances, [0.21, 0.2, 0.28, 0.31]);
});

test("a bad order is the fault of ties, and has a code", async () => {
  for (const [ties, details] of [
    ["hurt5", { code: "seatOutOfRange", seat: 5, players: 4 }],
    ["hurt2-help2", { code: "seatNamedTwice", seat: 2 }],
    ["help1", { code: "orderNamesMover" }],
    ["hurt2-3", { code: "badOrder", text: "hurt2-3" }],
    ["fair", { code: "unknownChoice", text: "fair" }],
  ]) {
    const fault = { field: "ties", ...details };
    await assert.rejects(solve({ players: 4, n: 9, ties }), fault);
    await assert.rejects(odds({ seats: Array(4).fill("edge"), n: 9, ties }), fault);
  }
});

test("wave gives the length and amplitude, or null", async () => {
  const { length, amplitude, ...rest } = await wave({ players: 4, n: "1e6" });
  assert.deepEqual([length.toFixed(5), amplitude.toFixed(1), rest], ["20.80013", "4.5", {}]);
  assert.equal(await wave({ players: 4, n: 50_000, goal: "find", ties: "help-next" }), null);
  assert.equal(await wave({ players: 4, n: 1 }), null);
  await assert.rejects(wave({ players: 4 }), { code: "missingOption", field: "n" });
});
