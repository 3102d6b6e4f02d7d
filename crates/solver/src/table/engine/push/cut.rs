//! Chooses the push method's cuts, which affect its speed and never a row.
//!
//! A low cut leaves many rows with no split within it, and each of those needs a slow search. A
//! high cut makes many needless pushes. So each class of rows is cut a margin above the sum that
//! nearly all its rows have lately been within, and the margin follows the work on the two sides.
//!
//! If a row has `λ` splits within a cut on average, it has none with a chance of about `e^−λ`. So
//! `λ` doubles between the cuts that 90% and 99% of rows meet. That distance is the margin's unit,
//! which makes one margin mean the same for offsets of any magnitude.

use super::{
    phasing::{ByClass, MOST_CLASSES, Phasing, by_class},
    ranking::{Item, Ranking},
};
use crate::{
    memory::{OutOfMemory, collect},
    table::{simd::Simd, store::Rows},
};

/// About this many rows of each class are observed in a segment: five above the 99% level.
const OBSERVED: usize = 512;
/// The weight of the last segment in the forecast. More would be noisy, and less would lag behind a
/// wave whose frequency is slightly off.
const NEWEST_WEIGHT: f32 = 0.3;
/// The margin narrows only on the evidence of this many segments, since searches are few.
const PATIENCE: usize = 4;
/// The margin keeps the work of searching between half of this share of pushing's, and all of it.
const SEARCHING: f32 = 0.4;
/// The widest margin, in units. Under some tie orders a few rows lie far above all others, and a
/// margin that chased them would multiply the pushes and save no search.
const WIDEST: f32 = 2.0;

/// For each sum of two classes, a cost: the splits with parts of those classes and a sum of at most
/// that cost are *within the cuts*.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    /// The cuts over and over, so that a sum of classes needs no remainder.
    by_sum: [i32; 2 * MOST_CLASSES],
    classes: usize,
}

impl Cuts {
    #[inline(never)]
    fn new(classes: usize, cut: &dyn Fn(usize) -> i32) -> Cuts {
        let (cuts, mut by_sum) = (by_class(classes, 0, cut), [0; 2 * MOST_CLASSES]);
        for turn in by_sum.chunks_mut(classes) {
            turn.copy_from_slice(&cuts[..turn.len()]);
        }
        Cuts { by_sum, classes }
    }

    pub fn classes(&self) -> usize {
        self.classes
    }

    /// The cuts for a part of `class`, by the class of the other part.
    #[inline(always)]
    pub fn for_class(&self, class: usize) -> &ByClass<i32> {
        let cuts = self.by_sum[class..].first_chunk();
        cuts.expect("the cuts go round twice")
    }

    /// A bit for each class whose size of the cost in `partners` makes a split within the cuts with
    /// a size of this `class` and `cost`.
    #[inline(always)]
    pub fn hopeful(
        &self,
        simd: impl Simd,
        class: usize,
        cost: i32,
        partners: &ByClass<i32>,
    ) -> u64 {
        let (cuts, partners) = (
            self.for_class(class).as_chunks::<16>().0,
            partners.as_chunks().0,
        );
        let lower = simd.sums_at_most(&partners[0], cost, &cuts[0]);
        if self.classes <= 16 {
            return lower;
        }
        lower | simd.sums_at_most(&partners[1], cost, &cuts[1]) << 16
    }

    /// For each class, the most that a size may cost for any class to be [hopeful](Cuts::hopeful).
    pub fn max_costs(&self, partners: &ByClass<i32>) -> ByClass<i32> {
        by_class(self.classes, 0, &|class| {
            let pairs = self.for_class(class).iter().zip(&partners[..self.classes]);
            pairs
                .map(|(cut, partner)| cut - partner)
                .fold(i32::MIN, i32::max)
        })
    }

    /// The lower of two cuts, for every class.
    pub fn min(&self, other: &Cuts) -> Cuts {
        Cuts::new(self.classes, &|sum| self.by_sum[sum].min(other.by_sum[sum]))
    }

    /// These cuts, lowered until they admit no split whose parts both cost more than the levels
    /// that `a` and `b` give for their classes.
    pub fn within(&self, a: &ByClass<i32>, b: &ByClass<i32>) -> Cuts {
        Cuts::new(self.classes, &|sum| {
            // As one part's class goes up from 0, the other's goes down from `sum`, and round.
            let partners = b[..=sum].iter().rev().chain(b[..self.classes].iter().rev());
            let limits = a[..self.classes]
                .iter()
                .zip(partners)
                .map(|(a, b)| a + b + 1);
            limits.fold(self.by_sum[sum], i32::min)
        })
    }

