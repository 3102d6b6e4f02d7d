//! Expected counts for every size and every seat to move, filled from the smallest size up.
//!
//! A seat's *count* is its chance times the size: on how many of the hidden numbers it can expect
//! to be hit. A call that leaves `i` numbers below and `j` above gives the mover one hit, and adds
//! the counts of sizes `i` and `j` with the next seat to move. A habit only decides which `i`.

use super::{Habit, HabitError, Position, Seating, corners};
use crate::job::{self, Budget, Job, Progress};

/// Chances closer than this are equal.
///
/// Without a random seat the counts are integers, which an `f64` holds exactly, and unequal chances
/// differ by at least 1 / [`HabitTable::MAX_SIZE`]: the tolerance changes nothing. With one, each
/// call of a game adds a rounding of about 2⁻⁵² to a chance, and a game is expected to last at most
/// 2 ln n + 1 rounds, since each round holds a random call. The worst case is 64 seats and 24
/// rounds, where two equal chances can come out 7 × 10⁻¹³ apart.
pub(super) const TOLERANCE: f64 = 1e-12;

/// The most counts that a table may hold (328 MB): enough for 64 seats and 10,000 numbers.
const MAX_COUNTS: usize = 64 * 64 * 10_000;

/// Every seat's chance in every position up to some size, for one [`Seating`].
///
/// The table grows as it is asked, and keeps what it has. Size `n` takes about `n²/4` steps for
/// each perfect seat, often far fewer if none is random, and its counts up to
/// `8 × n × seats²` bytes.
///
/// ```
/// use number_bomb::habits::{Habit, HabitTable, Seating};
/// use number_bomb::{Goal, Ties};
///
/// let seating = Seating::new(&[Habit::Perfect, Habit::Random], Goal::Avoid, Ties::HurtNext)?;
/// let mut table = HabitTable::new(seating);
/// while table.advance(1000, 50_000)? < 1.0 {
///     // Show progress, or give up.
/// }
/// assert_eq!(table.position(1000, 0)?.best_calls(), [2, 999]);
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
#[derive(Clone, Debug)]
pub struct HabitTable {
    seating: Seating,
    /// One for each seat of the seating's cycle: seats a cycle apart see the same table.
    movers: Vec<Mover>,
    /// The largest size filled.
    filled: usize,
}

/// The counts while one seat is to move.
#[derive(Clone, Debug)]
struct Mover {
    /// `counts[s][n]` is the count at size `n` of the seat `s` places after the mover.
    counts: Vec<Vec<f64>>,
    /// The total of each of `counts`, from which a random seat just before takes its mean.
    totals: Vec<Total>,
    /// The parts worth trying, if the mover is perfect and no seat is random: see [`corners`].
    parts: Vec<usize>,
}

/// A compensated (Kahan) sum, whose rounding does not grow with the number of terms.
#[derive(Clone, Copy, Debug, Default)]
struct Total {
    sum: f64,
    excess: f64,
}

impl Total {
    fn add(&mut self, term: f64) {
        let term = term - self.excess;
        let sum = self.sum + term;
        self.excess = (sum - self.sum) - term;
        self.sum = sum;
    }
}

impl HabitTable {
    /// The largest size of any table.
    pub const MAX_SIZE: u32 = 100_000;

    /// An empty table.
    pub fn new(seating: Seating) -> HabitTable {
        let mover = Mover {
            counts: vec![vec![0.0]; seating.players()],
            totals: vec![Total::default(); seating.players()],
            parts: Vec::new(),
        };
        HabitTable {
            movers: vec![mover; seating.cycle()],
            seating,
            filled: 0,
        }
    }

    /// The seats and rules that the table is for.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Checks that the table takes `size`. The limit is [`Self::MAX_SIZE`] for up to 20 seats, and
    /// never less than 10,000.
    pub fn check_size(&self, size: u32) -> Result<(), HabitError> {
        let max = Self::MAX_SIZE.min((MAX_COUNTS / self.counts_per_size()) as u32);
        if size > max {
            return Err(HabitError::TooManyNumbers { size, max });
        }
        Ok(())
    }

