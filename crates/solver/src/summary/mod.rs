//! Reductions of a [`Table`](crate::table::Table) to what a plot can show.
//!
//! They serve this project's own page and are not part of the crate's stable interface.

mod risk;

pub use risk::{Band, RiskProfile};

use crate::{Goal, Rules};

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
