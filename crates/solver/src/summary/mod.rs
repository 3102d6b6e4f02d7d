//! Reductions of a [`Table`](crate::table::Table) to what a plot can show.
//!
//! They serve this project's own page and are not part of the crate's stable interface.

mod density;
mod risk;
mod spread;
mod survey;

pub use density::{Density, Grid};
pub use risk::{Band, RiskProfile};
pub use spread::{SeatSpread, Spread};
pub use survey::{Cycle, Pattern, Survey, UsualCall};

use crate::{Goal, Rules, table::Table};

/// Rows that a streaming reduction reads at a time: few enough to stay in the first-level cache.
const CHUNK: usize = 4096;

/// The seats that are best off under these counts or offsets. The mover is seat 0.
pub fn best_seats<T: Ord>(rules: Rules, shares: &[T]) -> Vec<usize> {
    let best = match rules.goal {
        Goal::Avoid => shares.iter().min(),
        Goal::Find => shares.iter().max(),
    };
    (0..shares.len())
        .filter(|&seat| Some(&shares[seat]) == best)
        .collect()
}

/// The largest size up to `last` that the table covers.
fn covered(table: &Table, last: u64) -> u64 {
    if table.covers(last) {
        last
    } else {
        table.reach()
    }
}
