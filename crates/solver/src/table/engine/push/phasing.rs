//! The wave hidden in the costs.
//!
//! The costs look like noise, but they ride on a wave: about 20.8 sizes long for four players under
//! the default rules, and hundreds or thousands for five. Cheap sizes gather at its troughs, so a
//! sum that is common for some rows is out of reach for others. Sorting sizes into *classes* by
//! phase lets each class of rows have a cut of its own.
//!
//! Phases add exactly for any frequency, so a poor estimate slows the engine but changes no row.

use crate::{
    memory::{OutOfMemory, collect},
    table::{
        simd::Simd,
        store::{Rows, key::Key},
    },
};

/// The most classes that a turn of the wave is divided into.
pub(super) const MOST_CLASSES: usize = 32;

/// A value for each class, padded to a fixed length for the vector kernels.
pub(super) type ByClass<T> = [T; MOST_CLASSES];

/// Pads the tables of costs by class. No split with such a part is within any cut.
pub(super) const NO_CLASS: i32 = 1 << 20;

/// A table with the `value` of each of so many `classes`, and then `padding`. Tables are made
/// seldom, so this is kept small and not fast.
#[inline(never)]
pub(super) fn by_class<T: Copy>(
    classes: usize,
    padding: T,
    value: &dyn Fn(usize) -> T,
) -> ByClass<T> {
    let mut table = [padding; MOST_CLASSES];
    // With no bound on its length in sight, the compiler does not unroll the loop.
    for class in 0..classes {
        table[class % MOST_CLASSES] = value(class);
    }
    table
}

/// For each class, the greatest key that costs at most so much.
pub(super) fn ceilings<K: Key>(classes: usize, costs: &ByClass<i32>) -> ByClass<K> {
    by_class(classes, K::default(), &|class| K::ceiling(costs[class]))
}

/// How many of the latest rows each scan covers. A scan tries every wave that makes from
/// [`FEWEST_TURNS`] to 256 turns in them, so the three cover lengths from 2 to 131,072.
const SCANS: [usize; 3] = [1 << 9, 1 << 14, 1 << 19];
const FEWEST_TURNS: u32 = 3;
/// The rows sampled for a scan. The four-player wave stands well clear of the noise in this many.
const SCAN_SAMPLES: usize = 1024;
/// The most rows sampled to refine a frequency: its phase is then good to about 1/50 of a turn.
const FINE_SAMPLES: usize = 8192;
/// Refining ends at this fraction of the spacing of frequencies that the table can tell apart.
const FINENESS: u64 = 16;

/// A wave of more sizes than this is long: it changes little within a tile.
const LONG: u32 = 2048;

/// A frequency, and how finely its phases are told apart.
#[derive(Clone, Copy, Debug)]
pub(in crate::table) struct Phasing {
    /// Turns per size, as a fraction of 2³².
    pub frequency: u32,
    /// How many classes a turn is divided into: from 1 to [`MOST_CLASSES`].
    pub classes: usize,
}

impl Phasing {
    /// The class of size `n`. That of `i + j` is the sum of theirs, or one more, modulo the number
    /// of classes.
    #[inline(always)]
    pub(super) fn class(self, n: usize) -> usize {
        let phase = (n as u32).wrapping_mul(self.frequency);
        // The remainder changes nothing, but spares the tables by class their bounds checks.
        ((u64::from(phase) * self.classes as u64) >> 32) as usize % MOST_CLASSES
    }

    #[inline(always)]
    pub(super) fn is_long(self) -> bool {
        self.classes > 1 && (self.frequency as i32).unsigned_abs() < u32::MAX / LONG
    }
}

/// How many classes pay for a wave that accounts for `share` of the costs' variance. More classes
/// follow the wave more closely, but make more and shorter lists.
fn classes_for(share: f32) -> usize {
    match share {
        0.2.. => MOST_CLASSES,
        0.04.. => 12,
        _ => 1,
    }
}

/// Some of the latest rows, and how far the cost of each is above their mean.
struct Sample {
    sizes: Vec<u32>,
    heights: Vec<i32>,
}

