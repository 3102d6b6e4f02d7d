//! Computes new rows. `docs/algorithm.md` explains the two methods and why they are exact.
//!
//! - [`tiles`] works for any rules. It passes over stretches of splits by their least costs.
//! - [`push`] takes over for four players, whose costs look like noise, so that no stretch is
//!   hopeless but very few pairs are good.

mod corners;
mod cut;
mod histogram;
mod near;
mod pairs;
mod push;
mod search;
mod segment;
mod simd;
mod tiles;
mod wave;

pub(super) use simd::Path;

use super::{
    TableError,
    store::{LONG_PAGE, Rows, key},
};
use crate::Rules;
use cut::Margin;
use push::Push;
use simd::{Simd, Task};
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
        let engine = self;
        engine.tuning.path.run(Step { engine, rows, last })
    }
}

impl Engine {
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

struct Step<'a> {
    engine: &'a mut Engine,
    rows: &'a mut Rows,
    last: usize,
}

impl Task for Step<'_> {
    type Output = Result<(), TableError>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Result<(), TableError> {
        let Step { engine, rows, last } = self;
        let mut work = 0;
        while work < engine.tuning.step && rows.len() <= last {
            work += if !rows.is_packed() {
                engine.push = None;
                engine.tiles.advance(simd, rows, last)?
            } else if rows.len() == engine.restart {
                engine.prepare_push(rows)?
            } else if let Some(push) = &mut engine.push {
                push.advance(simd, rows, last)?
            } else {
                engine
                    .tiles
                    .advance(simd, rows, last.min(engine.restart - 1))?
            };
        }
        Ok(())
    }
}
