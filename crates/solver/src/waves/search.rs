//! The search for waves as a job, and what it finds.

use std::ops::Range;

use serde::Serialize;

use super::{
    Wave,
    coarse::{Amplitudes, FEWEST_TURNS, POINTS, Trend, window},
    fine::Tuner,
    harmonics::Harmonics,
};
use crate::{
    job::{self, Budget, Job, Progress},
    memory::{self, OutOfMemory},
    table::{Period, Table, bulk},
};

/// Sizes read at a time, and the longest block of a [`Tuner`].
pub(super) const CHUNK: usize = 4096;
/// How many peaks are measured.
const PEAKS: usize = 6;
/// A wave that accounts for less of the offsets' variance is too faint to speak of, however sharp
/// its peak. The four-player wave accounts for an eighth or more.
pub(super) const LEAST_SHARE: f64 = 0.03;
/// Fewer sizes than this say nothing about the noise.
const FEWEST_SIZES: u64 = 16;
/// Where there are more sizes than a transform has points, waves shorter than this are looked for
/// in the last sizes, and longer ones in averages over all of them.
const LONG_WAVE: f64 = (POINTS / 64) as f64;

/// A wave, which may be no more than the highest of the noise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Peak {
    /// Its length and amplitude.
    pub wave: Wave,
    /// Whether it stands clear of the noise.
    pub is_clear: bool,
    /// How many decimals of its length are worth showing.
    pub decimals: usize,
}

/// How strong the waves of each length are.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Spectrum {
    /// How many sizes were read: the last ones up to `n`.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub sizes: u64,
    /// The longest wave looked for. The shortest is 2.
    pub longest: f64,
    /// The greatest amplitude in each column of a logarithmic axis of lengths, shortest first.
    pub amplitudes: Vec<f32>,
    /// The highest peaks, highest first.
    pub peaks: Vec<Peak>,
    /// The highest of those that stand clear.
    pub wave: Option<Wave>,
}

/// Finds the waves in the last seat's offsets, as a [`Job`].
///
/// ```
/// use number_bomb::job::{Budget, Job};
/// use number_bomb::{Players, Rules, table::Table, waves::WaveSearch};
///
/// let mut table = Table::new(Rules::new(Players::new(4)?));
/// table.extend(100_000)?;
/// let mut search = WaveSearch::new(&table, 100_000);
/// while !search.over(&table).advance(&mut Budget::new(Budget::MILLISECOND))?.is_done() {}
/// assert_eq!(search.spectrum(0).wave.unwrap().length.round(), 21.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct WaveSearch {
    sizes: Range<u64>,
    /// What the offsets that are read have been multiplied by.
    scale: f32,
    stage: Stage,
    /// The next size to read in this stage.
    next: u64,
    /// The mean of each stride of sizes, for the next transform.
    means: Vec<f32>,
    trend: Trend,
    /// The sum of the squared distances from the trend.
    squares: f64,
    transforms: Vec<Amplitudes>,
    tuners: Vec<Tuner>,
    peaks: Vec<Peak>,
    /// Takes the place of every stage, where the sizes prove a period.
    harmonics: Option<Harmonics>,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Transforming all the sizes, in strides if they are too many.
    Whole,
    /// Transforming the last sizes one by one, for the waves that strides would blur.
    Last,
    /// Feeding every size to the tuners.
    Tune,
    /// Reading a peak from each tuner.
    Measure,
}

impl WaveSearch {
    /// A search of the second half of the sizes up to `n`, or up to the table's reach if `n` is
    /// not covered. Where those sizes prove a period, one period says all that more would.
    pub fn new(table: &Table, n: u64) -> WaveSearch {
        let last = table.covered_up_to(n);
        // A table may know more than was asked, which must not change the answer.
        let period = table
            .period()
            .filter(|period| period.last_row_needed() <= last);
        let most = period.map_or(u64::MAX, |_| POINTS as u64);
        let sizes = last + 1 - last.div_ceil(2).min(most)..last + 1;
        WaveSearch {
            harmonics: period.map(|Period { start, period }| Harmonics::new(start..start + period)),
            ..WaveSearch::of(sizes, table.scale())
        }
    }

    pub(super) fn of(sizes: Range<u64>, scale: i32) -> WaveSearch {
        let is_enough = sizes.end - sizes.start >= FEWEST_SIZES;
        WaveSearch {
            stage: if is_enough {
                Stage::Whole
            } else {
                Stage::Measure
            },
            next: sizes.start,
            sizes,
            scale: scale as f32,
            means: Vec::new(),
            trend: Trend::default(),
            squares: 0.0,
            transforms: Vec::new(),
            tuners: Vec::new(),
            peaks: Vec::new(),
            harmonics: None,
        }
    }

    /// The job of completing the search. `table` must still cover the sizes.
    pub fn over(&mut self, table: &Table) -> impl Job<Error = OutOfMemory> {
        let seat = table.rules().players.get() - 1;
        let read = move |first, out: &mut [i32]| table.read_offsets(seat, first, out);
        job::in_pieces(move |budget| self.step(&read, budget))
    }

    fn count(&self) -> u64 {
        self.sizes.end - self.sizes.start
    }

    fn stride(&self) -> u64 {
        self.count().div_ceil(POINTS as u64)
    }

