//! Waves in a table's offsets.
//!
//! The last seat's offsets for four players look like noise, yet ride on a wave whose length is
//! not a whole number of sizes. A wave is an observation about the sizes computed: unlike a period,
//! it proves nothing about the others.
//!
//! ```
//! use number_bomb::{Players, Rules, table::Table, waves};
//!
//! let mut table = Table::new(Rules::new(Players::new(4)?));
//! table.extend(100_000)?;
//! let wave = waves::strongest(&table, 100_000)?.unwrap();
//! assert!((wave.length - 20.8).abs() < 0.01);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The search reads the second half of the sizes, where the start has been forgotten, and takes
//! out their trend. A Fourier transform then names the highest peaks (`coarse`), and each peak is
//! measured on all of those sizes, far more finely than the transform's spacing (`fine`). Where
//! the sizes prove a period, its waves are worked out exactly instead (`harmonics`).

mod coarse;
mod fine;
mod harmonics;
mod search;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use search::{Peak, Spectrum, WaveSearch};

use crate::{
    job::Job,
    table::{Table, TableError},
};

/// A sine wave in the last seat's offsets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Wave {
    /// How many sizes one turn takes.
    pub length: f64,
    /// How far it moves the offset to either side.
    pub amplitude: f64,
}

impl Wave {
    /// How many decimals of the length mean something, if it was measured on `sizes` sizes. A
    /// change in the last one moves the wave's far end by a twentieth of a turn at most.
    pub fn decimals(self, sizes: u64) -> usize {
        let one_turn = self.length.powi(2) / sizes as f64;
        ((20.0 / one_turn).log10().ceil() as usize).min(6)
    }
}

/// The strongest wave that stands clear of the noise, over the second half of the sizes up to
/// `n`, or up to the table's reach if `n` is not covered. If those sizes prove a period, the wave
/// makes a whole number of turns in it. A [`WaveSearch`] finds it in steps.
///
/// # Errors
///
/// [`TableError::OutOfMemory`], if the 20 MB or so of the transform are refused.
pub fn strongest(table: &Table, n: u64) -> Result<Option<Wave>, TableError> {
    let mut search = WaveSearch::new(table, n);
    search.over(table).finish()?;
    Ok(search.spectrum(0).wave)
}
