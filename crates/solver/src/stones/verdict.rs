//! The result of perfect play.

use serde::Serialize;

use super::{Move, Player, StonesError};
use crate::memory;

/// The most piles that a position may have.
pub const MAX_PILES: usize = 1_000_000;

/// The result of perfect play from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// Who wins. A finished misère game is won by the first player, with no move.
    pub winner: Player,
    /// The winning moves, by pile, then by amount, and then with the plainest first: one pile
    /// before both, and a smaller part before a larger. Only subtraction and octal games can have
    /// more than [`MAX_PILES`] of them, and the list stops there.
    pub moves: Vec<Move>,
    /// How many winning moves there are, or `u64::MAX` if there are more than that.
    pub move_count: u64,
    #[serde(skip)]
    wanted: Wanted,
}

/// Which winning moves a caller has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The search may stop when it has found this many.
    First(u64),
    /// All are counted, and this many are listed.
    Counted { listed: u64 },
}

impl Wanted {
    pub(super) const ALL: Wanted = Wanted::Counted {
        listed: MAX_PILES as u64,
    };
}

impl Verdict {
    pub(super) fn new(wanted: Wanted) -> Verdict {
        Verdict {
            winner: Player::Second,
            moves: Vec::new(),
            move_count: 0,
            wanted,
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Verdict::new(self.wanted);
    }

    pub(super) fn set_winner(&mut self, first_wins: bool) {
        self.winner = Player::first_if(first_wins);
    }

    /// Whether further winning moves are of any use.
    pub(super) fn wants_moves(&self) -> bool {
        match self.wanted {
            Wanted::First(count) => self.move_count < count,
            Wanted::Counted { .. } => true,
        }
    }

    /// How many more moves the list takes.
    pub(super) fn room(&self) -> u64 {
        let (Wanted::First(listed) | Wanted::Counted { listed }) = self.wanted;
        listed - self.moves.len() as u64
    }

    /// Counts a winning move, and lists it if there is room.
    pub(super) fn add(&mut self, made: Move) -> Result<(), StonesError> {
        if self.room() > 0 {
            memory::push(&mut self.moves, made)?;
        }
        self.count_unlisted(1);
        Ok(())
    }

    pub(super) fn count_unlisted(&mut self, count: u64) {
        self.move_count = self.move_count.saturating_add(count);
    }
}
