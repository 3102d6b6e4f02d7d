//! Expected counts for every size and every seat to move, filled from the smallest size up.
//!
//! A seat's *count* is its chance times the size: on how many of the hidden numbers it can expect
//! to be hit. A call that leaves `i` numbers below and `j` above gives the mover one hit, and adds
//! the counts of sizes `i` and `j` with the next seat to move. A habit only decides which `i`.
//! This is the fast form, for 100,000 numbers, of the plain solver in `positions`.

use super::counts::{Count, Counts};
use super::precise::Precise;
use super::ranking::{self, Concern};
use super::residue::Residue;
use super::{Habit, HabitError, Outlook, Seating, corners};
use crate::job::{self, Job, Progress};
use crate::memory::{self, OutOfMemory};

/// The most counts that a table may hold (328 MB, or half as much again with a random seat): enough for 64 seats and 10,000 numbers.
const MAX_COUNTS: usize = 64 * 64 * 10_000;

/// Every seat's chance in every position up to some size, for one [`Seating`].
///
/// The table grows as it is asked, and keeps what it has. Size `n` takes about `n²/4` steps for
/// each perfect seat, often far fewer, and its counts up to `8 × n × seats²` bytes, or half as much
/// again with a random seat.
///
/// ```
/// use number_bomb::habits::{Habit, HabitTable, Seating};
/// use number_bomb::job::{Budget, Job};
/// use number_bomb::{Goal, Ties};
///
/// let seating = Seating::new(&[Habit::Perfect, Habit::Random], Goal::Avoid, Ties::HurtNext)?;
/// let mut table = HabitTable::new(seating);
/// while !table.towards(1000).advance(&mut Budget::new(50_000))?.is_done() {
///     // Show progress, or give up.
/// }
/// assert_eq!(table.position(1000, 0)?.odds()?.best_calls, [2, 999]);
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
#[derive(Clone, Debug)]
pub struct HabitTable {
    seating: Seating,
    /// One for each seat of the seating's cycle: seats a cycle apart see the same table.
    movers: Vec<Mover>,
    /// The largest size filled.
    filled: usize,
    /// Each seat's counts again, as far as near ties have needed them: see [`ranking`].
    copies: Vec<Precise>,
}

/// The counts while one seat is to move.
#[derive(Clone, Debug)]
struct Mover {
    /// Those of the seat that is so many places after the mover.
    counts: Vec<Counts>,
    /// The parts worth trying, if the mover is perfect: see [`corners`].
    parts: Vec<usize>,
    /// How many numbers lie below a best call at each size from 1 on, if the mover is perfect.
    chosen: Vec<u32>,
}

impl HabitTable {
    /// The largest size of any table.
    pub const MAX_SIZE: u32 = 100_000;

