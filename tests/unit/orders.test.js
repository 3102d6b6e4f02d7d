// Tie orders in options and in the atlas, held to the solver's reading of them.

import { expect, test } from "vitest";
import { fitted, inFull, writeOrder } from "../../www/base/orders.ts";
import { gridOf } from "../../www/figures/atlas-grids.tsx";
import { readOptions } from "../../www/kit/form.ts";
import { rules } from "../../www/kit/rules.ts";
import { describeFailure, TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { request } from "../../www/solver/client.ts";

const canonical = async (players, ties) =>
  (await request("extend", { players, ties, n: 1 })).rules.ties;

/** Every way to write an order, of any length. */
function spellings(seats) {
  return seats.flatMap((seat) =>
    [`hurt${seat}`, `help${seat}`].flatMap((first) => [
      first,
      ...spellings(seats.filter((other) => other !== seat)).map((rest) => `${first}-${rest}`),
    ]),
  );
}

test.each([
  [4, [2, 3, 4], 12],
  [5, [2, 3, 4, 5], 96],
])("each spelling for %i players picks the cell that means it", async (players, seats, count) => {
  const { tables, indexOf } = gridOf(players);
  const cells = await Promise.all(tables.map(({ ties }) => canonical(players, ties)));
  expect([cells.length, new Set(cells).size]).toEqual([count, count]);
  for (const ties of ["hurt-next", "help-next", ...spellings(seats)])
    expect(cells[indexOf({ players, ties })], ties).toBe(await canonical(players, ties));
  for (const ties of ["lowest", "hurt6", "hurt2-help2", "help1"])
    expect(indexOf({ players, ties }), ties).toBe(-1);
});

test("an option reads an order as the solver does", async () => {
  const texts = [
    "Hurt2_HELP3",
    " hurt 2, help 3",
    "ｈｕｒｔ２，ｈｅｌｐ３",
    "hurt2help3-",
    "hurt02-help3",
  ];
  for (const ties of [...texts, "hurt2-3", "hurt2-help", "2", "hurt", "hurt2.5", "Help Next"]) {
    const { values, faults } = await readOptions(rules(4), { ties });
    const expected = await canonical(4, ties).catch(({ code }) => code);
    expect(faults[0]?.code ?? values.ties, ties).toBe(expected);
  }
});

test("with fewer players, an order keeps its steps for the seats that stay", () => {
  expect([5, 4, 2].map((players) => fitted("help5-hurt3", players))).toEqual([
    "help5-hurt3",
    "hurt3",
    "hurt-next",
  ]);
  expect(fitted("lowest", 2)).toBe("lowest");
  expect(writeOrder(inFull("help5", 5))).toBe("help5-hurt2-hurt3");
});

test("a figure says its order, and each language says what is wrong with one", async () => {
  const { svg } = await picture({ figure: "seats", players: 4, n: 100, ties: "hurt2-help3" });
  expect(svg.replaceAll("\u00a0", " ")).toContain("ties hurt seat 2, then help seat 3");
  for (const [ties, quoted] of [
    ["hurt7", "7"],
    ["hurt3-help3", "3"],
    ["help1", "1"],
    ["hurt2-3", "hurt2-3"],
  ]) {
    const failure = await picture({ figure: "seats", players: 4, ties }).catch((error) => error);
    const messages = Object.values(TEXTS).map((text) => describeFailure(failure, text));
    expect([failure.field, new Set(messages).size]).toEqual(["ties", 3]);
    for (const message of messages) expect(message).toContain(quoted);
  }
});

test("the atlas of four players' orders proves two periods", async () => {
  const { svg, alt } = await picture({ figure: "atlas", orders: 4, ties: "help3" });
  expect(alt).toContain("Proved periods: 2.");
  expect(svg.match(/Period 16/g)).toHaveLength(2);
}, 60_000);
