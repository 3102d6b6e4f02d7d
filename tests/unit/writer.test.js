// A writer's options, over the whole registry of figures.

import { describe, expect, test, vi } from "vitest";
import { solve } from "../../www/api.ts";
import { plainPalette } from "../../www/base/palette.ts";
import { toCsv } from "../../www/base/table.ts";
import { pickedPlace } from "../../www/element/share/editor/words.tsx";
import { drawStill } from "../../www/element/share/still.tsx";
import { figures } from "../../www/figures/index.ts";
import { readOptions } from "../../www/kit/form.ts";
import { forWriters } from "../../www/kit/writer/index.ts";
import { describeFailure, LANGUAGES, TEXTS } from "../../www/locales/index.ts";
import { picture } from "../../www/pictures.ts";
import { drawPicture } from "../../www/plot/picture.tsx";
import { compose } from "../../www/plot/plot.tsx";
import { squeezed, texts, written } from "../support/svg.js";

// `picture()` hands out no data, so it is read where the figure is drawn.
vi.mock("../../www/plot/picture.tsx", { spy: true });

/** Options that keep the long figures short, and that give `exceptions` a readout. */
const QUICK = { exceptions: { n: 26 }, spectrum: { n: 5000 }, wave: { n: 5000 } };
const DRAWABLE = Object.keys(figures).filter((name) => !figures[name].raster);
const taking = (option) => DRAWABLE.filter((name) => figures[name].takes?.includes(option));
const { c1, c2, c3 } = plainPalette("light");

/** A picture, with the plot, the subject and the table behind it. */
async function draw(figure, options) {
  const made = await picture({ figure, ...QUICK[figure], ...options });
  const [plot, subject] = drawPicture.mock.lastCall;
  return { ...made, plot, subject, table: plot.describe(subject).table() };
}

const inClass = ({ svg }, name) => texts(svg).filter(({ classes }) => classes.includes(name));
const wordsIn = (made, name) => inClass(made, name).map(({ words }) => words);

