//! The ways in which a text can hold positions.

use crate::{
    rules::choices,
    stones::{Amounts, Game, GameKind, StonesError},
};

/// How a text is divided into positions. It is never guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum InputLayout {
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

choices!(InputLayout {
    Lines => "lines",
    Contest => "contest",
    Single => "single",
    Pairs => "pairs",
    Sets => "sets",
});

impl InputLayout {
    /// Refuses a game whose positions cannot be written in this layout.
    pub fn check(self, game: GameKind) -> Result<(), StonesError> {
        let holds = match self {
            InputLayout::Lines | InputLayout::Contest | InputLayout::Single => true,
            InputLayout::Pairs => matches!(game, GameKind::Bash | GameKind::Wythoff),
            InputLayout::Sets => game == GameKind::Subtraction,
        };
        match holds {
            true => Ok(()),
            false => Err(StonesError::LayoutNotForGame { layout: self, game }),
        }
    }

    /// A game of this kind to start a [`Checker`](super::Checker) with, if a text in this layout
    /// states the game's limit or amounts itself.
    pub fn stand_in(self, kind: GameKind) -> Option<Game> {
        match (self, kind) {
            (InputLayout::Pairs, GameKind::Bash) => Game::bash(1).ok(),
            (InputLayout::Sets, GameKind::Subtraction) => {
                Amounts::new(vec![1]).ok().map(Game::subtraction)
            }
            _ => None,
        }
    }
}

/// The two layouts that a [`Batch`](super::Batch) reads. [`InputLayout`] names them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// One position a line.
    Lines,
    /// The number of cases, then for each a count of piles and the piles.
    Contest,
}

choices!(Layout { Lines => "lines", Contest => "contest" });

impl From<Layout> for InputLayout {
    fn from(layout: Layout) -> InputLayout {
        match layout {
            Layout::Lines => InputLayout::Lines,
            Layout::Contest => InputLayout::Contest,
        }
    }
}
