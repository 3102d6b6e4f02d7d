//! Settles the rows of the open segment, one after another.

use super::{
    cut::Cuts,
    near::{Near, RUN},
    phasing::{ByClass, MOST_CLASSES, Phasing, ceilings},
    search::Search,
    segment::Segment,
};
use crate::table::{
    TableError,
    simd::Simd,
    store::{Rows, key::Key},
};

/// The rows that are being pushed into.
pub(super) struct Open<K> {
    /// For the rows of the open segment and the next, the least sum of keys pushed so far. Once a
    /// row is settled, its own key.
    pub sums: Vec<K>,
    near: Near<K>,
    /// For each class of `m`, a row `m + 1` whose sum is at most this has seen all its rivals.
    certain: ByClass<K>,
    search: Search<K>,
    /// Whether that search is of the next row.
    is_searching: bool,
}

/// The work of settling rows, by what it went on.
#[derive(Default)]
pub(super) struct Work {
    pub storing: usize,
    pub pushing: usize,
    pub searching: usize,
}

impl Work {
    pub fn total(&self) -> usize {
        self.storing + self.pushing + self.searching
    }
}

impl<K: Key> Open<K> {
    pub fn new(sums: Vec<K>, near: Near<K>) -> Open<K> {
        Open {
            sums,
            near,
            certain: [K::default(); MOST_CLASSES],
            search: Search::new(),
            is_searching: false,
        }
    }

    /// Drops the first of the two segments of sums, and makes room for another after the second.
    pub fn shift(&mut self) {
        let length = self.sums.len() / 2;
        self.sums.copy_within(length.., 0);
        self.sums[length..].fill(K::UNSETTLED);
    }

    /// Gets ready for a segment whose splits within `pushed` are all in the sums, but for those that
    /// its own rows will take part in. These will be pushed as far as `near`.
    pub fn begin(&mut self, pushed: Cuts, near: Cuts) {
        self.certain = ceilings(pushed.classes(), &pushed.for_rows());
        self.near.set_cuts(near);
    }

    /// Does a little work towards size `last`, which is in the segment after `segments`.
    #[inline(always)]
    pub fn advance(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        (segments, phasing): (&[Segment<K>], Phasing),
        last: usize,
        work: &mut Work,
    ) -> Result<(), TableError> {
        let (length, m) = (self.sums.len() / 2, rows.len() - 1);
        let sum = &mut self.sums[rows.len() & (length - 1)];
        let search = &mut self.search;
        if self.is_searching && search.is_done {
            *sum = search.sum;
        } else if self.is_searching {
            work.searching += simd.enable(
                #[inline(always)]
                || {
                    if phasing.is_long() {
                        search.try_group(simd, rows)
                    } else {
                        search.try_segment(simd, rows, segments, length, phasing)
                    }
                },
            );
            return Ok(());
        } else if *sum > self.certain[phasing.class(m)] {
            search.begin(*sum);
            self.is_searching = true;
            return Ok(());
        }
        if rows.codec().key_after(*sum).is_none() {
            // The row does not fit a key. It widens the table, which ends this method.
            return rows.push_sum((*sum).into());
        }
        self.settle_run(simd, rows, phasing, last, work)?;
        self.is_searching = false;
        Ok(())
    }

    /// Stores the next row, whose sum is the best, and those after it that are certain and fit a
    /// key, as far as the end of a run.
    #[inline(always)]
    fn settle_run(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        phasing: Phasing,
        last: usize,
        work: &mut Work,
    ) -> Result<(), TableError> {
        let (sums, near) = (&mut self.sums[..], &self.near);
        let length = sums.len() / 2;
        let start = rows.len() & (length - 1);
        let base = rows.len() - start;
        let end = (start / RUN * RUN + RUN).min(last + 1 - base);
        rows.reserve_keys::<K>(end - start)?;

        let codec = *rows.codec();
        let mut place = start;
        while let Some(key) = codec.key_after(sums[place]) {
            let class = phasing.class(base + place);
            sums[place] = key;
            place += 1;
            if key <= near.max_key[class] {
                work.pushing += near.push_row(simd, &mut sums[place..], key, class);
            }
            if place == end || sums[place] > self.certain[class] {
                break;
            }
        }
        rows.append_keys(&sums[start..place]);

        if place.is_multiple_of(RUN)
            && let (settled, open) = sums.split_at_mut(place)
            && let Some(run) = settled.last_chunk()
        {
            near.push_run(simd, open, *run);
        }
        work.storing += 8 * (place - start);
        Ok(())
    }
}
