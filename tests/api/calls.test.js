// What every function does with its two arguments.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import * as api from "../../dist/api.js";
import { CALLS } from "../support/calls.js";

const { grundy, odds, period, solve, stones } = api;

test("the module exports these functions and nothing else", () => {
  assert.deepEqual(Object.keys(api), Object.keys(CALLS).sort());
});

for (const [name, ask] of Object.entries(api)) {
  const { quick, long } = CALLS[name];

  describe(name, () => {
    test("reads its options when it is called, lists included", async () => {
      const options = structuredClone(quick);
      const answer = ask(options);
      for (const [key, value] of Object.entries(options)) {
        if (Array.isArray(value)) value.fill("changed");
        options[key] = "changed";
      }
      assert.deepEqual(await answer, await ask(quick));
    });

    test("ignores the caller's own keys, and what `map` passes after the options", async () => {
      const own = {
        id: 7,
        name: "x",
        label: "y",
        time: 3,
        times: 3,
        tiles: [],
        core: 2,
        stats: {},
        player: "Ann",
        seat: 0,
        N: 5,
        onDone() {},
        _ties: "off",
      };
      const [answer] = await Promise.all([new Proxy({ ...quick, ...own }, {})].map(ask));
      assert.deepEqual(answer, await ask(quick, null));
    });

    test("reads options that are inherited, as a class's getters are", async () => {
      assert.deepEqual(await ask(Object.create(quick)), await ask(quick));
    });

    test("refuses each of its options in capitals, by name", async () => {
      for (const key of Object.keys(quick).filter((key) => key !== "n")) {
        const field = key.toUpperCase();
        const message = `${field}: there is no such option; did you mean "${key}"?`;
        await assert.rejects(ask({ ...quick, [field]: 1 }), {
          code: "unknownOption",
          field,
          message,
        });
      }
    });

    test("does not start after its signal", async () => {
      const reason = new Error("too late");
      await assert.rejects(ask(quick, { signal: AbortSignal.abort(reason) }), reason);
    });

    if (!long) return;
    test("reports progress, and stops at its signal", async () => {
      const [controller, reason, reports] = [new AbortController(), new Error("enough"), []];
      const onProgress = ({ fraction }) => {
        reports.push(fraction);
        controller.abort(reason);
      };
      const control = { signal: controller.signal, onProgress };
      await assert.rejects(ask(long, control), (error) => error === reason);
      await ask(quick);
      assert.equal(reports.length, 1);
      assert.ok(reports[0] >= 0 && reports[0] < 1, String(reports));
    });
  });
}

test("one object serves a loop of calls", async () => {
  const [options, answers] = [{ players: 4 }, []];
  for (const n of [10, 100, 462]) {
    options.n = n;
    answers.push(solve(options));
  }
  assert.deepEqual(
    (await Promise.all(answers)).map(({ n }) => n),
    [10, 100, 462],
  );
});

test("a near miss of an option is refused, and both are named", async () => {
  for (const [ask, field, meant] of [
    [solve, "N", "n"],
    [solve, "tie", "ties"],
    [solve, "tise", "ties"],
    [solve, "gaol", "goal"],
    [solve, "player", "players"],
    [solve, "max_calls", "maxCalls"],
    [solve, "maxCals", "maxCalls"],
    [period, "upto", "upTo"],
    [odds, "every-call", "everyCall"],
    [odds, "everyCalls", "everyCall"],
    [stones, "misère", "misere"],
    [stones, "mise\u0300re", "misere"],
    [stones, "misery", "misere"],
    [stones, "missere", "misere"],
    [stones, "ｍａｘ", "max"],
    [grundy, "lenght", "length"],
    [grundy, "sets", "set"],
  ]) {
    const message = new RegExp(`^${field}: .*"${meant}"`);
    await assert.rejects(ask({ [field]: "on" }), { field, message });
  }
});

test("a bad option that only shapes the result is refused before the work", async () => {
  const onProgress = () => assert.fail("the work began");
  for (const [name, ask, field, value] of [
    ["solve", solve, "maxCalls", -1],
    ["odds", odds, "maxCalls", "many"],
    ["odds", odds, "everyCall", "yes"],
    ["grundy", grundy, "length", -1],
  ]) {
    await assert.rejects(ask({ ...CALLS[name].long, [field]: value }, { onProgress }), { field });
  }
  // The solver would refuse this size, so it is never asked.
  await assert.rejects(solve({ players: 4, n: "1e18", maxCalls: -1 }), { field: "maxCalls" });
});

test("progress never falls, and ends at 1", async () => {
  const reports = [];
  const options = { n: 20_000, seats: ["perfect", "random", "edge"], everyCall: true };
  await odds(options, { onProgress: ({ fraction }) => reports.push(fraction) });
  assert.ok(reports.length > 1, String(reports));
  assert.deepEqual(
    reports,
    reports.toSorted((a, b) => a - b),
  );
  assert.equal(reports.at(-1), 1);
});

test("an onProgress that throws fails its own call, and no other", async () => {
  const onProgress = () => {
    throw new RangeError("mine");
  };
  const other = solve({ players: 5, n: 100_000 });
  await assert.rejects(solve(CALLS.solve.long, { onProgress }), RangeError);
  assert.equal((await other).n, 100_000);
});

test("a bad second argument is refused", async () => {
  const { signal } = new AbortController();
  for (const [control, message] of [
    [signal, /expected \{ signal, onProgress \}/],
    [() => {}, /expected \{ signal, onProgress \}/],
    [{ signal: new AbortController() }, /^signal: expected an AbortSignal/],
    [{ onProgress: true }, /^onProgress: expected a function/],
    [{ onprogress() {} }, /^onprogress: .*"onProgress"/],
  ]) {
    await assert.rejects(solve(CALLS.solve.quick, control), { message });
  }
});

// Nothing is timed: reports come at least 40 ms apart, so a timer of 1 ms falls due between them.
test("Node's timers run while the solver works", async () => {
  const controller = new AbortController();
  const seen = [];
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const onProgress = () => seen.push(ticks) === 10 && controller.abort();
  const answer = solve(CALLS.solve.long, { signal: controller.signal, onProgress });
  await assert.rejects(answer, { name: "AbortError" }).finally(() => clearInterval(timer));
  assert.ok(new Set(seen).size >= 5, String(seen));
});
