//! The ranges that a game can leave, the order in which they are filled, and which are alike.
//!
//! Where all numbers weigh the same, only a range's size matters, and one range of each size stands
//! for all. With weights every range is filled, in an order that has both parts of any call ready: a
//! [`BAND`] of starts at a time from the top down, within it by end, and then the shortest first.
//! Ranges with the same weights in the same order are of one *kind*, and their best calls are looked
//! for once.

use crate::memory::{self, OutOfMemory};

/// The starts that are filled together. The counts at one end, which are seldom in any cache, are
/// then fetched once for all of them, and a cache still holds the counts at these starts.
pub(super) const BAND: usize = 8;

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
    /// The start and the size of each rank from 1 on.
    order: Vec<[u16; 2]>,
    /// By [`Ranges::cell`].
    ranks: Vec<u32>,
    /// By cell too. In the order of filling, a new kind takes the next number.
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
            order: Vec::new(),
            ranks: memory::filled(triangle(n) + 1, 0)?,
            kinds: memory::filled(triangle(n) + 1, 0)?,
        };
        memory::reserve_exact(&mut ranges.order, triangle(n))?;
        let (twins, mut newest) = (ranges.twins()?, 0);
        for band in (0..n).step_by(BAND).rev() {
            for end in band + 1..=n {
                for start in (band..end.min(band + BAND)).rev() {
                    let size = end - start;
                    let cell = ranges.cell(Range { start, size });
                    ranges.order.push([start as u16, size as u16]);
                    ranges.ranks[cell] = ranges.order.len() as u32;
                    let kind = &mut ranges.kinds[twins[cell] as usize];
                    if *kind == 0 {
                        newest += 1;
                        *kind = newest;
                    }
                    ranges.kinds[cell] = *kind;
                }
            }
        }
        Ok(ranges)
    }

    /// For each cell, that of the highest range with the same weights.
    fn twins(&self) -> Result<Vec<u32>, OutOfMemory> {
        let n = self.weighed();
        let mut twins = memory::collect(0..=triangle(n) as u32)?;
        // For how many numbers the weights from `start` on agree with those from each later start.
        let mut agree = memory::filled(n + 1, 0)?;
        for start in (0..n).rev() {
            for later in start + 1..n {
                let same = self.weights[start] == self.weights[later];
                agree[later] = if same { agree[later + 1] + 1 } else { 0 };
            }
            let twin = (start + 1..=n).max_by_key(|&later| agree[later]);
            let twin = twin.expect("there is a later start");
            for size in 1..=agree[twin] {
                let cell = |start| self.cell(Range { start, size });
                twins[cell(start)] = twins[cell(twin)];
            }
        }
        Ok(twins)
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
        self.look_up(&self.ranks, range)
    }

    /// The inverse of [`Ranges::rank`].
    pub(super) fn nth(&self, rank: usize) -> Range {
        let listed = self.order.get(rank - 1);
        let [start, size] = listed.map_or([0, rank], |range| range.map(usize::from));
        Range { start, size }
    }

    pub(super) fn kind(&self, range: Range) -> usize {
        self.look_up(&self.kinds, range)
    }

    fn look_up(&self, by_cell: &[u32], range: Range) -> usize {
        if self.are_weighted() && range.size > 0 {
            by_cell[self.cell(range)] as usize
        } else {
            range.size
        }
    }

    /// Where a range that is not empty lies in a triangle of them all, counted from 1.
    fn cell(&self, range: Range) -> usize {
        triangle(self.weighed() - 1 - range.start) + range.size
    }
}

/// How many ranges lie within `n` numbers.
pub(super) fn triangle(n: usize) -> usize {
    n * (n + 1) / 2
}
