//! Computes new rows. `docs/algorithm.md` explains the two methods and why they are exact.
//!
//! - [`tiles`] works for any rules. It passes over stretches of splits by their least costs.
//! - [`push`] takes over for four players, whose costs look like noise, so that no stretch is
//!   hopeless but very few pairs are good.
//!
//! That page also says how each tuned constant was chosen.

mod corners;
mod cut;
mod histogram;
mod near;
mod pairs;
mod push;
mod search;
mod segment;
mod tiles;
mod wave;

use super::{
    TableError,
    simd::{Builtin, Path, Simd},
    store::{LONG_PAGE, Rows, key},
};
use crate::Rules;
use cut::Margin;
use push::Push;
use tiles::Tiles;
use wave::WaveFinder;

/// Settings that change the speed and never a row. Tests shrink them to reach every edge early.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub path: Path,
    /// The work in one step. Work is counted in rough nanoseconds throughout.
    pub step: usize,
    /// Rows in the push method's first segments: a power of two from a tile to a page.
    pub segment: usize,
    /// The largest digit of a packed row.
    pub largest_digit: i32,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            path: Path::fastest(),
            step: 800_000,
            segment: 1 << 15,
            largest_digit: key::LARGEST_DIGIT,
        }
    }
}

/// The method in use, with its working state.
pub(super) struct Engine {
    tuning: Tuning,
    tiles: Tiles,
    finder: WaveFinder,
    push: Option<Push>,
    /// The number of rows at which the push method starts, or next starts afresh.
    restart: usize,
    /// The length of its segments from then on.
    segment: usize,
    margin: Margin,
}

impl Engine {
    pub fn new(rules: Rules, tuning: Tuning) -> Engine {
        Engine {
            tuning,
            tiles: Tiles::new(rules),
            finder: WaveFinder::default(),
            push: None,
            restart: tuning.segment,
            segment: tuning.segment,
            margin: Margin::FIRST,
        }
    }

    /// Does one step of work towards size `last`, which is not yet stored. After an error, the
    /// step can be tried again.
    pub fn advance(&mut self, rows: &mut Rows, last: usize) -> Result<(), TableError> {
        match self.tuning.path {
            Path::Builtin => self.step(Builtin, rows, last),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(avx2) => self.step(avx2, rows, last),
        }
    }

    fn step(&mut self, simd: impl Simd, rows: &mut Rows, last: usize) -> Result<(), TableError> {
        let mut work = 0;
        while work < self.tuning.step && rows.len() <= last {
            let mut tiles_last = last;
            if rows.is_packed() {
                tiles_last = last.min(self.tuning.segment - 1);
            } else {
                self.push = None;
            }
            work += match &mut self.push {
                _ if rows.len() <= tiles_last => self.tiles.advance(simd, rows, tiles_last)?,
                Some(push) if rows.len() < self.restart => push.advance(simd, rows, last)?,
                _ => self.prepare_push(rows)?,
            };
        }
        Ok(())
    }

    /// Takes a step towards a fresh start of the push method, and says how much work it was.
    ///
    /// A longer table shows its wave more exactly, and has so many pairs of segments that longer
    /// ones pay, though they overflow the cache.
    fn prepare_push(&mut self, rows: &Rows) -> Result<usize, TableError> {
        if let Some(old) = &mut self.push {
            self.margin = old.margin();
            if !old.free_segment() {
                self.push = None;
            }
            return Ok(self.segment / 8);
        }
        let Some(wave) = self.finder.found(rows.keys()) else {
            return Ok(self.finder.refine(rows.keys()));
        };
        self.push = Some(Push::new(self.segment, wave, self.margin)?);
        self.finder = WaveFinder::default();
        self.restart = self.restart.saturating_mul(8);
        self.segment = LONG_PAGE.min(2 * self.segment);
        Ok(2 * self.segment)
    }
}
