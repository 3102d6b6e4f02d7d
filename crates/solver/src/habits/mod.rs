//! Tables where not everyone plays perfectly.
//!
//! A [`Seating`] gives each seat a [`Habit`]. A [`HabitTable`] works out every seat's chance in
//! each position, and [`odds`] asks it a single question. [`pocket_rule`] finds a rule to
//! remember. Seats count from 0.

mod advice;
mod corners;
mod counts;
mod error;
mod game;
mod night;
mod outlook;
mod pocket;
mod ranking;
mod residue;
mod review;
mod seating;
mod span;
mod table;
// These take seconds, and nothing in them differs in WebAssembly.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

pub use error::HabitError;
pub use outlook::{Odds, Outlook, odds};
pub use pocket::{Friends, PocketRule, pocket_rule};
pub use seating::{Habit, Seating};
pub use table::HabitTable;

// Games in progress serve this project's own page, and are not part of the stable interface.
#[doc(hidden)]
pub use {
    advice::Advice,
    game::{Answer, Game, Host, Turn},
    night::{Night, Opener, Round, Score},
    review::{CallReview, Review, SeatReview},
    span::{Ends, Span},
};
