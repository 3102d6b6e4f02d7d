import { expect, test } from "vitest";
import { request } from "../../www/solver/client.ts";

// Links keep a puzzle's seed, so these never change.
test.each([
  [{ game: "bash" }, "39/4 29/6 22/6 33/4 18/4 31/7"],
  [{ game: "bash", max: 3 }, "22/3 35/3 27/3 14/3 27/3 27/3"],
  [{ game: "nim" }, "6,5,11 15,9,14 5,6,10 10,12,5 6,4,9 12,11,3"],
  [{ game: "ordered-nim" }, "5,5,1,1 7,1,1,1,1 7,5,1 5,1,6,1 5,4,6,5 8,1,3,1,4"],
  [{ game: "staircase" }, "4,3,7,9 9,6,8,6,5 3,3,6,8,9 6,7,3,9 4,2,6,1 7,6,2,3,4"],
  [{ game: "wythoff" }, "10,9 20,13 9,10 15,16 10,7 17,15"],
  [{ game: "fibonacci" }, "23 40 30 30 23 17"],
  [{ game: "subtraction", set: "1 3 4" }, "5,17 5,14 5,17 19,14 5,11 5,17"],
  [{ game: "octal", code: ".77" }, "6,12 12,8 3,10 3,10 3,11 6,11"],
])("the seeds 1 to 6 give the same puzzles of %o as ever", async (rules, expected) => {
  const asked = [1, 2, 3, 4, 5, 6].map((seed) => request("stonesPuzzle", { ...rules, seed }));
  const puzzles = await Promise.all(asked);
  expect(puzzles.map(({ piles, max }) => (max ? `${piles}/${max}` : piles)).join(" ")).toBe(
    expected,
  );
});

test("a bad seed is refused by name", async () => {
  const asked = request("stonesPuzzle", { game: "nim", seed: -1 });
  await expect(asked).rejects.toMatchObject({ field: "seed" });
});
