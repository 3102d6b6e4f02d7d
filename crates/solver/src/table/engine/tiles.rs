//! The tile method: settles a block of 64 rows at once, passing over hopeless stretches of splits.
//!
//! Row `m + 1` needs the best split `(i, m − i)`. A *block* is the rows whose `m` share a tile. A
//! *far* split has both parts past the first tile, so both are stored before the block begins. One
//! size, the *driver*, is tried against all 64 rows in a few vector operations. A group, a tile or
//! a driver is skipped if its least cost, plus the least cost among its partners, exceeds the worst
//! sum that any row of the block still has. The *near* splits are tried last, row by row.
//!
//! Only one part of a split need be a driver. That is the cheaper part, whose cost is at most half
//! the sum; or, where [corners](super::corners) are rare, the part that is a corner.

use super::corners::Corners;
use crate::Rules;
use crate::memory::reserve;
use crate::table::{
    error::TableError,
    simd::{Bits, Simd},
    store::{Column, GROUP, LARGEST_OFFSET, NONE, Rows, TILE},
};

/// Corners are the drivers while fewer than one size in this many is one.
const RARE_CORNERS: usize = 8;
/// The search of a block pauses after this much work.
const BURST: usize = 50_000;
/// Above every true sum of two costs, and below every sum with [`NONE`].
const UNSETTLED: i32 = 2 * LARGEST_OFFSET + 1;

pub(super) struct Tiles {
    index: Index,
    block: Block,
}

/// What the search needs to know of the stored rows.
struct Index {
    /// The cost of each size, side by side for vector loads.
    costs: Column,
    /// At `GROUP + t`, the least cost in tiles `t − 1` and `t`: the partners of a tile of drivers.
    tile_partners: Vec<i32>,
    /// At `t`, the least cost in tiles `t − GROUP` to `t`: the partners of a group of drivers.
    group_partners: Vec<i32>,
    corners: Corners,
}

/// The best splits found so far for one block.
struct Block {
    /// The tile that holds the `m` of its rows.
    tile: usize,
    /// For each row, the least sum of costs.
    sums: [i32; TILE],
    /// For each row, one part of the split that gives it.
    parts: [usize; TILE],
    /// The greatest of the sums.
    worst: i32,
    /// The first tile of drivers that is still to be searched.
    next: usize,
    by_corners: bool,
    /// Work done since it was last reported.
    work: usize,
    spare: [i32; TILE],
}

impl Tiles {
    pub fn new(rules: Rules) -> Tiles {
        Tiles {
            index: Index {
                costs: Column::new(1),
                tile_partners: vec![NONE; GROUP + 1],
                group_partners: vec![NONE],
                corners: Corners::new(rules),
            },
            block: Block {
                tile: 0,
                sums: [UNSETTLED; TILE],
                parts: [0; TILE],
                worst: UNSETTLED,
                next: 1,
                by_corners: false,
                work: 0,
                spare: [0; TILE],
            },
        }
    }

