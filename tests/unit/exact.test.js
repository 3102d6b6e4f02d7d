// Whole numbers stay exact, and numbers, in a figure's data and under its cursor.

import { expect, test } from "vitest";
import { toCsv, toJson } from "../../www/base/table.ts";
import { figures } from "../../www/figures/index.ts";
import { readOptions } from "../../www/kit/form.ts";
import { TEXTS } from "../../www/locales/index.ts";
import { afterKey } from "../../www/plot/cursor.ts";
import { compose } from "../../www/plot/plot.tsx";
import { request } from "../../www/solver/client.ts";

async function drawn(name, typed) {
  const { values: options } = await readOptions(figures[name].options, typed);
  const data = await figures[name].load(request, options, () => {});
  return compose(figures[name], { data, options, text: TEXTS.en }, 600);
}

const savedRows = async (name, typed) =>
  JSON.parse(toJson((await drawn(name, typed)).description.table())).rows;

test("JSON has strings only for integers that a reader would round", async () => {
  const small = await savedRows("risk", { n: "4" });
  expect(new Set(small.flat().map((cell) => typeof cell))).toEqual(new Set(["number"]));
  const huge = await savedRows("risk", { n: "999999999999999999" });
  expect([huge[0][0], huge.at(-1)[1]]).toEqual([1, "999999999999999999"]);
});

test("a fraction is saved as its numerator and denominator", async () => {
  const { description } = await drawn("seats", { n: "100", ties: "random" });
  expect(toCsv(description.table())).toContain(",100,898,27\r\n");
  expect((await savedRows("seats", { n: "1", ties: "random" }))[0]).toEqual([1, 1, 1, 1, 1]);
});

test.each([10n ** 18n - 1n, 2n ** 53n + 3n])("End picks the last of %d calls", async (n) => {
  const { cursor } = await drawn("risk", { n: String(n) });
  const end = afterKey(cursor, "End");
  expect([cursor.pick(afterKey(cursor, "Home")), cursor.pick(end)]).toEqual([
    { call: 1 },
    { call: n },
  ]);
  expect(cursor.describe(end)).toContain(n.toLocaleString("en"));
  const valueAt = async (call) =>
    (await drawn("risk", { n: String(n), call: String(call) })).cursor.value;
  expect([await valueAt(n), await valueAt(n + 1n)]).toEqual([end, undefined]);
});
