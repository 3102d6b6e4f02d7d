//! Chooses the push method's cuts, which affect its speed and never a row.
//!
//! A low cut leaves many rows with no split within it, and each of those needs a slow search. A
//! high cut makes many needless pushes. So each class of rows is cut a margin above the sum that
//! nearly all its rows have lately been within, and the margin follows the work on the two sides.
//!
//! If a row has `λ` splits within a cut on average, it has none with a chance of about `e^−λ`. So
//! `λ` doubles between the cuts that 90% and 99% of rows meet. That distance is the margin's unit,
//! which makes one margin mean the same for offsets of any magnitude.

use std::array::from_fn;

use super::{
    ranking::{Item, Ranking},
    wave::{ByClass, MOST_CLASSES, Wave, repeated},
};
use crate::{
    memory::{OutOfMemory, collect},
    table::store::{Rows, key::Key},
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

/// For each sum of two classes, a cost: the splits with parts of those classes and a sum of at most
/// that cost are *within the cuts*.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    /// The cuts over and over, so that a sum of classes needs no remainder.
    by_sum: [i32; 2 * MOST_CLASSES],
    classes: usize,
}

impl Cuts {
    #[inline(always)]
    fn new(cuts: &[i32]) -> Cuts {
        Cuts {
            by_sum: repeated(cuts),
            classes: cuts.len(),
        }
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

    /// The lower of two cuts, for every class.
    pub fn min(&self, other: &Cuts) -> Cuts {
        Cuts {
            by_sum: from_fn(|sum| self.by_sum[sum].min(other.by_sum[sum])),
            classes: self.classes,
        }
    }

    /// These cuts, lowered until they admit no split whose parts both cost more than the levels
    /// that `a` and `b` give for their classes.
    #[inline(always)]
    pub fn within(&self, a: &ByClass<i32>, b: &ByClass<i32>) -> Cuts {
        let (mut cuts, b) = (*self.for_class(0), Cuts::new(&b[..self.classes]));
        for (class, a) in a[..self.classes].iter().enumerate() {
            for (cut, b) in cuts.iter_mut().zip(b.for_class(self.classes - class)) {
                *cut = (a + b + 1).min(*cut);
            }
        }
        Cuts::new(&cuts[..self.classes])
    }

    /// For each class of `m`, the greatest sum of keys that is within the cuts whichever split of
    /// `m` it comes from. The classes of the parts add up to that of `m`, or to one less.
    pub fn for_rows<K: Key>(&self) -> ByClass<K> {
        let (same, one_less) = (self.for_class(0), self.for_class(self.classes - 1));
        from_fn(|class| K::ceiling(same[class].min(one_less[class])))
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
    pub fn review<K: Key>(
        &mut self,
        rows: &Rows,
        length: usize,
        wave: Wave,
    ) -> Result<Cuts, OutOfMemory> {
        let (first, keys) = (
            rows.len() - length,
            rows.keys::<K>().run(rows.len() - length),
        );
        // An odd stride takes in every remainder of four.
        let stride = (length / (OBSERVED * wave.classes.max(8))) | 1;
        let observed = (1..length).step_by(stride).map(|place| {
            let cost = rows.codec().best_cost(keys[place]);
            Item::new(place, wave.class(first + place - 1), cost)
        });
        self.observe(&Ranking::new(collect(observed)?)?);
        self.margin.review();
        Ok(self.cuts(wave.classes, 2 * K::LARGEST_COST))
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

    /// No cut is further from 0 than `largest`.
    fn cuts(&self, classes: usize, largest: i32) -> Cuts {
        let margin = self.margin.units * self.unit.unwrap_or(0.0);
        // Under a wave whose length is nearly a small whole number, some classes have had
        // no row.
        let highest = self.levels.into_iter().flatten().fold(f32::MIN, f32::max);
        let cuts: ByClass<i32> = from_fn(|sum| {
            // The splits with this sum of classes serve two classes of rows.
            let served = [sum, (sum + 1) % classes].map(|class| self.levels[class]);
            let level = served.into_iter().flatten().reduce(f32::max);
            ((level.unwrap_or(highest) + margin).floor() as i32).clamp(-largest, largest)
        });
        Cuts::new(&cuts[..classes])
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
            *self = Margin::new(self.units + (ratio / SEARCHING).min(4.0) / 8.0);
        } else if self.segments == PATIENCE {
            let excess = (SEARCHING / 2.0 / ratio).min(4.0).floor();
            *self = Margin::new(self.units - excess / 16.0);
        }
    }
}
