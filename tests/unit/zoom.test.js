import { expect, test } from "vitest";
import { afterKey } from "../../www/plot/cursor.ts";
import { fitWindow, move, reveal, writeWindow } from "../../www/plot/zoom.ts";

const ALL = [1, 1000];

test("a window is kept inside the whole range", () => {
  expect(fitWindow([400, 600], ALL)).toEqual([400, 600]);
  expect(fitWindow([900, 1100], ALL)).toEqual([800, 1000]);
  expect(fitWindow([5, 6], ALL)).toEqual([5, 16]);
  expect(fitWindow([1, 5000], ALL)).toEqual(ALL);
  expect(fitWindow([2, 3], [1, 5])).toEqual([1, 5]);
});

test("what is written reads back the same, after any run of moves", () => {
  let window = ALL;
  for (let step = 0; step < 200; step++) {
    window = move(window, ALL, (step % 7) / 7, (step % 5) / 5, step % 3 ? 1.3 : 0.61);
    expect(writeWindow(fitWindow(writeWindow(window).split("-").map(Number), ALL))).toBe(
      writeWindow(window),
    );
  }
});

test("zooming keeps its pivot in place, and stops at twelve", () => {
  expect(move(ALL, ALL, 1, 1, 2.5)).toEqual([601, 1000]);
  expect(move(ALL, ALL, 0.5, 0.5, 1e6)).toEqual([495, 506]);
  expect(move([495, 506], ALL, 0.5, 0.5, 1e-6)).toEqual(ALL);
});

test("the window follows a step by a step, and a jump to its middle", () => {
  expect(reveal([504, 679], ALL, 600)).toEqual([504, 679]);
  expect(reveal([504, 679], ALL, 680)).toEqual([505, 680]);
  expect(reveal([504, 679], ALL, 100)).toEqual([13, 188]);
  expect(reveal([504, 679], ALL, 1)).toEqual([1, 176]);
});

test("the cursor starts inside the window, and may step out of it", () => {
  const cursor = { min: 1, max: 1000 };
  expect(afterKey(cursor, "ArrowRight", [500, 511])).toBe(500);
  expect(afterKey({ ...cursor, value: 3 }, "ArrowLeft", [500, 511])).toBe(511);
  expect(afterKey({ ...cursor, value: 511 }, "ArrowRight", [500, 511])).toBe(512);
  expect(afterKey({ ...cursor, value: 1000 }, "ArrowRight")).toBe(1000);
  expect(afterKey(cursor, "a")).toBeUndefined();
});

test("a wheel's keys go round", () => {
  const wheel = { min: 0, max: 35, wraps: true };
  expect(afterKey({ ...wheel, value: 35 }, "ArrowRight")).toBe(0);
  expect(afterKey({ ...wheel, value: 0 }, "ArrowLeft")).toBe(35);
});
