//! Tables where not everyone plays perfectly.
//!
//! A [`Seating`] gives each seat a [`Habit`], and may add teams, weights and passes. A
//! [`HabitTable`] works out every seat's chance in each position, and [`odds`] asks it a single
//! question. [`pocket_rule`] finds a rule to remember. Seats count from 0.

mod choice;
mod corners;
mod counts;
mod error;
mod limits;
mod outlook;
mod pocket;
mod precise;
mod ranges;
mod ranking;
mod residue;
mod seating;
mod states;
mod store;
mod table;
// These take seconds, and nothing in them differs in WebAssembly.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod text;

pub use error::HabitError;
pub use outlook::{Odds, Outlook, odds};
pub use pocket::{Friends, PocketRule, pocket_rule};
pub use seating::{Habit, Seating};
pub use table::HabitTable;
pub use text::{parse_habits, parse_passes, parse_teams, parse_weights};
