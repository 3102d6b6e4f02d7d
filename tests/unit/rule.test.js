// The words on the pocket rule's card.

import { expect, test } from "vitest";
import { picture } from "../../www/pictures.ts";

test.each([
  [{ players: 3 }, "third number from either end; with five or fewer left, call the middle."],
  [{ players: 3 }, "beats a fair share by 6.0 points. Best play does about the same."],
  [{ players: 3, friends: "middle" }, "by 6.6 points. Best play gains 7.0 more."],
  [{ players: 6 }, "With six players, call the tenth number from either end; with 19 or fewer"],
  [{ players: 8 }, "The middle is about as good."],
  [{ players: 12 }, "With twelve players, always call the middle."],
  [{ players: 3, n: 1 }, "always call the middle. If your friends call at random, it does about"],
  [{ players: 3, lang: "zh-Hans" }, "报第 3 个数；剩下不超过 5 个，就报正中间。"],
])("the card for %j says “%s”", async (options, words) => {
  expect((await picture({ figure: "rule", ...options })).alt).toContain(words);
});
