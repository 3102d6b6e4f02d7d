// The figures `calls` and `tree`, against the solver's other answers.

import { describe, expect, test } from "vitest";
import { range } from "../../www/base/numbers.ts";
import { calls } from "../../www/figures/calls.tsx";
import { tree } from "../../www/figures/tree/index.tsx";
import { readOptions } from "../../www/kit/form.ts";
import { TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { compose } from "../../www/plot/plot.tsx";
import { request } from "../../www/solver/client.ts";

async function drawn(figure, typed) {
  const { values: options } = await readOptions(figure.options, typed);
  const data = await figure.load(request, options);
  return { data, ...compose(figure, { data, options, text: TEXTS.en }, 360) };
}

/** The words of each `<text>` in a piece of SVG. */
const words = (svg, name = "") =>
  Array.from(svg.matchAll(/<text([^>]*)>(.*?)<\/text>/g))
    .filter(([, attributes]) => attributes.includes(name))
    .map(([, , inner]) => inner.replace(/<[^>]*>/g, "").replace(/\s+/g, " "));

describe("tree", () => {
  test("every branch is the solver's game of its size, with the seats moved on", async () => {
    for (const players of [2, 3, 4, 8])
      for (const goal of ["avoid", "find"])
        for (const ties of ["hurt-next", "help-next", "lowest"]) {
          const { data } = await drawn(tree, { players: `${players}`, goal, ties, n: "16" });
          const made = data.branches.map(({ call }) => call);
          expect(made.toSorted((a, b) => a - b)).toEqual(range(1, 16));
          for (const { first, last, depth, call, mover, counts } of data.branches) {
            const solved = await request("solve", { players, goal, ties, n: last - first + 1 });
            expect(mover).toBe(depth % players);
            expect(call - first + 1).toBe(solved.calls[0]);
            expect([...counts.slice(mover), ...counts.slice(0, mover)]).toEqual(solved.counts);
          }
        }
  });

  test("a picture shows the open branches, and the sum of the picked one", async () => {
    const { svg } = await picture({ figure: "tree", open: "1，５", branch: 5, width: 360 });
    expect(words(svg, 'class="counts"')).toEqual(["5 4 2", "4 4 2", "2 0 1", "2 3 1"]);
    expect(words(svg, 'class="hits"')).toHaveLength(2);
    expect(words(/<g class="sum">.*?<\/g>/.exec(svg)[0]).join("|")).toBe(
      "Lower: 2–4|The call: 5|Higher: 6–11|Cases in 2–11|Seat 1|Seat 2|Seat 3|2|0|1|0|1|0|2|3|1|4|4|2",
    );
    expect(words((await picture({ figure: "tree" })).svg, 'class="hits"')).toHaveLength(11);
  });

  test("a press picks an open branch, then closes all under it, and opens one call at a time", async () => {
    const press = async (typed, value) => (await drawn(tree, typed)).cursor.press(value);
    expect(await press({}, 1)).toBeUndefined();
    expect(await press({ branch: "5" }, 1)).toEqual({ branch: 5, open: [[1], [1]] });
    expect(await press({ open: "1" }, 1)).toEqual({
      branch: 5,
      open: [
        [1, 5],
        [1, 5],
      ],
    });
    expect(tree.options.open.write((await press({}, 0)).open)).toBe("none");
    expect(await press({ n: "1", open: "none" }, 1)).toEqual({ branch: 1, open: ["all", "all"] });
  });

  test("a tap under a closed branch is on that branch, and one on the sum is on none", async () => {
    const { cursor, height } = await drawn(tree, { open: "1" });
    expect(cursor.describe(cursor.at(300, height / 2))).toMatch(/^On 2–11, seat 2 .*closed$/);
    expect(cursor.at(300, height - 20)).toBeNaN();
  });

  test("says what it cannot show", async () => {
    expect((await picture({ figure: "tree", ties: "random" })).alt).toContain("no single tree");
    for (const [field, max] of Object.entries({ n: 16, players: 8 }))
      await expect(picture({ figure: "tree", [field]: max + 1 })).rejects.toMatchObject({
        field,
        max,
      });
  });
});

describe("calls", () => {
  test("for two players, the best calls go by the size modulo 4", async () => {
    const { rows } = (await drawn(calls, { players: "2" })).description.table();
    const remainders = [[2, 3], [0, 1, 2, 3], [1, 2], [2]];
    expect(rows).toHaveLength(600);
    for (const [n, listed] of rows) {
      const half = range(1, Math.ceil(n / 2));
      expect(listed).toBe(half.filter((call) => remainders[n % 4].includes(call % 4)).join(" "));
    }
  });

  test("for three, the line at 12 breaks at just the exceptions", async () => {
    const { data, description, cursor } = await drawn(calls, {});
    const gaps = range(23, 600).filter((n) => !data.columns[n - 1].includes(12));
    expect(gaps).toEqual(data.survey.usual.exceptions);
    expect(description.legend[1].label).toBe("Best where 12 is not");
    expect(cursor.describe(24)).toBe("n = 24: the best calls are 2, 3, 4, 12");
  });

  test.each(["help-next", "lowest", "random"])(
    "has a call at every size under %s",
    async (ties) => {
      for (const goal of ["avoid", "find"]) {
        const { data } = await drawn(calls, { ties, goal });
        expect(data.columns.map((column) => column.length > 0)).toEqual(Array(600).fill(true));
      }
    },
  );
});
