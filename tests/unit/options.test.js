// What follows from the declaration of an option: its reading, its errors, and its line in the docs.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { figures } from "../../www/figures/index.ts";
import { readOptions } from "../../www/kit/form.ts";
import { RULE_NAMES, rules } from "../../www/kit/rules.ts";
import { SEATING } from "../../www/kit/seating.ts";
import { forWriters } from "../../www/kit/writer/index.ts";
import { WRITER_NAMES } from "../../www/kit/writer/options.ts";
import { describeFailure, TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { request } from "../../www/solver/client.ts";
import { views } from "../../www/views/index.ts";

const read = async (option, text) => {
  const { values, faults } = await readOptions({ option }, { option: text });
  return faults[0]?.code ?? values.option;
};
const everyOption = Object.entries({ ...figures, ...views }).flatMap(([part, { options }]) =>
  Object.entries(options).map(([name, option]) => ({ part, name, option })),
);

test("every default is good, and reads back the same once it is written", async () => {
  for (const { part, name, option } of everyOption) {
    const { values, faults } = await readOptions({ option }, {});
    expect(faults, `${part} ${name}`).toEqual([]);
    expect(await read(option, option.write(values.option)), `${part} ${name}`).toEqual(
      values.option,
    );
  }
});

test("a pick is read as the size is", async () => {
  const plain = await picture({ figure: "risk", n: 30000, call: 10000, zoom: "9000-11000" });
  expect(plain.svg).toContain('class="picked"');
  for (const call of ["1万", "10,000", "1e4", "10^4", " １００００ "])
    expect(await picture({ figure: "risk", n: "3万", call, zoom: "9千~1.1e4" })).toEqual(plain);
});

test.each(everyOption.filter(({ part }) => part in figures && !figures[part].raster))(
  "$part refuses a bad $name, by name",
  async ({ part, name, option }) => {
    const bad = option.choices ? ["banana"] : ["banana", "4,00", "-1", "2.5"];
    // A list quotes its bad item. Any word names a team, so only their number can be wrong.
    const lists = {
      teams: [["a,b", "2"]],
      open: ["banana", "-1", "2.5"].map((item) => [`1,${item}`, `"${item}"`]),
      passes: ["banana", "-1", "2.5"].map((item) => [`1,${item},0`, `"${item}"`]),
      weights: ["banana", "-1", "2.5"].map((item) => [`7:${item}`, `"${item}"`]),
      piles: ["banana", "-1", "2.5"].map((item) => [`3 ${item}`, `"${item}"`]),
      set: ["banana", "-1", "2.5"].map((item) => [`3 ${item}`, `"${item}"`]),
      code: [["banana"], [".78", "8"]],
    };
    for (const [text, quote] of lists[name] ?? bad.map((text) => [text]))
      await expect(picture({ figure: part, [name]: text }), text).rejects.toMatchObject({
        field: name,
        message: expect.stringContaining(quote ?? `${name}: "${text}"`),
      });
  },
);

test("a number outside its declared range is refused with that range", async () => {
  for (const fold of [73, "1e30"])
    await expect(picture({ figure: "fold", fold })).rejects.toMatchObject({
      field: "fold",
      max: 72,
    });
  await expect(picture({ figure: "fold", fold: "０" })).rejects.toMatchObject({ min: 6 });
});

test("a size past 2^53 stays exact", async () => {
  expect(await read(figures.seats.options.n, "999999999999999999")).toBe(999999999999999999n);
});

test("a zoom is read however its dash and digits are written", async () => {
  const { zoom } = figures.risk.options;
  for (const text of [" 400-600 ", "400 – 600", "４００～６００", "600-400", "4百-6e2"])
    expect(await read(zoom, text)).toEqual([400, 600]);
  expect(await read(zoom, "900-1,100")).toEqual([900, 1100]);
  expect(await read(zoom, "")).toBeUndefined();
  for (const text of ["wide", "-3", "1-2-3"]) expect(await read(zoom, text)).toBe("notARange");
  expect(await read(zoom, "1.5-9")).toBe("fractional");
});

test("a fold's width may have decimals, and a decimal comma is no separator of thousands", async () => {
  const { fold } = figures.wave.options;
  const texts = ["20.80008", "２０.８", "1,000", " Near", "", "20,8", "1"];
  const values = await Promise.all(texts.map((text) => read(fold, text)));
  expect(values).toEqual([20.80008, 20.8, 1000, "near", undefined, "badGrouping", "tooSmall"]);
});

test.each([
  ["answer", { n: 5 }, "players", figures.seats],
  ["strips", { players: 3 }, "n", figures.strip],
  ["pocketRule", { n: 5, friends: "middle" }, "players", figures.rule],
  ["pocketRule", { players: 3, friends: "middle" }, "n", figures.rule],
  ["gameCourse", { low: 1, seats: ["edge", "edge"], steps: [] }, "high", views.play],
])("the limit that %s has is the declared one", async (operation, input, name, { options }) => {
  const { max } = options[name];
  await expect(request(operation, { ...input, [name]: max + 1 })).rejects.toMatchObject({ max });
});

describe("the docs' tables", () => {
  /** The rows of the table whose heading starts with `heading`, as cells. */
  const table = (page, heading) => {
    const lines = readFileSync(`docs/${page}.md`, "utf8").split("\n");
    const start = lines.findIndex((line) => line.startsWith(`| ${heading} `));
    const end = lines.findIndex((line, at) => at > start && !line.startsWith("|"));
    return lines.slice(start + 2, end).map((line) => line.split("|").slice(1, -1));
  };
  const quoted = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, word]) => word);
  const facts = ({ fallback, choices = [], max }) =>
    [fallback, ...choices, max < 1e9 && max.toLocaleString("en")].filter(Boolean);

  test("give the rules", () => {
    const rows = table("page", "Option");
    for (const [name, option] of Object.entries(rules(3)))
      for (const fact of facts(option))
        expect(String(rows.find(([cell]) => quoted(cell)[0] === name))).toContain(fact);
  });

  test("give the options of a real table, and just the figures that take each", () => {
    const rows = table("page", "Table option");
    expect(rows.map(([cell]) => quoted(cell)[0])).toEqual(Object.keys(SEATING));
    for (const [cell, values, takers] of rows) {
      const [name] = quoted(cell);
      for (const fact of facts(SEATING[name])) expect(values).toContain(fact);
      const declaring = Object.keys(figures).filter((figure) => name in figures[figure].options);
      expect(quoted(takers).toSorted()).toEqual(declaring.toSorted());
    }
  });

  test("give a writer's options, and just the figures that take each", () => {
    const rows = table("page", "Writer's option");
    expect(rows.map(([cell]) => quoted(cell)[0])).toEqual(WRITER_NAMES);
    const all = Object.keys(figures);
    for (const [cell, , takers] of rows) {
      const [name] = quoted(cell);
      const taking = all.filter((figure) => !forWriters(figures[figure]).options[name].refused);
      expect(takers.trim() === "All" ? all.toSorted() : quoted(takers).toSorted()).toEqual(
        taking.toSorted(),
      );
    }
  });

  test("list just the figures that there are", () => {
    const listed = table("page", "`figure`").map(([cell]) => quoted(cell)[0]);
    expect(listed.toSorted()).toEqual(Object.keys(figures).toSorted());
  });

  test.each(Object.values(figures))(
    "give the options of $name, and no others",
    ({ name, options }) => {
      const [, shows, cell] = table("page", "`figure`").find(
        ([first]) => quoted(first)[0] === name,
      );
      const shared = [...RULE_NAMES, ...Object.keys(SEATING)];
      const own = Object.entries(options).filter(([option]) => !shared.includes(option));
      for (const [option, declared] of own) {
        const clause = cell.split(";").find((clause) => quoted(clause)[0] === option);
        for (const fact of [option, ...facts(declared)]) expect(clause, option).toContain(fact);
      }
      const words = Object.entries(options).flatMap(([option, { choices = [] }]) => [
        option,
        ...choices,
      ]);
      expect(quoted(cell).filter((word) => ![...words, ...RULE_NAMES].includes(word))).toEqual([]);
      if (options.players?.fallback === "4" && name !== "atlas")
        expect(shows).toContain("4 players");
    },
  );

  test.each([
    ["playing", ["play", "advise"]],
    ["stone-games", ["stones"]],
  ])("in %s.md give the options of %j, and no others", (page, names) => {
    const rows = table(page, "Option");
    const declared = names.flatMap((name) => Object.entries(views[name].options));
    for (const [name, option] of declared) {
      const row = String(rows.find(([cell]) => quoted(cell).includes(name)));
      // The habits and the games have tables of their own.
      const listed = ["seats", "game"].includes(name) ? { fallback: option.fallback } : option;
      for (const fact of [name, ...facts(listed)]) expect(row, name).toContain(fact);
    }
    const known = [...names, ...declared.map(([name]) => name)];
    expect(rows.flatMap(([cell]) => quoted(cell)).filter((name) => !known.includes(name))).toEqual(
      [],
    );
  });
});

test("an error suggests no number, which might be out of the option's range", async () => {
  for (const players of ["abc", "1,0"]) {
    const { faults } = await readOptions(figures.seats.options, { players });
    for (const text of Object.values(TEXTS))
      expect(describeFailure(faults[0], text)).not.toContain("10000");
  }
});
