//! Nim and Bash in closed form.
//!
//! A Bash pile of `n` acts as a Nim pile of `n mod (max + 1)`, in sums and in misère play too: a
//! move that raises the remainder can be undone by the reply. So Nim is Bash with no limit.

use std::task::Poll;

use super::{Step, Theory, one_to, require_at_most};
use crate::{
    MAX_NUMBER,
    job::Budget,
    stones::{
        Kind, Move, Play, StonesError, Verdict,
        reason::{Columns, Reason, Rounds},
    },
};

#[derive(Debug)]
pub(in crate::stones) struct Nim {
    /// Bash's limit on a move.
    max: Option<u64>,
    play: Play,
}

impl Nim {
    pub(in crate::stones) fn new(max: Option<u64>, play: Play) -> Nim {
        Nim { max, play }
    }

    fn max(&self) -> u64 {
        self.max.unwrap_or(MAX_NUMBER)
    }

    /// The size of the Nim pile that a pile acts as.
    fn value(&self, size: u64) -> u64 {
        self.max.map_or(size, |max| size % (max + 1))
    }
}

impl Theory for Nim {
    fn kind(&self) -> Kind {
        self.max.map_or(Kind::Nim, |_| Kind::Bash)
    }

    fn solves_misere(&self) -> bool {
        true
    }

    fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        one_to(piles[pile].min(self.max()), limit)
    }

    fn allow(&self, _: &[u64], made: Move) -> Result<(), StonesError> {
        require_at_most(made, self.max())
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, _: &mut Budget) -> Step {
        let (mut xor, mut large) = (0, 0);
        for &size in piles {
            xor ^= self.value(size);
            large += usize::from(self.value(size) > 1);
        }
        // The mover loses at xor 0, except in misère play with no value above 1, where it is xor 1.
        let losing_xor = |large: usize| u64::from(self.play == Play::Misere && large == 0);
        verdict.set_winner(xor != losing_xor(large));

        let round = self.max() + 1;
        for (pile, &size) in piles.iter().enumerate() {
            let value = self.value(size);
            let target = xor ^ value ^ losing_xor(large - usize::from(value > 1));
            if target < round && verdict.wants_moves() {
                let take = (value + round - target) % round;
                if (1..=size).contains(&take) {
                    verdict.add(Move::take(pile, take))?;
                }
            }
        }
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        if let (Some(max), &[size]) = (self.max, piles) {
            return Reason::Rounds(Rounds::new(size, max, self.play));
        }
        let values = piles.iter().map(|&size| self.value(size));
        Reason::Xor(Columns::new(values.collect(), self.play))
    }
}
