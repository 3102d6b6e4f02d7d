//! The sizes at which the rows bend upwards.
//!
//! Fix a stride `d`. Size `i` is a *corner* if the mover prefers the split `(i, i)` to
//! `(i − d, i + d)`. Take the best split `(i, j)` with the least `i`. Unless `i < d`, it is better
//! than `(i − d, j + d)` and no worse than `(i + d, j − d)`. Adding the two comparisons shows that
//! `i` or `j` is a corner. With many players the rows lie on a few long lines, so nearly all splits
//! tie but few have a corner.

use crate::memory::reserve;
use crate::table::{
    error::TableError,
    store::{Column, Minima, Rows, TILE},
};

/// How many of the latest sizes a stride is judged by.
const JUDGED: usize = 256;

/// The stride of up to four rounds that leaves the fewest corners among the latest `rows`, if
/// that is less than half as many as the `current` one leaves. There must be six tiles of rows.
pub(super) fn better_stride(rows: &Rows, current: usize) -> Option<usize> {
    let end = rows.len() - TILE;
    let corners = |stride: usize| {
        let is_corner = |&i: &usize| {
            let (before, after) = (i - stride, i + stride);
            let costs = (2 * rows.cost(i)).cmp(&(rows.cost(before) + rows.cost(after)));
            (costs.then_with(|| rows.tie_order((i, i), (before, after)))).is_lt()
        };
        (end - JUDGED..end).filter(is_corner).count()
    };
    let strides = 1..=(4 * rows.players()).min(TILE - 1);
    let (fewest, best) = strides.map(|stride| (corners(stride), stride)).min()?;
    (2 * fewest < corners(current)).then_some(best)
}

/// The corners among the sizes at least a stride below the newest row.
#[derive(Default)]
pub(super) struct Corners {
    /// Less than a tile.
    pub stride: usize,
    /// For each tile, a bit for each corner.
    pub masks: Vec<u64>,
    /// The least cost of a corner in each tile and group.
    pub costs: Minima,
    pub count: usize,
    /// Bit `b` is set if the size `stride + b` below the newest row is a corner.
    recent: u64,
}

impl Corners {
    pub fn new(stride: usize) -> Corners {
        Corners {
            stride: stride.min(TILE - 1),
            ..Corners::default()
        }
    }

    /// Makes room for the sizes up to `newest`, which is the next in turn.
    #[inline(always)]
    pub fn reserve(&mut self, newest: usize) -> Result<(), TableError> {
        if newest / TILE == self.masks.len() {
            self.costs.reserve(newest)?;
            reserve(&mut self.masks, 1)?;
            self.masks.push(0);
        }
        Ok(())
    }

    /// Examines the size a stride below the newest of `costs`.
    #[inline(always)]
    pub fn examine(&mut self, rows: &Rows, costs: &Column<i32>) {
        let after = costs.len() - 1;
        let Some(before) = after.checked_sub(2 * self.stride) else {
            return;
        };
        let (i, cost) = (after - self.stride, costs.value(after - self.stride));
        let bend = costs.value(before) + costs.value(after) - 2 * cost;
        let is_corner = bend > 0 || bend == 0 && rows.tie_order((i, i), (before, after)).is_lt();
        self.recent = self.recent << 1 | u64::from(is_corner);
        if is_corner {
            self.masks[i / TILE] |= 1 << (i % TILE);
            self.costs.record(i, cost);
            self.count += 1;
        }
    }

    /// The `i` in the first tile, which must be examined, that are worth trying for the next row:
    /// those below the stride, the corners, and those whose other part is a corner.
    #[inline(always)]
    pub fn near(&self) -> u64 {
        !(u64::MAX << self.stride) | self.masks[0] | self.recent << self.stride
    }
}
