import assert from "node:assert/strict";
import { test } from "node:test";
import { period, solve } from "../../dist/api.js";

test("solve gives counts, offsets and both mirrors of each call", async () => {
  assert.deepEqual(await solve({ players: 4, n: 462 }), {
    n: 462,
    counts: [117, 122, 119, 104],
    offsets: [6, 26, 14, -46],
    calls: [168, 295],
    callCount: 2,
  });
});

test("every spelling of a size gives the same result", async () => {
  const expected = await solve({ players: 3, n: 10000 });
  for (const n of [
    10000n,
    "10,000",
    "10\u202f000",
    "10_000",
    "１００００",
    "1e4",
    "10^4",
    "1万",
    "1萬",
  ]) {
    assert.deepEqual(await solve({ players: "3", n, goal: undefined, ties: null }), expected);
  }
});

test("values past 2^53 come back exact, and smaller ones as numbers", async () => {
  const n = 10n ** 18n;
  const { counts, offsets, calls } = await solve({ players: 3, n });
  assert.deepEqual(counts, [n / 3n, n / 3n + 1n, n / 3n]);
  assert.deepEqual(offsets, [-1, 2, -1]);
  assert.ok(calls.includes(12));
});

test("calls are cut at 1,000 by default, and callCount is not", async () => {
  const options = { players: 2, n: 100_001, goal: "find" };
  const all = await solve({ ...options, maxCalls: 1e6 });
  const cut = await solve(options);
  assert.ok(all.calls.length > 1000);
  assert.equal(cut.callCount, all.calls.length);
  assert.deepEqual(cut.calls, all.calls.slice(0, 1000));
});

test("period depends on upTo alone, whatever was computed before", async () => {
  assert.deepEqual(await period({ players: 3 }), { start: 511, period: 36 });
  assert.equal(await period({ players: 3, upTo: 1093 }), null);
  assert.deepEqual(await period({ players: 3, upTo: 1094 }), { start: 511, period: 36 });
  assert.deepEqual(await period({ players: 3, ties: "help-next" }), { start: 1, period: 12 });
  assert.equal(await period({ players: 4 }), null);
});

test("bad input rejects with the cause, and the next request works", async () => {
  for (const [options, cause] of [
    [undefined, /players: this option is required/],
    [{ players: 3 }, /n: this option is required/],
    [{ players: 1, n: 5 }, /players: .* at least 2/],
    [{ players: 65, n: 5 }, /players: .* limit is 64/],
    [{ players: 3, n: "" }, /empty/],
    [{ players: 3, n: 0 }, /too small/],
    [{ players: 3, n: -1 }, /negative/],
    [{ players: 3, n: -1n }, /negative/],
    [{ players: 3, n: 1.234 }, /not a whole number/],
    [{ players: 3, n: Number.NaN }, /not a number/],
    [{ players: 3, n: "1,00" }, /badly grouped/],
    [{ players: 3, n: 1e18 }, /bigint or a string/],
    [{ players: 3, n: 10n ** 19n }, /limit is 1000000000000000000/],
    [{ players: 3, n: [5] }, /expected a string/],
    [{ players: 3, n: () => 5 }, /plain data/],
    [{ players: 3, n: 5, goal: "win" }, /goal: .* avoid, find/],
    [{ players: 4, n: "1e18" }, /n: .*limit/],
  ]) {
    await assert.rejects(solve(options), (error) => {
      assert.ok(error instanceof Error);
      assert.match(error.message, cause);
      return true;
    });
  }
  assert.deepEqual((await solve({ players: 3, n: 11 })).counts, [5, 4, 2]);
});

test("requests for many rule sets can run at once", async () => {
  const requests = Array.from({ length: 30 }, (_, index) => ({ players: index + 2, n: 3000 }));
  const together = await Promise.all(requests.map(solve));
  for (const [index, options] of requests.entries()) {
    assert.deepEqual(together[index], await solve(options));
  }
});
