import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { range } from "../../www/base/numbers.ts";
import { facetOf } from "../../www/plot/facets.tsx";
import {
  along,
  follow,
  grid,
  Labels,
  layOut,
  mark,
  On,
  Paragraphs,
  polar,
  Rects,
  scalesIn,
  stacked,
  wrapped,
} from "../../www/plot/index.ts";

const BOX = { left: 0, top: 0, width: 200, height: 100 };
const describe = String;

const drawn = (scales, type, props) => renderToString(h(On, { scales }, h(type, props)));
const words = (svg) => Array.from(svg.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text.trim());

test("rectangles of one colour are one path, and reach across where a channel is missing", () => {
  const scales = scalesIn(BOX, { x: { band: [1, 4], padding: 0.2 } });
  const colour = (n) => (n === 2 ? "#222222" : "#111111");
  expect(drawn(scales, Rects, { data: [1, 2, 3], x: (n) => n, colour })).toBe(
    '<path d="M5,0H45V100H5zM105,0H145V100H105z" fill="#111111"></path>' +
      '<path d="M55,0H95V100H55z" fill="#222222"></path>',
  );
});

test("a box is cut into areas that leave nothing over", () => {
  expect(stacked(BOX, { head: 10, plot: "rest", foot: 20 })).toEqual({
    head: { ...BOX, height: 10 },
    plot: { ...BOX, top: 10, height: 70 },
    foot: { ...BOX, top: 80, height: 20 },
  });
});

test("a band's names thin out, and labels get room only while their slots can hold them", () => {
  const axes = (seats) =>
    layOut(
      { ...BOX, height: 162 },
      { x: { label: "" }, y: { label: "", band: [1, seats], format: String }, beside: ["100%"] },
    );
  expect(axes(4).up.ticks.map(({ value }) => value)).toEqual([1, 2, 3, 4]);
  expect(axes(20).up.ticks.map(({ value }) => value)).toEqual([1, 4, 7, 10, 13, 16, 19]);
  expect(axes(20).box.width - axes(4).box.width).toBeGreaterThan(30);
});

test("a label shrinks, gives way to a shorter one, or is left out", () => {
  const label = (width, props) =>
    drawn(scalesIn({ ...BOX, width }), Labels, { text: "12345", size: 14, ...props });
  expect(label(50, { smallest: 10 })).toContain('font-size="14"');
  expect(label(36, { smallest: 10 })).toContain('font-size="11"');
  expect(words(label(20, { smallest: 10 }))).toEqual([]);
  expect(words(label(20, { shorter: () => ["1234", "12", "1"] }))).toEqual(["12"]);
  expect(words(label(2, { shorter: () => ["12", "1"] }))).toEqual(["1"]);
});

test("labels keep apart, and inside the plot", () => {
  const scales = { ...scalesIn(BOX, { x: { domain: [0, 200] } }), outer: BOX };
  const labels = { data: [100, 110, 150, 95], x: (at) => at, text: String, thin: true };
  expect(words(drawn(scales, Labels, labels))).toEqual(["100", "150"]);
  const beside = (x) => drawn(scales, Labels, { x, text: "peak", side: "right" });
  expect(beside(100)).toMatch(/x="106".*text-anchor="start"/);
  expect(beside(190)).toMatch(/x="184".*text-anchor="end"/);
  expect(drawn(scales, Labels, { x: 0, text: "00", size: 10 })).toContain('x="6.4"');
});

test("a paragraph shrinks until it fits, and loses no word", () => {
  const text = "one two three four five six seven eight nine ten";
  const svg = drawn(scalesIn(BOX), Paragraphs, { data: [{ text, size: 40, smallest: 8 }] });
  const size = Number(/font-size="(\d+)"/.exec(svg)[1]);
  expect(words(svg).join(" ")).toBe(text);
  expect(size).toBeGreaterThan(12);
  expect(words(svg).length * size).toBeLessThan(BOX.height);
});

test("a cursor over bars picks the row under the pointer, however short its bar", () => {
  const scales = scalesIn(BOX, { y: { band: [0, 1] } });
  const bars = mark([0, 1], { x: (seat) => [0, seat], y: (seat) => seat });
  const picking = { option: "seat", key: (seat) => seat + 1, describe };
  const cursor = follow(scales, bars, picking)({ seat: 2 });
  expect(cursor).toMatchObject({ min: 1, max: 2, value: 2, rowStep: 1 });
  expect(cursor.pick(cursor.at(199, 49))).toEqual({ seat: 1 });
  expect(follow(scales, bars, picking)({ seat: 3 }).value).toBeUndefined();
  expect(follow(scales, { ...bars, data: [] }, picking)({ seat: 1 })).toBeUndefined();
});

test("a cursor steps over gaps in its keys", () => {
  const scales = scalesIn(BOX, { x: { domain: [0, 200] } });
  const sizes = mark([10, 50, 190], { x: (n) => n });
  const cursor = follow(scales, sizes, { option: "n", describe })({ n: 50n });
  expect(cursor).toMatchObject({ min: 0, max: 2, value: 1 });
  expect(cursor.pick(cursor.at(130, 0))).toEqual({ n: 190 });
});

test("a cell is picked in whichever facet the pointer is over", () => {
  const scales = { x: { band: [0, 3] }, y: { band: [0, 1] } };
  const facets = [0, 1].map((at) => facetOf(grid(BOX, 2, 1), { ...wrapped(2), scales }, at));
  const cursor = follow(facets, mark(range(0, 7), wrapped(4)), { describe })({});
  expect([cursor.at(30, 70), cursor.at(130, 70), cursor.at(199, 0)]).toEqual([5, 5, 3]);
  expect(cursor.rowStep).toBe(4);
  const row = follow(facets, mark(range(0, 3), wrapped(4)), { describe })({});
  expect(row.rowStep).toBeUndefined();
});

test("a facet's heading belongs to it, and not to the one above", () => {
  const facet = { ...wrapped(1), margin: { top: 30 }, scales: { y: { band: [0, 1] } } };
  const facets = [0, 1].map((at) => facetOf(grid(BOX, 1, 2), facet, at));
  const cursor = follow(facets, mark([0, 1], { y: (row) => row }), { describe })({});
  expect([cursor.at(100, 49), cursor.at(100, 58)]).toEqual([1, 0]);
});

test("a cursor goes round a wheel, and along any length of an axis", () => {
  const sectors = mark(range(0, 3), { x: (at) => at });
  const wheel = follow(polar(BOX, { band: [0, 3] }), sectors, { describe })({});
  expect([wheel.at(99, 0), wheel.at(150, 50), wheel.at(0, 55)]).toEqual([0, 1, 3]);
  expect(wheel.wraps).toBe(true);
  const scales = scalesIn(BOX, { x: { domain: [0, 1e12] } });
  expect(along(scales, [1, 1e12], { option: "n", describe })({}).at(50, 0)).toBe(2.5e11);
});
