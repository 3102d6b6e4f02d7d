//! Bash, Nim, ordered Nim and subtraction games.
//!
//! Two players take turns to remove stones from piles. A [`Game`] says which moves are allowed and
//! whether the player who cannot move loses or wins, and [`solve`] says who wins and how.
//!
//! ```
//! use number_bomb::stones::{Game, Move, Player, solve};
//!
//! let verdict = solve(Game::nim(), &[3, 6, 9])?;
//! assert_eq!(verdict.winner, Player::First);
//! assert_eq!(verdict.moves, [Move { pile: 2, take: 4 }]);
//! # Ok::<(), number_bomb::stones::StonesError>(())
//! ```
//!
//! [`Solver`], [`Periods`] and [`Batch`] do their work in steps, for callers that show progress or
//! cancel. Each has an `advance(work)` that returns [`Poll::Pending`](std::task::Poll::Pending)
//! after about `work` table look-ups, which take a nanosecond or two each.

mod batch;
mod board;
mod error;
mod game;
mod layout;
mod misere;
mod nim;
mod ordered;
mod paste;
mod period;
mod periods;
mod reason;
mod sequence;
mod solver;
mod subtraction;

pub use batch::{Answer, Batch};
pub use error::StonesError;
pub use game::{Amounts, Game, Kind, MAX_PILES, Move, Play, Player};
pub use layout::Layout;
pub use paste::parse_list;
pub use period::Period;
pub use periods::Periods;
pub use solver::{Solver, Verdict, solve};

// These serve this project's own page and are not part of the crate's stable interface.
#[doc(hidden)]
pub use {
    board::{Board, BoardReport},
    ordered::{Lead, Plan},
    reason::{Columns, Reason, Rounds},
};
