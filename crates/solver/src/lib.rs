//! Exact solvers for the number bomb (数字炸弹) and the classic stone games.
//!
//! In the number bomb one of `n` numbers is hidden. Players take turns to call a number, the range
//! shrinks to the side that holds the hidden one, and whoever calls it is hit.
//!
//! - [`table`] gives best play when everyone is perfect, and proves its periods.
//! - [`waves`] finds the waves in tables that have no period.
//! - [`habits`] gives it when some seats call at random, in the middle or at the edge.
//! - [`stones`] solves Bash, Nim, ordered Nim and subtraction games.
//!
//! ```
//! use number_bomb::{Players, Rules, table::solve};
//!
//! // Three players on eleven numbers are hit with chances 5/11, 4/11 and 2/11.
//! let solution = solve(Rules::new(Players::new(3)?), "11".parse()?)?;
//! assert_eq!(solution.counts, [5, 4, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate does no I/O and reads no clock. Long work is a [`job::Job`], which advances in
//! bounded steps, so that the caller can show progress, stop and resume.

pub mod habits;
pub mod job;
mod memory;
mod number;
mod order;
pub mod page;
mod positions;
mod rules;
mod size;
pub mod stones;
pub mod table;
pub mod waves;

pub use memory::OutOfMemory;
pub use number::{MAX_NUMBER, NumberError, parse_number};
pub use order::{TieOrder, TiesError};
pub use rules::{Goal, Players, Rules, Ties, UnknownChoice};
pub use size::Size;

/// A property test that tries the same `cases` on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(36),
        failure_persistence: None,
        ..Default::default()
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
