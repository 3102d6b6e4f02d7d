//! Reductions of an [`AnyTable`] to what a plot can show.
//!
//! They serve this project's own page and are not part of the crate's stable interface.

mod density;
mod fold;
mod grid;
mod risk;
mod spread;
mod strips;
mod survey;

pub use density::Density;
pub use fold::Fold;
pub use grid::Grid;
pub use risk::{Band, RiskProfile};
pub use spread::{SeatSpread, Spread};
pub use strips::Strips;
pub use survey::{Cycle, Pattern, Survey, UsualCall};

use crate::ties::AnyTable;

/// Rows that a streaming reduction reads at a time: few enough to stay in the first-level cache.
const CHUNK: usize = 4096;

/// The largest size up to `last` that the table covers.
fn covered(table: &AnyTable, last: u64) -> u64 {
    if table.covers(last) {
        last
    } else {
        table.reach()
    }
}
