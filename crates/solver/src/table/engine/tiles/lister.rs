//! Lists all the best splits of stored rows, a block at a time.
//!
//! This is the tile method's search with each row's best sum known from the start. With many
//! players most splits of a row are best, and only those with a [corner](super::corners) for a part
//! are found. The others follow: going by strides, a run of best splits can only begin or end at
//! such a split or next to an end of the row.

use std::array::from_fn;

use super::{
    block::{Block, Found, UNSETTLED},
    index::Index,
};
use crate::{
    Rules,
    table::{
        TableError,
        simd::{Bits, Builtin, Simd},
        store::{Rows, TILE},
    },
};

pub(in crate::table) struct Lister {
    index: Index,
    block: Block<Best>,
    /// The block has been searched for the `m` below this.
    end: usize,
}

/// For each row of a block, the smaller parts of best splits, in any order and perhaps repeated.
struct Best([Vec<usize>; TILE]);

impl Found for Best {
    #[inline(always)]
    fn offer(&mut self, rows: &Rows, m: usize, part: usize, _: bool, _: &mut usize) -> bool {
        if rows.gives(part, m - part, m + 1) {
            self.0[m % TILE].push(part.min(m - part));
        }
        false
    }
}

impl Lister {
    pub fn new(rules: Rules) -> Lister {
        Lister {
            index: Index::new(rules.corner_stride()),
            block: Block::new(Best(from_fn(|_| Vec::new()))),
            end: 0,
        }
    }

    /// How far apart the parts in a run are.
    pub fn stride(&self) -> usize {
        self.index.corners.stride
    }

    /// The smaller parts of the best splits of the stored size `n`, as the first and last part of
    /// each run. No two runs share a part.
    pub fn runs(
        &mut self,
        simd: impl Simd,
        rows: &Rows,
        n: usize,
    ) -> Result<Vec<(usize, usize)>, TableError> {
        let (m, stride) = (n - 1, self.stride());
        if m / TILE != self.block.tile || m >= self.end {
            self.search(simd, rows, m / TILE)?;
        }
        let parts = &self.block.found.0[m % TILE];
        if !self.block.by_corners {
            return Ok(parts.iter().map(|&part| (part, part)).collect());
        }
        // For each remainder of the stride, the next part that was found, or the first past the middle.
        let mut next = [m / 2 + 1; TILE];
        let runs = parts.iter().rev().map(|&first| {
            let end = std::mem::replace(&mut next[first % stride], first);
            let second = first + stride;
            let goes_on = second < end && rows.gives(second, m - second, n);
            (
                first,
                if goes_on {
                    end - 1 - (end - 1 - first) % stride
                } else {
                    first
                },
            )
        });
        Ok(runs.collect())
    }

    /// Finds the best splits that are near or have a driver, for the stored rows of a block.
    fn search(&mut self, simd: impl Simd, rows: &Rows, tile: usize) -> Result<(), TableError> {
        let Lister { index, block, end } = self;
        let known = tile * TILE..(rows.len() - 1).min((tile + 1) * TILE);
        while index.costs.len() < known.end {
            index.add_row(rows)?;
        }
        let mut sums = [-UNSETTLED; TILE];
        for m in known.clone() {
            sums[m % TILE] = rows.best_cost(m + 1);
        }
        block.found.0.iter_mut().for_each(Vec::clear);
        block.begin(simd, (rows, index), tile, sums, &[]);
        while !block.is_searched() {
            block.work = 0;
            simd.enable(
                #[inline(always)]
                || block.search(simd, rows, index),
            );
        }
        *end = known.end;
        for m in known {
            let near = match index.costs.run(0).first_chunk() {
                Some(first) if m >= TILE => {
                    let partners = index.costs.window(m + 1 - TILE, &mut block.spare);
                    Builtin.mirrored_at_most(first, partners, sums[m % TILE])
                }
                _ => u64::MAX >> (TILE - 1 - m),
            };
            for part in Bits(near) {
                block.found.offer(rows, m, part, false, &mut 0);
            }
            let parts = &mut block.found.0[m % TILE];
            parts.sort_unstable();
            parts.dedup();
        }
        Ok(())
    }
}
