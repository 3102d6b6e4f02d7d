//! Games in progress at a table with [habits](crate::habits): their course, advice and review.

mod advice;
mod game;
mod night;
mod review;
mod span;

pub use advice::Advice;
pub use game::{Answer, Game, Host, Turn};
pub use night::{Night, Opener, Round, Score};
pub use review::{CallReview, Review, SeatReview};
pub use span::{Ends, Span};
