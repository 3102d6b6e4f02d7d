//! One position with a given winner.
//!
//! Large random piles are nearly always won. But a winning move turns them into a lost position,
//! and one stone more or less makes that a won one which a rule that is nearly right gets wrong.

use std::ops::RangeInclusive;

use super::dice::Dice;
use crate::{
    job::Job,
    stones::{
        Kind, Player, Solver, StonesError, Verdict, reason::Reason, variant::Variant,
        verdict::Wanted,
    },
};

/// How many of a position's winning moves there are to choose from.
const CHOICES: u64 = 8;

/// How many piles a position may have, and how large. None is empty, as in most contests.
#[derive(Debug)]
pub(super) struct Shape {
    pub(super) counts: RangeInclusive<u64>,
    pub(super) largest: u64,
}

impl Shape {
    /// Any piles of this shape.
    pub(super) fn draw(&self, kind: Kind, dice: &mut Dice) -> Vec<u64> {
        let (count, scale) = (dice.roll(self.counts.clone()), dice.scale(self.largest));
        // Ordered Nim turns on its piles of one.
        let pile = |_| match kind == Kind::OrderedNim && dice.one_in(2) {
            true => 1,
            false => dice.roll(1..=scale),
        };
        (0..count).map(pile).collect()
    }

    /// One try at piles of this shape that `wanted` wins.
    pub(super) fn draw_for(
        &self,
        wanted: Player,
        solver: &mut Solver,
        dice: &mut Dice,
    ) -> Result<Option<Vec<u64>>, StonesError> {
        let mut piles = self.draw(solver.game().kind(), dice);
        if wanted == Player::Second {
            make_lost(&mut piles, solver, dice)?;
        } else if dice.one_in(2) {
            make_lost(&mut piles, solver, dice)?;
            let pile = dice.roll(1..=piles.len() as u64) as usize - 1;
            piles[pile] = (piles[pile] + 2 * dice.roll(0..=1)).saturating_sub(1);
        }
        let is_fit = self.holds(&piles) && winner(solver, &piles)? == wanted;
        Ok(is_fit.then_some(piles))
    }

    fn holds(&self, piles: &[u64]) -> bool {
        self.counts.contains(&(piles.len() as u64))
            && piles.iter().all(|size| (1..=self.largest).contains(size))
    }
}

pub(super) fn winner(solver: &mut Solver, piles: &[u64]) -> Result<Player, StonesError> {
    Ok(solve(solver, piles, 0)?.winner)
}

fn solve<'a>(
    solver: &'a mut Solver,
    piles: &[u64],
    moves: u64,
) -> Result<&'a Verdict, StonesError> {
    solver.start_for(piles, Wanted::First(moves))?;
    solver.finish()?;
    Ok(solver.verdict().expect("it is done"))
}

/// Moves to a lost position, which may have an empty pile or one pile more.
fn make_lost(
    piles: &mut Vec<u64>,
    solver: &mut Solver,
    dice: &mut Dice,
) -> Result<(), StonesError> {
    let winning = solve(solver, piles, CHOICES)?.moves.clone();
    // In Fibonacci Nim a move would change the limit, so the terms that may be taken go instead.
    if let Variant::Fibonacci { max } = solver.game().variant
        && let Some(Reason::Zeckendorf(sum)) = solver.reason()
    {
        piles[0] = match max {
            Some(max) => sum.terms.iter().filter(|&&term| term > max).sum(),
            None => sum.terms[0],
        };
    } else if !winning.is_empty() {
        let made = winning[dice.roll(1..=winning.len() as u64) as usize - 1];
        solver.game().clone().apply(piles, made)?;
    }
    Ok(())
}
