//! How a perfect seat compares calls, and how sure it can be of a tie.
//!
//! A *split* is a call, given by how many numbers it leaves on one side. Two splits differ if their
//! floats are further apart than rounding can explain. If they are not, they tie, and the residues
//! tell whether they truly do. Where the residues differ it is only a *near tie*, which is reported.

use super::counts::Counts;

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

/// What ranking some splits took, and how far it can be trusted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ranking {
    pub(super) steps: usize,
    pub(super) near_tie: bool,
}

/// Keeps the best of the `splits` of `size`, by one of the `concerns` at a time.
pub(super) fn keep_best<'a>(
    splits: &mut Vec<usize>,
    size: usize,
    concerns: impl Iterator<Item = Concern<'a>>,
) -> Ranking {
    let mut ranking = Ranking::default();
    for Concern { sign, counts } in concerns {
        if splits.len() == 1 {
            break;
        }
        ranking.steps += splits.len();
        let values = &counts.values()[..size];
        keep_least(splits, TOLERANCE, |part| {
            sign * (values[part] + values[size - 1 - part])
        });
        if counts.has_fractions() {
            ranking.steps += splits.len();
            let residue = |part: usize| counts.sum(part, size - 1 - part).residue;
            let first = residue(splits[0]);
            ranking.near_tie |= splits.iter().any(|&part| residue(part) != first);
        }
    }
    ranking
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

    /// Ranks the splits (0, 3) and (1, 2) of four numbers, given the counts of sizes 1 to 3.
    fn rank(given: [(f64, usize); 3]) -> (Vec<usize>, bool) {
        let mut counts = Counts::new(true);
        for (value, exact) in given {
            let residue = Residue::of(exact);
            counts.push(Count { value, residue });
        }
        let (mut splits, sign, counts) = (vec![0, 1], 1.0, &counts);
        let ranking = keep_best(&mut splits, 4, [Concern { sign, counts }].into_iter());
        (splits, ranking.near_tie)
    }

    #[test]
    fn only_floats_that_hide_a_true_difference_are_a_near_tie() {
        assert_eq!(rank([(0.1, 1), (0.2, 2), (0.3, 3)]), (vec![0, 1], false));
        assert_eq!(rank([(0.1, 1), (0.2, 2), (0.3, 4)]), (vec![0, 1], true));
        assert_eq!(rank([(1e-30, 1), (2e-30, 2), (4e-30, 4)]), (vec![1], false));
    }

    #[test]
    fn ties_are_judged_against_the_least_key_wherever_it_comes() {
        let keys = [9.0, 5.5, 4.75, 5.75, 4.0, 5.0, 7.0];
        let mut splits = (0..keys.len()).collect();
        keep_least(&mut splits, 0.25, |split| keys[split]);
        assert_eq!(splits, [2, 4, 5]);
    }
}
