//! One file for each game, and the trait that they share.
//!
//! To add a game, implement [`Ruleset`] in a new file. Then give it a name in `GameKind`, and a
//! variant of `Rule` with a constructor in `Game`: the compiler points out the rest.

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
pub use self::{
    fibonacci::Zeckendorf,
    ordered::{Lead, Plan},
    wythoff::LostPairs,
};
use super::{Action, GameKind, Play, Reason, StonesError, Verdict, game::Rule, values::Sequence};
use crate::{job::Budget, number::check_range};

/// A step of a method: done, failed, or out of work.
type Step = Poll<Result<(), StonesError>>;

/// A game's moves, and the method that solves it. The defaults are those of Nim in normal play.
pub(super) trait Ruleset: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn kind(&self) -> GameKind;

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

    /// The first `limit` ways to take an amount that [`Ruleset::takes`] gave.
    fn ways(&self, _piles: &[u64], plain: Action, _limit: usize) -> Vec<Action> {
        vec![plain]
    }

    /// Refuses an illegal move. The pile exists, and holds the stones that are taken.
    fn allow(&self, _piles: &[u64], action: Action) -> Result<(), StonesError> {
        require_plain(action)
    }

    /// Moves the stones of a legal move that splits no pile.
    fn shift(&self, piles: &mut [u64], action: Action) {
        piles[action.pile] -= action.take;
    }

    /// The rule for the next move, if a move changes it.
    fn rule_after(&self, _action: Action) -> Option<Rule> {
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

impl dyn Ruleset {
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

    pub(super) fn check_action(&self, piles: &[u64], action: Action) -> Result<(), StonesError> {
        self.check_pile_count(piles.len())?;
        let size = *piles.get(action.pile).ok_or(StonesError::NoSuchPile)?;
        let take = action.take;
        if take > size {
            return Err(StonesError::PileTooSmall { take, size });
        }
        check_range(take, 1..=u64::MAX)?;
        self.allow(piles, action)
    }

    /// The first `limit` legal moves at one pile.
    pub(super) fn actions(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<Action> {
        let mut actions = Vec::new();
        for take in self.takes(piles, pile, limit) {
            actions.extend(self.ways(piles, Action::take(pile, take), limit - actions.len()));
            if actions.len() >= limit {
                break;
            }
        }
        actions.truncate(limit);
        actions
    }

    /// The move that changes least, and so leaves the opponent the most room for a mistake: the
    /// smallest one at the largest pile that has any.
    pub(super) fn stall(&self, piles: &[u64]) -> Option<Action> {
        let occupied = (0..piles.len()).filter(|&pile| piles[pile] > 0);
        let smallest = occupied.filter_map(|pile| self.actions(piles, pile, 1).pop());
        smallest.max_by_key(|action| piles[action.pile])
    }
}

/// The numbers from 1 to `most`, cut at `limit` of them.
fn one_to(most: u64, limit: usize) -> Vec<u64> {
    (1..most.min(limit as u64).saturating_add(1)).collect()
}

/// Refuses a move that does more than take from one pile.
fn require_plain(action: Action) -> Result<(), StonesError> {
    match action == action.plain().into() {
        true => Ok(()),
        false => Err(StonesError::ForeignMove),
    }
}

/// Refuses a move that is not plain, or takes more than `max`.
fn require_at_most(action: Action, max: u64) -> Result<(), StonesError> {
    match action.take {
        take if take > max => Err(StonesError::TakeOutOfRange { take, max }),
        _ => require_plain(action),
    }
}
