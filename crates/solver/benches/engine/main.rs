//! Times the engine against the thread's method on one thread, and checks every answer.
//!
//! ```text
//! cargo bench -p number-bomb --bench engine                a few minutes
//! cargo bench -p number-bomb --bench engine -- --full      also the baselines that take minutes
//! cargo bench -p number-bomb --bench engine -- --reach     also how far ten minutes get
//! ```

mod baseline;

use std::{collections::BTreeSet, time::Instant};

use baseline::solve;
use number_bomb::{Goal, Players, Rules, Size, Ties, table::Table};
use serde_json::{Value, json};

/// A moment of other load spoils a short run, so each time is the best of this many, or of as many
/// as begin within [`PATIENCE`] seconds. Rivals take turns, so that a slow spell falls on both.
const RUNS: usize = 5;
const PATIENCE: f64 = 45.0;
const REACH_SECONDS: f64 = 600.0;

fn main() {
    let flag = |name: &str| std::env::args().any(|arg| arg == name);
    let full = flag("--full");
    print_row(["Work", "Engine", "Baseline", "Measured", "Target", ""]);

    compare(4, "4e7", full.then_some(solve::<i8>), 60.0);
    compare(4, "1e7", Some(solve::<i8>), 25.0);
    growth();
    compare(5, "1e6", Some(solve::<i16>), 5.0);
    compare(6, "1e6", Some(solve::<i16>), 10.0);
    compare(8, "1e6", full.then_some(solve::<i32>), 50.0);
    every_rule_set();
    if flag("--reach") {
        reach();
    }
}

fn print_row([work, engine, baseline, measured, target, verdict]: [&str; 6]) {
    let row = format!("{work:<22}{engine:>10}{baseline:>11}{measured:>14}{target:>13}  {verdict}");
    println!("{}", row.trim_end());
}

