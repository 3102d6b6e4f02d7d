//! Games in progress at a table with [habits](crate::habits): their course, advice and review.

mod advice;
mod game;
mod host;
mod night;
mod review;
mod span;
mod turn;

pub use advice::Advice;
pub use game::Game;
pub use host::Host;
pub use night::{Night, Opener, Round, Score};
pub use review::{CallReview, Review, SeatReview};
pub use span::{Ends, Span};
pub use turn::{Answer, Hit, Move, Turn};