impl Sample {
    /// Takes `count` of the latest `span` rows, at scrambled places that keep step with no wave.
    fn new(rows: &Rows, span: usize, count: usize) -> Result<Sample, OutOfMemory> {
        let span = span.min(rows.len());
        let size = |index: u64| {
            let scrambled = (index * index).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
            let back = (index * span as u64 + ((scrambled * span as u64) >> 32)) / count as u64;
            (rows.len() as u64 - 1 - back) as u32
        };
        let sizes = collect((0..count as u64).map(size))?;
        let mut heights = collect(sizes.iter().map(|&n| rows.cost(n as usize)))?;
        let mean = heights.iter().sum::<i32>() / count as i32;
        heights.iter_mut().for_each(|height| *height -= mean);
        Ok(Sample { sizes, heights })
    }

    /// How strongly the heights follow a wave: the square of a Fourier coefficient, with triangles
    /// for sines.
    #[inline(always)]
    fn strength(&self, frequency: u32) -> i64 {
        let triangle = |phase: u32| (phase as i32 >> 26).abs() - 16;
        let (mut cosine, mut sine) = (0, 0);
        for (size, height) in self.sizes.iter().zip(&self.heights) {
            let phase = size.wrapping_mul(frequency);
            cosine += height * triangle(phase);
            sine += height * triangle(phase.wrapping_add(1 << 30));
        }
        i64::from(cosine).pow(2) + i64::from(sine).pow(2)
    }

    /// The share of the heights' variance that a wave of this `strength` accounts for.
    fn share(&self, strength: i64) -> f32 {
        let squares = self.heights.iter().map(|&height| i64::from(height).pow(2));
        // The mean square of a triangle.
        let triangle = 16.0 * 16.0 / 3.0;
        strength as f32 / (triangle * self.heights.len() as f32 * squares.sum::<i64>() as f32)
    }
}

/// Finds the strongest wave of a packed table in steps. First it scans all frequencies coarsely.
/// Then it doubles the span of rows again and again, and each time halves the uncertainty.
#[derive(Default)]
pub(in crate::table) struct WaveFinder {
    scans: usize,
    /// The best frequency so far, its strength, and its share of the variance.
    frequency: u32,
    strength: i64,
    share: f32,
    /// The span of rows to whose precision the best frequency is known.
    span: u64,
}

impl WaveFinder {
    /// The wave, once it is as exact as `rows` allow.
    pub fn found(&self, rows: &Rows) -> Option<Phasing> {
        let is_exact = self.scans == SCANS.len() && self.span >= rows.len() as u64 * FINENESS;
        is_exact.then(|| Phasing {
            frequency: self.frequency,
            classes: classes_for(self.share),
        })
    }

    /// Takes one step, and says how much work it was.
    pub fn refine(&mut self, simd: impl Simd, rows: &Rows) -> Result<usize, OutOfMemory> {
        let scan = SCANS.get(self.scans);
        let (span, samples) = match scan {
            Some(&span) => (span.min(rows.len()) as u64, SCAN_SAMPLES),
            None => (2 * self.span, FINE_SAMPLES.min(rows.len() / 8)),
        };
        let sample = Sample::new(rows, span.min(rows.len() as u64) as usize, samples)?;
        // Frequencies this far apart differ by a quarter of a turn across the span.
        let quarter = ((1 << 30) / span) as u32;
        let (lowest, spacing, tries) = if scan.is_some() {
            self.scans += 1;
            (4 * FEWEST_TURNS * quarter, 2 * quarter, 512)
        } else {
            self.strength = 0;
            (self.frequency.wrapping_sub(quarter), quarter, 3)
        };
        for frequency in (0..tries).map(|t: u32| lowest.wrapping_add(t.wrapping_mul(spacing))) {
            let strength = simd.enable(
                #[inline(always)]
                || sample.strength(frequency),
            );
            if strength >= self.strength {
                (self.frequency, self.strength, self.span) = (frequency, strength, span);
            }
        }
        self.share = sample.share(self.strength);
        Ok(samples * (20 + tries as usize / 2))
    }
}
