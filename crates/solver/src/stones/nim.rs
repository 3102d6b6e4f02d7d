//! Nim and Bash in closed form.
//!
//! A Bash pile of `n` acts as a Nim pile of `n mod (max + 1)`, in sums and in misère play too: a
//! move that raises the remainder can be undone by the reply. So Nim is Bash with no limit.

use super::{Move, Play, Verdict};

/// The `max` that makes Bash into Nim.
pub(super) const NO_LIMIT: u64 = crate::MAX_NUMBER;

pub(super) fn solve(piles: &[u64], max: u64, play: Play) -> Verdict {
    let round = max + 1;
    let (mut xor, mut large) = (0, 0);
    for size in piles {
        xor ^= size % round;
        large += usize::from(size % round > 1);
    }
    // The mover loses at xor 0, except in misère play with no value above 1, where it is xor 1.
    let losing_xor = |large: usize| u64::from(play == Play::Misere && large == 0);

    let mut verdict = Verdict::new(xor != losing_xor(large));
    for (pile, &size) in piles.iter().enumerate() {
        let value = size % round;
        let target = xor ^ value ^ losing_xor(large - usize::from(value > 1));
        if target < round {
            let take = (value + round - target) % round;
            if (1..=size).contains(&take) {
                verdict.add(Move { pile, take });
            }
        }
    }
    verdict
}
