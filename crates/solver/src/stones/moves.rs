//! Moves.

use serde::Serialize;

/// Some stones taken from a pile, with what Wythoff's game and octal games add to that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Move {
    /// Which pile, counting from 0.
    pub pile: usize,
    /// How many stones.
    pub take: u64,
    /// In Wythoff's game, whether the other pile loses as many.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "ts", ts(as = "Option<bool>", optional))]
    pub both: bool,
    /// In an octal game, the two piles that take this one's place, with 0 for none. The solver
    /// puts the smaller first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub leave: Option<[u64; 2]>,
}

impl Move {
    /// Takes `take` stones from one pile.
    pub fn take(pile: usize, take: u64) -> Move {
        Move {
            pile,
            take,
            both: false,
            leave: None,
        }
    }

    /// Takes `take` stones from each pile of Wythoff's game.
    pub fn take_both(take: u64) -> Move {
        let plain = Move::take(0, take);
        Move {
            both: true,
            ..plain
        }
    }

    /// The same move in an octal game, where it leaves two piles, either of which may be 0.
    pub fn leaving(self, piles: [u64; 2]) -> Move {
        let leave = Some(piles);
        Move { leave, ..self }
    }
}
