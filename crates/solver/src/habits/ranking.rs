//! How a perfect seat compares calls.
//!
//! A *split* is a call, given by how many numbers it leaves on one side. Two splits differ if their
//! floats are further apart than rounding can explain. If they are not, they tie, and the residues
//! tell whether they truly do. Where the residues differ it is only a *near tie*, which
//! longer numbers decide: see [`Precise`].

use super::counts::Counts;
use super::precise::{Calls, Precise};
use crate::memory::OutOfMemory;

/// How far apart rounding can put two equal counts, as a share of either.
///
/// Counts are only added and averaged, and none is negative, so even a tiny one keeps its digits.
/// Each call of a game adds a rounding of about 2⁻⁵², and a game is expected to last at most
/// 2 ln n + 1 rounds, since each round holds a random call. The worst case is 64 seats and 24 rounds,
/// where two equal counts can come out 7 parts in 10¹³ apart. Without a random seat, counts are whole
/// numbers up to 100,000, for which this changes nothing.
pub(super) const TOLERANCE: f64 = 1e-12;

/// One seat's count in each size that the mover may leave, and what the mover wants of it.
#[derive(Clone, Copy)]
pub(super) struct Concern<'a> {
    /// 1 if the mover wants the count small, and −1 if large.
    pub(super) sign: f64,
    pub(super) counts: &'a Counts,
}

/// Keeps the best of the `splits` of `size`, by one of the `concerns` at a time, and returns the steps
/// that it took. `copies` are the precise counts of each seat, which near ties extend from `calls`.
pub(super) fn keep_best<'a>(
    splits: &mut Vec<usize>,
    size: usize,
    mover: usize,
    concerns: impl Iterator<Item = Concern<'a>>,
    (copies, calls): (&mut [Precise], Calls),
) -> Result<usize, OutOfMemory> {
    let (mut steps, players) = (0, copies.len());
    for (place, Concern { sign, counts }) in concerns.enumerate() {
        if splits.len() == 1 {
            break;
        }
        steps += splits.len();
        let values = &counts.values()[..size];
        keep_least(splits, TOLERANCE, |part| {
            sign * (values[part] + values[size - 1 - part])
        });
        if !counts.has_fractions() {
            continue;
        }
        steps += splits.len();
        let residue = |part: usize| counts.sum(part, size - 1 - part).residue;
        let differ = |splits: &[usize]| {
            let first = residue(splits[0]);
            splits.iter().any(|&part| residue(part) != first)
        };
        let (copy, mut tried) = (&mut copies[(mover + place) % players], false);
        // This ends, since fractions with different residues are different.
        while differ(splits) {
            if std::mem::replace(&mut tried, true) {
                copy.refine();
            }
            steps += copy.extend(size, calls)?;
            steps += copy.keep_best(splits, size, (mover + 1) % players, sign < 0.0)?;
        }
    }
    Ok(steps)
}

/// Keeps the `splits` whose `key` exceeds the least by no more than the share `tolerance` of it.
fn keep_least(splits: &mut Vec<usize>, tolerance: f64, key: impl Fn(usize) -> f64) {
    let (mut least, mut limit, mut kept) = (f64::INFINITY, f64::INFINITY, 0);
    // Whether the least has crept down by less than the tolerance, which may strand some that were kept.
    let mut crept = false;
    for index in 0..splits.len() {
        let split = splits[index];
        let key = key(split);
        if key > limit {
            continue;
        }
        if key < least {
            limit = key + tolerance * key.abs();
            crept = least <= limit;
            if !crept {
                kept = 0;
            }
            least = key;
        }
        splits[kept] = split;
        kept += 1;
    }
    splits.truncate(kept);
    if crept {
        splits.retain(|&split| key(split) <= limit);
    }
}

#[cfg(test)]
mod tests {
    use super::super::{counts::Count, residue::Residue};
    use super::*;

    /// Ranks the splits (0, 3) and (1, 2) of four numbers, given the counts of sizes 1 to 3. The
    /// precise counts are those of a small game, in which they are 0, 1 and 2.
    fn rank(given: [(f64, usize); 3], sign: f64) -> Vec<usize> {
        let mut counts = Counts::new(true);
        for (value, exact) in given {
            let residue = Residue::of(exact);
            counts.push(Count { value, residue });
        }
        let (mut splits, counts) = (vec![0, 1], &counts);
        let copies = &mut [Precise::new(0, 2), Precise::new(1, 2)];
        let calls = |_, size| Some(usize::from(size == 3));
        let concerns = [Concern { sign, counts }].into_iter();
        keep_best(&mut splits, 4, 0, concerns, (copies, &calls)).unwrap();
        splits
    }

    #[test]
    fn only_floats_that_hide_a_true_difference_go_to_the_precise_counts() {
        assert_eq!(rank([(0.1, 1), (0.2, 2), (0.3, 3)], 1.0), [0, 1]);
        assert_eq!(rank([(0.1, 1), (0.2, 2), (0.3, 4)], 1.0), [1]);
        assert_eq!(rank([(0.1, 1), (0.2, 2), (0.3, 4)], -1.0), [0]);
        assert_eq!(rank([(1e-30, 1), (2e-30, 2), (2.5e-30, 4)], 1.0), [0]);
    }

    #[test]
    fn ties_are_judged_against_the_least_key_wherever_it_comes() {
        let keys = [9.0, 5.5, 4.75, 5.75, 4.0, 5.0, 7.0];
        let mut splits = (0..keys.len()).collect();
        keep_least(&mut splits, 0.25, |split| keys[split]);
        assert_eq!(splits, [2, 4, 5]);
    }
}
