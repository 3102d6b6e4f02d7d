import { expect, test } from "vitest";
import statement from "../../proof/Statement.lean?raw";
import { loadSurvey } from "../../www/figures/scene.ts";
import { request } from "../../www/solver/client.ts";

test("the constants of the Lean statement are the solver's", async () => {
  const rules = { players: "3", goal: "avoid", ties: "hurt-next" };
  const { status, usual } = await loadSurvey(request, rules);
  const constants = Array.from(statement.matchAll(/^def (\w+) := (\d+)$/gm), ([, name, value]) => [
    name,
    Number(value),
  ]);
  expect(Object.fromEntries(constants)).toEqual({
    start: status.period.start,
    period: status.period.period,
    usualCall: usual.call,
    lastException: Math.max(...usual.exceptions),
  });
});
