//! Best play under any of four tie rules.
//!
//! A player often has several calls that are equally good for itself, and with three or more
//! players it matters to the others which one it takes. A [`Table`](crate::table::Table) knows the
//! two rules that rank such calls by what they do to the other seats. [`AnyTable`] adds two that
//! ignore the other seats: take the lowest call, or take one at random. Under the last, counts are
//! fractions.
//!
//! ```
//! use number_bomb::ties::{AnyTable, RuleSet, TieRule};
//! use number_bomb::{Goal, Players, Size};
//!
//! let mut table = AnyTable::new(RuleSet::new(Players::new(3)?, Goal::Avoid, TieRule::Random));
//! table.extend(100)?;
//! let solution = table.solution(Size::new(100)?, 10).unwrap();
//! assert_eq!(solution.counts[0].to_string(), "898/27");
//! assert_eq!(solution.calls, [13, 40, 61, 88]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any;
mod fraction;
mod rows;
mod rules;
mod selfish;
mod tally;

pub use any::{AnySolution, AnyTable};
pub use fraction::Fraction;
pub use rules::{RuleSet, TieRule};
#[doc(hidden)]
pub use tally::AnyTally;
