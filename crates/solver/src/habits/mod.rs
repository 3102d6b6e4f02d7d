//! Tables where not everyone plays perfectly, and games played at them.
//!
//! A [`Seating`] gives each seat a [`Habit`]. A [`HabitTable`] works out every seat's chance from
//! each [`Position`], and [`odds`] asks it a single question. A [`Game`] follows the calls of one
//! game, and has [`Advice`] for the next call and a [`Review`] of those made. Only a [`Host`] knows
//! the hidden number. Seats count from 0.
//!
//! ```
//! use number_bomb::habits::{Answer, Game, Habit, HabitTable, Seating, Span};
//! use number_bomb::{Goal, Ties};
//!
//! let seating = Seating::new(&[Habit::Random, Habit::Perfect], Goal::Avoid, Ties::HurtNext)?;
//! let mut game = Game::new(&seating, Span::new(0, 99)?);
//! game.call(50, Answer::Higher)?;
//!
//! let advice = game.advice(&mut HabitTable::new(seating))?;
//! assert_eq!(advice.best_calls, [52, 98]);
//! # Ok::<(), number_bomb::habits::HabitError>(())
//! ```

mod advice;
mod error;
mod game;
mod position;
mod review;
mod seating;
mod span;
mod table;

pub use advice::Advice;
pub use error::HabitError;
pub use game::{Answer, Game, Host, Turn};
pub use position::{Odds, Position, odds};
pub use review::{CallReview, Review, SeatReview};
pub use seating::{Habit, Seating};
pub use span::{Ends, Span};
pub use table::HabitTable;
