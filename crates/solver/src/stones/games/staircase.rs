//! Staircase Nim in closed form.
//!
//! Only piles 0, 2, 4 and so on count, and they play as Nim: stones that arrive on one of them can
//! be moved straight on by the reply. A winning move sets one of them to the size that Nim asks
//! for, by moving stones off it or by bringing them down from the step above.

use std::task::Poll;

use super::{Ruleset, Step, require_at_most};
use crate::{
    job::Budget,
    stones::{Action, Columns, GameKind, Play, Reason, StonesError, Verdict},
};

#[derive(Debug)]
pub(in crate::stones) struct Staircase;

impl Ruleset for Staircase {
    fn kind(&self) -> GameKind {
        GameKind::Staircase
    }

    fn allow(&self, piles: &[u64], action: Action) -> Result<(), StonesError> {
        let below = piles[..action.pile].last().unwrap_or(&0);
        require_at_most(action, u64::MAX - below)
    }

    fn shift(&self, piles: &mut [u64], action: Action) {
        piles[action.pile] -= action.take;
        if let Some(below) = piles[..action.pile].last_mut() {
            *below += action.take;
        }
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, _: &mut Budget) -> Step {
        let xor = piles.iter().step_by(2).fold(0, |xor, size| xor ^ size);
        verdict.set_winner(xor != 0);
        for (pile, &size) in piles.iter().enumerate().step_by(2) {
            let target = size ^ xor;
            let action = Action::take(pile + usize::from(target > size), size.abs_diff(target));
            if (1..=*piles.get(action.pile).unwrap_or(&0)).contains(&action.take) {
                verdict.add(action)?;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        let counted = piles.iter().step_by(2).copied().collect();
        Reason::Steps(Columns::new(counted, Play::Normal))
    }
}
