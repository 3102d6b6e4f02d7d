import { expect, test } from "vitest";
import { followed, inherited } from "../../www/element/group.ts";
import { findTarget } from "../../www/element/target.ts";
import { withDefaults } from "../../www/kit/form.ts";

function member(attributes) {
  const target = findTarget((name) => attributes[name]);
  return { target, typed: withDefaults(target.options, (name) => attributes[name]) };
}

test("a table is kept in step only among those that sit at it", () => {
  const leader = member({ figure: "seats", teams: "a,b,b" });
  const patch = { players: "4", teams: "a,b,b,c", seat: "2" };
  const taken = (attributes) => followed(patch, leader, member(attributes));
  expect(taken({ value: "chance", teams: "a,b,b" })).toEqual({ players: "4", teams: "a,b,b,c" });
  expect(taken({ figure: "risk", teams: "a,a,b" })).toEqual({});
  expect(taken({ figure: "fold" })).toEqual({ players: "4" });
});

test("a value takes the size that is picked, and a table only if it has none", () => {
  const figures = [{ figure: "spectrum" }, { figure: "seats", n: "11", passes: "1,0,0" }].map(
    member,
  );
  expect(inherited(figures, () => false)).toMatchObject({ players: "4", n: "11", passes: "1,0,0" });
  expect(inherited(figures, (name) => name === "players")).not.toHaveProperty("passes");
  expect(inherited(figures, (name) => name === "teams")).not.toHaveProperty("players");
});
