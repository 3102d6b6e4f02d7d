//! Tables where not everyone plays perfectly.
//!
//! A [`Seating`] gives each seat a [`Habit`]. A [`HabitTable`] works out every seat's chance in
//! each position, and [`odds`] asks it a single question. [`pocket_rule`] finds a rule to
//! remember. Seats count from 0.

mod corners;
mod counts;
mod error;
mod outlook;
mod pocket;
mod precise;
mod ranking;
mod residue;
mod seating;
mod table;
// These take seconds, and nothing in them differs in WebAssembly.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

pub use error::HabitError;
pub use outlook::{Odds, Outlook, odds};
pub use pocket::{Friends, PocketRule, pocket_rule};
pub use seating::{Habit, Seating};
pub use table::HabitTable;
