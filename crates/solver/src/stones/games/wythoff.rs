//! Wythoff's game in closed form.
//!
//! The mover loses just at the pairs `(⌊dφ⌋, ⌊dφ⌋ + d)`, where φ is the golden ratio. Each gap `d`
//! occurs in one such pair, and so does each pile size, so a position has at most three winning
//! moves: one in each pile, and one in both.

use std::task::Poll;

use super::{Step, Theory, require_plain};
use crate::{
    job::Budget,
    stones::{
        Kind, Move, StonesError, Verdict,
        reason::{LostPairs, Reason},
    },
};

#[derive(Debug)]
pub(in crate::stones) struct Wythoff;

/// How many lost positions a reason lists at most.
const LISTED: u64 = 40;

/// `⌊dφ⌋ = ⌊(d + √(5d²)) / 2⌋`, in integers, since a float is wrong from about 10^8 on.
fn times_phi(d: u64) -> u64 {
    let d = u128::from(d);
    ((d + (5 * d * d).isqrt()) / 2) as u64
}

/// The other pile of the lost position that has a pile of `size`.
fn partner(size: u64) -> u64 {
    // As 1/φ = φ - 1, this is ⌊size/φ⌋. Only the next gap can have `size` as its smaller pile.
    let below = times_phi(size) - size;
    match times_phi(below + 1) == size {
        true => size + below + 1,
        false => below,
    }
}

impl Theory for Wythoff {
    fn kind(&self) -> Kind {
        Kind::Wythoff
    }

    fn pile_count(&self) -> Option<usize> {
        Some(2)
    }

    fn ways(&self, piles: &[u64], plain: Move, _: usize) -> Vec<Move> {
        match plain.pile == 0 && plain.take <= piles[1] {
            true => vec![plain, Move::take_both(plain.take)],
            false => vec![plain],
        }
    }

    fn allow(&self, piles: &[u64], made: Move) -> Result<(), StonesError> {
        let (take, size) = (made.take, piles[1 - made.pile]);
        if made.both && take > size {
            return Err(StonesError::PileTooSmall { take, size });
        }
        require_plain(Move {
            both: false,
            ..made
        })
    }

    fn shift(&self, piles: &mut [u64], made: Move) {
        piles[made.pile] -= made.take;
        piles[1 - made.pile] -= if made.both { made.take } else { 0 };
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, _: &mut Budget) -> Step {
        let (smaller, lower) = (
            piles[0].min(piles[1]),
            times_phi(piles[0].abs_diff(piles[1])),
        );
        verdict.set_winner(smaller != lower);
        if verdict.wants_moves() {
            let alone = |pile: usize| {
                Move::take(pile, piles[pile].saturating_sub(partner(piles[1 - pile])))
            };
            let mut moves = [
                alone(0),
                Move::take_both(smaller.saturating_sub(lower)),
                alone(1),
            ];
            if moves[0].take > moves[1].take {
                moves.swap(0, 1);
            }
            for made in moves.into_iter().filter(|made| made.take > 0) {
                verdict.add(made)?;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        let (gap, larger) = (piles[0].abs_diff(piles[1]), piles[0].max(piles[1]));
        let last_gap = times_phi(larger + 1) - (larger + 1);
        let stride = last_gap / LISTED + 1;
        let pair = |d| [times_phi(d), times_phi(d) + d];
        Reason::LostPairs(LostPairs {
            gap,
            lower: times_phi(gap),
            lost: (0..last_gap / stride + 1)
                .map(|step| pair(step * stride))
                .collect(),
            stride,
        })
    }
}
