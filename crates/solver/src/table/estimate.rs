//! Estimates of the time and memory that a table takes, fitted to runs of the engine.

use crate::{Goal, Rules, Ties};

/// Enough rows to prove all known periods but one: that of 64 players under `lowest` needs 8,068.
/// Named rules take about a twentieth of a second at most for this many, and some tie orders of
/// many players a few tenths.
const QUICK_LOOK: u64 = 10_000;

/// How many rows are searched for a period before a size is refused.
pub(super) fn look(rules: Rules) -> u64 {
    match (rules.players.get(), rules.goal) {
        // The one table that is known to settle late. It takes some seconds.
        (4, Goal::Find) if "hurt3".parse() == Ok(rules.ties) => 2_000_000,
        _ => QUICK_LOOK,
    }
}

/// The largest size that takes well under an hour, and at most about 1 GB where addresses have
/// 32 bits, as in WebAssembly, or 10 GB elsewhere.
pub(super) fn limit(rules: Rules) -> u64 {
    let roomy = usize::BITS > 32;
    match (rules.players.get(), rules.goal, rules.ties) {
        // These always have a period.
        (_, _, Ties::Lowest) | (2, _, Ties::Random) => QUICK_LOOK,
        // These take about a minute at most. With more players more splits are nearly best.
        (players, _, Ties::Random) => match players {
            ..=4 => 3_000_000,
            5..=8 => 1_000_000,
            9..=12 => 500_000,
            _ => 30_000,
        },
        // The slowest orders take seconds for a million rows, and are quadratic from there on.
        (..=5, _, Ties::Order(_)) => 10_000_000,
        (_, _, Ties::Order(_)) => 2_000_000,
        (4, Goal::Avoid, Ties::HurtNext) if roomy => 2_000_000_000,
        (..=4, ..) => 200_000_000,
        (5, ..) if roomy => 200_000_000,
        (5, ..) => 50_000_000,
        (6, Goal::Find, _) => 10_000_000,
        (6..=8, ..) if roomy => 50_000_000,
        (6..=8, ..) => 20_000_000,
        (9..=16, ..) => 10_000_000,
        _ => 2_000_000,
    }
}

pub(super) fn memory(rules: Rules, n: u64) -> u64 {
    let (per_row, working_space) = match rules.players.get() as u64 {
        // Wide offsets and the lists beside them, with room to grow.
        players if !rules.ties.is_ranked() => ((16 * players + 36) * 3 / 2, 0),
        // A key, a tenth of a list entry and the minima; then the sums of two segments.
        4 => (5, n.saturating_mul(16).min(6_000_000)),
        // A key of twice the size, and a third of an entry.
        5 => (12, n.saturating_mul(16).min(6_000_000)),
        // The offsets and the cost; then the minima and the corners.
        players => (4 * players + 4, n / 2),
    };
    n.saturating_mul(per_row).saturating_add(working_space)
}

/// The share of the work to `target` that is done at `rows`.
pub(super) fn share(rules: Rules, rows: u64, target: u64) -> f64 {
    // The work to size n is about n·(knee + n): linear at first, and quadratic past the knee.
    // Pushes take longer segments as a table grows, which keeps moving their knee.
    let moved = target as f64 / 2.0;
    let knee = match (rules.players.get(), rules.goal, rules.ties) {
        (.., ties) if !ties.is_ranked() => 0.0,
        (4, Goal::Avoid, Ties::HurtNext) => 6e7 + moved,
        (5, Goal::Avoid, Ties::HurtNext) => 3e6 + moved,
        (4 | 5, ..) | (6, Goal::Find, _) => 1e7 + moved,
        (6 | 7, ..) => 4e6,
        (9..=16, Goal::Avoid, Ties::HelpNext) => 5e5,
        _ => 1e7,
    };
    let work = |n: u64| n as f64 * (knee + n as f64);
    (work(rows) / work(target.max(1))).min(1.0)
}