function expectTidy({ svg, alt, width, height }) {
  expect(/NaN|Infinity|undefined|\[object|seat-\d/.exec(svg + alt)?.[0]).toBeUndefined();
  const isOutside = ({ free, left, right, top, bottom }) =>
    !free && !(left >= 0 && right <= width && top >= 0 && bottom <= height);
  expect(texts(svg).filter(isOutside)).toEqual([]);
}

test.each(Object.values(figures))("a still $name tells no one to drag or pick", async (figure) => {
  const { values } = await readOptions(figure.options, {});
  const gestures =
    /\b(drag|pick|tap|click|press|change the)\b|拖|[点點][选選一哪击擊]|[调調][整一]/i;
  for (const lang of LANGUAGES) {
    expect(figure.caption?.(TEXTS[lang], values) ?? "").not.toMatch(gestures);
    if (!figure.raster) expect((await draw(figure.name, { lang })).svg).not.toMatch(gestures);
  }
});

test.each(Object.keys(figures))("%s refuses by name what it cannot use", async (name) => {
  const given = { heading: "Mine", names: "Ann", highlight: "1", notes: "2" };
  const { faults } = await readOptions(forWriters(figures[name]).options, given);
  const unusable = ["names", "highlight", "notes"].filter(
    (it) => !figures[name].takes?.includes(it),
  );
  expect(faults.map(({ field }) => field)).toEqual(unusable);
  for (const fault of faults)
    for (const text of Object.values(TEXTS))
      expect(describeFailure(fault, text)).not.toBe(fault.message);
});

test.each("rounds leads xor mex grundy wythoff zeckendorf staircase".split(" "))(
  "%s is small enough for a snippet's still picture",
  async (figure) => {
    for (const lang of LANGUAGES)
      expect(drawStill(await draw(figure, { lang }), lang)?.src).toMatch(/^data:image/);
  },
);

test("a heading of any length is whole, and outlasts `caption=off`", async () => {
  for (const heading of ["x".repeat(200), "先手吃亏吗".repeat(40), "<b>&amp; **$5** ".repeat(12)]) {
    const made = await draw("seats", { heading, width: 360, caption: "off" });
    expectTidy(made);
    expect(written(made).startsWith(squeezed(heading))).toBe(true);
    expect(made.alt).toContain(heading.trim());
  }
});

describe("names", () => {
  test.each(taking("names"))("replace every seat's number in %s", async (figure) => {
    const names = "Ann,Bob,Cyd,Dee";
    for (const lang of ["en", "zh-Hans"]) {
      const made = await draw(figure, { names, lang });
      const all =
        written(made) +
        JSON.stringify(made.table, (_, cell) => (typeof cell === "bigint" ? 0 : cell));
      expect(all).toMatch(/Ann|Bob|Cyd/);
      expect(all).not.toMatch(/Seat ?\d|\d ?号位/);
      const long = Array.from("W名i", (letter) => letter.repeat(200)).join();
      expectTidy(await draw(figure, { names: long, lang, width: 360 }));
    }
  });

  test("reach a real table's caption, bars, readout, alt and data", async () => {
    const table = { n: 11, seats: "perfect,random,perfect", teams: "a,b,b", seat: 3 };
    const made = await draw("seats", { ...table, names: "Ann，，Cy%2C Jr" });
    for (const words of [
      "Seat 2 and Cy, Jr are a team",
      "Seat 2 · Random · with Cy, Jr",
      "Cy, Jr:",
    ])
      expect(written(made)).toContain(squeezed(words));
    expect(made.alt).toMatch(/% \(Ann\); .*% \(Seat 2\); .*% \(Cy, Jr\)/);
    expect(made.table.rows.map(([seat]) => seat)).toEqual(["Ann", 2, "Cy, Jr"]);
  });

  test.each([
    ["W", 0.989],
    ["m", 0.974],
    ["O", 0.787],
  ])("of nothing but %s, %f em wide in DejaVu Sans, stay in the picture", async (letter, ems) => {
    const { svg, width } = await draw("seats", { names: letter.repeat(200), teams: "a,a,b" });
    const lines = texts(svg).filter(({ words }) => words === letter.repeat(words.length));
    expect(lines.length).toBeGreaterThan(0);
    for (const { words, left, top, bottom } of lines)
      expect(left + words.length * ems * 0.8 * (bottom - top)).toBeLessThan(width - 15);
  });

  test("stay text, and stay whole in the data", async () => {
    const long = "名".repeat(200);
    const made = await draw("chances", { names: `=1+1,\t<i>**$x$**,${long}` });
    expect(written(made)).toContain("<i>**$x$**");
    expect(toCsv(made.table)).toContain(`n,'=1+1 cases,<i>**$x$** cases,${long} cases\r\n`);
    expect(written(await draw("seats", { names: "**$1" }))).toContain("**$1callsfirst");
  });
});

describe("highlight", () => {
  test.each(taking("highlight"))("greys the other seats in %s", async (figure) => {
    const { svg } = await draw(figure, { highlight: 2 });
    expect([c1, c2, c3].map((colour) => svg.includes(colour))).toEqual([false, true, false]);
  });

  test("tells apart seats that share a colour, and brings a hidden lane into view", async () => {
    const { svg } = await draw("seats", { players: 13, highlight: 13 });
    expect(svg.split(c1)).toHaveLength(2);
    expect(written(await draw("chances", { players: 7, highlight: 5 }))).toContain("Seat5");
  });

  test("of a seat that is not there greys nothing, and says so", async () => {
    const made = await draw("seats", { highlight: 9 });
    expect(made.svg).toContain(c1);
    expect(wordsIn(made, "legend")).toEqual(["There is no seat 9 to highlight."]);
  });
});

describe("notes", () => {
  const collide = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  test.each(taking("notes"))("in %s keep apart and inside at 360 px", async (figure) => {
    const [at, long] = [figure === "ties" ? 1100 : 2, "word ".repeat(40)];
    const notes = `${at}:${long};${at + 1}:${"长".repeat(200)};${at + 2};${at + 2}:twin;7:end;1e9:${long}`;
    const made = await draw(figure, { notes, width: 360 });
    expectTidy(made);
    const labels = inClass(made, "notes");
    expect(labels.filter((a) => labels.some((b) => a !== b && collide(a, b)))).toEqual([]);
    expect(labels.map(({ words }) => words)).toContain(`${(at + 2).toLocaleString("en")} twin`);
    expect(labels.at(-1).words).toMatch(/… \(out of view\)$/);
    expect(made.alt).toContain("7 end");
  });

  test("stand where the cursor would, and `chances` opens on them", async () => {
    const made = await draw("risk", { n: 11, call: 8, notes: "８：here" });
    const [, x] = /class="picked".*?<path d="M([\d.]+),/.exec(made.svg);
    expect(made.svg).toMatch(new RegExp(`d="M${x},[\\d.]+V`));
    expect(wordsIn(await draw("chances", { notes: "11:kindest;22" }), "notes").toSorted()).toEqual([
      "11 kindest",
      "22",
    ]);
  });
});

describe("compare", () => {
  test.each(DRAWABLE)("draws %s twice, at a height that needs no data", async (figure) => {
    const { options } = figures[figure];
    const piles = `piles=${options.piles?.fallback.replace(/\d+$/, "7")}`;
    const changes = ["goal=find", "friends=middle", piles, "set=2 5"];
    const compare = changes.find((change) => change.split("=")[0] in options);
    const second = Object.fromEntries(new URLSearchParams(compare));
    const alone = [await draw(figure, {}), await draw(figure, second)];
    for (const width of [360, 720]) {
      const made = await draw(figure, { compare, width });
      expectTidy(made);
      const { plot, subject, table } = made;
      expect(compose(plot, subject, 600).height).toBe(plot.height(false, subject.options));
      for (const one of alone)
        expect(made.alt).toContain(one.plot.describe(one.subject).alt.trim());
      const [one, two] = alone.map(({ table }) => table.rows.length);
      expect(table.rows).toHaveLength(figure === "chances" ? 2 * Math.max(one, two) : one + two);
      expect(new Set(table.rows.map(([label]) => label)).size).toBe(
        alone.filter((one) => one.table.rows.length).length,
      );
    }
  });

  test("puts spite and kindness in one plot, each with its own numbers", async () => {
    const made = await draw("seats", { n: 11, compare: "ties=help-next" });
    const alone = [
      await draw("seats", { n: 11 }),
      await draw("seats", { n: 11, ties: "help-next" }),
    ];
    expect(wordsIn(made, "value")).toEqual(alone.flatMap((one) => wordsIn(one, "value")));
    expect(made.table.rows.map((row) => row.slice(1))).toEqual(
      alone.flatMap(({ table }) => table.rows),
    );
  });

  test.each([
    [
      "seats",
      { compare: "ties=help-next&players=3" },
      ["Ties hurt the next seat", "Ties help the next seat"],
    ],
    ["seats", { compare: "?Players＝４&n=1e3" }, ["n = 100 · 3 players", "n = 1,000 · 4 players"]],
    [
      "seats",
      { compare: "seats=perfect,random,perfect" },
      ["Everyone plays perfectly", "Seat 2 calls at random"],
    ],
    ["seats", { teams: "a,b,b", compare: "teams=" }, ["Seats 2 and 3 are a team", "No teams"]],
    ["seats", { seats: "perfect,perfect", compare: "players=4" }, ["2 players", "4 players"]],
    ["seats", { compare: "n=10⁴" }, ["n = 100", "n = 10,000"]],
    [
      "seats",
      { seats: "perfect,random,perfect,perfect", compare: "players=4&goal=find" },
      ["The hidden number loses", "The hidden number wins"],
    ],
    ["seats", { compare: "players=3" }, ["Players: 3", "Players: 3"]],
    ["strip", { call: 2, compare: "call=3" }, ["Call: 2", "Call: 3"]],
    ["strip", { call: 2, compare: "call=3", lang: "zh-Hans" }, ["报数：2", "报数：3"]],
    ["xor", { compare: "hints=false" }, ["With the winning move", "Without the winning move"]],
    ["fold", { compare: "fold=36" }, ["Row width 35", "Row width 36"]],
    ["rule", { compare: "friends=middle" }, ["Friends call at random", "Friends call the middle"]],
  ])("in %s names just what differs: %j", async (figure, options, labels) => {
    const made = await draw(figure, options);
    expect(wordsIn(made, figure === "seats" ? "legend" : "panel-heading")).toEqual(labels);
  });

  test.each([
    [3, "hurt-next", "help-next"],
    [3, "lowest", "hurt-next"],
    [4, "hurt-next", "hurt2-help3"],
  ])("a short cycle does not cut `chances` off: %i, %s, %s", async (players, ...both) => {
    const made = await draw("chances", { players, ties: both[0], compare: `ties=${both[1]}` });
    expect(compose(made.plot, made.subject, 600).cursor.value).toBe(600);
    const solved = [];
    for (const ties of both) solved.push((await solve({ players, ties, n: 599 })).counts);
    const rows = made.table.rows.filter(([, n]) => n === 599);
    expect(rows.map((row) => row.slice(2))).toEqual(solved);
  });

  test.each([
    ["chances", { n: 600, compare: "n=100" }, /^n = 600: the .* 199, 200, 201 .*\nn = 100: the/],
    ["risk", { n: 11, call: 2, compare: "call=3" }, /Call: 2: .*2.*\nCall: 3: .*3/],
    ["seats", { seat: 1, compare: "seat=2" }, /Seat 1.*\n.*Seat 2/],
  ])("in %s reads each set at its own pick", async (figure, options, readout) => {
    const { plot, subject } = await draw(figure, options);
    const { cursor } = compose(plot, subject, 600);
    expect(cursor.describe(cursor.value)).toMatch(readout);
  });

  test("changes the first set's own piles at a tap, though the second has more", async () => {
    const { plot, subject } = await draw("leads", { piles: "1 2", compare: "piles=1 1 3 4" });
    const { cursor } = compose(plot, subject, 600);
    expect(cursor.press(1).piles).toBe("3 2");
    expect(cursor.press(4)).toBeUndefined();
  });

  test("opens and closes each of two trees by itself", async () => {
    const { plot, subject } = await draw("tree", { compare: "n=14" });
    const cursorOf = (patch) =>
      compose(plot, { ...subject, options: { ...subject.options, ...patch } }, 720).cursor;
    const [whole, { open }] = [cursorOf({}), plot.options];
    const tapTwice = (value) => cursorOf(whole.pick(value)).press(value);
    const [first, second] = [200, 600].map((x) => whole.at(x, 60));
    expect(whole.describe(second)).toMatch(/^n = 14: On 1–14/);
    expect(cursorOf(whole.pick(second)).value).toBe(second);
    for (const [value, text, branches] of [
      [first, "none/all", 1 + 14],
      [second, "all/none", 11 + 1],
    ]) {
      const patch = tapTwice(value);
      expect(open.write(patch.open)).toBe(text);
      expect((await readOptions({ open }, { open: text })).values.open).toEqual(patch.open);
      const { min, max } = cursorOf(patch);
      expect(max - min + 1).toBe(branches);
    }
  });

  test("keeps only the part of our caption that is true of both", async () => {
    const made = await draw("seats", { teams: "a,b,b", compare: "seats=random,perfect,perfect" });
    expect(written(made)).toContain(
      squeezed("Each seat’s chance Seats 2 and 3 are a team. Everyone"),
    );
    expect(written(made)).not.toContain("perfectly.");
  });

  test("gives two panels the same ticks, and one cursor that works in either", async () => {
    const made = await draw("risk", { n: 150, compare: "n=200&players=4", call: 180 });
    for (const axis of ["x-ticks", "y-ticks"]) {
      const ticks = inClass(made, axis).map(({ words, left }) => [words, left]);
      expect(ticks.slice(0, ticks.length / 2)).toEqual(ticks.slice(ticks.length / 2));
    }
    const { cursor, height } = compose(made.plot, made.subject, 600);
    expect(cursor.max).toBe(200);
    expect(cursor.at(300, 0.25 * height)).toBe(cursor.at(300, 0.75 * height));
    expect(cursor.describe(20)).toMatch(
      /^n = 150 · 3 players: Call 20: .*\nn = 200 · 4 players: Call 20: /,
    );
    expect(cursor.describe(180)).toMatch(/^n = 200 · 4 players: Call 180: [^\n]*$/);
  });

  test("reads the cell under the pointer, where the panels place it differently", async () => {
    const { plot, subject } = await draw("fold", { compare: "fold=70" });
    const { cursor } = compose(plot, subject, 720);
    const [left, right] = [100, 472].map((x) => cursor.at(x, 300));
    expect(right % 70).toBe(left % 35);
    expect(right).not.toBe(left);
  });
});

test.each([
  [{ compare: "help-next" }, /^compare: "help-next" is not a query/],
  [{ compare: "ties=help-next players=4" }, /^compare: .* is not a query/],
  [{ compare: "tie=help-next" }, /^compare: "tie" is not one of: players, goal, ties/],
  [{ compare: "zoom=1-20" }, /^compare: "zoom" is not one of/],
  [{ compare: "players=99" }, /^compare: players: "99" is too large/],
  [{ compare: "teams=a,b" }, /^compare: teams: /],
  [{ compare: "weights=7:3" }, /^compare: weights: this figure cannot show it/],
  [{ highlight: "1,Ann" }, /^highlight: "Ann"/],
  [{ highlight: 0 }, /^highlight: "0" is too small/],
  [{ notes: "kindest:11" }, /^notes: "kindest"/],
  [{ notes: "1;2;3;4;5;6;7;8;9" }, /^notes: .* 8 notes at most/],
])("%j is refused by name", async (options, message) => {
  const error = await picture({ figure: "chances", ...options }).catch((error) => error);
  expect(error).toMatchObject({
    field: Object.keys(options)[0],
    message: expect.stringMatching(message),
  });
  for (const text of Object.values(TEXTS))
    expect(describeFailure(error, text)).not.toBe(error.message);
});

test("`chances` says what became of a size that it does not reach", async () => {
  const said = async (options) => wordsIn(await draw("chances", options), "gauge");
  const [twin] = await said({ n: 5000 });
  expect((5000 - twin.replace(/\D/g, "")) % 36).toBe(0);
  expect(await said({ players: 4, n: 50_000 })).toEqual([expect.stringContaining("past the end")]);
  expect(await said({ players: 2 })).toEqual([]);
});

test.each([
  ["exceptions", { n: 26 }, /^26$/],
  ["chances", { n: 30 }, /^30$/],
  ["rounds", { piles: "9" }, /^9$/],
  ["risk", {}, /^$/],
])(
  "a new note in %s is at the pick, and not at its number among the marks",
  async (figure, options, place) => {
    expect(pickedPlace(await draw(figure, options))).toMatch(place);
  },
);

test("what Share writes is read back the same", async () => {
  const { options } = forWriters(figures.chances);
  const values = {
    names: ["a,b，c", "", "100%2C"],
    highlight: [1, 3],
    notes: [{ at: 11, words: "a;b:c；" }],
  };
  const typed = Object.entries(values).map(([name, value]) => [name, options[name].write(value)]);
  expect((await readOptions(options, Object.fromEntries(typed))).values).toMatchObject(values);
});
