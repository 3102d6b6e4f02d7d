//! The Fourier transform of a stretch of sizes, and its peaks.

use std::{f64::consts::TAU, ops::Range, sync::Arc};

use rustfft::{
    Fft,
    FftDirection::Forward,
    algorithm::{
        Radix4,
        butterflies::{Butterfly1, Butterfly2},
    },
    num_complex::{Complex32, Complex64},
};

use crate::memory::{self, OutOfMemory};

/// The most points in one transform: some tens of milliseconds, which cannot be cut short.
pub(super) const POINTS: usize = 1 << 19;
/// Fewer turns than this cannot be told from a bend in the trend.
pub(super) const FEWEST_TURNS: f64 = 2.5;
/// How many times the median around it a peak must reach to stand clear. In white noise one
/// frequency in 2^(6²) does, which is one transform in 200,000.
const CLEARANCE: f32 = 6.0;
/// The frequencies on each side of a peak, in turns, from which that median is taken.
const NEIGHBOURS: f64 = 100.0;

/// The unit vector that is turned back by `turns`.
pub(super) fn unwind(turns: f64) -> Complex64 {
    Complex64::cis(-TAU * turns.fract())
}

/// The transform of `values`, padded with zeros to a power of two.
pub(super) fn transform(mut values: Vec<Complex32>) -> Result<Vec<Complex32>, OutOfMemory> {
    let (len, zero) = (values.len().next_power_of_two(), Complex32::ZERO);
    let padding = len - values.len();
    memory::reserve_exact(&mut values, padding)?;
    values.resize(len, zero);
    let mut out = memory::filled(len, zero)?;
    // The plan takes as much again, and would abort if that were refused.
    drop(memory::filled(2 * len, zero)?);
    // The larger bases that `Radix4::new` picks would add 14 kB to the WebAssembly.
    let base: Arc<dyn Fft<f32>> = match len.ilog2() % 2 {
        0 => Arc::new(Butterfly1::new(Forward)),
        _ => Arc::new(Butterfly2::new(Forward)),
    };
    Radix4::new_with_base(len.ilog2() / 2, base).process_outofplace_with_scratch(
        &mut values,
        &mut out,
        &mut [],
    );
    Ok(out)
}

/// The Hann window, from 0 to 1, scaled to a mean of 1. Fading the sizes in and out keeps a strong
/// wave from leaking over its neighbours.
pub(super) fn window(place: f64) -> f32 {
    (1.0 - (TAU * place).cos()) as f32
}

/// A straight line through the offsets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trend {
    pub middle: f64,
    pub mean: f64,
    pub slope: f64,
}

impl Trend {
    /// The line of least squares, as a function of the index.
    pub fn fit(values: &[f32]) -> Trend {
        let count = values.len() as f64;
        let middle = (count - 1.0) / 2.0;
        let (mut sum, mut moment) = (0.0, 0.0);
        for (index, &value) in values.iter().enumerate() {
            sum += f64::from(value);
            moment += f64::from(value) * (index as f64 - middle);
        }
        Trend {
            middle,
            mean: sum / count,
            slope: 12.0 * moment / (count * (count * count - 1.0)),
        }
    }

    pub fn at(self, index: f64) -> f64 {
        self.mean + self.slope * (index - self.middle)
    }
}

/// A local maximum of a transform. Frequencies are in turns a size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub frequency: f64,
    /// How far off the frequency may be.
    pub doubt: f64,
    pub amplitude: f32,
    pub is_clear: bool,
}

/// The amplitude at each of a set of evenly spaced frequencies, from 0.
#[derive(Debug)]
pub(super) struct Amplitudes {
    values: Vec<f32>,
    spacing: f64,
    /// The frequency that makes one turn over the sizes read.
    one_turn: f64,
    /// The frequencies for which this transform is consulted.
    band: Range<f64>,
}

