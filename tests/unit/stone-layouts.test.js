import { expect, test } from "vitest";
import { GAMES } from "../../www/figures/stones/games.ts";
import { TEXTS } from "../../www/locales/index.ts";
import { request } from "../../www/solver/client.ts";
import { examplesOf, sampleOf } from "../../www/views/stones/examples.ts";

test.each(Object.keys(GAMES))(
  "each example for %s is named, and reads its sample",
  async (game) => {
    const rules = { game, max: 3, set: "1 3 4", code: ".77" };
    for (const layout of examplesOf(game)) {
      const text = sampleOf(layout, GAMES[game]);
      const { refusal, wins, others } = await request("stonesBatch", { ...rules, layout, text });
      expect([layout, refusal ?? null, wins.length > 0]).toEqual([layout, null, true]);
      expect(TEXTS.en.stones.layouts[layout]).toHaveLength(2);
      // Whatever the solver suggests has an example to show.
      expect(examplesOf(game)).toEqual(expect.arrayContaining(others));
    }
  },
);
