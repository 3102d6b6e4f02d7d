//! The ways in which a text can hold positions.

use crate::rules::choices;

/// How a text is divided into positions. It is never guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Layout {
    /// One position a line.
    Lines,
    /// The number of cases, then for each a count of piles and the piles.
    Contest,
    /// One position: a count of piles, and the piles.
    Single,
    /// The number of cases, then two numbers for each: a Bash pile with its own limit, or the two
    /// piles of Wythoff's game.
    Pairs,
    /// Subtraction games in blocks: a count and the amounts, the number of positions, then for each
    /// a count and the piles. A lone 0 in place of a block ends the text.
    Sets,
}

choices!(Layout {
    Lines => "lines",
    Contest => "contest",
    Single => "single",
    Pairs => "pairs",
    Sets => "sets",
});
