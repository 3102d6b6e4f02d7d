//! The search of a row that the pushes left above its cut.
//!
//! The plain search would try every split. This one knows a bound on the best sum, and so need
//! only try the sizes that could be the cheaper part of a split within it. "Cheaper" is judged
//! against the level to which each part's class is listed, since a size on a crest of the wave may
//! cost a lot and still be rare. These sizes are at the heads of the lists.
//!
//! Reading a partner's key misses every cache, so two bounds come first: the cheapest size in the
//! partner's class, and then in its tile. Those reads, and the keys that remain, go in batches so
//! that they overlap.
//!
//! Under a long wave the lists are a poor guide, since each class holds a wide range of costs. But
//! there the least costs of the tiles rule out nearly every split, so they are used instead.

use std::ops::Range;

use super::{
    phasing::{ByClass, Phasing, by_class},
    segment::Segment,
};
use crate::table::{
    simd::{Bits, Simd},
    store::{GROUP, Rows, TILE, key::Key},
};

/// How many sizes wait to have their partners read.
const BATCH: usize = 512;

/// The search for the best split of the row after the last stored one.
pub(super) struct Search<K> {
    /// The least sum of keys so far.
    pub sum: K,
    /// Whether that sum is the best.
    pub is_done: bool,
    /// How many segments, or groups of tiles, have been searched.
    searched: usize,
    /// Sizes that are waiting to be tried, with their keys.
    batch: [(u32, K); BATCH],
    waiting: usize,
}

impl<K: Key> Search<K> {
    pub fn new() -> Search<K> {
        Search {
            sum: K::UNSETTLED,
            is_done: false,
            searched: 0,
            batch: [(0, K::default()); BATCH],
            waiting: 0,
        }
    }

    /// Turns to a new row. `sum` is that of some split of it, or [`Key::UNSETTLED`].
    pub fn begin(&mut self, sum: K) {
        (self.sum, self.is_done, self.searched) = (sum, false, 0);
    }

    /// Searches one more group of tiles, and says how much work that was.
    #[inline(always)]
    pub fn try_group(&mut self, simd: impl Simd, rows: &Rows) -> usize {
        let (group, m, mut work) = (self.searched, rows.len() - 1, 25);
        for place in Bits(rows.costs().hopeful_tiles(simd, group, m, self.sum.cost())) {
            let first = (group * GROUP + place) * TILE;
            work += 16 + self.try_all(simd, rows, first..rows.len().min(first + TILE));
        }
        self.searched += 1;
        self.is_done = self.searched * GROUP * TILE > m / 2;
        work
    }

    /// Searches one more segment, each having `length` rows, and says how much work that was. The
    /// open one comes first, as it tightens the bound most.
    #[inline(always)]
    pub fn try_segment(
        &mut self,
        simd: impl Simd,
        rows: &Rows,
        segments: &[Segment<K>],
        length: usize,
        phasing: Phasing,
    ) -> usize {
        self.searched += 1;
        let Some(index) = self.searched.checked_sub(2) else {
            return self.try_all(simd, rows, segments.len() * length..rows.len());
        };
        let (segment, first) = (&segments[index], index * length);
        let max_costs = self.max_costs(segments, index, phasing, rows.len() - 1);
        let mut work = 400;
        if simd.sums_at_most(&segment.listed, 1, &max_costs) != 0 {
            work += self.try_all(simd, rows, first..first + length);
        } else {
            segment.warm(phasing.classes);
            for class in Bits(simd.sums_at_most(&segment.cheapest, 0, &max_costs)) {
                let max_key = K::ceiling(max_costs[class]);
                for entry in segment.list(class) {
                    if max_key < { entry.key } {
                        break;
                    }
                    self.batch[self.waiting] = (first as u32 + entry.place, entry.key);
                    self.waiting += 1;
                    if self.waiting == BATCH {
                        self.try_batch(rows);
                    }
                    work += 20;
                }
                work += 30;
            }
        }
        self.is_done = self.searched > segments.len();
        if self.is_done {
            self.try_batch(rows);
        }
        work
    }

    /// For each class of a segment, the most that a size may cost and be worth trying.
    fn max_costs(
        &self,
        segments: &[Segment<K>],
        index: usize,
        phasing: Phasing,
        m: usize,
    ) -> ByClass<i32> {
        // The partners lie in two segments, of which the open one has been searched in full.
        let earlier = &segments[segments.len() - index - 1];
        let later = segments.get(segments.len() - index).unwrap_or(earlier);
        // The least value among the partners of each class, which lie in two classes.
        let own = phasing.class(m) + phasing.classes;
        let among_partners = |class: usize, a: &ByClass<i32>, b: &ByClass<i32>| {
            let [x, y] = [own - class, own - class - 1].map(|other| other % phasing.classes);
            a[x].min(b[x]).min(a[y]).min(b[y])
        };
        let bound = self.sum.cost();
        by_class(phasing.classes, 0, &|class| {
            let cheapest = among_partners(class, &earlier.cheapest, &later.cheapest);
            let listed = among_partners(class, &earlier.listed, &later.listed);
            ((bound + segments[index].listed[class] - listed) >> 1).min(bound - cheapest)
        })
    }

    /// Tries every split with a part in `sizes`, which lie in one segment. Returns the work done.
    #[inline(never)]
    fn try_all(&mut self, simd: impl Simd, rows: &Rows, mut sizes: Range<usize>) -> usize {
        let (keys, work) = (rows.keys::<K>(), sizes.len() * size_of::<K>() / 16);
        // The partners may lie in two pages.
        while !sizes.is_empty() {
            let partners = keys.run(keys.len() - sizes.end);
            let count = partners.len().min(sizes.len());
            sizes.end -= count;
            let parts = &keys.run(sizes.end)[..count];
            self.sum = simd.enable(
                #[inline(always)]
                || K::least_mirrored(simd, parts, &partners[..count], self.sum),
            );
        }
        work
    }

    /// Each kind of read has a loop to itself, in which no address waits for an earlier read.
    fn try_batch(&mut self, rows: &Rows) {
        let batch = &mut self.batch[..std::mem::take(&mut self.waiting)];
        let (keys, bound) = (rows.keys::<K>(), self.sum.cost());
        let partner = |part: u32| keys.len() - 1 - part as usize;
        let mut hopeful = [false; BATCH];
        for (hopeful, &(part, key)) in hopeful.iter_mut().zip(&*batch) {
            *hopeful = key.cost() + rows.costs().tile(partner(part) / TILE) <= bound;
        }
        let mut kept = 0;
        for index in 0..batch.len() {
            batch[kept] = batch[index];
            kept += usize::from(hopeful[index]);
        }
        for &(part, key) in &batch[..kept] {
            self.sum = self.sum.min(key + keys.value(partner(part)));
        }
    }
}
