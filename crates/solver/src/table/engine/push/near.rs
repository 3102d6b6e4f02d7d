//! The splits of new rows with the first segment, pushed as the rows appear.
//!
//! Such a split may serve the very next row, so it cannot wait until its segment is complete. Each
//! new row that is cheap enough walks the first segment's lists. The cheapest sizes of all, the
//! *favourites*, would make nearly every row cheap enough, so they are taken off the lists and meet
//! all new rows in short vector passes.

use super::{
    cut::Cuts,
    pairs::{push_all, push_list},
    segment::{Entry, Segment},
    wave::{ByClass, MOST_CLASSES},
};
use crate::{
    memory::{OutOfMemory, collect},
    table::{
        simd::{Bits, Simd},
        store::key::Key,
    },
};

/// New rows meet the favourites in runs of this length. It is below 48 so that size 47, one of the
/// best for four players, can be a favourite.
pub(super) const RUN: usize = 32;
/// How many favourites there are with keys of four bytes. With eight, a pass takes twice as long and
/// there are half as many.
const FAVOURITES: usize = 24;

pub(super) struct Near<K> {
    /// The first segment's cheapest sizes that are at least a run long.
    favourites: Vec<Entry<K>>,
    /// The lists of the first segment, less the favourites.
    others: Segment<K>,
    cuts: Cuts,
    /// For each class, the greatest key that has a split within the cuts with one of the others.
    pub max_key: ByClass<K>,
}

impl<K: Key> Near<K> {
    pub fn new(mut first: Segment<K>, cuts: Cuts) -> Result<Near<K>, OutOfMemory> {
        let count = FAVOURITES * 4 / size_of::<K>();
        let favourites = std::iter::from_fn(|| first.take_cheapest(RUN)).take(count);
        Ok(Near {
            favourites: collect(favourites)?,
            others: first,
            cuts,
            max_key: [K::default(); MOST_CLASSES],
        })
    }

    pub fn set_cuts(&mut self, cuts: Cuts) {
        self.cuts = cuts;
        for (class, max_key) in self.max_key.iter_mut().enumerate() {
            let pairs = cuts.for_class(class).iter().zip(self.others.cheapest);
            let costs = pairs.map(|(cut, partner)| cut - partner);
            *max_key = K::ceiling(costs.fold(i32::MIN, i32::max));
        }
    }

    /// Pushes the splits of a new row with all but the favourites. `sums` begins at the row after
    /// it, and `first` is the first segment. Returns the work done.
    #[inline(always)]
    pub fn push_row(
        &self,
        simd: impl Simd,
        sums: &mut [K],
        (key, class): (K, usize),
        first: &[K],
    ) -> usize {
        let cuts = self.cuts.for_class(class);
        if simd.sums_at_most(&self.others.listed, key.cost() + 1, cuts) != 0 {
            return push_all(sums, key, first);
        }
        let mut work = 10;
        for class in Bits(simd.sums_at_most(&self.others.cheapest, key.cost(), cuts)) {
            work += push_list(sums, key, self.others.list(class), K::ceiling(cuts[class]));
        }
        work
    }

    /// Pushes the splits of a whole run of new rows with the favourites. `sums` begins at the row
    /// after the run.
    #[inline(always)]
    pub fn push_run(&self, sums: &mut [K], run: [K; RUN]) {
        for favourite in &self.favourites {
            let sums = &mut sums[favourite.place as usize + 1 - RUN..];
            push_all(sums, favourite.key, &run);
        }
    }
}