    /// Fills the table toward `size` for about `work` steps of a nanosecond or two each, and always
    /// for at least one size. Returns the share of the work that is done: exactly 1 at the end.
    pub fn advance(&mut self, size: u32, work: u64) -> Result<f64, HabitError> {
        let progress = self.towards(size).advance(&mut Budget::new(work))?;
        Ok(progress.share())
    }

    /// The job of filling the table to `size`. It can be made anew for each step.
    #[doc(hidden)]
    pub fn towards(&mut self, size: u32) -> impl Job<Error = HabitError> {
        let (mut splits, mut reserved) = (Vec::new(), false);
        job::in_pieces(move |budget| {
            if !reserved {
                self.reserve(size)?;
                reserved = true;
            }
            if self.filled < size as usize {
                budget.spend(self.fill_next_size(&mut splits));
            }
            // The work of a size grows in step with it.
            let work = |size: u64| size * size;
            Ok(Progress::of(work(self.filled as u64), work(size.into())))
        })
    }

    /// Roughly how many bytes this table takes once it is filled to `size`.
    #[doc(hidden)]
    pub fn memory_at(&self, size: u32) -> u64 {
        8 * self.counts_per_size() as u64 * u64::from(size).max(self.filled as u64)
    }

    /// The position with `size` numbers left and `mover` to call. Fills whatever is missing first.
    pub fn position(&mut self, size: u32, mover: usize) -> Result<Position<'_>, HabitError> {
        crate::Size::new(size.into())?;
        self.seating.check_seat(mover)?;
        self.towards(size).finish()?;
        Ok(Position::new(self, size as usize, mover))
    }

    fn counts_per_size(&self) -> usize {
        self.movers.len() * self.seating.players()
    }

    fn reserve(&mut self, size: u32) -> Result<(), HabitError> {
        self.check_size(size)?;
        let missing = (size as usize).saturating_sub(self.filled);
        let megabytes = self.memory_at(size).div_ceil(1_000_000) as u32;
        self.movers
            .iter_mut()
            .flat_map(|mover| &mut mover.counts)
            .try_for_each(|counts| counts.try_reserve_exact(missing))
            .map_err(|_| HabitError::NoRoomForOdds { megabytes })
    }

    /// Returns the steps that it took. `splits` is scratch space.
    fn fill_next_size(&mut self, splits: &mut Vec<usize>) -> usize {
        /// What storing a count costs in steps, since each one lands in another cache line.
        const STORE: usize = 16;
        let size = self.filled + 1;
        let mut steps = STORE * self.counts_per_size();
        for mover in 0..self.movers.len() {
            let below = match self.seating.habits()[mover] {
                Habit::Perfect => {
                    self.likely_splits(size, mover, splits);
                    steps += self.keep_best(size, mover, splits);
                    Some(splits[0])
                }
                Habit::Random => None,
                Habit::Middle => Some(middle_split(size)),
                Habit::Edge => Some(0),
            };
            for place in 0..self.seating.players() {
                let count = match below {
                    Some(below) => self.count_after(size, mover, below, place),
                    None => self.mean_count(size, mover, place),
                };
                self.movers[mover].counts[place].push(count);
            }
        }
        // Only now, since every mean above is over the smaller sizes alone.
        for Mover { counts, totals, .. } in &mut self.movers {
            for (total, counts) in totals.iter_mut().zip(counts) {
                total.add(counts[size]);
            }
        }
        self.filled = size;
        steps
    }

    /// The count of the seat `place` places after `mover`, if `mover` keeps to its habit.
    pub(super) fn count(&self, size: usize, mover: usize, place: usize) -> f64 {
        self.movers[mover % self.movers.len()].counts[place][size]
    }

    /// The same count after the call that has `below` numbers under it.
    pub(super) fn count_after(&self, size: usize, mover: usize, below: usize, place: usize) -> f64 {
        let (next, next_place) = self.after_turn(mover, place);
        let counts = &next.counts[next_place];
        counts[below] + counts[size - 1 - below] + f64::from(place == 0)
    }

    /// The mean of `count_after` over all calls. Each smaller size is left once on either side.
    fn mean_count(&self, size: usize, mover: usize, place: usize) -> f64 {
        let (next, next_place) = self.after_turn(mover, place);
        2.0 * next.totals[next_place].sum / size as f64 + f64::from(place == 0)
    }

    /// The next mover, and how many places after it the seat now at `place` will be.
    fn after_turn(&self, mover: usize, place: usize) -> (&Mover, usize) {
        let next_place = place.checked_sub(1).unwrap_or(self.seating.players() - 1);
        (&self.movers[(mover + 1) % self.movers.len()], next_place)
    }

    /// What `mover` wants least of in each size that it may leave, most pressing first: its own count,
    /// then the next seat's under the tie rule, and so on. Each comes as a sign and the counts.
    /// They have a fixed sum, so the last seat decides nothing.
    fn concerns(&self, mover: usize) -> impl Iterator<Item = (f64, &[f64])> {
        (0..self.seating.players() - 1).map(move |place| {
            let (next, next_place) = self.after_turn(mover, place);
            let sign = self.seating.rules().sign(place) as f64;
            (sign, &next.counts[next_place][..])
        })
    }

    /// Sets `splits` to some calls of the next size, `size`, among which is a best one.
    fn likely_splits(&mut self, size: usize, mover: usize, splits: &mut Vec<usize>) {
        let half = size.div_ceil(2);
        splits.clear();
        if self.seating.habits().contains(&Habit::Random) {
            return splits.extend(0..half);
        }
        let newest = corners::next(self.seating.rules(), size - 1, self.concerns(mover));
        let parts = &mut self.movers[mover].parts;
        parts.extend(newest);
        if parts.len() < half {
            splits.extend_from_slice(parts);
        } else {
            splits.extend(0..half);
        }
    }

    /// The best calls of the lower half, ascending, each as the number of numbers below it.
    pub(super) fn best_splits(&self, size: usize, mover: usize) -> Vec<usize> {
        let mut splits = (0..size.div_ceil(2)).collect();
        self.keep_best(size, mover, &mut splits);
        splits
    }

    /// Keeps the best of `splits`, one concern at a time. Returns the steps that it took.
    fn keep_best(&self, size: usize, mover: usize, splits: &mut Vec<usize>) -> usize {
        let slack = TOLERANCE * size as f64;
        let mut steps = 0;
        for (sign, counts) in self.concerns(mover) {
            if splits.len() == 1 {
                break;
            }
            steps += splits.len();
            let counts = &counts[..size];
            keep_least(splits, slack, |below| {
                sign * (counts[below] + counts[size - 1 - below])
            });
        }
        steps
    }
}

