//! The tile method: settles a block of 64 rows at once, passing over hopeless stretches of splits.
//!
//! Row `m + 1` needs the best split `(i, m − i)`. A *block* is the rows whose `m` share a tile. A
//! *far* split has both parts past the first tile, so both are stored before the block begins. One
//! size, the *driver*, is tried against all 64 rows in a few vector operations. A group, a tile or
//! a driver is skipped if its least cost, plus the least cost among its partners, exceeds the worst
//! sum that any row of the block still has. The *near* splits are tried last, row by row.
//!
//! Only one part of a split need be a driver. That is the cheaper part, whose cost is at most half
//! the sum; or, where [corners](corners) are rare, the part that is a corner.

mod block;
mod corners;
mod index;
mod lister;

pub(in crate::table) use lister::Lister;

use crate::table::{
    error::TableError,
    simd::{Bits, Simd},
    store::{Rows, TILE},
};
use crate::{Rules, Ties};
use block::{Block, Found, UNSETTLED};
use index::Index;

pub(super) struct Tiles {
    index: Index,
    block: Block<Winners>,
    /// The number of rows at which the stride of the corners is next reviewed. The named tie rules
    /// have known strides, but an order may lead to staircases of any width.
    next_review: usize,
}

/// Reviews begin at this many rows, and follow whenever the table has doubled.
const FIRST_REVIEW: usize = 8 * TILE;

/// For each row of a block, one part of its best split so far.
struct Winners([usize; TILE]);

impl Found for Winners {
    #[inline(always)]
    fn offer(
        &mut self,
        rows: &Rows,
        m: usize,
        part: usize,
        is_cheaper: bool,
        work: &mut usize,
    ) -> bool {
        let held = &mut self.0[m % TILE];
        let wins = is_cheaper || wins_tie(rows, m, part, *held, work);
        if wins {
            *held = part;
        }
        wins
    }
}

impl Tiles {
    pub fn new(rules: Rules) -> Tiles {
        Tiles {
            index: Index::new(rules.corner_stride()),
            block: Block::new(Winners([0; TILE])),
            next_review: match rules.ties {
                Ties::Order(_) => FIRST_REVIEW,
                _ => usize::MAX,
            },
        }
    }

    /// Whether the index holds every stored row.
    pub fn is_ready(&self, rows: &Rows) -> bool {
        self.index.costs.len() == rows.len()
    }

    /// Takes in one more stored row, and says how much work that was.
    pub fn catch_up(&mut self, rows: &Rows) -> Result<usize, TableError> {
        self.index.add_row(rows).map(|()| 20)
    }

    /// Once [ready](Tiles::is_ready), does a little work towards size `last`, and says how much.
    pub fn advance(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        last: usize,
    ) -> Result<usize, TableError> {
        let Tiles { index, block, .. } = self;
        let m = rows.len() - 1;
        if block.tile != m / TILE {
            if m >= self.next_review {
                self.next_review = 2 * m;
                if let Some(stride) = corners::better_stride(rows, index.corners.stride) {
                    // The index catches up before the next block.
                    *index = Index::new(stride);
                }
                return Ok((20_000 * rows.players()).min(500_000));
            }
            // The last block's winners mostly give tight bounds at once.
            let winners = block.found.0;
            block.begin(simd, (rows, index), m / TILE, [UNSETTLED; TILE], &winners);
        }
        if !block.is_searched() {
            simd.enable(
                #[inline(always)]
                || block.search(simd, rows, index),
            );
        } else {
            simd.enable(
                #[inline(always)]
                || block.finish(simd, rows, index, last),
            )?;
        }
        Ok(std::mem::take(&mut block.work))
    }
}

impl Block<Winners> {
    /// Stores the block's rows, up to size `last` at most.
    #[inline(always)]
    fn finish(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        index: &mut Index,
        last: usize,
    ) -> Result<(), TableError> {
        for m in rows.len() - 1..last.min((self.tile + 1) * TILE) {
            let part = self.finish_row(simd, rows, index, m);
            rows.push_split(part, m - part, &mut self.spare)?;
            index.add_row(rows)?;
            self.work += 70 + 2 * rows.players();
        }
        Ok(())
    }

    /// Tries the near splits of row `m + 1`, and returns one part of its best split.
    #[inline(always)]
    fn finish_row(&mut self, simd: impl Simd, rows: &Rows, index: &Index, m: usize) -> usize {
        let (mut least, mut part) = (self.sums[m % TILE], self.found.0[m % TILE]);
        let (minima, costs) = (rows.costs(), &index.costs);
        let hopeful = if self.tile < 2 {
            u64::MAX >> (TILE - 1).saturating_sub(m)
        } else if minima.tile(0) + minima.tile(self.tile - 1).min(minima.tile(self.tile)) > least {
            0
        } else {
            let partners = costs.window(m + 1 - TILE, &mut self.spare);
            let near = costs.run(0).first_chunk().unwrap_or(partners);
            simd.mirrored_at_most(near, partners, least) & index.corners.near()
        };
        for i in Bits(hopeful) {
            let sum = costs.value(i) + costs.value(m - i);
            if sum < least || sum == least && wins_tie(rows, m, i, part, &mut self.work) {
                (least, part) = (sum, i);
            }
        }
        part
    }
}

/// Whether the split of `m` with the part `i` beats the one, of equal cost, with the part `held`.
#[inline(always)]
fn wins_tie(rows: &Rows, m: usize, i: usize, held: usize, work: &mut usize) -> bool {
    if i == held || i == m - held {
        return false;
    }
    *work += 10 + rows.players() / 2;
    rows.tie_order((i, m - i), (held, m - held)).is_lt()
}
