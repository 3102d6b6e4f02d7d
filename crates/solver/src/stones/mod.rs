//! Stone games: Bash, Nim and its relatives, Wythoff's game, subtraction games and octal games.
//!
//! Two players take turns to remove stones from piles. A [`Game`] says which moves are allowed and
//! whether the player who cannot move loses or wins, and [`solve`] says who wins and how.
//!
//! ```
//! use number_bomb::stones::{Game, Move, Player, solve};
//!
//! let verdict = solve(Game::nim(), &[3, 6, 9])?;
//! assert_eq!(verdict.winner, Player::First);
//! assert_eq!((verdict.moves[0].pile, verdict.moves[0].take), (2, 4));
//!
//! let verdict = solve(Game::wythoff(), &[3, 3])?;
//! assert_eq!(verdict.moves, [Move::take_both(3)]);
//! # Ok::<(), number_bomb::stones::StonesError>(())
//! ```
//!
//! [`Solver`] and [`Periods`] are [`Job`](crate::job::Job)s, for callers that show progress or
//! cancel. [`Batch`] answers a contest's input as it arrives, and [`Generator`] writes one.

mod amounts;
pub(crate) mod board;
mod code;
mod error;
mod game;
mod games;
pub(crate) mod input;
mod kind;
mod layout;
mod moves;
pub(crate) mod opening;
mod pattern;
mod play;
pub(crate) mod random;
pub(crate) mod reason;
mod solver;
mod text;
mod values;
mod variant;
mod verdict;

pub use amounts::Amounts;
pub use code::Code;
pub use error::StonesError;
pub use game::Game;
pub use input::{Batch, BatchAnswer, Checked};
pub use kind::Kind;
pub use layout::Layout;
pub use moves::Move;
pub use pattern::Pattern;
pub use play::{Play, Player};
pub use random::{Case, Generator, Sizes};
pub use solver::{Solver, solve};
pub use text::parse_list;
pub use values::{Periods, Repetition};
pub use verdict::{MAX_PILES, Verdict};