/// How many of `size` numbers lie below the one that [`Habit::Middle`] calls.
pub(super) fn middle_split(size: usize) -> usize {
    (size - 1) / 2
}

/// Keeps the `splits` whose `cost` is within `slack` of the least.
fn keep_least(splits: &mut Vec<usize>, slack: f64, cost: impl Fn(usize) -> f64) {
    let (mut least, mut kept) = (f64::INFINITY, 0);
    // Whether the least has crept down by less than the slack, which may strand some that were kept.
    let mut crept = false;
    for index in 0..splits.len() {
        let split = splits[index];
        let cost = cost(split);
        if cost > least + slack {
            continue;
        }
        if cost < least {
            crept = least <= cost + slack;
            if !crept {
                kept = 0;
            }
            least = cost;
        }
        splits[kept] = split;
        kept += 1;
    }
    splits.truncate(kept);
    if crept {
        splits.retain(|&split| cost(split) <= least + slack);
    }
}

#[cfg(test)]
mod tests {
    use super::keep_least;

    #[test]
    fn ties_are_judged_against_the_least_cost_wherever_it_comes() {
        let costs = [9.0, 5.0, 4.25, 5.25, 3.5, 4.5, 7.0];
        let mut splits = (0..costs.len()).collect();
        keep_least(&mut splits, 1.0, |split| costs[split]);
        assert_eq!(splits, [2, 4, 5]);
    }
}
