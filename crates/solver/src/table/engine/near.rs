//! The splits of new four-player rows with the first segment, pushed as the rows appear.

use super::{
    cut::Cuts,
    pairs::push_list,
    segment::{Entry, Segment},
    wave::CLASSES,
};
use crate::memory::reserve;
use crate::table::{
    error::TableError,
    simd::{Bits, Simd},
    store::key,
};

/// New rows meet the favourites in runs of this length. It is below 48 so that size 47, one of the
/// best under the default rules, can be a favourite.
pub(super) const RUN: usize = 32;
/// How many favourites there are.
const FAVOURITES: usize = 16;

#[derive(Default)]
pub(super) struct Near {
    /// The first segment's cheapest sizes that are at least a run long. They meet every new row.
    favourites: Vec<Entry>,
    /// The lists of the first segment, less the favourites.
    others: Segment,
    /// For each class, the greatest key that has a split within the cuts with one of the others.
    pub max_key: [i32; CLASSES],
}

impl Near {
    pub fn new(mut first: Segment) -> Result<Near, TableError> {
        let mut favourites = Vec::new();
        reserve(&mut favourites, FAVOURITES)?;
        while favourites.len() < FAVOURITES
            && let Some(entry) = first.take_cheapest(RUN)
        {
            favourites.push(entry);
        }
        Ok(Near {
            favourites,
            others: first,
            max_key: [0; CLASSES],
        })
    }

    pub fn set_cuts(&mut self, cuts: &Cuts) {
        for (class, max_key) in self.max_key.iter_mut().enumerate() {
            let costs = cuts
                .for_class(class)
                .iter()
                .zip(self.others.cheapest)
                .map(|(cut, partner)| cut - partner);
            *max_key = key::ceiling(costs.fold(i32::MIN, i32::max));
        }
    }

    /// Pushes the splits of a new row with all but the favourites. `sums` begins at the row after
    /// it, `cuts` at its class, and `first` is the first segment. Returns the work done.
    #[inline(always)]
    pub fn push_row(
        &self,
        simd: impl Simd,
        sums: &mut [i32],
        key: i32,
        cuts: &[i32; CLASSES],
        first: &[i32],
    ) -> usize {
        let cost = key::cost(key);
        if simd.sums_at_most(&self.others.listed, cost + 1, cuts) != 0 {
            simd.lower(sums, first, key);
            return first.len() / 3;
        }
        let mut work = 0;
        for class in Bits(simd.sums_at_most(&self.others.cheapest, cost, cuts)) {
            work += push_list(
                sums,
                key,
                self.others.list(class),
                key::ceiling(cuts[class]),
            );
        }
        work
    }

    /// Pushes the splits of a whole run of new rows with the favourites. `sums` begins at the row
    /// after the run.
    #[inline(always)]
    pub fn push_run(&self, simd: impl Simd, sums: &mut [i32], run: &[i32; RUN]) {
        for favourite in &self.favourites {
            simd.lower(
                &mut sums[favourite.place as usize + 1 - RUN..],
                run,
                favourite.key,
            );
        }
    }
}
