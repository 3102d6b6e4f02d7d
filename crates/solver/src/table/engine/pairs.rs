//! Pushes the good splits between two segments into the rows that they serve.
//!
//! A split of the places `p` and `q` lowers `sums[p + q + 1]`. Pushing more splits than the cuts
//! ask for is harmless, since every split is a true candidate for its row.

use super::{
    segment::{Entry, Segment},
    wave::CLASSES,
};
use crate::table::{
    simd::{Bits, Simd},
    store::key,
};

/// Two segments: one for the cheaper part of each split, and one for the other part.
pub(super) struct Pair<'a> {
    pub drivers: &'a Segment,
    pub partners: &'a Segment,
    pub partner_keys: &'a [i32],
}

impl Pair<'_> {
    /// Pushes the splits whose driver is of `class` and that are within `cuts`, which go by the
    /// partner's class. Returns the work done.
    #[inline(always)]
    pub fn push_class(
        &self,
        simd: impl Simd,
        sums: &mut [i32],
        class: usize,
        cuts: &[i32; CLASSES],
    ) -> usize {
        let cheapest = self.drivers.cheapest[class];
        let hopeful = simd.sums_at_most(&self.partners.cheapest, cheapest, cuts)
            & !simd.at_most(cuts, 2 * cheapest - 1);
        if hopeful == 0 {
            return 4;
        }

        // The very cheapest drivers have partners that are not listed, so they meet every row.
        let (mut drivers, mut work) = (self.drivers.list(class), 20);
        while let [driver, rest @ ..] = drivers
            && simd.sums_at_most(&self.partners.listed, key::cost(driver.key) + 1, cuts) != 0
        {
            let sums = &mut sums[driver.place as usize + 1..];
            simd.lower(sums, self.partner_keys, driver.key);
            work += self.partner_keys.len() / 3;
            drivers = rest;
        }

        for class in Bits(hopeful) {
            let partners = self.partners.list(class);
            let Some(first) = partners.first() else {
                continue;
            };
            let cut = key::ceiling(cuts[class]);
            let max_key = key::ceiling(cuts[class] >> 1).min(cut - first.key);
            work += 20;
            for driver in drivers.iter().take_while(|driver| driver.key <= max_key) {
                let sums = &mut sums[driver.place as usize + 1..];
                work += push_list(sums, driver.key, partners, cut);
            }
        }
        work
    }
}

/// Pushes the splits of a size with the key `key` and those `partners` that keep the sum within
/// `cut`. Returns the work done.
///
/// Most pushes miss the cache. Taking two for each test of the cut keeps more of them in flight.
#[inline(always)]
pub(super) fn push_list(sums: &mut [i32], key: i32, partners: &[Entry], cut: i32) -> usize {
    let mut push = |partners: &[Entry]| {
        for partner in partners {
            let least = &mut sums[partner.place as usize];
            *least = (key + partner.key).min(*least);
        }
    };
    let (couples, odd) = partners.as_chunks::<2>();
    for (pushed, couple) in couples.iter().enumerate() {
        if couple[0].key > cut - key {
            return 8 + 2 * pushed;
        }
        push(couple);
    }
    push(odd);
    8 + partners.len()
}
