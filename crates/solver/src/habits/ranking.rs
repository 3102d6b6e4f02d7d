//! How a perfect seat compares moves.
//!
//! Two moves differ if their
//! floats are further apart than rounding can explain. If they are not, they tie, and the residues
//! tell whether they truly do. Where the residues differ it is only a *near tie*, which
//! longer numbers decide: see [`precise`](super::precise).

use super::choice::Concern;
use super::limits::MAX_SIZE_WITH_WEIGHTS;
use super::states::PASS;
use crate::memory::OutOfMemory;

/// How far apart rounding can put two equal counts, as a share of either.
///
/// Counts are only added and averaged, and none is negative, so even a tiny one keeps its digits.
/// Each call of a game adds a rounding of about 2⁻⁵², and a game is expected to last at most
/// 2 ln n + 1 rounds, since each round holds a random call. The worst case is 64 seats and 24 rounds,
/// where two equal counts can come out 7 parts in 10¹³ apart. Without a random seat, counts are whole
/// numbers up to 2 × 10⁹, for which this changes nothing.
pub(super) const TOLERANCE: f64 = 1e-12;

/// Keeps the best of the `moves`, by one of the `concerns` at a time, and returns the steps that it
/// took. `settle` drops moves by longer numbers, and is told whether it has just tried and failed.
pub(super) fn keep_best<'a>(
    moves: &mut Vec<usize>,
    concerns: impl Iterator<Item = Concern<'a>>,
    mut settle: impl FnMut(&Concern, &mut Vec<usize>, bool) -> Result<usize, OutOfMemory>,
) -> Result<usize, OutOfMemory> {
    let mut steps = 0;
    for concern in concerns {
        if moves.len() == 1 {
            break;
        }
        steps += moves.len();
        keep_best_floats(moves, &concern);
        if !concern.has_fractions() {
            continue;
        }
        steps += moves.len();
        let differ = |moves: &[usize]| {
            let first = concern.after(moves[0]).residue;
            (moves[1..].iter()).any(|&other| concern.after(other).residue != first)
        };
        let mut again = false;
        // This ends, since fractions with different residues are different.
        while differ(moves) {
            steps += settle(&concern, moves, again)?;
            again = true;
        }
    }
    Ok(steps)
}

/// Adds to `moves` those calls of a weighted range that may be best for the mover's first `concern`.
///
/// Nearly all the cubic work is here. It finds the least key of each run of calls without a branch,
/// and looks again only at the runs that come near the least of all.
pub(super) fn add_promising(moves: &mut Vec<usize>, concern: &Concern) {
    const RUN: usize = 16;
    let (size, sign, weights) = (concern.size, concern.sign, concern.weights);
    let (lower, upper) = (concern.lower.values(), concern.upper.values());
    let (lower, upper) = (&lower[..size], &upper[..size]);
    let runs = (lower.as_chunks::<RUN>().0.iter())
        .zip(upper.as_rchunks::<RUN>().1.iter().rev())
        .zip(weights.as_chunks::<RUN>().0);
    // Floats that are not negative are in the order of their bits, which compare without a branch.
    let flip = if sign < 0.0 { u64::MAX } else { 0 };
    let key =
        |lower: f64, upper: f64, weight: u32| (lower + upper + f64::from(weight)).to_bits() ^ flip;

    let lows = &mut [0; MAX_SIZE_WITH_WEIGHTS as usize / RUN][..size / RUN];
    for (low, ((lower, upper), weights)) in lows.iter_mut().zip(runs) {
        let nth = |i: usize| key(lower[i], upper[RUN - 1 - i], weights[i]);
        let four = |i: usize| nth(i).min(nth(i + 1)).min(nth(i + 2).min(nth(i + 3)));
        *low = four(0).min(four(4)).min(four(8).min(four(12)));
    }
    let with_slack =
        |&least: &u64| (f64::from_bits(least ^ flip) * (1.0 + sign * TOLERANCE)).to_bits() ^ flip;
    let limit = lows.iter().min().map_or(u64::MAX, with_slack);
    let is_near =
        |&below: &usize| key(lower[below], upper[size - 1 - below], weights[below]) <= limit;
    for (first, _) in (0..)
        .step_by(RUN)
        .zip(&*lows)
        .filter(|&(_, &low)| low <= limit)
    {
        moves.extend((first..first + RUN).filter(is_near));
    }
    moves.extend((lows.len() * RUN..size).filter(is_near));
}

/// Ranks by [`Concern::after`], in floats alone.
fn keep_best_floats(moves: &mut Vec<usize>, concern: &Concern) {
    let (size, sign, weights) = (concern.size, concern.sign, concern.weights);
    let (lower, upper) = (concern.lower.values(), concern.upper.values());
    let (lower, upper) = (&lower[..size], &upper[..size]);
    let parts = |below: usize| lower[below] + upper[size - 1 - below];
    match concern.passed {
        // A hit that is the same for every call decides nothing, and would drown tiny counts.
        None if weights.is_empty() => keep_least(moves, TOLERANCE, |below| sign * parts(below)),
        None => keep_least(moves, TOLERANCE, |below| {
            sign * (parts(below) + f64::from(weights[below]))
        }),
        Some(passed) => keep_least(moves, TOLERANCE, |below| match below {
            PASS => sign * passed.value,
            _ => sign * (parts(below) + f64::from(*weights.get(below).unwrap_or(&concern.hit))),
        }),
    }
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
    use super::super::counts::{Count, Counts};
    use super::super::{Habit, HabitTable, Seating, precise::Copies, residue::Residue};
    use super::*;
    use crate::{Goal, Ties};

    /// Ranks the splits (0, 3) and (1, 2) of four numbers, given the counts of sizes 1 to 3. The
    /// precise counts are those of a small game, in which they are 0, 1 and 2.
    fn rank(given: [(f64, usize); 3], sign: f64) -> Vec<usize> {
        let mut counts = Counts::new(true, 3).unwrap();
        for (value, exact) in given {
            let residue = Residue::of(exact);
            counts.push(Count { value, residue });
        }
        let concern = Concern {
            seats: 1,
            sign,
            size: 4,
            lower: &counts,
            upper: &counts,
            weights: &[],
            hit: 1,
            passed: None,
        };
        let seating = Seating::new(&[Habit::Middle; 2], Goal::Avoid, Ties::HurtNext);
        let mut table = HabitTable::new(seating.unwrap());
        let outlook = table.position(4, 0).unwrap();
        let (mut moves, mut copies) = (vec![0, 1], Copies::default());
        keep_best(
            &mut moves,
            [concern].into_iter(),
            |concern, moves, again| copies.settle(outlook, concern, moves, again),
        )
        .unwrap();
        moves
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
