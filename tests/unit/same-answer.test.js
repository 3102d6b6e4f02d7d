// The same question gets the same answer, whatever was asked before.

import { expect, test } from "vitest";
import { request } from "../../www/solver/client.ts";

test("a period that takes more sizes to prove stays unseen, though the table has it", async () => {
  const small = { players: 3, n: 1000 };
  const ask = async () => [
    (await request("plan", small)).status.period,
    (await request("extend", small)).period,
    (await request("answer", small)).status.period,
    (await request("verdicts", { tables: [small] }))[0].period,
  ];
  await request("extend", { players: 3, n: 1e6 });
  expect(await ask()).toEqual([null, null, null, null]);
  expect((await request("extend", { players: 3, n: 1094 })).period).toEqual({
    start: 511,
    period: 36,
  });
});
