//! Measures one wave precisely.
//!
//! The offsets are multiplied by a wave of roughly the right frequency and summed in blocks. If the
//! frequency were exact, every block's sum would point the same way. As it is they turn slowly, and
//! the rate of that turning, found from the few sums alone, is the error.

use rustfft::num_complex::{Complex32, Complex64};

use super::{
    Wave,
    coarse::{Candidate, POINTS, transform, unwind},
};
use crate::{
    memory::{self, OutOfMemory},
    table::bulk::dot,
};

#[derive(Debug)]
pub(super) struct Tuner {
    pub candidate: Candidate,
    /// The rough wave over one block.
    cosines: Vec<f32>,
    sines: Vec<f32>,
    sums: Vec<Complex32>,
}

impl Tuner {
    /// A tuner for `blocks` blocks of `block` sizes, which must span much less than a turn of the
    /// candidate's doubt.
    pub fn new(candidate: Candidate, block: usize, blocks: usize) -> Result<Tuner, OutOfMemory> {
        let wave = (0..block).map(|index| unwind(index as f64 * candidate.frequency));
        let mut sums = Vec::new();
        memory::reserve_exact(&mut sums, blocks)?;
        Ok(Tuner {
            candidate,
            cosines: memory::collect(wave.clone().map(|z| z.re as f32))?,
            sines: memory::collect(wave.map(|z| z.im as f32))?,
            sums,
        })
    }

    /// Adds the next block of offsets, from which the trend has been taken.
    pub fn add(&mut self, block: &[f32], weight: f32) {
        let start = (self.sums.len() * self.cosines.len()) as f64;
        let turn = unwind(start * self.candidate.frequency);
        let sum = Complex32::new(dot(block, &self.cosines), dot(block, &self.sines));
        self.sums
            .push(weight * sum * Complex32::new(turn.re as f32, turn.im as f32));
    }

    /// The wave near the candidate that fits the `count` offsets best.
    pub fn wave(&self, count: u64) -> Result<Wave, OutOfMemory> {
        let block = self.cosines.len() as f64;
        let Candidate {
            frequency, doubt, ..
        } = self.candidate;
        if frequency == 0.5 {
            // The shortest wave there is meets its own negative, and has no neighbour beyond.
            let amplitude = self.strength(0.0) / count as f64;
            return Ok(Wave {
                length: 2.0,
                amplitude,
            });
        }

        // A padded transform of the sums finds the right peak, in turns a block.
        let len = (4 * self.sums.len()).next_power_of_two().min(POINTS);
        let mut padded = memory::filled(len, Complex32::ZERO)?;
        padded.iter_mut().zip(&self.sums).for_each(|(a, b)| *a = *b);
        let spectrum = transform(padded)?;
        let reach = (doubt * block * len as f64).ceil() as isize;
        let power = |index: &isize| spectrum[index.rem_euclid(len as isize) as usize].norm_sqr();
        let peak = (-reach..=reach).max_by(|a, b| power(a).total_cmp(&power(b)));

        // Then climb it in ever smaller steps.
        let (mut rate, mut step) = (peak.unwrap_or(0) as f64 / len as f64, 1.0 / len as f64);
        let mut best = self.strength(rate);
        for _ in 0..20 {
            step /= 2.0;
            for tried in [rate - step, rate + step] {
                let strength = self.strength(tried);
                if strength > best {
                    (rate, best) = (tried, strength);
                }
            }
        }
        Ok(Wave {
            length: (1.0 / (frequency + rate / block)).max(2.0),
            amplitude: 2.0 * best / count as f64,
        })
    }

    /// The length of the sum of all blocks, once each is turned back by `rate` more than the last.
    fn strength(&self, rate: f64) -> f64 {
        let turn = unwind(rate);
        let total = (self.sums.iter().rev()).fold(Complex64::ZERO, |total, sum| {
            total * turn + Complex64::new(sum.re.into(), sum.im.into())
        });
        total.norm_sqr().sqrt()
    }
}
