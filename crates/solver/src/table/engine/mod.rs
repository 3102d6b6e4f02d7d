//! Computes new rows. `docs/algorithm.md` explains the two methods and why they are exact.
//!
//! - [`tiles`] works for any rules. It passes over stretches of splits by their least costs.
//! - [`push`] takes over for four players, whose costs look like noise, so that no stretch is
//!   hopeless but very few pairs are good.

mod corners;
mod cut;
mod push;
mod segment;
mod simd;
mod tiles;

pub(super) use simd::Path;

use super::{
    TableError,
    store::{Rows, key},
};
use push::Push;
use simd::{Simd, Task};
use tiles::Tiles;

/// Settings that change the speed and never a row. Tests shrink them to reach every edge early.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub path: Path,
    /// The work in one step. Work is counted in rough nanoseconds throughout.
    pub step: usize,
    /// Rows in a segment of the push method: a power of two from a tile to a page.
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
    push: Option<Push>,
}

impl Engine {
    pub fn new(tuning: Tuning) -> Engine {
        Engine {
            tuning,
            tiles: Tiles::new(),
            push: None,
        }
    }

    /// Does one step of work towards size `last`, which is not yet stored. After an error, the
    /// step can be tried again.
    pub fn advance(&mut self, rows: &mut Rows, last: usize) -> Result<(), TableError> {
        let engine = self;
        engine.tuning.path.run(Step { engine, rows, last })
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
        let Tuning { step, segment, .. } = engine.tuning;
        let mut work = 0;
        while work < step && rows.len() <= last {
            if !rows.is_packed() {
                engine.push = None;
            }
            // Blocks of the tile method end on the row after a tile, so it must be told to stop.
            let tiles_last = if rows.is_packed() {
                last.min(segment - 1)
            } else {
                last
            };
            work += if rows.len() <= tiles_last {
                engine.tiles.advance(simd, rows, tiles_last)?
            } else if let Some(push) = &mut engine.push {
                push.advance(simd, rows, last)?
            } else {
                engine.push = Some(Push::new(simd, rows, segment)?);
                10 * segment
            };
        }
        Ok(())
    }
}
