//! The rules: which moves are allowed, and who wins at the end.

use std::{collections::BinaryHeap, str::FromStr};

use serde::Serialize;

use super::{StonesError, parse_list};
use crate::{MAX_NUMBER, number::check_range, rules::choices};

/// The most piles that a position may have.
pub const MAX_PILES: usize = 1_000_000;

/// The name of a game, without its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// See [`Game::bash`].
    Bash,
    /// See [`Game::nim`].
    Nim,
    /// See [`Game::ordered_nim`].
    OrderedNim,
    /// See [`Game::subtraction`].
    Subtraction,
}

choices!(Kind {
    Bash => "bash",
    Nim => "nim",
    OrderedNim => "ordered-nim",
    Subtraction => "subtraction",
});

/// What becomes of the player who cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Play {
    /// That player loses.
    #[default]
    Normal,
    /// That player wins.
    Misere,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(rename = "Winner", rename_all = "kebab-case")
)]
pub enum Player {
    /// The one who moves now.
    First,
    /// The other one.
    Second,
}

choices!(Player { First => "first", Second => "second" });

impl Player {
    pub(super) fn first_if(condition: bool) -> Player {
        if condition {
            Player::First
        } else {
            Player::Second
        }
    }
}

/// Some stones taken from one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "StonesMove"))]
pub struct Move {
    /// Which pile, counting from 0.
    pub pile: usize,
    /// How many stones.
    pub take: u64,
}

/// The amounts that a move of a subtraction game may take: at least one, and none of them 0.
///
/// ```
/// use number_bomb::stones::Amounts;
///
/// assert_eq!("{4, 1, 3, 1}".parse(), Amounts::new(vec![1, 3, 4]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Amounts(Vec<u64>);

impl Amounts {
    /// Takes amounts from 1 to [`MAX_NUMBER`], in any order and with repeats.
    pub fn new(amounts: Vec<u64>) -> Result<Amounts, StonesError> {
        let mut amounts = sorted(amounts);
        amounts.dedup();
        match amounts[..] {
            [] => Err(StonesError::EmptySet),
            [0, ..] => Err(StonesError::ZeroInSet),
            [.., largest] => {
                check_range(largest, 1..=MAX_NUMBER)?;
                Ok(Amounts(amounts))
            }
        }
    }

    /// The amounts in ascending order.
    pub fn as_slice(&self) -> &[u64] {
        &self.0
    }

    pub(super) fn least(&self) -> u64 {
        self.0[0]
    }

    pub(super) fn largest(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    /// The amounts that can be taken from a pile of `size`.
    pub(super) fn up_to(&self, size: u64) -> &[u64] {
        &self.0[..self.0.partition_point(|&amount| amount <= size)]
    }
}

impl FromStr for Amounts {
    type Err = StonesError;

    /// Accepts every spelling that [`parse_list`] does.
    fn from_str(text: &str) -> Result<Amounts, StonesError> {
        Amounts::new(parse_list(text)?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    Bash { max: u64 },
    Nim,
    OrderedNim,
    Subtraction(Amounts),
}

/// The full rules of a stone game. Play is normal unless [`Game::with_play`] changes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) rule: Rule,
    pub(super) play: Play,
}

impl Game {
    fn normal(rule: Rule) -> Game {
        let play = Play::Normal;
        Game { rule, play }
    }

    /// Bash (巴什博弈): take 1 to `max` stones from one pile.
    pub fn bash(max: u64) -> Result<Game, StonesError> {
        match check_range(max, 0..=MAX_NUMBER)? {
            0 => Err(StonesError::ZeroMax),
            max => Ok(Game::normal(Rule::Bash { max })),
        }
    }

    /// Nim: take any number of stones from one pile.
    pub fn nim() -> Game {
        Game::normal(Rule::Nim)
    }

    /// Ordered Nim: take any number of stones from the first pile that is not empty.
    pub fn ordered_nim() -> Game {
        Game::normal(Rule::OrderedNim)
    }

    /// A subtraction game: take one of `amounts` from one pile.
    pub fn subtraction(amounts: Amounts) -> Game {
        Game::normal(Rule::Subtraction(amounts))
    }

    /// The same moves, with `play` deciding who wins at the end.
    pub fn with_play(self, play: Play) -> Game {
        Game { play, ..self }
    }

    /// The amounts that may be taken from `piles[pile]` now, ascending and cut at `limit` of them.
    pub fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        let size = piles.get(pile).copied().unwrap_or(0);
        let most = match &self.rule {
            Rule::Subtraction(amounts) => {
                let amounts = amounts.up_to(size);
                return amounts[..limit.min(amounts.len())].to_vec();
            }
            Rule::Bash { max } => size.min(*max),
            Rule::OrderedNim if front(piles) != Some(pile) => 0,
            Rule::Nim | Rule::OrderedNim => size,
        };
        (1..most.min(limit as u64).saturating_add(1)).collect()
    }

    /// Makes a move, or says why it is not allowed and leaves `piles` as they are.
    ///
    /// ```
    /// use number_bomb::stones::{Game, Move};
    ///
    /// let mut piles = [3, 5];
    /// assert!(Game::ordered_nim().apply(&mut piles, Move { pile: 1, take: 2 }).is_err());
    /// assert!(Game::nim().apply(&mut piles, Move { pile: 1, take: 2 }).is_ok());
    /// assert_eq!(piles, [3, 3]);
    /// ```
    pub fn apply(&self, piles: &mut [u64], Move { pile, take }: Move) -> Result<(), StonesError> {
        let size = *piles.get(pile).ok_or(StonesError::NoSuchPile)?;
        if take > size {
            return Err(StonesError::PileTooSmall { take, size });
        }
        check_range(take, 1..=MAX_NUMBER)?;
        match &self.rule {
            &Rule::Bash { max } if take > max => Err(StonesError::TakeOutOfRange { take, max }),
            Rule::OrderedNim if front(piles) != Some(pile) => Err(StonesError::PileOutOfTurn),
            Rule::Subtraction(amounts) if amounts.up_to(take).last() != Some(&take) => {
                Err(StonesError::TakeNotInSet { take })
            }
            _ => {
                piles[pile] -= take;
                Ok(())
            }
        }
    }

    /// The move that changes least, and so leaves the opponent the most room for a mistake.
    pub(super) fn stall(&self, piles: &[u64]) -> Option<Move> {
        let pile = match self.rule {
            Rule::OrderedNim => front(piles)?,
            _ => (0..piles.len()).max_by_key(|&pile| piles[pile])?,
        };
        let take = self.takes(piles, pile, 1).pop()?;
        Some(Move { pile, take })
    }
}

/// A heap sort, which adds far less to the wasm than the slice sorts do.
pub(super) fn sorted(numbers: Vec<u64>) -> Vec<u64> {
    BinaryHeap::from(numbers).into_sorted_vec()
}

/// The first pile that is not empty.
pub(super) fn front(piles: &[u64]) -> Option<usize> {
    piles.iter().position(|&size| size > 0)
}
