//! The counts of one seat or team, to as many bits as a near tie needs.
//!
//! Finding the best move of a position means trying its calls. But once the moves are known, each
//! count follows in a step or two, so they can be worked out again with longer numbers.
//!
//! A number here is some 64-bit words, the highest first, in fixed point. Sums are exact, and a
//! random seat's mean is rounded down. So by induction a count of size `n`, after any move, falls
//! short by at most `n` in the last place.

use super::choice::Concern;
use super::ranges::Range;
use super::states::{PASS, State};
use super::{Habit, HabitTable, Outlook};
use crate::memory::{self, OutOfMemory};

/// A weight of 1, in the highest word. That leaves 44 bits for twice the total of the counts of all
/// sizes: at most 2,000 counts of 2 × 10⁹.
const HIT: u64 = 1 << 20;

/// The precise counts that near ties have needed so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Copies(Vec<Precise>);

impl Copies {
    /// Drops those `moves` of `position` that are surely not the best for `concern`, and returns the
    /// steps that it took. If it is asked `again`, it uses numbers twice as long.
    pub(super) fn settle(
        &mut self,
        position: Outlook,
        concern: &Concern,
        moves: &mut Vec<usize>,
        again: bool,
    ) -> Result<usize, OutOfMemory> {
        let known = self.0.iter().position(|copy| copy.seats == concern.seats);
        if known.is_none() {
            self.0.push(Precise::new(concern.seats, 2));
        }
        let last = self.0.len() - 1;
        let copy = &mut self.0[known.unwrap_or(last)];
        if again {
            *copy = Precise::new(copy.seats, 2 * copy.width);
        }
        Ok(copy.extend(position)? + copy.keep_best(moves, position, concern.sign < 0.0)?)
    }
}

/// The joint count of some seats, in each position up to some point in the order of filling.
#[derive(Clone, Debug)]
pub(super) struct Precise {
    /// A bit for each seat.
    seats: u64,
    /// The words in a number.
    width: usize,
    /// The ranges that are complete.
    filled: usize,
    /// By kind of range, and then by state. Every seat is a mover of its own here.
    counts: Vec<u64>,
    /// For each state of a random seat, the sum of the parts that its calls leave: the lower parts for
    /// each start, and then the upper parts for each end. Without weights one sum serves for all.
    totals: Vec<u64>,
}

