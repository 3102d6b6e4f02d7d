//! Pushes the good splits between two complete segments into the rows that they serve.
//!
//! A split of the places `p` and `q` lowers `sums[p + q + 1]`. Pushing more splits than the cuts
//! ask for is harmless, since every split is a true candidate for its row.
//!
//! Most good splits have both parts listed. But a few sizes, the *outliers*, are so cheap that some
//! of their good partners are not, and these meet every row of the other segment in a vector pass.

use super::{
    cut::Cuts,
    phasing::{ByClass, by_class},
    segment::{Entry, Segment},
};
use crate::table::{
    simd::{Bits, Simd},
    store::key::Key,
};

pub(super) struct Pair<'a, K> {
    segments: [&'a Segment<K>; 2],
    /// The cuts that were asked for, lowered so that no split within them has two unlisted parts.
    cuts: Cuts,
    /// For each segment and class, how many sizes at the head of the list are outliers.
    outliers: [ByClass<usize>; 2],
}

impl<'a, K: Key> Pair<'a, K> {
    #[inline(never)]
    pub fn new(a: &'a Segment<K>, b: &'a Segment<K>, cuts: &Cuts) -> Pair<'a, K> {
        let cuts = cuts.within(&a.listed, &b.listed);
        let outliers = |own: &Segment<K>, other: &Segment<K>| {
            // An unlisted partner costs more than its class's level.
            let limits = cuts.max_costs(&other.listed);
            by_class(cuts.classes(), 0, &|class| {
                if own.cheapest[class] >= limits[class] {
                    return 0;
                }
                let list = own.list(class).iter();
                list.take_while(|entry| entry.key.cost() < limits[class])
                    .count()
            })
        };
        Pair {
            segments: [a, b],
            outliers: [outliers(a, b), outliers(b, a)],
            cuts,
        }
    }

    /// One class's list in one of the two segments, as its outliers and the rest.
    #[inline(always)]
    fn list(&self, side: usize, class: usize) -> [&'a [Entry<K>]; 2] {
        let list = self.segments[side].list(class);
        list.split_at(self.outliers[side][class]).into()
    }

    /// Pushes the splits of the outliers, given all the `keys` of each segment. Returns the work
    /// done.
    #[inline(always)]
    pub fn push_outliers(&self, simd: impl Simd, sums: &mut [K], keys: [&[K]; 2]) -> usize {
        let mut work = 20 * self.cuts.classes();
        for side in 0..2 {
            for class in 0..self.cuts.classes() {
                for outlier in self.list(side, class)[0] {
                    let sums = &mut sums[outlier.place as usize + 1..];
                    K::lower(simd, sums, keys[1 - side], outlier.key);
                    work += size_of_val(keys[0]) / 12;
                }
            }
        }
        work
    }

    /// Pushes all the other splits that are within the cuts. Returns the work done.
    #[inline(always)]
    pub fn push_lists(&self, simd: impl Simd, sums: &mut [K]) -> usize {
        let ([a, b], classes) = (self.segments, self.cuts.classes());
        a.warm(classes);
        b.warm(classes);
        let mut work = 30 * classes;
        for class in 0..classes {
            let cuts = self.cuts.for_class(class);
            let mut hopeful = self
                .cuts
                .hopeful(simd, class, a.cheapest[class], &b.cheapest);
            if std::ptr::eq(a, b) {
                // The other half would be the same splits again, mirrored.
                hopeful &= u64::MAX << class;
            }
            let list = self.list(0, class)[1];
            for other in Bits(hopeful) {
                work += push_two_lists(sums, list, self.list(1, other)[1], K::ceiling(cuts[other]));
            }
        }
        work
    }
}

/// Pushes the splits with a part in each list whose keys add up to at most `cut`. Returns the work
/// done.
///
/// The lists take turns to give up their cheapest size, which meets what is left of the other. That
/// makes a few long loops, where walking down one list would end in many short ones.
#[inline(always)]
fn push_two_lists<'a, K: Key>(
    sums: &mut [K],
    mut a: &'a [Entry<K>],
    mut b: &'a [Entry<K>],
    cut: K,
) -> usize {
    let mut work = 8;
    while let ([head, rest @ ..], [partner, ..]) = (a, b)
        && head.key + partner.key <= cut
    {
        work += push_list(&mut sums[head.place as usize + 1..], head.key, b, cut);
        (a, b) = (b, rest);
    }
    work
}

/// Pushes the splits of a size with the key `key` and those `partners` that keep the sum within
/// `cut`. Returns the work done.
///
/// Most pushes miss the cache. Taking four for each test of the cut keeps more of them in flight.
#[inline(always)]
pub(super) fn push_list<K: Key>(sums: &mut [K], key: K, partners: &[Entry<K>], cut: K) -> usize {
    let mut push = |partners: &[Entry<K>]| {
        for partner in partners {
            let least = &mut sums[partner.place as usize];
            *least = (key + partner.key).min(*least);
        }
    };
    // As timed, a push for four players takes twice as long as one for five, which misses less.
    let each = 8 / size_of::<K>();
    let (fours, rest) = partners.as_chunks::<4>();
    for (pushed, four) in fours.iter().enumerate() {
        if cut - key < { four[0].key } {
            return 8 + 4 * each * pushed;
        }
        push(four);
    }
    push(rest);
    8 + each * partners.len()
}
