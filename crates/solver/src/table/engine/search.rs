//! The search of a four-player row that the pushes left above its cut.
//!
//! It tries every size that costs at most half of the least sum so far, a segment at a time. Reading
//! a partner's key misses every cache, so two bounds come first: the cheapest size in the partner's
//! class, and then in its tile. Those reads, and the keys that remain, go in batches so that
//! they overlap.

use super::{
    segment::Segment,
    wave::{CLASSES, Wave},
};
use crate::table::{
    simd::{Bits, Simd},
    store::{Rows, TILE, key},
};

/// How many sizes wait to have their partners read.
const BATCH: usize = 1024;

/// The best split so far of the row after the last stored one.
pub(super) struct Search {
    pub sum: i32,
    /// One part of the split. It is valid once the search is complete.
    pub part: usize,
    /// How many segments have been searched.
    pub searched: usize,
    /// Sizes that are waiting to be tried, with their keys.
    batch: [(u32, i32); BATCH],
    waiting: usize,
}

impl Search {
    /// `bound` is at least the best sum.
    pub fn new(bound: i32) -> Search {
        Search {
            sum: bound,
            part: 0,
            searched: 0,
            batch: [(0, 0); BATCH],
            waiting: 0,
        }
    }

    /// Searches the next segment, and says how much work that was. `segments` are the complete
    /// ones, each of `length` rows. The search is complete after the open one, which follows them.
    #[inline(always)]
    pub fn advance(
        &mut self,
        simd: impl Simd,
        rows: &Rows,
        segments: &[Segment],
        length: usize,
        wave: Wave,
    ) -> usize {
        let (index, bound) = (self.searched, key::cost(self.sum));
        let (first, half) = (index * length, bound >> 1);
        self.searched += 1;
        let Some(segment) = segments
            .get(index)
            .filter(|segment| half <= segment.all_listed())
        else {
            return self.scan(simd, rows, first..rows.len().min(first + length));
        };

        segment.warm();

        // Partners lie in two segments and two classes. The open segment has no known bound.
        let earlier = &segments[segments.len() - index - 1].cheapest;
        let later = segments
            .get(segments.len() - index)
            .map_or(&[-key::LARGEST_DIGIT; CLASSES], |later| &later.cheapest);
        let (own_class, mut work) = (wave.class(rows.len() - 1), 40);
        for class in Bits(simd.at_most(&segment.cheapest, half)) {
            let cheapest = |less: usize| {
                let other = (own_class + CLASSES - class - less) % CLASSES;
                earlier[other].min(later[other])
            };
            let max_cost = half.min(bound - cheapest(0).min(cheapest(1)));
            if segment.cheapest[class] > max_cost {
                continue;
            }
            for entry in segment
                .list(class)
                .iter()
                .take_while(|entry| entry.key <= key::ceiling(max_cost))
            {
                self.offer(rows, first + entry.place as usize, entry.key);
                work += 10;
            }
            work += 30;
        }
        work
    }

    /// Searches `sizes` without the help of lists.
    #[inline(always)]
    fn scan(&mut self, simd: impl Simd, rows: &Rows, sizes: std::ops::Range<usize>) -> usize {
        let (half, work) = (key::cost(self.sum) >> 1, sizes.len() / 16);
        for first in sizes
            .step_by(TILE)
            .filter(|first| rows.costs().tile(first / TILE) <= half)
        {
            let run = rows.keys().run(first);
            let hopeful = match run.first_chunk::<TILE>() {
                Some(tile) => simd.at_most(tile, key::ceiling(half)),
                None => (1 << run.len()) - 1,
            };
            for place in Bits(hopeful) {
                self.offer(rows, first + place, run[place]);
            }
        }
        self.try_batch(rows);
        work
    }

    #[inline(always)]
    fn offer(&mut self, rows: &Rows, part: usize, key: i32) {
        self.batch[self.waiting] = (part as u32, key);
        self.waiting += 1;
        if self.waiting == BATCH {
            self.try_batch(rows);
        }
    }

    /// Each kind of read has a loop to itself, in which no address waits for an earlier read.
    fn try_batch(&mut self, rows: &Rows) {
        let batch = &mut self.batch[..std::mem::take(&mut self.waiting)];
        let (keys, bound) = (rows.keys(), key::cost(self.sum));
        let partner = |part: u32| keys.len() - 1 - part as usize;
        let mut hopeful = [false; BATCH];
        for (hopeful, &(part, key)) in hopeful.iter_mut().zip(&*batch) {
            *hopeful = key::cost(key) + rows.costs().tile(partner(part) / TILE) <= bound;
        }
        let mut kept = 0;
        for index in 0..batch.len() {
            batch[kept] = batch[index];
            kept += usize::from(hopeful[index]);
        }
        for &(part, key) in &batch[..kept] {
            let sum = key + keys.value(partner(part));
            if sum <= self.sum {
                (self.sum, self.part) = (sum, part as usize);
            }
        }
    }
}
