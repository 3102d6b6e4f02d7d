//! The splits of new rows with the first segment, pushed as the rows appear.
//!
//! Such a split may serve the very next row, so it cannot wait until its segment is complete. Each
//! new row that is cheap enough walks the first segment's lists. The cheapest sizes of all, the
//! *favourites*, would make nearly every row cheap enough, so they are taken off the lists and meet
//! all new rows in short vector passes.

use super::{
    cut::Cuts,
    pairs::push_list,
    phasing::{ByClass, MOST_CLASSES, Phasing, ceilings},
    segment::{Entry, Segment},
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
    /// All the other sizes of the first segment, in lists.
    others: Segment<K>,
    cuts: Cuts,
    /// For each class, the greatest key that has a split within the cuts with one of the others.
    pub max_key: ByClass<K>,
}

impl<K: Key> Near<K> {
    /// `keys` are those of the first segment.
    pub fn new(keys: &[K], phasing: Phasing, cuts: Cuts) -> Result<Near<K>, OutOfMemory> {
        let mut first = Segment::new(keys, 0, phasing, 1.0)?;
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
        self.max_key = ceilings(cuts.classes(), &cuts.max_costs(&self.others.cheapest));
    }

    /// Pushes the splits of a new row with all but the favourites. `sums` begins at the row after
    /// it. Returns the work done.
    #[inline(always)]
    pub fn push_row(&self, simd: impl Simd, sums: &mut [K], key: K, class: usize) -> usize {
        let (cuts, mut work) = (self.cuts.for_class(class), 10);
        for other in Bits((self.cuts).hopeful(simd, class, key.cost(), &self.others.cheapest)) {
            work += push_list(sums, key, self.others.list(other), K::ceiling(cuts[other]));
        }
        work
    }

    /// Pushes the splits of a whole run of new rows with the favourites. `sums` begins at the row
    /// after the run.
    #[inline(always)]
    pub fn push_run(&self, simd: impl Simd, sums: &mut [K], run: [K; RUN]) {
        for favourite in &self.favourites {
            let sums = &mut sums[favourite.place as usize + 1 - RUN..];
            K::lower(simd, sums, &run, favourite.key);
        }
    }
}
