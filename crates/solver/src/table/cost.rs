//! What a table costs in time and memory.

use crate::Rules;

/// How many rows are searched for a period before a size is refused.
pub(super) const QUICK_LOOK: u64 = 2048;

pub(super) fn limit(rules: Rules) -> u64 {
    match rules.players.get() {
        ..=4 => 2_000_000_000,
        5..=8 => 10_000_000,
        _ => 1_000_000,
    }
}

pub(super) fn memory(rules: Rules, n: u64) -> u64 {
    n.saturating_mul(4 * rules.players.get() as u64 + 4)
}

pub(super) fn fraction(_: Rules, rows: u64, target: u64) -> f64 {
    let share = (rows as f64 / target.max(1) as f64).min(1.0);
    share * share
}
