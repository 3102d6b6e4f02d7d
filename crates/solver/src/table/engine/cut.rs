//! Chooses the push method's cuts, which affect its speed and never a row.
//!
//! Each class of rows is cut a margin above the sum that nearly all its rows have lately been
//! within. A margin greater by one makes about a third more pushes and leaves several times fewer
//! rows to be searched. The total is least when searching takes a fraction of the time that pushing does.

use super::{
    histogram::{Histogram, PARTS},
    wave::{CLASSES, Wave},
};
use crate::table::{
    TableError,
    store::{Rows, key},
};

/// One row in this many is observed.
const OBSERVED: usize = 16;
/// How many 1024ths of a class count as nearly all.
const NEARLY_ALL: u32 = 1021;
/// The margin narrows only on the evidence of this many segments, since searches are few.
const PATIENCE: usize = 4;
/// Old observations lose half their weight after this many segments.
const MEMORY: usize = 32;

pub(super) struct Cuts {
    /// At `a + b`, the cut for the splits with parts of the classes `a` and `b`: every one whose
    /// costs add up to at most this is pushed.
    by_parts: [i32; 2 * CLASSES],
    /// For each class of `m`, the sums of keys for which an open row `m + 1` has seen all rivals.
    pub certain: [i32; CLASSES],
    /// The best sums of the observed rows.
    observed: Histogram,
    reviews: usize,
    pub margin: Margin,
}

impl Cuts {
    /// Cuts under which nothing is pushed, until their first review.
    pub fn new(margin: Margin) -> Result<Cuts, TableError> {
        Ok(Cuts {
            by_parts: [4 * -key::LARGEST_DIGIT; 2 * CLASSES],
            certain: [i32::MIN; CLASSES],
            observed: Histogram::new()?,
            reviews: 0,
            margin,
        })
    }

    pub fn are_set(&self) -> bool {
        self.reviews > 0
    }

    /// The cuts for a part of `class`, by the class of the other part.
    #[inline(always)]
    pub fn for_class(&self, class: usize) -> &[i32; CLASSES] {
        self.by_parts[class..]
            .first_chunk()
            .expect("the cuts go round twice")
    }

    /// Sets the cuts for the next segment from the last, which has `length` rows. None is above
    /// `highest`.
    pub fn review(&mut self, rows: &Rows, length: usize, wave: Wave, highest: i32) {
        if self.reviews.is_multiple_of(MEMORY) {
            self.observed.halve();
        }
        let first = rows.len() - length / if self.are_set() { OBSERVED } else { 2 };
        for (m, &key) in (first - 1..).zip(rows.keys().run(first)) {
            *self
                .observed
                .count(wave.class(m), key::cost(rows.codec().before(key))) += 1;
        }
        self.reviews += 1;
        self.margin.review();

        let levels: [_; CLASSES] =
            std::array::from_fn(|class| self.observed.quantile(class, NEARLY_ALL));
        // Under a wave whose length is nearly a small whole number, some classes have had no row.
        let usual = levels.into_iter().flatten().max().unwrap_or(0);
        let old = self.by_parts;
        for (sum, cut) in self.by_parts.iter_mut().enumerate() {
            let level = levels[sum % CLASSES]
                .max(levels[(sum + 1) % CLASSES])
                .unwrap_or(usual);
            *cut = highest.min((level + self.margin.parts).div_euclid(PARTS));
        }
        // A row is served by two sums of classes, and under both the old cuts and the new.
        let lower = |sum: usize| old[sum].min(self.by_parts[sum]);
        for (class, certain) in self.certain.iter_mut().enumerate() {
            *certain = key::ceiling(lower(class).min(lower(class + CLASSES - 1)));
        }
    }
}

/// Balances the work of pushing against that of searching.
#[derive(Clone, Copy)]
pub(super) struct Margin {
    /// The margin, in [`PARTS`].
    parts: i32,
    /// The work spent on pushing since the margin was last judged.
    pub pushing: usize,
    /// The same for the rows that were left above their cut.
    pub searching: usize,
    segments: usize,
}

impl Margin {
    pub const FIRST: Margin = Margin::new(PARTS);

    const fn new(parts: i32) -> Margin {
        Margin {
            parts,
            pushing: 0,
            searching: 0,
            segments: 0,
        }
    }

    /// Moves the margin, if need be, at the end of a segment.
    fn review(&mut self) {
        self.segments += 1;
        // Judging as if the segments to come will need no search lets a bad margin widen at once.
        if self.searching / PATIENCE > self.pushing / self.segments / 2 {
            *self = Margin::new(self.parts + PARTS / 4);
        } else if self.segments == PATIENCE {
            *self =
                Margin::new(self.parts - PARTS / 8 * i32::from(self.searching < self.pushing / 4));
        }
    }
}
