//! The ranges that a game can leave, the order in which they are filled, and which are alike.
//!
//! Where all numbers weigh the same, only a range's size matters, and one range of each size stands
//! for all. With weights every range is filled: those that start highest first, and of those the
//! shortest first, so that both parts of any call are ready. Ranges with the same weights in the same
//! order are of one *kind*, and their best calls are looked for once.

use crate::memory::{self, OutOfMemory};

/// `size` numbers, with `start` numbers out of play below them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    pub(super) start: usize,
    pub(super) size: usize,
}

impl Range {
    pub(super) fn end(self) -> usize {
        self.start + self.size
    }

    /// What is left on either side of the call that has `below` numbers under it.
    pub(super) fn parts(self, below: usize) -> [Range; 2] {
        let part = |start, size| Range { start, size };
        let lower = part(self.start, below);
        [lower, part(lower.end() + 1, self.size - 1 - below)]
    }
}

/// The ranges of one game. Both their *ranks*, in the order of filling, and their kinds count from
/// 1, and 0 is the empty range.
#[derive(Clone, Debug, Default)]
pub(super) struct Ranges {
    /// Empty if all numbers weigh 1, as are the other lists.
    weights: Vec<u32>,
    /// The weight of the first so many numbers.
    sums: Vec<u32>,
    /// By rank. A new kind takes the next number.
    kinds: Vec<u32>,
}

impl Ranges {
    pub(super) fn weighted(weights: &[u32]) -> Result<Ranges, OutOfMemory> {
        let n = weights.len();
        let sums = weights.iter().scan(0, |sum, weight| {
            *sum += weight;
            Some(*sum)
        });
        let mut ranges = Ranges {
            weights: memory::collect(weights.iter().copied())?,
            sums: memory::collect([0].into_iter().chain(sums))?,
            kinds: memory::filled(triangle(n) + 1, 0)?,
        };
        // For how many numbers the weights from `start` on agree with those from each later start.
        let mut agree = memory::filled(n + 1, 0)?;
        let mut newest = 0;
        for start in (0..n).rev() {
            for later in start + 1..n {
                let same = weights[start] == weights[later];
                agree[later] = if same { agree[later + 1] + 1 } else { 0 };
            }
            let twin = (start + 1..=n).max_by_key(|&later| agree[later]);
            let twin = twin.expect("there is a later start");
            for size in 1..=n - start {
                let rank = ranges.rank(Range { start, size });
                ranges.kinds[rank] = if size <= agree[twin] {
                    ranges.kind(Range { start: twin, size }) as u32
                } else {
                    newest += 1;
                    newest
                };
            }
        }
        Ok(ranges)
    }

    pub(super) fn are_weighted(&self) -> bool {
        !self.weights.is_empty()
    }

    /// How many numbers have a weight of their own.
    pub(super) fn weighed(&self) -> usize {
        self.weights.len()
    }

    /// The weights of the numbers in `range`, or none if all weigh 1.
    pub(super) fn weights(&self, range: Range) -> &[u32] {
        (self.weights.get(range.start..range.end())).unwrap_or_default()
    }

    /// The weight of the number that has `below` numbers of `range` under it.
    pub(super) fn weight(&self, range: Range, below: usize) -> u32 {
        self.weights.get(range.start + below).map_or(1, |&it| it)
    }

    pub(super) fn total(&self, range: Range) -> u32 {
        if self.are_weighted() {
            self.sums[range.end()] - self.sums[range.start]
        } else {
            range.size as u32
        }
    }

    pub(super) fn rank(&self, range: Range) -> usize {
        if self.are_weighted() && range.size > 0 {
            triangle(self.weighed() - 1 - range.start) + range.size
        } else {
            range.size
        }
    }

    /// The inverse of [`Ranges::rank`].
    pub(super) fn nth(&self, rank: usize) -> Range {
        if !self.are_weighted() {
            let (start, size) = (0, rank);
            return Range { start, size };
        }
        let later_starts = ((8 * rank - 7).isqrt() - 1) / 2;
        Range {
            start: self.weighed() - 1 - later_starts,
            size: rank - triangle(later_starts),
        }
    }

    pub(super) fn kind(&self, range: Range) -> usize {
        let rank = self.rank(range);
        self.kinds.get(rank).map_or(rank, |&kind| kind as usize)
    }
}

/// How many ranges lie within `n` numbers.
pub(super) fn triangle(n: usize) -> usize {
    n * (n + 1) / 2
}
