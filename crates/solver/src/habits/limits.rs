//! How large a table may be.

use super::ranges::{BAND, triangle};
use super::{HabitError, Seating};

pub(super) const MAX_SIZE: u32 = 100_000;
/// Passes multiply the work by up to a hundred where they hardly strain the memory.
const MAX_SIZE_WITH_PASSES: u32 = 10_000;
/// The work is cubic. And so many of the greatest weight add up to less than the residues' prime.
pub(super) const MAX_SIZE_WITH_WEIGHTS: u32 = 2_000;

/// The most counts of seats that a table may hold (328 MB, or half as much again with a random seat):
/// enough for 64 seats and 10,000 numbers.
const MAX_COUNTS: usize = 64 * 64 * 10_000;
/// The most counts that one range may have: enough for twelve seats with a pass each.
pub(super) const MAX_COUNTS_PER_RANGE: u64 = (12 * 12) << 12;
/// What a list of counts takes beside its items, in counts.
const LIST: usize = 12;

/// The most numbers for `seating`, as it is or once it is `weighted`.
pub(super) fn max_size(seating: &Seating, weighted: bool) -> u32 {
    let ranges = MAX_COUNTS / (seating.holdings() * seating.cycle() * seating.players());
    if weighted {
        // The lists by upper end, and those of one band by lower end.
        let stored = |n: usize| triangle(n) + LIST * n + n.min(BAND) * (n + LIST);
        let fits = |&n: &u32| stored(n as usize) <= ranges;
        (1..=MAX_SIZE_WITH_WEIGHTS).rfind(fits).unwrap_or(1)
    } else if seating.holdings() > 1 {
        MAX_SIZE_WITH_PASSES.min(ranges as u32)
    } else {
        MAX_SIZE.min(ranges as u32)
    }
}

pub(super) fn check(size: u32, max: u32) -> Result<(), HabitError> {
    if size > max {
        return Err(HabitError::TooManyNumbers { size, max });
    }
    Ok(())
}
