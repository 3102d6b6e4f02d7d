//! The short wave hidden in the costs of four players.
//!
//! The costs look like noise, but they ride on a wave: about 20.8 sizes long under the default
//! rules. Cheap sizes gather at its troughs, so a sum that is common for some rows is rare for
//! others. Sorting sizes into classes by phase lets each class of rows have its own cut.
//!
//! Phases add exactly for any frequency, so a poor estimate slows the engine but changes no row.

use crate::table::store::{Column, key};

/// How many classes a turn of the wave is divided into.
pub(super) const CLASSES: usize = 16;
/// The rows on which every frequency is tried. The default rules' wave stands clear of their noise.
const FIRST_LOOK: usize = 512;
/// A long span of rows is judged by this many evenly spread stretches, each as long as the first look.
const STRETCHES: usize = 128;
/// The search ends at this fraction of the spacing that the whole table can tell apart.
const FINENESS: u64 = 16;

/// A frequency, in turns per size, as a fraction of 2³².
#[derive(Clone, Copy, Default)]
pub(super) struct Wave(u32);

impl Wave {
    /// The class of size `n`. That of `i + j` is the sum of theirs, or one more, modulo [`CLASSES`].
    #[inline(always)]
    pub fn class(self, n: usize) -> usize {
        ((n as u32).wrapping_mul(self.0) >> (32 - CLASSES.ilog2())) as usize
    }

    /// How strongly the costs of the latest `span` rows follow this wave: the square of a Fourier
    /// coefficient, with triangles for sines.
    fn strength(self, keys: &Column, span: usize, mean: i32) -> i64 {
        let triangle = |phase: u32| (phase as i32 >> 26).abs() - 16;
        let (length, mut cosine, mut sine) = (FIRST_LOOK.min(span), 0, 0);
        for first in (keys.len() - span..keys.len()).step_by(length.max(span / STRETCHES)) {
            let (mut phase, mut part_cosine, mut part_sine) =
                ((first as u32).wrapping_mul(self.0), 0, 0);
            for &key in &keys.run(first)[..length] {
                let height = key::cost(key) - mean;
                part_cosine += height * triangle(phase);
                part_sine += height * triangle(phase.wrapping_add(1 << 30));
                phase = phase.wrapping_add(self.0);
            }
            cosine += i64::from(part_cosine);
            sine += i64::from(part_sine);
        }
        cosine * cosine + sine * sine
    }
}

/// Finds the strongest wave in steps: coarsely on a few rows, then ever more finely on more. The
/// number of keys must be a power of two.
#[derive(Default)]
pub(super) struct WaveFinder {
    best: Wave,
    /// How many rows the next step would read if there were enough, or 0 before the first.
    span: u64,
    mean: i32,
}

impl WaveFinder {
    /// The wave, once it is as exact as `keys` allow.
    pub fn found(&self, keys: &Column) -> Option<Wave> {
        (self.span > keys.len() as u64 * FINENESS).then_some(self.best)
    }

    /// Takes one step, and says how much work it was.
    pub fn refine(&mut self, keys: &Column) -> usize {
        let is_first = self.span == 0;
        self.span = self.span.max(FIRST_LOOK.min(keys.len()) as u64);
        let span = self.span.min(keys.len() as u64) as usize;
        let spacing = ((1 << 30) / self.span) as u32;
        let (lowest, stride, tries) = if is_first {
            let latest = keys.run(keys.len() - span).iter();
            self.mean = latest.map(|&key| key::cost(key)).sum::<i32>() / span as i32;
            (4 * spacing, 2 * spacing, span)
        } else {
            (self.best.0.wrapping_sub(spacing), spacing, 3)
        };
        let mut strongest = -1;
        for wave in (0..tries as u32).map(|t| Wave(lowest.wrapping_add(t * stride))) {
            let strength = wave.strength(keys, span, self.mean);
            if strength > strongest {
                (self.best, strongest) = (wave, strength);
            }
        }
        self.span *= 2;
        2 * tries * span.min(STRETCHES * FIRST_LOOK)
    }
}
