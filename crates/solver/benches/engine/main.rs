//! Times the engine against the published method, and checks every answer.
//!
//! ```text
//! cargo bench -p number-bomb --features threads --bench engine [-- PART...]
//! ```
//!
//! `docs/performance.md` lists the parts.

mod baseline;
mod orders;
mod timing;

use std::{collections::BTreeSet, num::NonZeroUsize, time::Instant};

use baseline::solve;
use number_bomb::{
    Goal, Players, Rules, Size, Ties,
    job::{Budget, Job},
    table::Table,
    waves,
};
use serde_json::{Value, json};
use timing::{Target, best_times, report, rounded, timed};

const ONE_THREAD: NonZeroUsize = NonZeroUsize::MIN;
const REACH_SECONDS: f64 = 600.0;

fn main() {
    // As in the command line.
    let pool = rayon::ThreadPoolBuilder::new().use_current_thread();
    pool.build_global().unwrap();
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| arg != "--bench")
        .collect();
    let is_named = |part: &str| named.iter().any(|name| name == part);
    let is_wanted = |part: &str| named.is_empty() || is_named(part);
    let five = [
        (
            "5 players, find, help-next",
            rules(5, Goal::Find, Ties::HelpNext),
        ),
        (
            "5 players, help-next",
            rules(5, Goal::Avoid, Ties::HelpNext),
        ),
        ("5 players", usual(5)),
    ];
    println!("Natively, on {} threads\n", all_threads());
    if is_wanted("five") {
        compare(five[0], "1e6", solve::<i8>, 30.0);
        compare(five[1], "1e6", solve::<i16>, 12.0);
        compare(five[2], "1e6", solve::<i16>, 10.0);
        for rules in five {
            growth(rules, "1e6", "1e7", 30.0);
        }
    }
    let four = ("4 players", usual(4));
    if is_wanted("four") {
        compare(four, "1e7", solve::<i8>, 25.0);
        check_published(&growth(four, "4e6", "4e7", 20.0));
    }
    if is_wanted("four-long") {
        compare(four, "4e7", solve::<i8>, 170.0);
    }
    if is_wanted("threads") {
        two_threads();
    }
    if is_wanted("more") {
        compare(("6 players", usual(6)), "1e6", solve::<i16>, 10.0);
        every_rule_set();
    }
    if is_wanted("orders") {
        orders::every_order();
    }
    if is_named("eight") {
        compare(("8 players", usual(8)), "1e6", solve::<i32>, 50.0);
    }
    if is_named("reach") {
        reach();
    }
}

fn rules(players: usize, goal: Goal, ties: Ties) -> Rules {
    usual(players).with_goal(goal).with_ties(ties)
}

fn usual(players: usize) -> Rules {
    Rules::new(Players::new(players).unwrap())
}

fn all_threads() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(ONE_THREAD)
}

/// A table up to the size written as `last`, and the seconds that it took.
fn extended(rules: Rules, last: &str, threads: NonZeroUsize) -> (Table, f64) {
    timed(|| {
        let mut table = Table::new(rules);
        table.set_threads(threads);
        table.extend(last.parse::<Size>().unwrap().get()).unwrap();
        table
    })
}

/// Checks every offset in `table`, given those that each seat should have from size 0 on.
fn check<I: Iterator<Item = i32>>(table: &Table, expected: impl Fn(usize) -> I) {
    for seat in 0..table.rules().players.get() {
        let is_same = offsets(table, seat).eq(expected(seat));
        assert!(is_same, "seat {seat} differs in {table:?}");
    }
}

fn offsets(table: &Table, seat: usize) -> impl Iterator<Item = i32> + use<> {
    let mut offsets = vec![0; table.reach() as usize + 1];
    table.read_offsets(seat, 0, &mut offsets);
    offsets.into_iter()
}

type Baseline = fn(Rules, usize) -> Vec<i32>;

/// How many times faster than the baseline the engine is. They must agree on every offset.
fn compare((name, rules): (&str, Rules), last: &str, baseline: Baseline, target: f64) {
    let size = last.parse::<Size>().unwrap().get() as usize;
    let [slow, one, all] = best_times(|| {
        let (rows, slow) = timed(|| baseline(rules, size));
        let [one, all] = best_times(|| {
            [ONE_THREAD, all_threads()].map(|threads| {
                let (table, time) = extended(rules, last, threads);
                check(&table, |seat| {
                    rows[seat..].iter().copied().step_by(rules.players.get())
                });
                time
            })
        });
        [slow, one, all]
    });
    let details = format!(
        "{} s against {} s; one thread {} s, {} x",
        rounded(all),
        rounded(slow),
        rounded(one),
        rounded(slow / one)
    );
    let name = format!("{name}, to {last}, against the baseline");
    report(&name, (slow / all, "x"), Target::AtLeast(target), &details);
}

