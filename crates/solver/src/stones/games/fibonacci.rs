//! Fibonacci Nim in closed form.
//!
//! Write the pile as its Zeckendorf sum: Fibonacci numbers of which no two are neighbours. The mover
//! wins just when the least term may be taken. So a winning move leaves nothing, or a least term of
//! more than twice what it took, and then what it took is the sum of the pile's last few terms.

use std::{iter::successors, task::Poll};

use super::{Step, Theory, one_to, require_at_most};
use crate::{
    job::Budget,
    stones::{
        Kind, Move, StonesError, Verdict,
        reason::{Reason, Zeckendorf},
        variant::Variant,
    },
};

#[derive(Debug)]
pub(in crate::stones) struct Fibonacci {
    /// The most that may be taken now, or `None` at the opening.
    pub(in crate::stones) max: Option<u64>,
}

/// There are 92 Fibonacci numbers from 1, 2, 3, 5 up to 2^64, and no two terms are neighbours.
const MOST_TERMS: usize = 46;

/// The terms of the Zeckendorf sum of `size`, largest first: each is the largest that fits.
fn zeckendorf(size: u64) -> Vec<u64> {
    let rising = successors(Some((1, 2)), |&(a, b)| (b <= size).then(|| (b, a + b)));
    let top = rising.last();
    let falling = successors(top, |&(a, b)| (a > 1).then(|| (b - a, a)));
    let (mut terms, mut count, mut rest) = ([0; MOST_TERMS + 1], 0, size);
    // No processor can predict whether a term fits, so each is written and then kept or not.
    for (term, _) in falling {
        terms[count] = term;
        count += usize::from(term <= rest);
        rest = rest.min(rest.wrapping_sub(term));
    }
    terms[..count].to_vec()
}

impl Fibonacci {
    fn max(&self, size: u64) -> u64 {
        self.max.map_or(size.saturating_sub(1), |max| max.min(size))
    }
}

impl Theory for Fibonacci {
    fn kind(&self) -> Kind {
        Kind::Fibonacci
    }

    fn pile_count(&self) -> Option<usize> {
        Some(1)
    }

    fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        one_to(self.max(piles[pile]), limit)
    }

    fn allow(&self, piles: &[u64], made: Move) -> Result<(), StonesError> {
        require_at_most(made, self.max(piles[0]))
    }

    fn variant_after(&self, made: Move) -> Option<Variant> {
        let max = Some(made.take.saturating_mul(2));
        Some(Variant::Fibonacci { max })
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, _: &mut Budget) -> Step {
        let (mut terms, mut take) = (zeckendorf(piles[0]), 0);
        let max = self.max(piles[0]);
        verdict.set_winner(terms.last().is_some_and(|&least| least <= max));
        while verdict.wants_moves()
            && let Some(term) = terms.pop()
        {
            take += term;
            if take <= max && terms.last().is_none_or(|&least| least > 2 * take) {
                verdict.add(Move::take(0, take))?;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        let (terms, max) = (zeckendorf(piles[0]), self.max(piles[0]));
        Reason::Zeckendorf(Zeckendorf { terms, max })
    }
}
