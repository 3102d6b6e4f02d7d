//! The waves of a table that repeats.
//!
//! Offsets with a period are exactly a sum of *harmonics*: waves that make a whole number of turns
//! in one period. There is no noise and no length to estimate, so each is summed from one period.

use std::ops::Range;

use rustfft::num_complex::Complex64;

use super::{
    Peak, Wave,
    coarse::unwind,
    search::{CHUNK, LEAST_SHARE},
};
use crate::{
    job::{Budget, Progress},
    memory::{self, OutOfMemory},
};

/// A harmonic with less of the variance than this is only the rounding of its sum.
const ROUNDING: f64 = 1e-20;
/// A length that no shorter decimal gives exactly is shown with this many.
const MOST_DECIMALS: usize = 3;

#[derive(Debug)]
pub(super) struct Harmonics {
    /// The sizes of one period.
    sizes: Range<u64>,
    /// Their offsets, once read.
    offsets: Vec<f64>,
    /// The amplitude of the wave that makes one turn in a period, of the one that makes two, and so on.
    amplitudes: Vec<f64>,
}

impl Harmonics {
    pub fn new(sizes: Range<u64>) -> Harmonics {
        Harmonics {
            sizes,
            offsets: Vec::new(),
            amplitudes: Vec::new(),
        }
    }

    pub fn period(&self) -> usize {
        (self.sizes.end - self.sizes.start) as usize
    }

    /// Reads some offsets, which come multiplied by `scale`, or else measures one more harmonic.
    pub fn step(
        &mut self,
        read: &dyn Fn(u64, &mut [i32]),
        scale: f64,
        budget: &mut Budget,
    ) -> Result<Progress, OutOfMemory> {
        let (period, turns) = (self.period(), self.amplitudes.len() + 1);
        budget.spend(4 * period);
        if self.offsets.len() < period {
            let scaled = &mut [0; CHUNK][..(period - self.offsets.len()).min(CHUNK)];
            memory::reserve(&mut self.offsets, scaled.len())?;
            read(self.sizes.start + self.offsets.len() as u64, scaled);
            (self.offsets).extend(scaled.iter().map(|&offset| f64::from(offset) / scale));
        } else if 2 * turns <= period {
            let turn = unwind(turns as f64 / period as f64);
            let sum =
                (self.offsets.iter()).fold(Complex64::ZERO, |sum, offset| sum * turn + offset);
            // Any other frequency shares its wave with its negative. The highest is its own.
            let copies = if 2 * turns == period { 1.0 } else { 2.0 };
            let amplitude = copies * sum.norm_sqr().sqrt() / period as f64;
            memory::push(&mut self.amplitudes, amplitude)?;
        } else {
            return Ok(Progress::Done);
        }
        Ok(Progress::Running(
            2.0 * self.amplitudes.len() as f64 / period as f64,
        ))
    }

    /// The greatest amplitude among the frequencies from `low` to `high`, in turns a size.
    pub fn greatest(&self, low: f64, high: f64) -> f32 {
        let frequency = |turns: usize| turns as f64 / self.period() as f64;
        (1..)
            .zip(&self.amplitudes)
            .filter(|&(turns, _)| (low..=high).contains(&frequency(turns)))
            .fold(0.0, |most, (_, &amplitude)| most.max(amplitude as f32))
    }

    /// The `most` highest harmonics, highest first, and of equal ones the longest.
    pub fn peaks(&self, most: usize) -> Vec<Peak> {
        let period = self.period();
        let power = |(turns, amplitude): (usize, &f64)| {
            amplitude.powi(2) / if 2 * turns == period { 1.0 } else { 2.0 }
        };
        let variance: f64 = (1..).zip(&self.amplitudes).map(power).sum();
        let mut peaks: Vec<Peak> = Vec::new();
        for harmonic @ (turns, &amplitude) in (1..).zip(&self.amplitudes) {
            if power(harmonic) <= ROUNDING * (1.0 + variance) {
                continue;
            }
            let length = period as f64 / turns as f64;
            let is_exact =
                |&decimals: &usize| (period * 10usize.pow(decimals as u32)).is_multiple_of(turns);
            let peak = Peak {
                wave: Wave { length, amplitude },
                is_clear: power(harmonic) >= LEAST_SHARE * variance,
                decimals: (0..MOST_DECIMALS).find(is_exact).unwrap_or(MOST_DECIMALS),
            };
            // Compared in fewer bits, so that rounding does not rank equal ones.
            let place =
                peaks.partition_point(|held| held.wave.amplitude as f32 >= amplitude as f32);
            peaks.insert(place, peak);
            peaks.truncate(most);
        }
        peaks
    }
}
