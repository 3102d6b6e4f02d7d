//! Moves.

use serde::Serialize;

/// Some stones taken from one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "PlainMove"))]
pub struct Move {
    /// Which pile, counting from 0.
    pub pile: usize,
    /// How many stones.
    pub take: u64,
}

/// A move in any of the games: a [`Move`], with what Wythoff's game and octal games add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "StonesAction"))]
pub struct Action {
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

impl Action {
    /// Takes `take` stones from one pile.
    pub fn take(pile: usize, take: u64) -> Action {
        Action {
            pile,
            take,
            both: false,
            leave: None,
        }
    }

    /// Takes `take` stones from each pile of Wythoff's game.
    pub fn take_both(take: u64) -> Action {
        let plain = Action::take(0, take);
        Action {
            both: true,
            ..plain
        }
    }

    /// The same move in an octal game, where it leaves two piles, either of which may be 0.
    pub fn leaving(self, piles: [u64; 2]) -> Action {
        let leave = Some(piles);
        Action { leave, ..self }
    }

    /// The pile and the amount alone.
    pub(super) fn plain(self) -> Move {
        let Action { pile, take, .. } = self;
        Move { pile, take }
    }
}

impl From<Move> for Action {
    fn from(Move { pile, take }: Move) -> Action {
        Action::take(pile, take)
    }
}
