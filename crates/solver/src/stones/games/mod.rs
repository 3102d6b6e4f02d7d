//! One file for each game, and the trait that they share.
//!
//! To add a game, implement [`Theory`] in a new file. Then give it a `Kind`, a `Variant` and a
//! constructor in `Game`: the compiler points out the rest.

mod fibonacci;
mod misere;
mod nim;
mod octal;
mod ordered;
mod staircase;
mod subtraction;
mod wythoff;

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    task::Poll,
};

pub(super) use self::{
    fibonacci::Fibonacci, nim::Nim, octal::Octal, ordered::Ordered, staircase::Staircase,
    subtraction::Subtraction, wythoff::Wythoff,
};
use super::{
    Kind, Move, Play, StonesError, Verdict, reason::Reason, values::Sequence, variant::Variant,
};
use crate::{job::Budget, number::check_range};

/// A step of a method: done, failed, or out of work.
type Step = Poll<Result<(), StonesError>>;

/// A game's moves, and the method that solves it. The defaults are those of Nim in normal play.
pub(super) trait Theory: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn kind(&self) -> Kind;

    /// How many piles a position has, if the game fixes that.
    fn pile_count(&self) -> Option<usize> {
        None
    }

    fn solves_misere(&self) -> bool {
        false
    }

    /// The first `limit` amounts that may be taken from a pile that exists, ascending.
    fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        one_to(piles[pile], limit)
    }

    /// The first `limit` ways to take an amount that [`Theory::takes`] gave.
    fn ways(&self, _piles: &[u64], plain: Move, _limit: usize) -> Vec<Move> {
        vec![plain]
    }

    /// Refuses an illegal move. The pile exists, and holds the stones that are taken.
    fn allow(&self, _piles: &[u64], made: Move) -> Result<(), StonesError> {
        require_plain(made)
    }

    /// Moves the stones of a legal move that splits no pile.
    fn shift(&self, piles: &mut [u64], made: Move) {
        piles[made.pile] -= made.take;
    }

    /// The variant for the next move, if a move changes it.
    fn variant_after(&self, _action: Move) -> Option<Variant> {
        None
    }

    /// An empty table of one pile's values, if the game is solved by such a table.
    fn sequence(&self) -> Option<Sequence> {
        None
    }

    /// Turns to a new position, keeping any tables. A failure changes nothing.
    fn start(&mut self, _piles: &[u64]) -> Result<(), StonesError> {
        Ok(())
    }

    /// Works on the position that was started, writing the winner and the moves to `verdict`.
    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, budget: &mut Budget) -> Step;

    /// How much of the longest possible computation is done, from 0 to 1.
    fn progress(&self) -> f64 {
        0.0
    }

    /// Why the position that was solved is won or lost.
    fn reason(&self, piles: &[u64]) -> Reason;
}

impl dyn Theory {
    pub(super) fn check_play(&self, play: Play) -> Result<(), StonesError> {
        match play {
            Play::Misere if !self.solves_misere() => {
                Err(StonesError::NoMisere { game: self.kind() })
            }
            Play::Misere | Play::Normal => Ok(()),
        }
    }

    pub(super) fn check_pile_count(&self, found: usize) -> Result<(), StonesError> {
        match self.pile_count() {
            Some(expected) if expected != found => Err(StonesError::FixedPiles { expected, found }),
            _ => Ok(()),
        }
    }

    pub(super) fn check_move(&self, piles: &[u64], made: Move) -> Result<(), StonesError> {
        self.check_pile_count(piles.len())?;
        let size = *piles.get(made.pile).ok_or(StonesError::NoSuchPile)?;
        let take = made.take;
        if take > size {
            return Err(StonesError::PileTooSmall { take, size });
        }
        check_range(take, 1..=u64::MAX)?;
        self.allow(piles, made)
    }

    /// The first `limit` legal moves at one pile.
    pub(super) fn moves(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        for take in self.takes(piles, pile, limit) {
            moves.extend(self.ways(piles, Move::take(pile, take), limit - moves.len()));
            if moves.len() >= limit {
                break;
            }
        }
        moves.truncate(limit);
        moves
    }

    /// The move that changes least, and so leaves the opponent the most room for a mistake: the
    /// smallest one at the largest pile that has any.
    pub(super) fn stall(&self, piles: &[u64]) -> Option<Move> {
        let occupied = (0..piles.len()).filter(|&pile| piles[pile] > 0);
        let smallest = occupied.filter_map(|pile| self.moves(piles, pile, 1).pop());
        smallest.max_by_key(|made| piles[made.pile])
    }
}

/// The numbers from 1 to `most`, cut at `limit` of them.
fn one_to(most: u64, limit: usize) -> Vec<u64> {
    (1..most.min(limit as u64).saturating_add(1)).collect()
}

/// Refuses a move that does more than take from one pile.
fn require_plain(made: Move) -> Result<(), StonesError> {
    match made == Move::take(made.pile, made.take) {
        true => Ok(()),
        false => Err(StonesError::ForeignMove),
    }
}

/// Refuses a move that is not plain, or takes more than `max`.
fn require_at_most(made: Move, max: u64) -> Result<(), StonesError> {
    match made.take {
        take if take > max => Err(StonesError::TakeOutOfRange { take, max }),
        _ => require_plain(made),
    }
}
