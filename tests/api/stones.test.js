import assert from "node:assert/strict";
import { test } from "node:test";
import { grundy, stones } from "../../dist/api.js";

const verdict = (winner, ...moves) => ({
  winner,
  moves: moves.map(([pile, take]) => ({ pile, take })),
  moveCount: moves.length,
});

test("each game gives its winner and every winning move, in both kinds of play", async () => {
  for (const [options, normal, misere] of [
    [{ game: "bash", piles: [21], max: 3 }, verdict("first", [0, 1]), verdict("second")],
    [{ game: "nim", piles: [1, 0, 1] }, verdict("second"), verdict("first", [0, 1], [2, 1])],
    [{ game: "nim", piles: [] }, verdict("second"), verdict("first")],
    [{ game: "ordered-nim", piles: [0, 3, 1] }, verdict("first", [1, 2]), verdict("first", [1, 3])],
    [
      { game: "subtraction", piles: [2, 2], set: [2] },
      verdict("second"),
      verdict("first", [0, 2], [1, 2]),
    ],
  ]) {
    assert.deepEqual(await stones(options), normal);
    assert.deepEqual(await stones({ ...options, misere: true }), misere);
  }
});

test("the further games give their moves in full", async () => {
  const moves = async (options) => (await stones(options)).moves;
  assert.deepEqual(await moves({ game: "wythoff", piles: [2, 2] }), [
    { pile: 0, take: 1 },
    { pile: 0, take: 2, both: true },
    { pile: 1, take: 1 },
  ]);
  assert.deepEqual(await stones({ game: "fibonacci", piles: [20] }), verdict("first", [0, 2]));
  assert.deepEqual(await stones({ game: "fibonacci", piles: [20], max: 1 }), verdict("second"));
  assert.deepEqual(
    await stones({ game: "staircase", piles: [1, 5, 3] }),
    verdict("first", [1, 2], [2, 2]),
  );
  assert.deepEqual(await moves({ game: "octal", code: ".77", piles: [4, 0] }), [
    { pile: 0, take: 2, leave: [1, 1] },
  ]);
});

test("the further games stay exact at 10^18", async () => {
  // Fibonacci numbers 86 and 87 are a lost pair, and their gap is too large for a float.
  const [lower, upper] = [420_196_140_727_489_673n, 679_891_637_638_612_258n];
  const wythoff = (...piles) => stones({ game: "wythoff", piles });
  assert.equal((await wythoff(lower, upper)).winner, "second");
  assert.equal((await wythoff(lower - 1n, upper - 1n)).winner, "first");
  assert.equal((await stones({ game: "fibonacci", piles: [upper] })).winner, "second");

  const { moves, moveCount } = await stones({ game: "octal", code: ".77", piles: ["1e18"] });
  assert.equal(moves.length, 1_000_000);
  assert.ok(moveCount > 2n ** 53n && typeof moveCount === "bigint");
  const { take, leave } = moves.at(-1);
  assert.equal(BigInt(take) + BigInt(leave[0]) + leave[1], 10n ** 18n);
  assert.equal((await stones({ game: "octal", code: ".77", piles: leave })).winner, "second");
});

test("piles go in as numbers, bigints, strings, typed arrays or one text", async () => {
  for (const piles of [[3, 6n, "９"], Uint8Array.of(3, 6, 9), "[3, 6, 9]"]) {
    assert.deepEqual(await stones({ game: "nim", piles }), verdict("first", [2, 4]));
  }
});

test("piles of 10^18 stay exact", async () => {
  const huge = 10n ** 18n;
  assert.deepEqual(
    await stones({ game: "nim", piles: [huge, 1] }),
    verdict("first", [0, huge - 1n]),
  );
  // 10^18 is 1 modulo 7, the period of this set.
  const subtraction = { game: "subtraction", set: [4, 3, 1], piles: ["1e18"] };
  assert.deepEqual(await stones(subtraction), verdict("first", [0, 1]));
  assert.deepEqual(await stones({ ...subtraction, misere: true }), verdict("second"));
});

