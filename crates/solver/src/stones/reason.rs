//! The facts behind a verdict, in a form that can be drawn.

use serde::Serialize;

use super::{Play, Player};

/// Why a position is won or lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Reason {
    /// One Bash pile: the mover loses just when it splits into whole rounds.
    Rounds(Rounds),
    /// Piles that act as Nim piles, and their xor.
    Xor(Columns),
    /// Ordered Nim: the mover loses just when `ones` is odd, while stones remain.
    #[non_exhaustive]
    Lead {
        /// How many piles of one stone come first. In normal play the last pile never counts.
        ones: usize,
        /// Who opens each pile that is not empty, and how.
        leads: Vec<Lead>,
    },
    /// Wythoff's game: the mover loses just on the two lines of lost positions.
    LostPairs(LostPairs),
    /// Fibonacci Nim: the mover wins just when the least term may be taken.
    Zeckendorf(Zeckendorf),
    /// Staircase Nim: piles 0, 2, 4 and so on, which act as Nim piles, and their xor.
    Steps(Columns),
    /// At most one subtraction pile has a move, and its own wins and losses decide.
    OnePile,
    /// A misère sum of subtraction piles, which has no reason shorter than the search.
    Search,
}

/// A Bash pile as `spare + count * length + remainder`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rounds {
    /// The stone that the loser of a misère game is left with: 1 or 0.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub spare: u64,
    /// How many whole rounds there are.
    pub count: u64,
    /// What a move and its answer take together: one more than the most a move may take.
    pub length: u64,
    /// What is left over, which is the winning move unless it is 0.
    pub remainder: u64,
    /// The largest losing sizes that are no larger than the pile, ascending: 32 of them at most.
    pub losing: Vec<u64>,
}

impl Rounds {
    const LISTED: u64 = 32;

    pub(super) fn new(size: u64, max: u64, play: Play) -> Rounds {
        let length = max + 1;
        let spare = u64::from(play == Play::Misere && size > 0);
        let count = (size - spare) / length;
        let mut losing = Vec::new();
        if size > 0 || play == Play::Normal {
            let rounds = (count + 1).saturating_sub(Self::LISTED)..count + 1;
            losing.extend(rounds.map(|round| spare + round * length));
        }
        Rounds {
            spare,
            count,
            length,
            remainder: (size - spare) % length,
            losing,
        }
    }
}

/// Nim values written in binary, one above another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Columns {
    /// Each pile's value: its size, its remainder in Bash, or its Grundy value.
    pub values: Vec<u64>,
    /// Each value's binary digits, padded to one length.
    pub digits: Vec<String>,
    /// The xor of the values.
    pub xor: u64,
    /// Its digits: 1 under each column that holds an odd number of ones.
    pub xor_digits: String,
    /// Whether this is misère play with at most one value above 1. The winner then leaves an odd
    /// number of ones, instead of an xor of 0.
    pub endgame: bool,
}

impl Columns {
    pub(super) fn new(values: Vec<u64>, play: Play) -> Columns {
        let xor = values.iter().fold(0, |xor, value| xor ^ value);
        let top = values.iter().fold(1, |all, value| all | value).ilog2();
        let binary = |value: &u64| -> String {
            let digit = |place| if value >> place & 1 == 1 { '1' } else { '0' };
            (0..=top).rev().map(digit).collect()
        };
        let large = values.iter().filter(|&&value| value > 1).count();
        Columns {
            digits: values.iter().map(binary).collect(),
            xor_digits: binary(&xor),
            endgame: play == Play::Misere && large <= 1,
            values,
            xor,
        }
    }
}

/// What the player who opens a pile does with it in perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "LeadPlan"))]
pub enum Plan {
    /// It has one stone, so there is no choice.
    Forced,
    /// Empty it, so that the opponent comes next.
    TakeAll,
    /// Leave one stone for the opponent, and so come next.
    LeaveOne,
}

/// Who holds the lead at one pile of ordered Nim in perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Lead {
    /// Which pile, counting from 0.
    pub pile: usize,
    /// Who takes from it first.
    pub opener: Player,
    /// What the opener does.
    pub plan: Plan,
}

/// The lost positions of Wythoff's game, as far as a given position reaches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LostPairs {
    /// The larger pile less the smaller.
    pub gap: u64,
    /// The smaller pile of the lost position with that gap.
    pub lower: u64,
    /// Lost positions with the smaller pile first, which is at most the given larger pile.
    pub lost: Vec<[u64; 2]>,
    /// The step in the gap from one of `lost` to the next. Above 1, they are only a sample.
    pub stride: u64,
}

/// A pile of Fibonacci Nim as its Zeckendorf sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Zeckendorf {
    /// The terms, largest first.
    pub terms: Vec<u64>,
    /// The most that may be taken now. The mover wins just when this covers the last term.
    pub max: u64,
}
