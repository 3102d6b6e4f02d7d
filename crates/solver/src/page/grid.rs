//! The columns and rows of a picture.

use std::ops::{Range, RangeInclusive};

/// A range of whole numbers, cut into cells.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub(super) first: i64,
    pub(super) length: u64,
    pub(super) cells: u64,
    logarithmic: bool,
}

impl Grid {
    /// Cells that differ in length by one at most: `cells` of them, but never more than the range
    /// has numbers.
    pub fn new(range: RangeInclusive<i64>, cells: u64) -> Grid {
        let length = (range.end() - range.start() + 1).max(1) as u64;
        Grid {
            first: *range.start(),
            length,
            cells: cells.clamp(1, length),
            logarithmic: false,
        }
    }

    /// Cells that are equally wide on a logarithmic axis, over a range of positive numbers. There
    /// a small number is wider than a cell, and fills several.
    pub fn logarithmic(range: RangeInclusive<i64>, cells: u64) -> Grid {
        Grid {
            cells: cells.max(1),
            logarithmic: true,
            ..Grid::new(range, cells)
        }
    }

    /// How many cells there are.
    pub fn cells(self) -> usize {
        self.cells as usize
    }

    /// The first number of a cell, or of the one past the end.
    pub fn start(self, cell: usize) -> i64 {
        if self.logarithmic && cell < self.cells() {
            let ratio = 1.0 + self.length as f64 / self.first as f64;
            (self.first as f64 * ratio.powf(cell as f64 / self.cells as f64)) as i64
        } else {
            self.first + (cell as u64 * self.length).div_ceil(self.cells) as i64
        }
    }

    /// The numbers of a cell, in a grid of sizes. There is at least one.
    pub(super) fn sizes(self, cell: usize) -> Range<u64> {
        let start = self.start(cell) as u64;
        start..(self.start(cell + 1) as u64).max(start + 1)
    }
}
