// Holds the module as it is shipped, with simd128 and after wasm-opt, to a solver that tries every
// call. The solver's own unit tests, which reach every method of the engine, also run as wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/api.js";

const LAST = 1200;

function reference({ players, goal, ties }) {
  const own = goal === "avoid" ? 1 : -1;
  const sign = (seat) => (seat === 0 || ties === "help-next" ? own : -own);
  const rows = [{ counts: Array(players).fill(0) }];
  for (let n = 1; n <= LAST; n++) {
    // The mover is hit by the number it calls. Otherwise everyone moves up one seat.
    const count = (call, seat) =>
      Number(seat === 0) + rows[call - 1].counts.at(seat - 1) + rows[n - call].counts.at(seat - 1);
    let calls = [1];
    for (let call = 2; call <= n; call++) {
      let order = 0;
      for (let seat = 0; seat < players && order === 0; seat++) {
        order = sign(seat) * (count(call, seat) - count(calls[0], seat));
      }
      if (order < 0) calls = [];
      if (order <= 0) calls.push(call);
    }
    rows.push({ counts: rows[0].counts.map((_, seat) => count(calls[0], seat)), calls });
  }
  return rows;
}

for (const players of [4, 5, 12]) {
  test(`${players} players match the plain solver under every rule`, async () => {
    for (const goal of ["avoid", "find"]) {
      for (const ties of ["hurt-next", "help-next"]) {
        const rules = { players, goal, ties };
        const rows = reference(rules);
        // The largest size first, so that the table is filled in whole vectors.
        for (let n = LAST; n > 0; n -= 7) {
          const { counts, calls } = await solve({ ...rules, n, maxCalls: n });
          assert.deepEqual({ counts, calls }, rows[n], JSON.stringify({ ...rules, n }));
        }
      }
    }
  });
}
