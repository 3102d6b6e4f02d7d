//! One seat's counts to as many bits as a near tie needs.
//!
//! Finding the best calls takes time in proportion to n². But once the calls are known, the counts
//! follow in time proportional to n, so they can be worked out again with longer numbers.
//!
//! A number here is some 64-bit words, the highest first, in fixed point. Sums are exact, and a
//! random seat's mean is rounded down. So by induction a count of size `n`, or the sum of the two
//! parts that a call leaves of it, falls short by at most `n` in the last place.

use crate::memory::{self, OutOfMemory};

/// One hit, in the highest word. That leaves 40 bits for twice the total of 100,000 counts.
const HIT: u64 = 1 << 24;

/// How many numbers lie below the call of a mover at a size. `None` if it calls at random.
pub(super) type Calls<'a> = &'a dyn Fn(usize, usize) -> Option<usize>;

/// The counts of one seat, for each seat to move, from size 0 up.
#[derive(Clone, Debug)]
pub(super) struct Precise {
    seat: usize,
    players: usize,
    /// The words in a number.
    width: usize,
    /// The counts, by size and then mover.
    counts: Vec<u64>,
    /// The sum of the counts so far, by mover.
    totals: Vec<u64>,
}

impl Precise {
    /// Holds nothing until it is [extended](Precise::extend).
    pub(super) fn new(seat: usize, players: usize) -> Precise {
        Precise {
            seat,
            players,
            width: 2,
            counts: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// Starts again, with numbers twice as long.
    pub(super) fn refine(&mut self) {
        *self = Precise {
            width: 2 * self.width,
            ..Precise::new(self.seat, self.players)
        };
    }

    /// Works out the sizes below `end`, and returns the steps that it took.
    pub(super) fn extend(&mut self, end: usize, calls: Calls) -> Result<usize, OutOfMemory> {
        let (width, row) = (self.width, self.width * self.players);
        if self.counts.is_empty() {
            (self.totals, self.counts) = (memory::filled(row, 0)?, memory::filled(row, 0)?);
        }
        let missing = (end * row).saturating_sub(self.counts.len());
        memory::reserve(&mut self.counts, missing)?;
        let count = &mut memory::filled(width, 0)?[..];
        for size in self.counts.len() / row..end {
            for mover in 0..self.players {
                let next = (mover + 1) % self.players;
                match calls(mover, size) {
                    Some(below) => self.sum(next, below, size - 1 - below, count),
                    None => {
                        // Each smaller size is left once on either side.
                        let total = &self.totals[next * width..][..width];
                        count.copy_from_slice(total);
                        add(count, total);
                        divide(count, size as u64);
                    }
                }
                count[0] += if mover == self.seat { HIT } else { 0 };
                self.counts.extend_from_slice(count);
            }
            let counts = self.counts[size * row..].chunks(width);
            (self.totals.chunks_mut(width).zip(counts))
                .for_each(|(total, count)| add(total, count));
        }
        Ok(8 * missing)
    }

    /// Keeps the `splits` of `size` that may leave this seat the smallest count, or the `largest`,
    /// with `next` to move. Returns the steps that it took.
    pub(super) fn keep_best(
        &self,
        splits: &mut Vec<usize>,
        size: usize,
        next: usize,
        largest: bool,
    ) -> Result<usize, OutOfMemory> {
        let steps = 4 * self.width * splits.len();
        let key = |part: usize, key: &mut [u64]| {
            self.sum(next, part, size - 1 - part, key);
            if largest {
                // This reverses the order, and keeps the distances. The highest bit stays clear.
                key.iter_mut().for_each(|word| *word = !*word);
                key[0] &= u64::MAX >> 1;
            }
        };
        let mut limit = memory::filled(self.width, u64::MAX)?;
        let mut scratch = memory::filled(self.width, 0)?;
        for &part in splits.iter() {
            key(part, &mut scratch);
            if scratch < limit {
                limit.copy_from_slice(&scratch);
            }
        }
        scratch.fill(0);
        scratch[self.width - 1] = size as u64;
        add(&mut limit, &scratch);
        splits.retain(|&part| {
            key(part, &mut scratch);
            scratch <= limit
        });
        Ok(steps)
    }

    /// Sets `sum` to the counts of two sizes together, with `mover` to call.
    fn sum(&self, mover: usize, one: usize, other: usize, sum: &mut [u64]) {
        let count = |size| &self.counts[(size * self.players + mover) * self.width..][..self.width];
        sum.copy_from_slice(count(one));
        add(sum, count(other));
    }
}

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
