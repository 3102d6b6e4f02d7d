//! Stone games: Bash, Nim and its relatives, Wythoff's game, subtraction games and octal games.
//!
//! Two players take turns to remove stones from piles. A [`Game`] says which moves are allowed and
//! whether the player who cannot move loses or wins, and [`solve`] says who wins and how.
//!
//! ```
//! use number_bomb::stones::{Action, Game, Move, Player, solve};
//!
//! let verdict = solve(Game::nim(), &[3, 6, 9])?;
//! assert_eq!(verdict.winner, Player::First);
//! assert_eq!(verdict.moves, [Move { pile: 2, take: 4 }]);
//!
//! let verdict = solve(Game::wythoff(), &[3, 3])?;
//! assert!(verdict.actions().eq([Action::take_both(3)]));
//! # Ok::<(), number_bomb::stones::StonesError>(())
//! ```
//!
//! [`Solver`], [`Periods`], [`Batch`] and [`Checker`] do their work in steps, for callers that show
//! progress or cancel. Each has an `advance(work)` that returns
//! [`Poll::Pending`](std::task::Poll::Pending) after about `work` table look-ups, which take a
//! nanosecond or two each.

mod action;
mod amounts;
mod board;
mod code;
mod error;
mod game;
mod games;
mod input;
mod kind;
mod reason;
mod solver;
mod values;
mod verdict;

pub use action::{Action, Move};
pub use amounts::Amounts;
pub use code::Code;
pub use error::StonesError;
pub use game::{Game, MAX_PILES, Play, Player};
pub use input::{Answer, Batch, Checked, Checker, InputLayout, Layout, parse_list};
pub use kind::{GameKind, Kind};
pub use solver::{Solver, solve};
pub use values::{Period, Periods};
pub use verdict::Verdict;

// These serve this project's own page and are not part of the crate's stable interface.
#[doc(hidden)]
pub use {
    board::{Board, BoardReport, WrittenAction},
    games::{Lead, LostPairs, Plan, Zeckendorf},
    input::{Reading, Review, ReviewReport},
    reason::{Columns, Reason, Rounds},
    values::{Opening, Successor},
};