/// The times to `last` with one thread and with `several`, which must agree on every offset.
fn one_and_several(rules: Rules, last: &str, several: NonZeroUsize) -> (Table, [f64; 2]) {
    let mut kept = None;
    let times = best_times(|| {
        let (expected, one) = extended(rules, last, ONE_THREAD);
        let (table, time) = extended(rules, last, several);
        check(&table, |seat| offsets(&expected, seat));
        kept = Some(table);
        [one, time]
    });
    (kept.unwrap(), times)
}

/// How many times longer the size `large` takes than `small`. Returns the larger table.
fn growth((name, rules): (&str, Rules), small: &str, large: &str, target: f64) -> Table {
    let (_, before) = one_and_several(rules, small, all_threads());
    let (table, after) = one_and_several(rules, large, all_threads());
    check_last_rows(&table);
    let details = format!(
        "{} s against {} s; one thread {} s, {} x",
        rounded(after[1]),
        rounded(before[1]),
        rounded(after[0]),
        rounded(after[0] / before[0])
    );
    let name = format!("{name}, to {large} against to {small}");
    report(
        &name,
        (after[1] / before[1], "x"),
        Target::AtMost(target),
        &details,
    );
    table
}

fn two_threads() {
    let (table, [one, two]) = one_and_several(usual(4), "1e8", ONE_THREAD.saturating_add(1));
    check_published(&table);
    check_last_rows(&table);
    let details = format!("{} s against {} s", rounded(two), rounded(one));
    let name = "4 players, to 1e8, two threads against one";
    report(name, (one / two, "x"), Target::AtLeast(1.5), &details);
}

fn check_published(table: &Table) {
    let published: Value = serde_json::from_str(include_str!("../../data/published.json")).unwrap();
    for row in published["fourPlayers"]["rows"].as_array().unwrap() {
        let n = row["n"].as_u64().unwrap();
        let printed = row["calls"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_u64);
        let calls: BTreeSet<u64> = printed.flat_map(|call| [call, n + 1 - call]).collect();
        let found = table.solution(Size::new(n).unwrap(), 1000).unwrap();
        assert_eq!(
            json!([found.offsets, found.calls]),
            json!([row["offsets"], calls]),
            "n = {n}"
        );
    }
}

/// The slowest of all 252 rule sets.
fn every_rule_set() {
    let mut slowest = 0.0f64;
    for players in 2..=64 {
        for goal in [Goal::Avoid, Goal::Find] {
            for ties in [Ties::HurtNext, Ties::HelpNext] {
                let (table, time) = extended(rules(players, goal, ties), "1e4", ONE_THREAD);
                let counts = table.counts(10_000).unwrap().into_iter();
                let total: Option<i64> = counts.map(|count| count.to_integer()).sum();
                assert_eq!(total, Some(10_000));
                slowest = slowest.max(time);
            }
        }
    }
    let name = "Slowest of all rule sets to 10,000";
    report(name, (slowest, "s"), Target::AtMost(1.0), "");
}

/// Extends four players until the time or the table's limit runs out.
fn reach() {
    let (mut table, limit) = (Table::new(usual(4)), Table::limit(usual(4)));
    table.set_threads(all_threads());
    let gigabytes = Table::memory_estimate(usual(4), limit) as f64 / 1e9;
    println!("\nFour players for up to ten minutes, in up to {gigabytes:.0} GB:");
    let (start, mut milestone) = (Instant::now(), 250_000_000);
    let elapsed = || start.elapsed().as_secs_f64();
    let step = |table: &mut Table| {
        table
            .towards(limit)
            .advance(&mut Budget::new(Budget::MILLISECOND))
    };
    while elapsed() < REACH_SECONDS && !step(&mut table).unwrap().is_done() {
        if table.reach() >= milestone {
            println!("  {milestone:>10} rows after {} s", rounded(elapsed()));
            milestone *= 2;
        }
    }
    let (rows, period) = (table.reach(), table.period());
    println!(
        "  {rows:>10} rows after {} s, with the period {period:?}",
        rounded(elapsed())
    );
    check_published(&table);
    check_last_rows(&table);
    println!("  {:?}", waves::strongest(&table, rows).unwrap());
}

/// No baseline gets this far, so the mover's offset in the last rows is checked against every split.
fn check_last_rows(table: &Table) {
    const STRETCH: u64 = 1 << 16;
    let Rules { players, goal, .. } = table.rules();
    let (last_seat, sign) = (players.get() - 1, if goal == Goal::Avoid { 1 } else { -1 });
    let [mut lower, mut upper] = [(); 2].map(|()| vec![0; STRETCH as usize]);
    for n in table.reach() - 3..=table.reach() {
        let mut least = i32::MAX;
        for first in (0..=n / 2).step_by(STRETCH as usize) {
            table.read_offsets(last_seat, first, &mut lower);
            table.read_offsets(last_seat, n - first - STRETCH, &mut upper);
            let sums = lower.iter().zip(upper.iter().rev());
            least = sums.map(|(a, b)| sign * (a + b)).fold(least, i32::min);
        }
        let expected = i64::from(sign * least) + last_seat as i64;
        assert_eq!(table.offsets(n).unwrap()[0], expected, "n = {n}");
    }
}
