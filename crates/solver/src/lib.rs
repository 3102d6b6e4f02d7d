//! Exact solvers for the number bomb (数字炸弹) and the classic stone games.

pub mod habits;
mod number;
mod rules;
mod size;
pub mod stones;
#[doc(hidden)]
pub mod summary;
pub mod table;

pub use number::{MAX_NUMBER, NumberError, parse_number};
pub use rules::{Goal, Players, Rules, Ties, UnknownChoice};
pub use size::Size;
