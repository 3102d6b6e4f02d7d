//! The ways in which a text can hold positions.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::{
    Amounts, Game, Kind, StonesError,
    pattern::{Pattern, Word},
};

/// How a text is divided into positions: by a name, or by a [`Pattern`]. It is never guessed.
///
/// ```
/// use number_bomb::stones::Layout;
///
/// assert_eq!("contest".parse(), Ok(Layout::Contest));
/// assert!(matches!("count piles until-0".parse(), Ok(Layout::Pattern(_))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "string"))]
pub enum Layout {
    /// One position a line: `piles`.
    Lines,
    /// `cases count piles`.
    Contest,
    /// `count piles`, just once.
    Single,
    /// A case a line: `cases pile max` in Bash, and `cases pile pile` in Wythoff's game.
    Pairs,
    /// Subtraction games in blocks, each `count amounts` and then `cases count piles`. A lone 0 in
    /// place of a block ends the text.
    Sets,
    /// Any other.
    Pattern(Pattern),
}

const NAMES: [(&str, Layout); 5] = [
    ("lines", Layout::Lines),
    ("contest", Layout::Contest),
    ("single", Layout::Single),
    ("pairs", Layout::Pairs),
    ("sets", Layout::Sets),
];

/// What a layout means in one game: a pattern, and what only a name can add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) pattern: Pattern,
    /// If the text comes in blocks, the words that open each. `until-0` then ends the blocks.
    pub(super) heading: &'static [Word],
    /// Whether there is just one case.
    pub(super) is_single: bool,
    /// How many lines each case takes, if that is fixed.
    pub(super) height: Option<usize>,
}

impl Plan {
    pub(super) fn has(&self, word: Word) -> bool {
        self.heading.contains(&word) || self.pattern.words().contains(&word)
    }
}

impl Layout {
    /// The layout in which contests usually set a game.
    pub fn usual(game: Kind) -> Layout {
        match game {
            Kind::Bash | Kind::Wythoff => Layout::Pairs,
            Kind::Fibonacci => "cases pile".parse().expect("it is a pattern"),
            Kind::Subtraction => Layout::Sets,
            Kind::Nim | Kind::OrderedNim | Kind::Staircase | Kind::Octal => Layout::Contest,
        }
    }

    pub(super) fn plan(self, game: Kind) -> Result<Plan, StonesError> {
        let unfit = StonesError::LayoutNotForGame { layout: self, game };
        let pattern = match (self, game) {
            (Layout::Pattern(pattern), _) => pattern,
            (Layout::Lines, _) => "piles".parse()?,
            (Layout::Contest, _) => "cases count piles".parse()?,
            (Layout::Single, _) => "count piles".parse()?,
            (Layout::Pairs, Kind::Bash) => "cases pile max".parse()?,
            (Layout::Pairs, Kind::Wythoff) => "cases pile pile".parse()?,
            (Layout::Pairs, _) => return Err(unfit),
            (Layout::Sets, _) => "cases count piles until-0".parse()?,
        };
        let plan = Plan {
            pattern,
            heading: match self {
                Layout::Sets => &[Word::Count, Word::Amounts],
                _ => &[],
            },
            is_single: self == Layout::Single,
            height: (self == Layout::Pairs).then_some(1),
        };
        let fits = (!plan.has(Word::Max) || matches!(game, Kind::Bash | Kind::Fibonacci))
            && (!plan.has(Word::Amounts) || game == Kind::Subtraction);
        fits.then_some(plan).ok_or(unfit)
    }

    /// Refuses a game whose positions cannot be written in this layout.
    pub fn check(self, game: Kind) -> Result<(), StonesError> {
        self.plan(game).map(drop)
    }

    /// A game of this kind to start a [`Batch`](super::Batch) with, if a text in this layout
    /// states the game's limit or amounts itself.
    pub fn stand_in(self, kind: Kind) -> Option<Game> {
        let plan = self.plan(kind).ok()?;
        match kind {
            Kind::Bash if plan.has(Word::Max) => Game::bash(1).ok(),
            Kind::Fibonacci if plan.has(Word::Max) => Game::fibonacci(None).ok(),
            _ if plan.has(Word::Amounts) => Amounts::new(vec![1]).ok().map(Game::subtraction),
            _ => None,
        }
    }
}

impl FromStr for Layout {
    type Err = StonesError;

    fn from_str(text: &str) -> Result<Layout, StonesError> {
        let is_named = |(name, _): &(&str, Layout)| text.trim().eq_ignore_ascii_case(name);
        match NAMES.into_iter().find(is_named) {
            Some((_, layout)) => Ok(layout),
            None => text.parse().map(Layout::Pattern),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Layout::Pattern(pattern) => pattern.fmt(f),
            _ => {
                let named = NAMES.iter().find(|(_, layout)| layout == self);
                f.pad(named.expect("every other layout has a name").0)
            }
        }
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
