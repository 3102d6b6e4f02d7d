//! Each seat's average offset, how far it strays, and how that grows with the size.

use std::convert::Infallible;

use serde::Serialize;

use super::{CHUNK, Grid};
use crate::job::{self, Budget, Job, Progress};
use crate::table::{Table, bulk};

/// The steps of a logarithmic axis of sizes at which the records are noted.
const STEPS: u64 = 120;

/// One seat's offsets over the sizes read so far. Fractions are read to the nearest hundredth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatSpread {
    /// The average.
    pub mean: f64,
    /// The standard deviation of the whole population.
    pub deviation: f64,
    /// The least.
    pub least: f64,
    /// The greatest.
    pub most: f64,
}

#[derive(Clone, Copy, Debug)]
struct Sums {
    values: i64,
    /// Rounded once a chunk, which leaves a deviation good to twelve digits or so.
    squares: f64,
    least: i32,
    most: i32,
}

/// A job that reads the sizes from 1 to a last one, and keeps up with a table that is growing.
#[derive(Debug)]
pub struct Spread {
    last: u64,
    read: u64,
    scale: f64,
    seats: Vec<Sums>,
    steps: Grid,
    /// The step that the next size is in.
    step: usize,
    records: Vec<f64>,
}

impl Spread {
    /// A job that has read nothing.
    pub fn new(table: &Table, last: u64) -> Spread {
        let empty = Sums {
            values: 0,
            squares: 0.0,
            least: i32::MAX,
            most: i32::MIN,
        };
        Spread {
            last,
            read: 0,
            scale: table.scale().into(),
            seats: vec![empty; table.rules().players.get()],
            steps: Grid::logarithmic(1..=last as i64, STEPS),
            step: 0,
            records: Vec::new(),
        }
    }

    /// The job of catching up with `table`.
    pub fn over(&mut self, table: &Table) -> impl Job<Error = Infallible> {
        job::in_pieces(move |budget| Ok(self.read_chunk(table, budget)))
    }

    fn read_chunk(&mut self, table: &Table, budget: &mut Budget) -> Progress {
        let last = table.covered_up_to(self.last);
        if self.read >= last {
            return Progress::Done;
        }
        // Small sizes fill several steps each.
        while self.steps.sizes(self.step).end <= self.read + 1 {
            self.step += 1;
        }
        let noted = self.steps.sizes(self.step).end - 1;
        let count = (last.min(noted) - self.read).min(CHUNK as u64);
        let offsets = &mut [0; CHUNK][..count as usize];
        for (seat, sums) in self.seats.iter_mut().enumerate() {
            table.read_offsets(seat, self.read + 1, offsets);
            let [least, most] = bulk::extremes(offsets, [i32::MAX, i32::MIN]);
            // Offsets stay far below 2^26, so a chunk's squares fit.
            let (values, squares) =
                bulk::moments(offsets, least.unsigned_abs().max(most.unsigned_abs()));
            (sums.least, sums.most) = (sums.least.min(least), sums.most.max(most));
            sums.values += values;
            sums.squares += squares as f64;
        }
        self.read += count;
        if self.read == noted {
            let furthest = |sums: &Sums| f64::from(sums.most.max(-sums.least)) / self.scale;
            self.records.push(noted as f64);
            self.records.extend(self.seats.iter().map(furthest));
        }
        budget.spend(count as usize * self.seats.len());
        Progress::of(self.read, last)
    }

    /// The last size read.
    pub fn read(&self) -> u64 {
        self.read
    }

    /// Sizes that are evenly spaced on a logarithmic axis. Each is followed by every seat's furthest
    /// offset from 0 up to there, without its sign.
    pub fn records(&self) -> &[f64] {
        &self.records
    }

    /// Each seat's figures. Empty until a size has been read.
    pub fn seats(&self) -> Vec<SeatSpread> {
        let count = self.read as f64;
        let spread = |sums: &Sums| {
            let mean = sums.values as f64 / count;
            let deviation = (sums.squares / count - mean * mean).max(0.0).sqrt();
            SeatSpread {
                mean: mean / self.scale,
                deviation: deviation / self.scale,
                least: f64::from(sums.least) / self.scale,
                most: f64::from(sums.most) / self.scale,
            }
        };
        self.seats
            .iter()
            .filter(|_| self.read > 0)
            .map(spread)
            .collect()
    }
}
