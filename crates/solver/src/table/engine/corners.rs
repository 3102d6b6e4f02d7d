//! The sizes at which the rows bend upwards.
//!
//! Size `i` is a *corner* if the mover prefers the split `(i, i)` to `(i − 1, i + 1)`. Take the
//! best split `(i, j)` with the least `i`. Unless `i` is 0, it is better than `(i − 1, j + 1)` and
//! no worse than `(i + 1, j − 1)`. Adding the two comparisons shows that `i` or `j` is a corner.
//! With many players the rows lie on a few long lines, so nearly all splits tie but few have a corner.

use crate::table::{
    error::{TableError, reserve},
    store::{Minima, Rows, TILE},
};

/// The corners among the sizes examined so far.
#[derive(Default)]
pub(super) struct Corners {
    /// For each tile, a bit for each corner.
    pub masks: Vec<u64>,
    /// The least cost of a corner in each tile and group.
    pub costs: Minima,
    pub count: usize,
    /// Bit `d` is set if the size `d + 1` below the newest row is a corner.
    recent: u64,
}

impl Corners {
    /// Makes room to examine the size below `newest`.
    #[inline(always)]
    pub fn reserve(&mut self, newest: usize) -> Result<(), TableError> {
        if newest / TILE == self.masks.len() {
            self.costs.reserve(newest)?;
            reserve(&mut self.masks, 1)?;
            self.masks.push(0);
        }
        Ok(())
    }

    /// Examines size `i`, the next in turn, given the costs of `i − 1`, `i` and `i + 1`.
    #[inline(always)]
    pub fn examine(&mut self, rows: &Rows, i: usize, [before, cost, after]: [i32; 3]) {
        let bend = before + after - 2 * cost;
        let is_corner = bend > 0 || bend == 0 && rows.tie_order((i, i), (i - 1, i + 1)).is_lt();
        self.recent = self.recent << 1 | u64::from(is_corner);
        if is_corner {
            self.masks[i / TILE] |= 1 << (i % TILE);
            self.costs.record(i, cost);
            self.count += 1;
        }
    }

    /// The `i` in the first tile that are worth trying for the next row: 0, the corners, and those
    /// whose other part is a corner.
    #[inline(always)]
    pub fn near(&self) -> u64 {
        1 | self.masks[0] | self.recent << 1
    }
}