    /// An empty table.
    pub fn new(seating: Seating) -> HabitTable {
        let mover = Mover {
            counts: vec![Counts::new(seating.has_random_seat()); seating.players()],
            parts: Vec::new(),
            chosen: Vec::new(),
        };
        HabitTable {
            movers: vec![mover; seating.cycle()],
            copies: empty_copies(&seating),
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

    /// The job of filling the table to `size`. It can be made anew for each step.
    pub fn towards(&mut self, size: u32) -> impl Job<Error = HabitError> {
        let (mut splits, mut reserved) = (Vec::new(), false);
        job::in_pieces(move |budget| {
            if !reserved {
                self.reserve(size)?;
                reserved = true;
            }
            if self.filled < size as usize {
                budget.spend(self.fill_next_size(&mut splits)?);
            }
            // The work of a size grows in step with it.
            let work = |size: u64| size * size;
            Ok(Progress::of(work(self.filled as u64), work(size.into())))
        })
    }

    /// Roughly how many bytes this table takes once it is filled to `size`.
    pub fn memory_at(&self, size: u32) -> u64 {
        let per_size = Counts::width(self.seating.has_random_seat()) * self.counts_per_size();
        per_size as u64 * u64::from(size).max(self.filled as u64)
    }

    /// The position with `size` numbers left and `mover` to call. Fills whatever is missing first.
    pub fn position(&mut self, size: u32, mover: usize) -> Result<Outlook<'_>, HabitError> {
        crate::Size::new(size.into())?;
        self.seating.check_seat(mover)?;
        self.towards(size).finish()?;
        Ok(Outlook::new(self, size as usize, mover))
    }

    fn counts_per_size(&self) -> usize {
        self.movers.len() * self.seating.players()
    }

    fn reserve(&mut self, size: u32) -> Result<(), HabitError> {
        self.check_size(size)?;
        let missing = (size as usize).saturating_sub(self.filled);
        let mut all = self.movers.iter_mut().flat_map(|mover| &mut mover.counts);
        let reserved = all.try_for_each(|counts| counts.reserve(missing));
        reserved.map_err(|_| HabitError::NoRoomForOdds {
            megabytes: (self.memory_at(size) - self.memory_at(0)).div_ceil(1_000_000) as u32,
        })
    }

    /// Returns the steps that it took. `splits` is scratch space.
    fn fill_next_size(&mut self, splits: &mut Vec<usize>) -> Result<usize, OutOfMemory> {
        /// What storing a count takes in steps, since each one lands in another cache line.
        const STORE: usize = 16;
        let size = self.filled + 1;
        // Whatever needs room comes first, so that a refusal leaves no size half filled.
        splits.clear();
        memory::reserve(splits, size.div_ceil(2))?;
        let mut steps = STORE * self.counts_per_size();
        for mover in 0..self.movers.len() {
            if self.seating.habits()[mover] == Habit::Perfect
                && self.movers[mover].chosen.len() < size
            {
                steps += self.choose(size, mover, splits)?;
            }
        }

        // Only a random seat takes means, which need this and the totals.
        let reciprocal = (self.seating.has_random_seat()).then(|| Residue::of(size).inverse());
        for mover in 0..self.movers.len() {
            let below = self.call(mover, size);
            for place in 0..self.seating.players() {
                let left = self.after_turn(mover, place);
                let count = match below {
                    Some(below) => left.sum(below, size - 1 - below),
                    None => left.mean_sum(size, reciprocal.expect("this seat is random")),
                };
                self.movers[mover].counts[place].push(with_call(count, place));
            }
        }
        // Only now, since every mean above is over the smaller sizes alone.
        if reciprocal.is_some() {
            for counts in self.movers.iter_mut().flat_map(|mover| &mut mover.counts) {
                counts.add_to_total(size);
            }
        }
        self.filled = size;
        Ok(steps)
    }

    /// Finds a best call of the next size, `size`, and returns the steps that it took.
    fn choose(
        &mut self,
        size: usize,
        mover: usize,
        splits: &mut Vec<usize>,
    ) -> Result<usize, OutOfMemory> {
        memory::reserve(&mut self.movers[mover].parts, 1)?;
        memory::reserve(&mut self.movers[mover].chosen, 1)?;
        self.likely_splits(size, mover, splits);
        let mut copies = std::mem::take(&mut self.copies);
        let steps = self.keep_best(splits, size, mover, &mut copies);
        self.copies = copies;
        steps.inspect(|_| self.movers[mover].chosen.push(splits[0] as u32))
    }

    fn keep_best(
        &self,
        splits: &mut Vec<usize>,
        size: usize,
        mover: usize,
        copies: &mut [Precise],
    ) -> Result<usize, OutOfMemory> {
        let calls = |mover, size| self.call(mover, size);
        ranking::keep_best(splits, size, mover, self.concerns(mover), (copies, &calls))
    }

    /// How many numbers lie below the call of `mover`, unless it calls at random.
    fn call(&self, mover: usize, size: usize) -> Option<usize> {
        match self.seating.habits()[mover] {
            Habit::Perfect => {
                Some(self.movers[mover % self.movers.len()].chosen[size - 1] as usize)
            }
            Habit::Random => None,
            Habit::Middle => Some(middle_split(size)),
            Habit::Edge => Some(0),
        }
    }

    /// The count of the seat `place` places after `mover`, if `mover` keeps to its habit.
    pub(super) fn count(&self, size: usize, mover: usize, place: usize) -> f64 {
        self.movers[mover % self.movers.len()].counts[place].values()[size]
    }

    /// The same count after the call that has `below` numbers under it.
    pub(super) fn count_after(&self, size: usize, mover: usize, below: usize, place: usize) -> f64 {
        let left = self.after_turn(mover, place).sum(below, size - 1 - below);
        with_call(left, place).value
    }

    /// The counts, once the turn has passed on, of the seat now `place` places after `mover`.
    fn after_turn(&self, mover: usize, place: usize) -> &Counts {
        let next_place = place.checked_sub(1).unwrap_or(self.seating.players() - 1);
        &self.movers[(mover + 1) % self.movers.len()].counts[next_place]
    }

    /// What `mover` cares for, most pressing first: its own count, then the next seat's under the tie
    /// rule, and so on. The counts have a fixed sum, so the last seat decides nothing.
    fn concerns(&self, mover: usize) -> impl Iterator<Item = Concern<'_>> {
        (0..self.seating.players() - 1).map(move |place| Concern {
            sign: self.seating.rules().sign(place) as f64,
            counts: self.after_turn(mover, place),
        })
    }

    /// Sets `splits` to some calls of the next size, `size`, among which is a best one.
    fn likely_splits(&mut self, size: usize, mover: usize, splits: &mut Vec<usize>) {
        let half = size.div_ceil(2);
        let newest = corners::next(self.seating.rules(), size - 1, self.concerns(mover));
        let parts = &mut self.movers[mover].parts;
        // It is there already if this size was refused its room before.
        parts.extend(newest.filter(|part| parts.last() != Some(part)));
        splits.clear();
        if parts.len() < half {
            splits.extend_from_slice(parts);
        } else {
            splits.extend(0..half);
        }
    }

    /// The best calls of the lower half, ascending, each as the number of numbers below it.
    pub(super) fn best_splits(&self, size: usize, mover: usize) -> Result<Vec<usize>, OutOfMemory> {
        let mut splits = memory::collect(0..size.div_ceil(2))?;
        self.keep_best(&mut splits, size, mover, &mut empty_copies(&self.seating))?;
        Ok(splits)
    }
}

fn empty_copies(seating: &Seating) -> Vec<Precise> {
    let players = seating.players();
    (0..players)
        .map(|seat| Precise::new(seat, players))
        .collect()
}

/// A seat's count, from that of the parts `left` by a call: the mover is also hit by the call itself.
fn with_call(left: Count, place: usize) -> Count {
    if place == 0 { left.and_hit() } else { left }
}

/// How many of `size` numbers lie below the one that [`Habit::Middle`] calls.
pub(super) fn middle_split(size: usize) -> usize {
    (size - 1) / 2
}
