import { describe, expect, test } from "vitest";
import { complete, drive, limitedDrive, list } from "../../www/solver/driver.ts";
import { Pool } from "../../www/solver/pool.ts";

const SHARED = { most: 3 };

function finish(routine) {
  for (;;) {
    const step = routine.next();
    if (step.done) return step.value;
  }
}

/** A pool of stand-ins for tables, with a record of the keys that were made and freed. */
function setUp() {
  const pool = new Pool({ smallUpTo: 10, small: 20, large: 100 });
  const [made, freed] = [[], []];
  /** A routine that grows the object for `key` to `bytes`, pauses once, and returns the object. */
  const routine = (key, bytes = 0, kind = SHARED) => {
    const create = () => {
      made.push(key);
      return { free: () => freed.push(key) };
    };
    return pool.borrow(kind, key, create, function* (item) {
      const shares = [0.5];
      yield* pool.grow(item, bytes, () => shares.shift());
      return item;
    });
  };
  const start = (...args) => {
    const running = routine(...args);
    running.next();
    return running;
  };
  return { pool, routine, made, freed, start, use: (...args) => finish(routine(...args)) };
}

describe("the pool", () => {
  test("gives a key the same object again, also while it is in use", () => {
    const { made, start, use } = setUp();
    const running = start("a");
    expect(use("a")).toBe(finish(running));
    expect(use("b")).not.toBe(use("a"));
    expect(made).toEqual(["a", "b"]);
  });

  test("keeps kinds apart, in their keys and in their numbers", () => {
    const { freed, use } = setUp();
    const other = { most: 1 };
    expect(use("a")).not.toBe(use("a", 0, other));
    use("b");
    use("c", 0, other);
    expect(freed).toEqual(["a"]);
  });

  test("gives an exclusive object to one routine at a time", () => {
    const { freed, start, use } = setUp();
    const solvers = { most: 1, exclusive: true };
    const running = start("a", 0, solvers);
    const second = use("a", 0, solvers);
    const first = finish(running);
    expect(second).not.toBe(first);
    expect(freed).toEqual(["a"]);
    expect(use("a", 0, solvers)).toBe(first);
  });

  test("drops the least recently used when there are too many", () => {
    const { freed, use } = setUp();
    for (const key of "abcad") use(key);
    expect(freed).toEqual(["b"]);
  });

  test("makes room before an object grows, and no more than it needs", () => {
    const { freed, start, use } = setUp();
    use("a", 40);
    use("b", 40);
    start("c", 40);
    expect(freed).toEqual(["a"]);
  });

  test("never frees an object in use, and takes back that of a cancelled routine", () => {
    const { freed, start, use } = setUp();
    const running = start("a", 30);
    for (const key of "bcde") use(key, 30);
    expect(freed).toEqual(["b", "c"]);
    running.return();
    use("f", 30);
    expect(freed).toEqual(["b", "c", "a"]);
  });

  test("small objects drop no large one, however many they are, nor the other way round", () => {
    const { freed, use } = setUp();
    use("large", 300);
    for (const key of "abcde") use(key, 1);
    for (const key of "fg") use(key, 10);
    expect(freed).toEqual([..."abcde"]);
    use("larger", 400);
    expect(freed.slice(5)).toEqual(["large"]);
  });

  test("growth that does not fit waits its turn, and small growth goes by", () => {
    const { routine, freed } = setUp();
    const asked = { a: 50, b: 50, c: 300, d: 20, small: 5 };
    const routines = Object.entries(asked).map(([key, bytes]) => routine(key, bytes));
    // A routine reports 0 while it waits, 0.5 while it grows, and nothing once it is done.
    const round = () => routines.map((running) => running.next().value?.fraction);
    const _ = undefined;
    expect(round()).toEqual([0.5, 0.5, 0, 0, 0.5]);
    expect(round()).toEqual([_, _, 0.5, 0, _]);
    expect(freed).toEqual(["a", "b"]);
    expect(round()).toEqual([_, _, _, 0.5, _]);
  });

  test("routines on one object do not wait for each other, and a cancelled routine holds nobody up", () => {
    const { routine } = setUp();
    const [first, second, other] = [routine("a", 200), routine("a", 300), routine("b", 50)];
    expect([first, second, other].map((one) => one.next().value.fraction)).toEqual([0.5, 0.5, 0]);
    first.return();
    second.return();
    expect(other.next().value.fraction).toBe(0.5);
  });

  test("a routine may grow a second object while it holds the first", () => {
    const { pool, routine } = setUp();
    const both = pool.borrow(
      SHARED,
      "a",
      () => ({ free() {} }),
      function* (item) {
        yield* pool.grow(item, 90, () => undefined);
        yield* routine("b", 90);
      },
    );
    expect([both.next(), both.next().done]).toEqual([
      { value: { fraction: 0.5 }, done: false },
      true,
    ]);
  });

  test("a routine that is refused memory starts again without the older objects, but with its own", () => {
    const { pool, routine, freed, use } = setUp();
    let tries = 0;
    const refused = () =>
      pool.retrying(function* () {
        tries++;
        yield* routine("own", 20);
        throw Object.assign(new Error("refused"), { code: "outOfMemory" });
      });
    use("own", 20);
    use("older", 20);
    expect(() => finish(refused())).toThrow("refused");
    expect([tries, freed]).toEqual([2, ["older"]]);
    expect(() => finish(refused())).toThrow("refused");
    expect(tries).toBe(3);
  });

  test("takes back the object of a routine that failed", () => {
    const { freed, start, use } = setUp();
    expect(() => start("a", 60).throw(new Error("refused"))).toThrow("refused");
    use("b", 60);
    expect(freed).toEqual(["a"]);
  });
});

describe("the driver", () => {
  const slices = (...shares) => ({ advance: () => shares.shift(), free() {} });

  test("reports after every slice but the last", () => {
    const reports = [...drive(slices(0, 0.5).advance, () => ({ rows: 7 }))];
    expect(reports).toEqual([
      { fraction: 0, rows: 7 },
      { fraction: 0.5, rows: 7 },
    ]);
  });

  test("can let a few routines work at once, and quick ones go by", () => {
    const limited = limitedDrive(2);
    const [a, b, c] = [1, 2, 3].map(() => limited(slices(0.1, 0.2, 0.3, 0.4).advance));
    const round = (...routines) => routines.map((routine) => routine.next().value.fraction);
    expect(round(a, b, c)).toEqual([0.1, 0.1, 0.1]);
    expect(round(a, b, c)).toEqual([0.2, 0.2, 0.1]);
    expect(limited(slices().advance).next().done).toBe(true);
    a.return();
    expect(round(b, c)).toEqual([0.3, 0.2]);
  });

  test("makes a list in slices", () => {
    const squares = () => list(5, 2, (index) => index * index);
    expect([...squares()]).toEqual([{ fraction: 0.4 }, { fraction: 0.8 }]);
    expect(finish(squares())).toEqual([0, 1, 4, 9, 16]);
    expect(finish(list(0, 2, () => 0))).toEqual([]);
  });

  test("frees work that ends, fails or is cancelled", () => {
    const endings = [
      finish,
      (routine) => expect(() => routine.throw(new Error())).toThrow(),
      (routine) => routine.return(),
    ];
    for (const end of endings) {
      let freed = 0;
      const work = { ...slices(0.5), free: () => freed++ };
      const routine = complete(work, work.advance, () => "result");
      routine.next();
      expect(freed).toBe(0);
      end(routine);
      expect(freed).toBe(1);
    }
  });
});