test("a million piles give all their moves", async () => {
  const { moves } = await stones({ game: "nim", piles: Array(1_000_000).fill(3).with(0, 0) });
  assert.equal(moves.length, 999_999);
  assert.deepEqual(moves.at(-1), { pile: 999_999, take: 3 });
});

test("requests that overlap do not share a position", async () => {
  const ask = (piles) => stones({ game: "subtraction", set: [1, 2, 3], piles, misere: true });
  await ask([1, 1]);
  const answers = await Promise.all([ask([2002, 2002]), ask([2002, 2001])]);
  assert.deepEqual(
    answers.map(({ winner }) => winner),
    ["second", "first"],
  );
});

test("grundy gives the values and both periods", async () => {
  assert.deepEqual(await grundy({ set: [4, 1, 3, 1], length: 9 }), {
    values: [0, 1, 0, 1, 2, 3, 2, 0, 1],
    start: 0,
    period: 7,
    outcomeStart: 0,
    outcomePeriod: 7,
  });
  const { period, outcomePeriod } = await grundy({ set: [4, 6, 11, 14] });
  assert.deepEqual([period, outcomePeriod], [34, 17]);
  assert.equal((await grundy({ set: [13, 24, 42, 53, 66] })).period, 8_265_820);
});

test("grundy takes an octal code in place of a set", async () => {
  const { values, start, period } = await grundy({ code: "0.77", length: 8 });
  assert.deepEqual([values, start, period], [[0, 1, 2, 3, 1, 4, 3, 2], 71, 12]);
  await assert.rejects(grundy({ code: ".77", set: [1] }), { field: "set" });
});

test("values and small piles are answered when the period is out of reach", async () => {
  const set = [1, "1e12"];
  const { values, period, outcomePeriod } = await grundy({ set, length: 4 });
  assert.deepEqual([values, period, outcomePeriod], [[0, 1, 0, 1], null, null]);
  assert.equal((await stones({ game: "subtraction", set, piles: [1000] })).winner, "second");
});

test("bad input rejects with its cause, and the next request works", async () => {
  const subtraction = { game: "subtraction", piles: [5] };
  for (const [options, message] of [
    [undefined, /^game: .*required/],
    [{ game: "chess", piles: [1] }, /^game: .*bash, nim/],
    [{ game: "nim" }, /^piles: .*required/],
    [{ game: "nim", piles: [1, -2] }, /^piles\[1\]: .*negative/],
    [{ game: "nim", piles: [1e18] }, /^piles\[0\]: .*bigint/],
    [{ game: "nim", piles: "1,000,000" }, /^piles: .*one number or as several/],
    [{ game: "nim", piles: [1], misere: "no" }, /^misere: /],
    [{ game: "bash", piles: [5] }, /^max: .*required/],
    [{ game: "bash", piles: [5], max: 0 }, /^max: .*at least 1/],
    [{ game: "wythoff", piles: [1] }, /^piles: .*must be 2/],
    [{ game: "staircase", piles: [1], misere: true }, /^misere: .*not solved here for staircase/],
    [{ game: "octal", piles: [1] }, /^code: .*required/],
    [{ game: "octal", piles: [1], code: 0.77 }, /^code: .*a string/],
    [{ game: "octal", piles: [1], code: ".78" }, /^code: "8" is not an octal digit/],
    [{ ...subtraction, set: [] }, /^set: .*empty/],
    [{ ...subtraction, set: [1, 0] }, /^set: .*holds 0/],
    [{ ...subtraction, set: [1, "1e12"], piles: ["1e13"] }, /^piles: .*out of reach/],
    [{ ...subtraction, set: [2, 5], piles: [9999, 9999], misere: true }, /5000000 positions/],
  ]) {
    await assert.rejects(stones(options), { name: "Error", message });
  }
  await assert.rejects(grundy({ set: [1], length: 1e9 }), { message: /^length: .*too large/ });
  assert.equal((await stones({ ...subtraction, set: [2, 3] })).winner, "second");
});