impl Amplitudes {
    /// Transforms `means`, each of which is the mean offset of `stride` sizes.
    pub fn new(means: &[f32], stride: u64, band: Range<f64>) -> Result<Amplitudes, OutOfMemory> {
        let (trend, count) = (Trend::fit(means), means.len() as f64);
        // The window is followed by rotation, since a cosine for each point would take longer.
        let (mut place, step) = (unwind(0.5 / count), unwind(1.0 / count));
        let mut windowed = |index: usize| {
            let weight = 1.0 - place.re;
            place *= step;
            let distance = |&mean: &f32| f64::from(mean) - trend.at(index as f64);
            (weight * means.get(index).map_or(0.0, distance)) as f32
        };
        // The values are real, so a transform of half the length takes them in pairs.
        let pair = |index| Complex32::new(windowed(2 * index), windowed(2 * index + 1));
        let sums = transform(memory::collect((0..means.len().div_ceil(2)).map(pair))?)?;
        let half = sums.len();
        let (mut turn, step) = (Complex64::ONE, unwind(0.5 / half as f64));
        let amplitude = |index: usize| {
            let (sum, mirror) = (sums[index % half], sums[(half - index) % half].conj());
            // These are twice the transforms of the even values and of the odd ones.
            let (even, odd) = (sum + mirror, (mirror - sum) * Complex32::I);
            let whole = even + odd * Complex32::new(turn.re as f32, turn.im as f32);
            turn *= step;
            whole.norm_sqr().sqrt() / count as f32
        };
        let mut values = memory::collect((0..half + 1).map(amplitude))?;
        // Any other frequency shares its wave with its negative. The highest is its own.
        values[half] /= 2.0;
        Ok(Amplitudes {
            values,
            spacing: 1.0 / (2 * half as u64 * stride) as f64,
            one_turn: 1.0 / (means.len() as u64 * stride) as f64,
            band,
        })
    }

    /// The amplitudes from the frequency nearest to `low` to the one nearest to `high`.
    fn between(&self, low: f64, high: f64) -> &[f32] {
        let index = |f: f64| ((f / self.spacing).round() as usize).min(self.values.len() - 1);
        &self.values[index(low)..=index(high)]
    }

    /// The greatest amplitude from `low` to `high`, or 0 if those are outside the band.
    pub fn greatest(&self, low: f64, high: f64) -> f32 {
        let (low, high) = (low.max(self.band.start), high.min(self.band.end));
        if low > high {
            return 0.0;
        }
        self.between(low, high).iter().copied().fold(0.0, f32::max)
    }

    /// Adds the peaks in the band to `top`, which keeps the `most` highest in descending order.
    /// Of peaks that lie within a hundredth of each other, only the highest counts.
    pub fn add_peaks(&self, top: &mut Vec<Candidate>, most: usize) {
        for (index, &amplitude) in self.values.iter().enumerate() {
            let frequency = index as f64 * self.spacing;
            let to_beat = top.get(most - 1).map_or(0.0, |held| held.amplitude);
            if amplitude <= to_beat || !self.band.contains(&frequency) {
                continue;
            }
            let reach = (frequency / 100.0).max(self.one_turn);
            let mut around = self.between(frequency - reach, frequency + reach).iter();
            let near = self.between(frequency - self.spacing, frequency + self.spacing);
            if near
                .iter()
                .chain(&mut around)
                .all(|&other| other <= amplitude)
            {
                // Within a turn of the highest frequency, a wave merges with its own negative.
                let is_shortest = 0.5 - frequency < self.one_turn;
                let candidate = Candidate {
                    frequency: if is_shortest { 0.5 } else { frequency },
                    doubt: self.one_turn,
                    amplitude,
                    is_clear: self.is_clear(frequency, amplitude),
                };
                let place = top.partition_point(|held| held.amplitude >= amplitude);
                top.insert(place, candidate);
                top.truncate(most);
            }
        }
    }

    /// Whether a peak rises far above the frequencies around it. Noise that wanders is strongest
    /// in its slowest waves, so the peak must also be twice as high as those somewhat slower.
    fn is_clear(&self, frequency: f64, amplitude: f32) -> bool {
        let reach = NEIGHBOURS * self.one_turn;
        let around = self.between(frequency - reach, frequency + reach);
        let low = around
            .iter()
            .filter(|&&other| CLEARANCE * other < amplitude);
        let slower = self.between(frequency / 3.0, frequency / 2.0);
        let is_highest = frequency > reach || slower.iter().all(|&other| 2.0 * other < amplitude);
        2 * low.count() > around.len() && is_highest
    }
}
