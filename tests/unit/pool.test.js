import { describe, expect, test } from "vitest";
import { complete, drive, list } from "../../www/solver/driver.ts";
import { Pool } from "../../www/solver/pool.ts";

const SHARED = { most: 3 };

function finish(job) {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** A pool of stand-ins for tables, with a record of the keys that were made and freed. */
function setUp(budget = 100) {
  const pool = new Pool(budget);
  const [made, freed] = [[], []];
  /** A job that grows the object for `key` to `bytes`, pauses once, and returns the object. */
  const job = (key, bytes = 0, kind = SHARED) => {
    const create = () => {
      made.push(key);
      return { free: () => freed.push(key) };
    };
    return pool.borrow(kind, key, create, function* (item) {
      pool.reserve(item, bytes);
      yield {};
      return item;
    });
  };
  const start = (...args) => {
    const running = job(...args);
    running.next();
    return running;
  };
  return { pool, made, freed, start, use: (...args) => finish(job(...args)) };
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

  test("gives an exclusive object to one job at a time", () => {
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

  test("never frees an object in use, and takes back that of a cancelled job", () => {
    const { freed, start, use } = setUp();
    const running = start("a", 30);
    for (const key of "bcde") use(key, 30);
    expect(freed).toEqual(["b", "c"]);
    running.return();
    use("f", 30);
    expect(freed).toEqual(["b", "c", "a"]);
  });

  test("takes back the object of a job that failed", () => {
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

  test("makes a list in slices", () => {
    const squares = () => list(5, 2, (index) => index * index);
    expect([...squares()]).toEqual([{ fraction: 0.4 }, { fraction: 0.8 }]);
    expect(finish(squares())).toEqual([0, 1, 4, 9, 16]);
    expect(finish(list(0, 2, () => 0))).toEqual([]);
  });

  test("frees work that ends, fails or is cancelled", () => {
    const endings = [
      finish,
      (job) => expect(() => job.throw(new Error())).toThrow(),
      (job) => job.return(),
    ];
    for (const end of endings) {
      let freed = 0;
      const work = { ...slices(0.5), free: () => freed++ };
      const job = complete(work, work.advance, () => "result");
      job.next();
      expect(freed).toBe(0);
      end(job);
      expect(freed).toBe(1);
    }
  });
});