fn seconds(time: f64) -> String {
    format!("{time:.0$} s", if time < 10.0 { 3 } else { 1 })
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

/// The seconds that Linux has let this thread run, which other programs disturb less than the clock.
fn thread_time() -> Option<f64> {
    // Giving way brings the figure up to date.
    std::thread::yield_now();
    let report = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds: f64 = report.split(' ').next()?.parse().ok()?;
    (nanoseconds > 0.0).then_some(nanoseconds / 1e9)
}

/// The result of `work`, and its time in seconds: the thread's if known, else the clock's.
fn timed<T>(work: impl Fn() -> T) -> (T, f64) {
    let (clock, before) = (Instant::now(), thread_time());
    let result = work();
    let spent = thread_time()
        .zip(before)
        .map(|(after, before)| after - before);
    (result, spent.unwrap_or(clock.elapsed().as_secs_f64()))
}

/// The results of two rivals, each with its least time.
fn race<A, B>(first: impl Fn() -> A, second: impl Fn() -> B) -> ((A, f64), (B, f64)) {
    let start = Instant::now();
    let (mut a, mut b) = (timed(&first), timed(&second));
    for _ in (1..RUNS).take_while(|_| start.elapsed().as_secs_f64() < PATIENCE) {
        a.1 = a.1.min(timed(&first).1);
        b.1 = b.1.min(timed(&second).1);
    }
    (a, b)
}

fn default_rules(players: usize) -> Rules {
    Rules::new(Players::new(players).unwrap())
}

fn extended(rules: Rules, last: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(last).unwrap();
    table
}

type Baseline = fn(usize, usize) -> Vec<i32>;

/// Prints one row, having checked that the baseline agrees with the table on every offset.
fn compare(players: usize, size: &str, baseline: Option<Baseline>, target: f64) {
    let last = size.parse::<Size>().unwrap().get() as usize;
    let ((table, time), (rows, slow)) = race(
        || extended(default_rules(players), last as u64),
        || baseline.map(|run| run(players, last)),
    );
    let work = &format!("{players} players to {size}");
    let (engine, goal) = (seconds(time), format!("{target} times"));
    let Some(rows) = rows else {
        return print_row([work, &engine, "", "", &goal, "needs --full"]);
    };
    let mut offsets = vec![0; last + 1];
    for seat in 0..players {
        table.read_offsets(seat, 0, &mut offsets);
        let expected = rows[seat..].iter().step_by(players);
        assert!(
            offsets.iter().eq(expected),
            "{work}: seat {seat} differs from the baseline"
        );
    }
    let (ratio, verdict) = (
        format!("{:.1} times", slow / time),
        verdict(slow / time >= target),
    );
    print_row([work, &engine, &seconds(slow), &ratio, &goal, verdict]);
}

fn growth() {
    let to = |last| move || extended(default_rules(4), last);
    let ((_, small), (table, large)) = race(to(4_000_000), to(40_000_000));
    check_published(&table);
    let (ratio, met) = (format!("{:.1} times", large / small), large / small <= 20.0);
    print_row([
        "4e6 to 4e7",
        &seconds(small),
        "",
        &ratio,
        "at most 20",
        verdict(met),
    ]);
}

fn check_published(table: &Table) {
    let thread: Value = serde_json::from_str(include_str!("../../data/published.json")).unwrap();
    for row in thread["fourPlayers"]["rows"].as_array().unwrap() {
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

/// The slowest of all 252 rule sets, natively. The target itself is for the browser.
fn every_rule_set() {
    let mut slowest = 0.0f64;
    for players in (2..=64).map(|count| Players::new(count).unwrap()) {
        for goal in [Goal::Avoid, Goal::Find] {
            for ties in [Ties::HurtNext, Ties::HelpNext] {
                let (table, time) = timed(|| {
                    extended(
                        Rules {
                            players,
                            goal,
                            ties,
                        },
                        10_000,
                    )
                });
                assert_eq!(table.counts(10_000).unwrap().iter().sum::<u64>(), 10_000);
                slowest = slowest.max(time);
            }
        }
    }
    print_row([
        "Any rules to 10,000",
        &seconds(slowest),
        "",
        "",
        "under 1 s",
        verdict(slowest < 1.0),
    ]);
}

/// Extends four players until the time or the table's limit runs out.
fn reach() {
    const AIM: u64 = 1_000_000_000;
    let rules = default_rules(4);
    let (mut table, limit, start) = (Table::new(rules), Table::limit(rules), Instant::now());
    let gigabytes = Table::memory_estimate(rules, limit) as f64 / 1e9;
    println!("\nFour players for up to ten minutes, in up to {gigabytes:.0} GB:");
    let (mut milestone, mut longest_step) = (AIM / 4, 0.0f64);
    while table.reach() < limit && start.elapsed().as_secs_f64() < REACH_SECONDS {
        let step = Instant::now();
        if let Err(error) = table.advance(limit) {
            println!("  {error}");
            break;
        }
        longest_step = longest_step.max(step.elapsed().as_secs_f64());
        if table.reach() >= milestone {
            println!(
                "  {milestone:>10} rows after {}",
                seconds(start.elapsed().as_secs_f64())
            );
            milestone *= 2;
        }
    }
    let (rows, time) = (table.reach(), seconds(start.elapsed().as_secs_f64()));
    check_last_rows(&table);
    println!(
        "  {rows} rows in {time}; the longest step took {:.1} ms",
        longest_step * 1e3
    );
    println!("  the aim of {AIM} rows is {}", verdict(rows >= AIM));
}

/// No baseline gets this far, so the last rows are checked against every split of them.
fn check_last_rows(table: &Table) {
    const STRETCH: u64 = 1 << 16;
    let [mut lower, mut upper] = [(); 2].map(|()| vec![0; STRETCH as usize]);
    for n in table.reach() - 3..=table.reach() {
        let mut least = i32::MAX;
        for first in (0..=n / 2).step_by(STRETCH as usize) {
            table.read_offsets(3, first, &mut lower);
            table.read_offsets(3, n - first - STRETCH, &mut upper);
            least = lower
                .iter()
                .zip(upper.iter().rev())
                .map(|(a, b)| a + b)
                .fold(least, i32::min);
        }
        assert_eq!(
            table.offsets(n).unwrap()[0],
            i64::from(least) + 3,
            "n = {n}"
        );
    }
}
