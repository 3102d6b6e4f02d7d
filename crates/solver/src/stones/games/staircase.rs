//! Staircase Nim in closed form.
//!
//! Only piles 0, 2, 4 and so on count, and they play as Nim: stones that arrive on one of them can
//! be moved straight on by the reply. A winning move sets one of them to the size that Nim asks
//! for, by moving stones off it or by bringing them down from the step above.

use std::task::Poll;

use super::{Step, Theory, require_at_most};
use crate::{
    job::Budget,
    stones::{
        Kind, Move, Play, StonesError, Verdict,
        reason::{Columns, Reason},
    },
};

#[derive(Debug)]
pub(in crate::stones) struct Staircase;

impl Theory for Staircase {
    fn kind(&self) -> Kind {
        Kind::Staircase
    }

    fn allow(&self, piles: &[u64], made: Move) -> Result<(), StonesError> {
        let below = piles[..made.pile].last().unwrap_or(&0);
        require_at_most(made, u64::MAX - below)
    }

    fn shift(&self, piles: &mut [u64], made: Move) {
        piles[made.pile] -= made.take;
        if let Some(below) = piles[..made.pile].last_mut() {
            *below += made.take;
        }
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, _: &mut Budget) -> Step {
        let xor = piles.iter().step_by(2).fold(0, |xor, size| xor ^ size);
        verdict.set_winner(xor != 0);
        for (pile, &size) in piles.iter().enumerate().step_by(2) {
            let target = size ^ xor;
            let made = Move::take(pile + usize::from(target > size), size.abs_diff(target));
            if (1..=*piles.get(made.pile).unwrap_or(&0)).contains(&made.take) {
                verdict.add(made)?;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        let counted = piles.iter().step_by(2).copied().collect();
        Reason::Steps(Columns::new(counted, Play::Normal))
    }
}
