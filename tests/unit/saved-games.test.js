import { expect, test } from "vitest";
import { reseated, teamLetters, teamsOption } from "../../www/kit/teams.ts";
import { decode, encode, lastEntry } from "../../www/views/party/saved.ts";
import { NAMES, padNames, seatsOption } from "../../www/views/party/seats.ts";
import saved from "../fixtures/saved-games.json";
import nights from "../fixtures/saved-nights.json";

const refusal = (code) => expect.objectContaining({ code });

test.each(Object.entries(saved.games))("%s is saved again as the same game", (_, { link }) => {
  const again = encode(decode(link.game));
  expect(again.split(".").slice(0, -1)).toEqual(["2", ...link.game.split(".").slice(1, -1), "1"]);
  expect(decode(again)).toEqual(decode(link.game));
  expect(decode(` ${link.game.toUpperCase()}\n`)).toEqual(decode(link.game));
});

test("each field of version 1 means what the manual says", () => {
  expect(decode(saved.games.finished.link.game)).toMatchObject({
    low: 0,
    high: 99,
    goal: "find",
    ties: "help-next",
    seats: ["person", "person", "edge"],
    draw: Number.parseInt("uxlnqoffm3", 36),
    steps: [50, 5, 6, 20, 7].map((call) => ({ call })),
  });
  expect(decode(saved.games.advised.link.game)).toMatchObject({
    goal: "avoid",
    ties: "hurt-next",
    seats: ["random", "middle", "person", "random", "edge", "perfect"],
    draw: undefined,
    steps: [
      { call: 500, answer: "higher" },
      { call: 800, answer: "lower" },
      { seat: 4 },
      { call: 600, answer: "higher" },
      { seat: 2 },
    ],
  });
});

test("version 2 adds the night, and calls that one entry made", () => {
  const [night, bounds] = [nights.thirdRound, nights.bothBounds].map(({ link }) => link.game);
  expect(decode(night)).toMatchObject({
    rounds: [
      { first: 0, hit: 2 },
      { first: 2, hit: 1 },
    ],
    first: 1,
    steps: [{ call: 1 }],
  });
  expect(decode(bounds).steps.map(({ call }) => call)).toEqual([20, 40, 88]);
  expect(lastEntry(decode(bounds))).toBe(1);
  for (const game of [night, bounds]) expect(encode(decode(game))).toBe(game);
  const twelfth = {
    ...decode(saved.games.twelveSeats.link.game),
    rounds: [{ first: 9, hit: 11 }],
    first: 11,
  };
  expect(decode(encode(twelfth))).toEqual(twelfth);
});

test("a link that is cut short anywhere, or has any character changed, is refused", () => {
  const { game } = saved.games.againstBots.link;
  for (let at = 1; at < game.length; at++) {
    const changed = game.slice(0, at) + (game[at] === "x" ? "l" : "x") + game.slice(at + 1);
    for (const damaged of [game.slice(0, at), changed]) {
      expect(() => decode(damaged), damaged).toThrow(refusal("damagedGame"));
    }
  }
  expect(() => decode(`9${game.slice(1)}`)).toThrow(refusal("newerGame"));
});

test("names keep their commas and percent signs", () => {
  const names = ["a,b", "", "100%2C", "李，明"];
  expect(padNames(NAMES.read(NAMES.write([...names, ""])).value, 6)).toEqual([...names, "", ""]);
});

test("seats may be spelled in any case and width, with any separator", () => {
  const { read } = seatsOption("");
  for (const option of ["person,edge", " Person,  EDGE ", "ｐｅｒｓｏｎ，edge", "person、edge,"]) {
    expect(read(option)).toEqual({ value: ["person", "edge"] });
  }
  expect(read("person").flaw).toEqual(refusal("seatCount"));
  expect(read("person,banana").flaw).toEqual(refusal("unknownChoice"));
});

test("version 3 adds earlier tables, who sits where, and a number still to be drawn", () => {
  const { game } = nights.changedTable.link;
  expect(decode(game)).toMatchObject({
    undrawn: true,
    carried: {
      rounds: 2,
      scores: [
        { hits: 0, expected: 0.75 },
        { hits: 1, expected: 0.5 },
        { hits: 1, expected: 0.75 },
      ],
    },
    people: [0, 2],
  });
  expect(encode(decode(game))).toBe(game);
  expect(() => decode(encode({ ...decode(game), people: [0, 1, 2] }))).toThrow(
    refusal("damagedGame"),
  );
});

test("version 3 adds teams, passes and weights, in either view", () => {
  const [played, advised] = [nights.teamsAndPasses, nights.advisedPass].map(
    ({ link }) => link.game,
  );
  expect(decode(played)).toMatchObject({
    draw: 8,
    teams: ["", "b", "b"],
    passes: [0, 2, 1],
    weights: "7:3,10-12:0",
    steps: [{ call: 3 }, { call: "pass" }],
  });
  expect(decode(advised)).toMatchObject({
    draw: undefined,
    passes: [1, 1, 0],
    steps: [{ call: "pass" }, { call: 20, answer: "higher" }],
  });
  expect(decode(advised)).not.toHaveProperty("undrawn");
  for (const game of [played, advised]) expect(encode(decode(game))).toBe(game);
});

test.each([
  ["b,a,a", "b,a,a"],
  ["Red,blue,red,solo,blue", "a,b,a,,b"],
  ["x,x,a,1", "b,b,a,"],
  ["a,b,c,d,e,f,x,x", ",,,,,,a,a"],
])("the teams %s go by the letters %s", (option, letters) => {
  expect(String(teamLetters(option.split(",")))).toBe(letters);
  expect(String(teamLetters(teamsOption(letters.split(","))))).toBe(letters);
});

test("teams and passes move with the people", () => {
  const options = { teams: ["a", "b", "b"], passes: [1, 2, 3] };
  expect(reseated(options, [2, 0, -1])).toEqual({ teams: ["b", "a", "3"], passes: [3, 1, 1] });
  expect(reseated({ teams: [], passes: [] }, [1, -1])).toEqual({ teams: [], passes: [] });
});
