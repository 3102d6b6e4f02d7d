//! Tables where not everyone plays perfectly.
//!
//! A [`Seating`] gives each seat a [`Habit`]. A [`HabitTable`] works out every seat's chance from
//! each [`Position`], and [`odds`] asks it a single question. Seats count from 0.

mod advice;
mod corners;
mod error;
mod game;
mod position;
mod review;
mod seating;
mod span;
mod table;

pub use error::HabitError;
pub use position::{Odds, Position, odds};
pub use seating::{Habit, Seating};
pub use table::HabitTable;

// Games in progress serve this project's own page, and are not part of the stable interface.
#[doc(hidden)]
pub use {
    advice::Advice,
    game::{Answer, Game, Host, Turn},
    review::{CallReview, Review, SeatReview},
    span::{Ends, Span},
};
