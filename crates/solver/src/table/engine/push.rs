//! The push method, for four players: writes the few good splits into the rows that they serve.
//!
//! Only a handful of each row's splits have costs that add up to no more than a [cut](super::cut).
//! With the table in [segments](super::segment) that list their cheapest sizes first, those splits
//! can be enumerated without touching any other. Segments `a` and `b` serve the rows of segments
//! `a + b` and `a + b + 1`. So before segment `s` is filled, every [pair](super::pairs) with
//! `a + b = s` is pushed, except `(0, s)`, which is pushed as its rows appear.
//!
//! A row whose least sum is within its cut has seen all its rivals. The rare other row is
//! [searched](super::search).

use super::{
    cut::{Cuts, Margin},
    near::{Near, RUN},
    pairs::Pair,
    search::Search,
    segment::{Entry, Segment},
    wave::{CLASSES, Wave},
};
use crate::memory::{filled, reserve};
use crate::table::{
    error::TableError,
    simd::Simd,
    store::{Rows, key},
};

/// Above every sum of two keys.
const UNSETTLED: i32 = 1 << 30;

pub(super) struct Push {
    /// Rows in a segment.
    length: usize,
    wave: Wave,
    /// The complete segments. The open one, which is being filled, comes next.
    segments: Vec<Segment>,
    /// Every complete segment lists all its sizes that cost at most this.
    listed: i32,
    /// For the rows of the open segment and the next, the least sum of keys pushed so far. Once a
    /// row is settled, its own key.
    sums: Vec<i32>,
    /// The classes of drivers, numbered through all segments, that are still to be pushed before
    /// the open segment is filled.
    pending: std::ops::Range<usize>,
    /// The sum of the segment numbers in those pairs.
    served: usize,
    cuts: Cuts,
    near: Near,
    search: Option<Search>,
    spare: Vec<Entry>,
}

impl Push {
    /// Takes over a packed table that holds a whole number of segments of `length` rows.
    pub fn new(length: usize, wave: Wave, margin: Margin) -> Result<Push, TableError> {
        Ok(Push {
            length,
            wave,
            segments: Vec::new(),
            listed: key::LARGEST_DIGIT,
            sums: filled(2 * length, UNSETTLED)?,
            pending: 0..0,
            served: 0,
            cuts: Cuts::new(margin)?,
            near: Near::default(),
            search: None,
            spare: filled(length, Entry::default())?,
        })
    }

    pub fn margin(&self) -> Margin {
        self.cuts.margin
    }

    /// Frees one segment's lists, if any are left: all at once would take too long for a step.
    pub fn free_segment(&mut self) -> bool {
        self.segments.pop().is_some()
    }

    /// Does a little work towards size `last`, and says how much.
    pub fn advance(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        last: usize,
    ) -> Result<usize, TableError> {
        let open = rows.len() >> self.length.ilog2();
        if self.segments.len() < open {
            self.list_segment(simd, rows)?;
            Ok(4 * self.length)
        } else if !self.pending.is_empty() {
            Ok(simd.enable(
                #[inline(always)]
                || self.push_pending(simd, rows),
            ))
        } else if self.served < open {
            self.serve_next(rows);
            Ok(self.length)
        } else if let Some(search) = &mut self.search
            && search.searched <= open
        {
            let (segments, length, wave) = (&self.segments, self.length, self.wave);
            let work = simd.enable(
                #[inline(always)]
                || search.advance(simd, rows, segments, length, wave),
            );
            self.cuts.margin.searching += work;
            Ok(work)
        } else {
            simd.enable(
                #[inline(always)]
                || self.settle_run(simd, rows, last),
            )
        }
    }

    fn list_segment(&mut self, simd: impl Simd, rows: &Rows) -> Result<(), TableError> {
        let first = self.segments.len() * self.length;
        let keys = &rows.keys().run(first)[..self.length];
        if first == 0 {
            self.near = Near::new(Segment::new(simd, keys, 0, self.wave, &mut self.spare)?)?;
        }
        reserve(&mut self.segments, 1)?;
        let segment = Segment::new(simd, keys, first, self.wave, &mut self.spare)?;
        self.listed = self.listed.min(segment.all_listed());
        self.segments.push(segment);
        Ok(())
    }

    /// Moves on to the pairs of segments with the next sum.
    fn serve_next(&mut self, rows: &Rows) {
        let (open, is_first) = (self.segments.len(), !self.cuts.are_set());
        // The cheaper part of every split within a cut must be listed.
        let highest = 2 * self.listed;
        self.cuts.review(rows, self.length, self.wave, highest);
        if is_first {
            // The pairs of the sum before also serve the open segment.
            (self.served, self.pending) = (open - 1, 0..open * CLASSES);
        } else {
            (self.served, self.pending) = (open, CLASSES..open * CLASSES);
            self.sums.copy_within(self.length.., 0);
            self.sums[self.length..].fill(UNSETTLED);
            self.near.set_cuts(&self.cuts);
        }
    }

    /// Pushes the next few classes of drivers, and says how much work that was.
    #[inline(always)]
    fn push_pending(&mut self, simd: impl Simd, rows: &Rows) -> usize {
        let a = self.pending.start / CLASSES;
        let b = self.served - a;
        let pair = Pair {
            drivers: &self.segments[a],
            partners: &self.segments[b],
            partner_keys: &rows.keys().run(b * self.length)[..self.length],
        };
        pair.drivers.warm();
        pair.partners.warm();
        let mut work = 100;
        for class in self.pending.start % CLASSES..CLASSES {
            work += pair.push_class(simd, &mut self.sums, class, self.cuts.for_class(class));
            self.pending.start += 1;
            if work > self.length {
                break;
            }
        }
        self.cuts.margin.pushing += work;
        work
    }

    /// Settles rows to the end of a run, or to the first that needs a search.
    #[inline(always)]
    fn settle_run(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        last: usize,
    ) -> Result<usize, TableError> {
        let (sums, near, cuts) = (&mut self.sums[..], &self.near, &self.cuts);
        let (codec, wave) = (rows.codec(), self.wave);
        let (base, m) = (self.segments.len() * self.length, rows.len() - 1);
        let start = rows.len() - base;
        let end = (start / RUN * RUN + RUN).min(last + 1 - base);
        rows.reserve_keys(end - start)?;

        if let Some(Search { sum, part, .. }) = self.search {
            self.search = None;
            if codec.after(sum).is_none() {
                // The row does not fit a key. It widens the table, which ends this method.
                return rows.push_split(part, m - part).map(|()| 0);
            }
            sums[start] = sum;
        } else if sums[start] > cuts.certain[wave.class(m)] || codec.after(sums[start]).is_none() {
            self.search = Some(Search::new(sums[start]));
            return Ok(0);
        }

        let first = &rows.keys().run(0)[..self.length];
        let (mut place, mut work) = (start, 0);
        while let Some(key) = codec.after(sums[place]) {
            let class = wave.class(base + place);
            sums[place] = key;
            place += 1;
            if key <= near.max_key[class] {
                work += near.push_row(simd, &mut sums[place..], key, cuts.for_class(class), first);
            }
            if place == end || sums[place] > cuts.certain[class] {
                break;
            }
        }
        rows.append_keys(&sums[start..place]);

        if place % RUN == 0
            && let (settled, open) = sums.split_at_mut(place)
            && let Some(run) = settled.last_chunk()
        {
            near.push_run(simd, open, run);
        }
        self.cuts.margin.pushing += work;
        Ok(12 * (place - start) + work)
    }
}
