//! The two players, and which of them wins at the end.

use crate::rules::choices;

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