impl Precise {
    /// Holds nothing until it is [extended](Precise::extend).
    pub(super) fn new(seats: u64, width: usize) -> Precise {
        Precise {
            seats,
            width,
            filled: 0,
            counts: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// Works out all that the moves of `position` lead to, and returns the steps that it took.
    pub(super) fn extend(&mut self, position: Outlook) -> Result<usize, OutOfMemory> {
        let (table, ranges) = (position.table, &position.table.ranges);
        let (players, row) = (table.seating().players(), self.row(table));
        if self.counts.is_empty() {
            self.totals = memory::filled(row * (2 * ranges.weighed() + 1), 0)?;
            self.counts = memory::filled(row, 0)?;
        }
        let (first, last) = (self.filled + 1, ranges.rank(position.range));
        let count = &mut memory::filled(self.width, 0)?[..];
        for rank in first..=last {
            let range = ranges.nth(rank);
            memory::reserve(&mut self.counts, row)?;
            // Of the position's own range, only the moves of states with fewer passes are known.
            let known = |state: &State| rank < last || state.passes < position.state.passes;
            let done = self.counts.len().saturating_sub(ranges.kind(range) * row) / self.width;
            for state in table.states.all(players).skip(done).take_while(known) {
                match table.habit_move(range, state) {
                    Some(chosen) => self.after(table, range, state, chosen, count),
                    None => self.mean(table, range, state, count),
                }
                self.counts.extend_from_slice(count);
            }
            if rank < last {
                self.complete(table, range);
            }
        }
        Ok(8 * row * (last + 1).saturating_sub(first))
    }

    /// Adds the counts of `range` to the totals.
    fn complete(&mut self, table: &HabitTable, range: Range) {
        let seating = table.seating();
        let is_random = |state: &State| seating.habits()[state.mover] == Habit::Random;
        for state in table.states.all(seating.players()).filter(is_random) {
            let count = &self.counts[self.at(table, range, table.states.after_call(state))];
            let [lower, upper] = self.totals_at(table, range, state);
            if upper != lower {
                add(&mut self.totals[upper], count);
            }
            add(&mut self.totals[lower], count);
        }
        self.filled += 1;
    }

    /// Keeps the `moves` of `position` that may leave the smallest count, or the `largest`. Returns
    /// the steps that it took.
    pub(super) fn keep_best(
        &self,
        moves: &mut Vec<usize>,
        position: Outlook,
        largest: bool,
    ) -> Result<usize, OutOfMemory> {
        let steps = 4 * self.width * moves.len();
        let key = |chosen: usize, key: &mut [u64]| {
            self.after(position.table, position.range, position.state, chosen, key);
            if largest {
                // This reverses the order, and keeps the distances. The highest bit stays clear.
                key.iter_mut().for_each(|word| *word = !*word);
                key[0] &= u64::MAX >> 1;
            }
        };
        let mut limit = memory::filled(self.width, u64::MAX)?;
        let mut scratch = memory::filled(self.width, 0)?;
        for &chosen in moves.iter() {
            key(chosen, &mut scratch);
            if scratch < limit {
                limit.copy_from_slice(&scratch);
            }
        }
        scratch.fill(0);
        scratch[self.width - 1] = position.range.size as u64;
        add(&mut limit, &scratch);
        moves.retain(|&chosen| {
            key(chosen, &mut scratch);
            scratch <= limit
        });
        Ok(steps)
    }

    /// Sets `count` to that after the move `chosen`.
    fn after(
        &self,
        table: &HabitTable,
        range: Range,
        state: State,
        chosen: usize,
        count: &mut [u64],
    ) {
        let read = |range, state| &self.counts[self.at(table, range, state)];
        if chosen == PASS {
            let passed = table
                .states
                .after_pass(state)
                .expect("the mover has a pass");
            return count.copy_from_slice(read(range, passed));
        }
        let ([lower, upper], next) = (range.parts(chosen), table.states.after_call(state));
        count.copy_from_slice(read(lower, next));
        add(count, read(upper, next));
        count[0] += self.hit(state, table.ranges.weight(range, chosen));
    }

    /// Sets `count` to the mean over all calls.
    fn mean(&self, table: &HabitTable, range: Range, state: State, count: &mut [u64]) {
        let [lower, upper] = self.totals_at(table, range, state);
        count.copy_from_slice(&self.totals[lower]);
        add(count, &self.totals[upper]);
        count[0] += self.hit(state, table.ranges.total(range));
        divide(count, range.size as u64);
    }

    fn hit(&self, state: State, weight: u32) -> u64 {
        (self.seats >> state.mover & 1) * u64::from(weight) * HIT
    }

    /// The words of one range.
    fn row(&self, table: &HabitTable) -> usize {
        self.width * table.seating().players() * table.seating().holdings()
    }

    fn at(&self, table: &HabitTable, range: Range, state: State) -> Words {
        self.words(table, table.ranges.kind(range), state)
    }

    fn totals_at(&self, table: &HabitTable, range: Range, state: State) -> [Words; 2] {
        let rows = match table.ranges.weighed() {
            0 => [0, 0],
            n => [range.start, n + range.end()],
        };
        rows.map(|row| self.words(table, row, state))
    }

    fn words(&self, table: &HabitTable, row: usize, state: State) -> Words {
        let first = row * self.row(table) + state.index(table.seating().players()) * self.width;
        first..first + self.width
    }
}

/// Where a number lies in a list.
type Words = std::ops::Range<usize>;

fn add(sum: &mut [u64], term: &[u64]) {
    let mut carry = 0;
    for (word, &other) in sum.iter_mut().zip(term).rev() {
        let wide = u128::from(*word) + u128::from(other) + carry;
        (*word, carry) = (wide as u64, wide >> 64);
    }
}

/// Rounds down.
fn divide(number: &mut [u64], divisor: u64) {
    let (divisor, mut remainder) = (u128::from(divisor), 0);
    for word in number {
        let wide = remainder << 64 | u128::from(*word);
        (*word, remainder) = ((wide / divisor) as u64, wide % divisor);
    }
}
