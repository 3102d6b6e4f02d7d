//! One seat's offsets, wrapped at a width that need not be a whole number.

use std::convert::Infallible;

use super::{CHUNK, Grid};
use crate::{
    job::{self, Budget, Job, Progress},
    table::Table,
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
    /// The same for one chunk, by column. The number is in the low 16 bits, so one addition does both.
    packed: Vec<i64>,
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
            packed: vec![0; columns + 1],
            row: 0,
            next: rows.first as u64,
        }
    }

    /// The job of filling every cell.
    pub fn over(&mut self, table: &Table) -> impl Job<Error = Infallible> {
        job::in_pieces(move |budget| Ok(self.add_chunk(table, budget)))
    }

    fn add_chunk(&mut self, table: &Table, budget: &mut Budget) -> Progress {
        if self.row < self.rows.cells() {
            let end = self.rows.sizes(self.row).end;
            let offsets = &mut [0; CHUNK][..(end - self.next).min(CHUNK as u64) as usize];
            table.read_offsets(self.seat, self.next, offsets);
            let (columns, packed) = (self.columns, &mut self.packed);
            add_by_phase(
                offsets,
                self.next.wrapping_mul(self.step),
                self.step,
                packed,
            );
            // The very end of a turn is rounded up, to one past the last column.
            for (column, packed) in packed.iter_mut().map(std::mem::take).enumerate() {
                let (sum, count) = &mut self.cells[self.row * columns + column.min(columns - 1)];
                (*sum, *count) = (*sum + (packed >> 16), *count + u32::from(packed as u16));
            }
            self.next += offsets.len() as u64;
            self.row += usize::from(self.next == end);
            budget.spend(3 * offsets.len());
        }
        Progress::of(self.row as u64, self.rows.cells)
    }

    /// The mean offset in each cell, by row and then column. It is NaN where no size falls.
    pub fn means(&self, table: &Table) -> Vec<f32> {
        let scale = table.scale() as f32;
        let mean = |&(sum, count): &(i64, u32)| sum as f32 / count as f32 / scale;
        self.cells.iter().map(mean).collect()
    }
}

/// Adds each offset to the packed sum of its column. The first has `phase`.
#[inline(never)]
fn add_by_phase(offsets: &[i32], mut phase: u64, step: u64, packed: &mut [i64]) {
    let columns = packed.len() as u64 - 1;
    let mut add = |&offset: &i32| {
        let column = (((phase >> 32) + 1) * columns) >> 32;
        packed[column as usize] += (i64::from(offset) << 16) + 1;
        phase = phase.wrapping_add(step);
    };
    // WebAssembly pays for every turn of a loop, but more at a time would run out of registers.
    let (blocks, rest) = offsets.as_chunks::<3>();
    for block in blocks {
        block.iter().for_each(&mut add);
    }
    rest.iter().for_each(add);
}