    /// For each class of `m`, the greatest cost that is within the cuts whichever split of `m` it
    /// comes from. The classes of the parts add up to that of `m`, or to one less.
    pub fn for_rows(&self) -> ByClass<i32> {
        let one_less = |class| self.by_sum[class + self.classes - 1];
        by_class(self.classes, 0, &|class| {
            self.by_sum[class].min(one_less(class))
        })
    }
}

/// What the best sums of recent rows have been, and so what the next are likely to be.
pub(super) struct Forecast {
    /// For each class that has had a row, the cost that 99% of its best sums are within.
    levels: ByClass<Option<f32>>,
    /// How far that is above the cost that 90% are within, on average.
    unit: Option<f32>,
    pub margin: Margin,
}

impl Forecast {
    pub fn new(margin: Margin) -> Forecast {
        Forecast {
            levels: [None; MOST_CLASSES],
            unit: None,
            margin,
        }
    }

    /// Takes in the last segment, which has `length` rows, and returns the cuts to use from now on.
    /// None is further from 0 than `largest`.
    pub fn review(
        &mut self,
        rows: &Rows,
        length: usize,
        phasing: Phasing,
        largest: i32,
    ) -> Result<Cuts, OutOfMemory> {
        let first = rows.len() - length;
        // An odd stride takes in every remainder of four.
        let stride = (length / (OBSERVED * phasing.classes.max(8))) | 1;
        let observed = (1..length).step_by(stride).map(|place| {
            let cost = rows.best_cost(first + place);
            Item::new(place, phasing.class(first + place - 1), cost)
        });
        self.observe(&Ranking::new(collect(observed)?)?);
        self.margin.review();
        Ok(self.cuts(phasing.classes, largest))
    }

    fn observe(&mut self, sums: &Ranking) {
        let blend = |old: Option<f32>, new: f32| {
            Some(old.map_or(new, |old| old + (new - old) * NEWEST_WEIGHT))
        };
        let (mut gaps, mut classes) = (0.0, 0.0);
        for (class, level) in self.levels.iter_mut().enumerate() {
            if let Some((high, low)) = sums.quantile(class, 0.99).zip(sums.quantile(class, 0.9)) {
                *level = blend(*level, high);
                (gaps, classes) = (gaps + high - low, classes + 1.0);
            }
        }
        self.unit = blend(self.unit, gaps / classes);
    }

    fn cuts(&self, classes: usize, largest: i32) -> Cuts {
        let margin = self.margin.units * self.unit.unwrap_or(0.0);
        // Under a wave whose length is nearly a small whole number, some classes have had
        // no row.
        let highest = self.levels[..classes]
            .iter()
            .flatten()
            .copied()
            .fold(f32::MIN, f32::max);
        Cuts::new(classes, &|sum| {
            // The splits with this sum of classes serve two classes of rows.
            let served = [sum, (sum + 1) % classes].map(|class| self.levels[class]);
            let level = served.into_iter().flatten().reduce(f32::max);
            ((level.unwrap_or(highest) + margin).floor() as i32).clamp(-largest, largest)
        })
    }
}

/// Balances the work of pushing against that of searching.
#[derive(Clone, Copy)]
pub(in crate::table) struct Margin {
    units: f32,
    /// The work that the main thread has spent on pushing since the margin was last judged. Only
    /// that thread searches, so the more its helpers push, the wider the margin that pays.
    pub(super) pushing: usize,
    /// The same for the rows that were left above their cut.
    pub(super) searching: usize,
    segments: usize,
}

impl Default for Margin {
    /// About nine splits within the cuts for each row.
    fn default() -> Margin {
        Margin::new(1.0)
    }
}

impl Margin {
    fn new(units: f32) -> Margin {
        Margin {
            units,
            pushing: 0,
            searching: 0,
            segments: 0,
        }
    }

    /// Moves the margin, if need be, at the end of a segment.
    fn review(&mut self) {
        self.segments += 1;
        // Judging as if the segments to come will need no search lets a bad margin widen at once.
        let searching = self.searching as f32 / PATIENCE as f32;
        let ratio = searching / (self.pushing as f32 / self.segments as f32 + 1.0);
        if ratio > SEARCHING {
            *self = Margin::new(WIDEST.min(self.units + (ratio / SEARCHING).min(4.0) / 8.0));
        } else if self.segments == PATIENCE {
            let excess = (SEARCHING / 2.0 / ratio).min(4.0).floor();
            *self = Margin::new(self.units - excess / 16.0);
        }
    }
}
