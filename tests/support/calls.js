/**
 * For each of the package's functions: options that are answered at once, and options that take
 * far longer than a progress report does, if it has any.
 */
export const CALLS = {
  grundy: { quick: { set: [1, 3, 4], length: 8 }, long: { set: [13, 24, 42, 53, 66] } },
  odds: {
    quick: { n: 20, seats: ["perfect", "random"] },
    long: { n: 100_000, seats: ["perfect", "random", "perfect", "middle"] },
  },
  period: { quick: { players: 3, upTo: 2000 }, long: { players: 7, upTo: 1e7 } },
  pocketRule: { quick: { players: 3, n: 100, friends: "random" } },
  solve: { quick: { players: 4, n: 462 }, long: { players: 4, n: 2e8 } },
  stones: {
    quick: { game: "nim", piles: [3, 6, 9] },
    long: { game: "subtraction", set: [13, 24, 42, 53, 66], piles: ["1e18"] },
  },
  wave: { quick: { players: 4, n: 5000 }, long: { players: 4, n: 2e8 } },
};