    /// Does a little. `read` fills a slice of at most [`CHUNK`] with scaled offsets from a size on.
    pub(super) fn step(
        &mut self,
        read: &dyn Fn(u64, &mut [i32]),
        budget: &mut Budget,
    ) -> Result<Progress, OutOfMemory> {
        if let Some(harmonics) = &mut self.harmonics {
            return harmonics.step(read, self.scale.into(), budget);
        }
        let (stride, slowest) = (self.stride(), FEWEST_TURNS / self.count() as f64);
        let share = (self.next - self.sizes.start) as f64 / self.count() as f64;
        budget.spend(4 * CHUNK);
        Ok(Progress::Running(match self.stage {
            Stage::Whole => {
                if !self.gather(read, stride)? {
                    return Ok(Progress::Running(0.3 * share));
                }
                self.trend = Trend::fit(&self.means);
                if stride == 1 {
                    self.transform(stride, slowest..1.0, budget)?;
                    self.start_tuning()?;
                } else {
                    self.transform(stride, slowest..1.0 / LONG_WAVE, budget)?;
                    (self.stage, self.next) = (Stage::Last, self.sizes.end - POINTS as u64);
                }
                0.3
            }
            Stage::Last => {
                if self.gather(read, 1)? {
                    self.transform(1, 1.0 / LONG_WAVE..1.0, budget)?;
                    self.start_tuning()?;
                }
                0.3
            }
            Stage::Tune => {
                self.tune(read);
                0.3 + 0.7 * share
            }
            Stage::Measure => {
                let Some(tuner) = self.tuners.last() else {
                    return Ok(Progress::Done);
                };
                let wave = tuner.wave(self.count())?;
                let share = wave.amplitude.powi(2) / 2.0 / (self.squares / self.count() as f64);
                let is_clear = tuner.candidate.is_clear && share >= LEAST_SHARE;
                let place = (self.peaks).partition_point(|p| p.wave.amplitude > wave.amplitude);
                let decimals = wave.decimals(self.count());
                self.peaks.insert(
                    place,
                    Peak {
                        wave,
                        is_clear,
                        decimals,
                    },
                );
                self.tuners.pop();
                budget.spend(Budget::MILLISECOND as usize);
                1.0
            }
        }))
    }

    /// Averages some more whole strides, and says whether there are none left.
    fn gather(&mut self, read: &dyn Fn(u64, &mut [i32]), stride: u64) -> Result<bool, OutOfMemory> {
        let strides = (self.sizes.end - self.next).min(CHUNK as u64) / stride;
        memory::reserve(&mut self.means, strides as usize)?;
        let offsets = &mut [0; CHUNK][..(strides * stride) as usize];
        read(self.next, offsets);
        let divisor = self.scale * stride as f32;
        let mean = |offsets: &[i32]| bulk::sum(offsets) as f32 / divisor;
        self.means.extend(offsets.chunks(stride as usize).map(mean));
        self.next += strides * stride;
        Ok(strides == 0)
    }

    fn transform(
        &mut self,
        stride: u64,
        band: Range<f64>,
        budget: &mut Budget,
    ) -> Result<(), OutOfMemory> {
        self.transforms
            .push(Amplitudes::new(&self.means, stride, band)?);
        budget.spend(50 * self.means.len());
        self.means = Vec::new();
        Ok(())
    }

    /// The sizes in a tuner's block: few enough that a rough wave keeps step throughout one.
    fn block(&self) -> usize {
        (self.count() / 256).clamp(1, CHUNK as u64) as usize
    }

    fn start_tuning(&mut self) -> Result<(), OutOfMemory> {
        let mut top = Vec::new();
        for transform in &self.transforms {
            transform.add_peaks(&mut top, PEAKS);
        }
        let (block, blocks) = (self.block(), self.count().div_ceil(self.block() as u64));
        for candidate in top {
            (self.tuners).push(Tuner::new(candidate, block, blocks as usize)?);
        }
        (self.stage, self.next) = (Stage::Tune, self.sizes.start);
        Ok(())
    }

    fn tune(&mut self, read: &dyn Fn(u64, &mut [i32])) {
        let len = (self.sizes.end - self.next).min(self.block() as u64);
        let scaled = &mut [0; CHUNK][..len as usize];
        read(self.next, scaled);
        // The trend was fitted to the means of strides, each of which stands at its middle.
        let stride = self.stride() as f64;
        let index = ((self.next - self.sizes.start) as f64 + 0.5) / stride - 0.5;
        let (level, slope) = (
            self.trend.at(index) as f32,
            (self.trend.slope / stride) as f32,
        );
        let offsets = &mut [0.0; CHUNK][..len as usize];
        bulk::tilt(scaled, [1.0 / self.scale, -level, -slope], offsets);
        let middle = (self.next - self.sizes.start) as f64 + len as f64 / 2.0;
        let weight = window(middle / self.count() as f64);
        self.squares += f64::from(weight * bulk::dot(offsets, offsets));
        for tuner in &mut self.tuners {
            tuner.add(offsets, weight);
        }
        self.next += len;
        if self.next == self.sizes.end {
            self.stage = Stage::Measure;
        }
    }

    /// What the finished search found, with `columns` amplitudes for a plot.
    pub fn spectrum(&self, columns: usize) -> Spectrum {
        let exact = self.harmonics.as_ref();
        let peaks = exact.map_or_else(|| self.peaks.clone(), |exact| exact.peaks(PEAKS));
        let least = exact.map_or(4, |exact| 2 * exact.period().max(2));
        let longest = (self.count() as f64 / FEWEST_TURNS).max(least as f64);
        let frequency = |column| 0.5 * (2.0 / longest).powf(column as f64 / columns as f64);
        let greatest = |column| {
            let (low, high) = (frequency(column + 1), frequency(column));
            let each = self.transforms.iter().map(|t| t.greatest(low, high));
            each.fold(
                exact.map_or(0.0, |exact| exact.greatest(low, high)),
                f32::max,
            )
        };
        Spectrum {
            sizes: self.count(),
            longest,
            amplitudes: (0..columns).map(greatest).collect(),
            wave: peaks
                .iter()
                .find(|peak| peak.is_clear)
                .map(|peak| peak.wave),
            peaks,
        }
    }
}
