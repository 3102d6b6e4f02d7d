//! What serves this project's own page, and may change in any release.
//!
//! Here are the reductions of a [`Table`](crate::table::Table) to what a plot can show, the games of
//! a [`party`], the stone games' board and reasons, the shapes in which results cross to JavaScript,
//! and the allocations that the bindings must be able to have refused.

mod density;
mod fold;
mod grid;
pub mod party;
mod risk;
mod seating;
mod spread;
mod strips;
mod survey;
mod wire;

pub use density::Density;
pub use fold::Fold;
pub use grid::Grid;
pub use risk::{Band, RiskProfile};
pub use seating::{SeatingOutlook, SeatingReport, SeatingStrips};
pub use spread::{SeatSpread, Spread};
pub use strips::Strips;
pub use survey::{Cycle, Pattern, Survey, UsualCall};
pub use wire::{Course, FoundPeriods, InputError, ListedOdds, SeatingTies, Status};

pub use crate::memory::{collect, filled, reserve_exact, set_aside};
pub use crate::stones::{
    board::{Board, BoardReport, WrittenMove},
    input::{Paste, PasteReport, Reading},
    opening::{Opening, Successor},
    random::puzzle::Puzzle,
    reason::{Columns, Lead, LostPairs, Plan, Reason, Rounds, Zeckendorf},
};

/// Rows that a streaming reduction reads at a time: few enough to stay in the first-level cache.
const CHUNK: usize = 4096;