    /// Does a little work towards size `last`, and says how much.
    pub fn advance(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        last: usize,
    ) -> Result<usize, TableError> {
        let Tiles { index, block } = self;
        let m = rows.len() - 1;
        if index.costs.len() <= m {
            // The index lags by more than a row only when this method takes over from the other.
            index.add_row(rows)?;
            return Ok(20);
        }
        if block.tile != m / TILE {
            block.begin(simd, rows, index, m / TILE);
        }
        if block.next < block.tile {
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

impl Index {
    /// Takes in the first stored row that it lacks.
    #[inline(always)]
    fn add_row(&mut self, rows: &Rows) -> Result<(), TableError> {
        let n = self.costs.len();
        self.costs.reserve(1)?;
        self.corners.reserve(n)?;
        if n % TILE == TILE - 1 && n > TILE {
            self.add_tile(rows, n / TILE)?;
        }
        self.costs.append(1, &[rows.cost(n)]);
        self.corners.examine(rows, &self.costs);
        Ok(())
    }

    fn add_tile(&mut self, rows: &Rows, tile: usize) -> Result<(), TableError> {
        reserve(&mut self.tile_partners, 1)?;
        reserve(&mut self.group_partners, 1)?;
        let least = |back: usize| {
            let tiles = &rows.costs().tiles.as_flattened()[tile.saturating_sub(back)..=tile];
            tiles.iter().copied().fold(NONE, i32::min)
        };
        self.tile_partners.push(least(1));
        self.group_partners.push(least(GROUP));
        Ok(())
    }
}

impl Block {
    /// Starts a block from the last one's winners, which mostly give tight bounds at once.
    fn begin(&mut self, simd: impl Simd, rows: &Rows, index: &Index, tile: usize) {
        let winners = self.parts;
        (self.tile, self.next) = (tile, 1);
        (self.sums, self.worst) = ([UNSETTLED; TILE], UNSETTLED);
        self.by_corners = index.corners.count * RARE_CORNERS < tile * TILE;
        let mut previous = 0;
        for &driver in winners.iter().rev() {
            if driver != previous && driver >= TILE {
                self.try_drivers(simd, rows, index, driver, 1);
                previous = driver;
            }
        }
        if self.by_corners && tile > 1 {
            // It is too early to tell whether the newest sizes are corners.
            let newest = !(u64::MAX >> (index.corners.stride - 1));
            self.try_drivers(simd, rows, index, (tile - 1) * TILE, newest);
        }
    }

    /// The most that any driver may cost.
    #[inline(always)]
    fn max_driver_cost(&self) -> i32 {
        if self.by_corners {
            UNSETTLED
        } else {
            self.worst >> 1
        }
    }

    /// The most that a driver may cost, given the least cost among its partners.
    #[inline(always)]
    fn max_driver_cost_with(&self, partners: i32) -> i32 {
        self.max_driver_cost().min(self.worst - partners)
    }

    /// Searches the far splits for a short while.
    #[inline(always)]
    fn search(&mut self, simd: impl Simd, rows: &Rows, index: &Index) {
        let drivers = if self.by_corners {
            &index.corners.costs
        } else {
            rows.costs()
        };
        while self.next < self.tile {
            let (group, skipped) = (self.next / GROUP, self.next % GROUP);
            let first = group * GROUP;
            self.next = first + GROUP;
            self.work += 1;
            // Drivers in tile 0 are near, so their partners, which are not yet stored, do not count.
            let partners = index.group_partners[self.tile - first.max(1)];
            if drivers.groups[group] > self.max_driver_cost_with(partners) {
                continue;
            }
            let mut spare = [NONE; GROUP];
            let partners = &index.tile_partners[self.tile - first + 1..];
            let partners = partners.first_chunk().unwrap_or_else(|| {
                spare[..GROUP - 1].copy_from_slice(partners);
                &spare
            });
            let costs = &drivers.tiles[group];
            let hopeful = simd.mirrored_at_most(costs, partners, self.worst)
                & simd.at_most(costs, self.max_driver_cost());
            self.work += 10;
            for place in Bits(hopeful >> skipped << skipped) {
                let (tile, limit) = (
                    first + place,
                    self.max_driver_cost_with(partners[GROUP - 1 - place]),
                );
                let mut drivers =
                    simd.at_most(index.costs.window(tile * TILE, &mut self.spare), limit);
                if self.by_corners {
                    drivers &= index.corners.masks[tile];
                }
                self.try_drivers(simd, rows, index, tile * TILE, drivers);
                if self.work > BURST {
                    self.next = first + place + 1;
                    return;
                }
            }
        }
    }

    /// Tries the driver `first + b` for each bit `b` of `drivers`.
    #[inline(always)]
    fn try_drivers(
        &mut self,
        simd: impl Simd,
        rows: &Rows,
        index: &Index,
        first: usize,
        drivers: u64,
    ) {
        self.work += 30;
        simd.enable(
            #[inline(always)]
            || {
                for place in Bits(drivers) {
                    self.try_driver(simd, rows, index, first + place);
                }
            },
        );
    }

    /// Tries the splits with the part `driver`, which is past the first tile, for every row.
    #[inline(always)]
    fn try_driver(&mut self, simd: impl Simd, rows: &Rows, index: &Index, driver: usize) {
        let (cost, first_m) = (index.costs.value(driver), self.tile * TILE);
        let partners = index.costs.window(first_m - driver, &mut self.spare);
        let mut worst_fell = false;
        for row in Bits(simd.sums_at_most(partners, cost, &self.sums)) {
            let (sum, held) = (cost + partners[row], self.parts[row]);
            if sum < self.sums[row] || wins_tie(rows, first_m + row, driver, held, &mut self.work) {
                worst_fell |= self.sums[row] == self.worst;
                (self.sums[row], self.parts[row]) = (sum, driver);
            }
            self.work += 4;
        }
        if worst_fell {
            self.worst = self.sums.iter().copied().fold(i32::MIN, i32::max);
        }
        self.work += 30;
    }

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
            rows.push_split(part, m - part)?;
            index.add_row(rows)?;
            self.work += 70 + 2 * rows.players();
        }
        Ok(())
    }

    /// Tries the near splits of row `m + 1`, and returns one part of its best split.
    #[inline(always)]
    fn finish_row(&mut self, simd: impl Simd, rows: &Rows, index: &Index, m: usize) -> usize {
        let (mut least, mut part) = (self.sums[m % TILE], self.parts[m % TILE]);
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
