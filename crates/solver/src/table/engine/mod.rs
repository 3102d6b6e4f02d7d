//! Computes new rows. `docs/algorithm.md` explains the two methods, why they are exact, and how
//! each tuned constant was chosen.
//!
//! - [`tiles`] works for any rules. It passes over stretches of splits by their least costs, which
//!   suits costs that rise and fall smoothly.
//! - [`push`] needs rows that fit a key. It suits costs that look like noise, so that no stretch is
//!   hopeless but very few splits are good.
//!
//! A table starts with tiles. If its rows fit keys, pushes are given a trial whenever it has grown
//! fourfold, and go on for as long as they take less work than tiles would.

mod push;
mod tiles;

use super::{
    TableError,
    simd::{Builtin, Path, Simd},
    store::{LONG_PAGE, Rows, key::Key},
};
use crate::Rules;
pub(super) use push::Phasing;
use push::{Margin, Push, WaveFinder};
pub(super) use tiles::Lister;
use tiles::Tiles;

/// Helper threads' sums may take at most one part in this many of the memory that the keys take.
const HELPERS_SHARE: usize = 6;

/// Steps are this many times as long with helpers, which start and stop with each.
const SHARED_STEP: usize = 12;

/// Settings that change the speed and never a row. Tests vary them to reach every edge early.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub path: Path,
    /// The work in one step. Work is counted in rough nanoseconds throughout.
    pub step: usize,
    /// Rows in the push method's first segments: a power of two from a tile to a page. The method
    /// is first tried when there are two.
    pub segment: usize,
    /// A row with a larger digit is not packed, even if it would fit a key.
    pub largest_digit: i32,
    /// The most threads that work at once.
    pub threads: usize,
    /// The wave to use in place of the one measured.
    pub phasing: Option<Phasing>,
    /// Whether pushes, and all their threads, are used even where that wastes time or memory.
    pub always_push: bool,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            path: Path::fastest(),
            step: 800_000,
            segment: 1 << 13,
            largest_digit: i32::MAX,
            threads: 1,
            phasing: None,
            always_push: false,
        }
    }
}

/// The two methods, and the choice between them.
pub(super) struct Engine {
    pub tuning: Tuning,
    tiles: Tiles,
    /// The push method for each type of key. One of them at most is ever used.
    short: Option<Push<i32>>,
    long: Option<Push<i64>>,
    trial: Trial,
}

/// When the push method starts, and what it has to beat.
struct Trial {
    /// The number of rows at which the method last started, and at which it next starts afresh.
    start: usize,
    next_start: usize,
    /// The length of its segments from then on.
    next_segment: usize,
    finder: WaveFinder,
    margin: Margin,
    /// The work that tiles have done since `start`, and the rows that it gave.
    tile_work: u64,
    tile_rows: usize,
    /// The work for each row when tiles were last used, and how many rows there were by then.
    tile_rate: (u64, usize),
}

impl Engine {
    pub fn new(rules: Rules, tuning: Tuning) -> Engine {
        Engine {
            tuning,
            tiles: Tiles::new(rules),
            short: None,
            long: None,
            trial: Trial {
                start: 0,
                next_start: 2 * tuning.segment,
                next_segment: tuning.segment,
                finder: WaveFinder::default(),
                margin: Margin::default(),
                tile_work: 0,
                tile_rows: 0,
                tile_rate: (0, 1),
            },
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
        let (trial, mut work) = (&mut self.trial, 0);
        let step = self.tuning.step
            * if self.tuning.threads > 1 {
                SHARED_STEP
            } else {
                1
            };
        while work < step && rows.len() <= last {
            let tuning = Tuning {
                step: step - work,
                ..self.tuning
            };
            let pushed = if rows.has_short_keys() {
                trial.advance(simd, &mut self.short, rows, last, tuning)?
            } else {
                trial.advance(simd, &mut self.long, rows, last, tuning)?
            };
            work += match pushed {
                Some(work) => work,
                // The index lags when tiles take over from pushes, or change their stride.
                None if !self.tiles.is_ready(rows) => self.tiles.catch_up(rows)?,
                None => {
                    let (before, last) = (rows.len(), trial.last_by_tiles(rows, last));
                    let work = self.tiles.advance(simd, rows, last)?;
                    trial.tile_work += work as u64;
                    trial.tile_rows += rows.len() - before;
                    work
                }
            };
        }
        Ok(())
    }
}

impl Trial {
    /// Tiles must stop where the next trial starts, which is at the edge of a segment.
    fn last_by_tiles(&self, rows: &Rows, last: usize) -> usize {
        if rows.is_packed() {
            last.min(self.next_start - 1)
        } else {
            last
        }
    }

    /// Takes a step of the push method, or towards a fresh start of it, and says how much work that
    /// was. `None` leaves the next row to tiles.
    fn advance<K: Key>(
        &mut self,
        simd: impl Simd,
        method: &mut Option<Push<K>>,
        rows: &mut Rows,
        last: usize,
        tuning: Tuning,
    ) -> Result<Option<usize>, TableError> {
        let is_due = rows.is_packed() && rows.len() == self.next_start;
        let Some(push) = method else {
            return (is_due.then(|| self.prepare(simd, method, rows, tuning))).transpose();
        };
        if rows.is_packed() && !is_due && (tuning.always_push || self.is_ahead(push, rows)) {
            let affordable = rows.len() / (2 * push.length() * HELPERS_SHARE);
            let most = if tuning.always_push { 8 } else { affordable };
            push.add_helpers(most.min(tuning.threads - 1))?;
            return push.advance(simd, rows, last, tuning.step).map(Some);
        }
        self.margin = push.margin();
        let work = push.length() / 8;
        if !push.free_segment() {
            *method = None;
        }
        Ok(Some(work))
    }

    /// Whether pushes have taken less work since their start than tiles would have.
    fn is_ahead<K: Key>(&self, push: &Push<K>, rows: &Rows) -> bool {
        // About half of the tile method's work for a row grows in step with the table.
        let (rate, measured_at) = self.tile_rate;
        let rate = rate * (self.start / measured_at + 1) as u64 / 2;
        // Pushes work two segments ahead of the rows.
        push.work() <= rate * (rows.len() - self.start + 3 * push.length()) as u64
    }

    /// Takes a step towards a fresh start of the push method, and says how much work it was.
    ///
    /// A longer table shows its wave more exactly, and has so many pairs of segments that longer
    /// ones pay, though they overflow the cache.
    fn prepare<K: Key>(
        &mut self,
        simd: impl Simd,
        method: &mut Option<Push<K>>,
        rows: &Rows,
        tuning: Tuning,
    ) -> Result<usize, TableError> {
        let Some(phasing) = tuning.phasing.or(self.finder.found(rows)) else {
            return Ok(self.finder.refine(simd, rows)?);
        };
        let length = self.next_segment;
        *method = Some(Push::new(rows, length, phasing, self.margin)?);
        if self.tile_rows > 0 {
            self.tile_rate = (self.tile_work / self.tile_rows as u64, rows.len());
        }
        (self.tile_work, self.tile_rows) = (0, 0);
        self.finder = WaveFinder::default();
        (self.start, self.next_start) = (rows.len(), rows.len().saturating_mul(4));
        self.next_segment = LONG_PAGE.min(2 * length);
        Ok(4 * length)
    }
}
