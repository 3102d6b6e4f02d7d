//! One seat's offsets, wrapped at a width that need not be a whole number.

use std::convert::Infallible;

use super::{CHUNK, Grid};
use crate::{
    job::{self, Budget, Job, Progress},
    ties::AnyTable,
};

/// A job that averages offsets by phase. A size's column is `n / width` modulo 1, and its row is
/// a stretch of sizes. A wave as long as the width shows as upright stripes.
#[derive(Debug)]
pub struct Fold {
    seat: usize,
    rows: Grid,
    columns: usize,
    /// How far one size moves the phase, of which a whole turn is 2^64.
    step: u64,
    /// The sum of the offsets and their number, by row and then column.
    cells: Vec<(i64, u32)>,
    row: usize,
    next: u64,
}

impl Fold {
    /// A fold of the sizes in `rows`, which the table must cover. `width` is above 1.
    pub fn new(seat: usize, rows: Grid, width: f64, columns: usize) -> Fold {
        Fold {
            seat,
            rows,
            columns,
            // A shade too long, so that rounding never leaves a size just short of its column.
            step: (2f64.powi(64) / width).next_up().ceil() as u64,
            cells: vec![(0, 0); rows.cells() * columns],
            row: 0,
            next: rows.first as u64,
        }
    }

    /// The job of filling every cell.
    pub fn over(&mut self, table: &AnyTable) -> impl Job<Error = Infallible> {
        job::in_pieces(move |budget| Ok(self.add_chunk(table, budget)))
    }

    fn add_chunk(&mut self, table: &AnyTable, budget: &mut Budget) -> Progress {
        if self.row < self.rows.cells() {
            let end = self.rows.sizes(self.row).end;
            let offsets = &mut [0; CHUNK][..(end - self.next).min(CHUNK as u64) as usize];
            table.read_scaled(self.seat, self.next, offsets);
            let cells = &mut self.cells[self.row * self.columns..][..self.columns];
            let mut phase = self.next.wrapping_mul(self.step);
            for &offset in &*offsets {
                let column = (((phase >> 32) + 1) * self.columns as u64) >> 32;
                let (sum, count) = &mut cells[(column as usize).min(self.columns - 1)];
                (*sum, *count) = (*sum + i64::from(offset), *count + 1);
                phase = phase.wrapping_add(self.step);
            }
            self.next += offsets.len() as u64;
            self.row += usize::from(self.next == end);
            budget.spend(3 * offsets.len());
        }
        Progress::of(self.row as u64, self.rows.cells)
    }

    /// The mean offset in each cell, by row and then column. It is NaN where no size falls.
    pub fn means(&self, table: &AnyTable) -> Vec<f32> {
        let scale = table.scale() as f32;
        let mean = |&(sum, count): &(i64, u32)| sum as f32 / count as f32 / scale;
        self.cells.iter().map(mean).collect()
    }
}
