import { expect, test } from "vitest";
import { plainPalette, seatColour } from "../../www/base/palette.ts";
import { textWidth } from "../../www/base/typeset.ts";
import { alignment } from "../../www/figures/fold.tsx";
import { loadSurvey, markedSize, patternPaints } from "../../www/figures/scene.ts";
import { layOut } from "../../www/plot/axes.ts";
import { request } from "../../www/solver/client.ts";

const survey = (rules) =>
  loadSurvey(request, { players: "3", goal: "avoid", ties: "hurt-next", ...rules });

test("three players' patterns differ in colour from each other and from the seats", async () => {
  for (const [goal, ties] of [
    ["avoid", "hurt-next"],
    ["avoid", "help-next"],
    ["find", "hurt-next"],
    ["find", "help-next"],
  ]) {
    const found = await survey({ goal, ties });
    const palette = plainPalette("light");
    const fills = [...patternPaints(found).map(({ fill }) => fill), ...[0, 1, 2].map(seatColour)];
    const colours = new Set(fills.map((fill) => palette[fill] ?? fill));
    expect(colours.size).toBe(found.cycle.patterns.length + 3);
  }
});

test("the fold locks at multiples of the period alone", async () => {
  const found = await survey();
  const widths = Array.from({ length: 67 }, (_, index) => index + 6);
  expect(widths.filter((width) => alignment(found, width) === 1)).toEqual([36, 72]);
});

test("a size past the plots is marked at its place in the cycle", async () => {
  const data = { survey: await survey() };
  expect(markedSize({ data, options: { n: 10n ** 18n } })).toBe(1072);
  expect(markedSize({ data, options: { n: 77 } })).toBe(77);
  expect(markedSize({ data, options: { n: undefined } })).toBeUndefined();
});

test("the labels of an axis never run together or off the plot", () => {
  for (let width = 280; width < 1000; width += 17) {
    for (const last of [11, 462, 300_000, 39_999_999, 1e18]) {
      const axis = { label: "", domain: [0.5, last + 0.5] };
      const { across, x } = layOut(
        { left: 0, top: 0, width, height: 200 },
        { x: axis, y: { ...axis, domain: [0, 9] } },
      );
      const edges = across.ticks.flatMap(({ value, label }) =>
        [-1, 1].map((side) => x(value) + (side * textWidth(label)) / 2),
      );
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      expect(edges.every((edge) => edge >= -2 && edge <= width + 2)).toBe(true);
      if (last < 1e9) expect(edges.length).toBeGreaterThan(0);
    }
  }
});
