//! The search of a block's far splits.

use super::index::Index;
use crate::table::{
    simd::{Bits, Simd},
    store::{GROUP, LARGEST_OFFSET, NONE, Rows, TILE},
};

/// Corners are the drivers while fewer than one size in this many is one.
const RARE_CORNERS: usize = 8;
/// The search of a block pauses after this much work.
const BURST: usize = 50_000;
/// Above every true sum of two costs, and below every sum with [`NONE`].
pub(super) const UNSETTLED: i32 = 2 * LARGEST_OFFSET + 1;

/// What is kept of the splits that a search finds.
pub(super) trait Found {
    /// Takes the split of `m` with the given `part`, which costs no more than its row's sum so
    /// far. Says whether that sum is now this split's, and adds to the `work` done.
    fn offer(
        &mut self,
        rows: &Rows,
        m: usize,
        part: usize,
        is_cheaper: bool,
        work: &mut usize,
    ) -> bool;
}

/// The best splits found so far for one block.
pub(super) struct Block<F> {
    /// The tile that holds the `m` of its rows.
    pub tile: usize,
    /// For each row, the least sum of costs.
    pub sums: [i32; TILE],
    pub found: F,
    /// The greatest of the sums.
    worst: i32,
    /// The first tile of drivers that is still to be searched.
    next: usize,
    pub by_corners: bool,
    /// Work done since it was last reported.
    pub work: usize,
    pub spare: [i32; TILE],
}

impl<F: Found> Block<F> {
    /// The first block, which has no far splits.
    pub fn new(found: F) -> Block<F> {
        Block {
            tile: 0,
            sums: [UNSETTLED; TILE],
            found,
            worst: UNSETTLED,
            next: 1,
            by_corners: false,
            work: 0,
            spare: [0; TILE],
        }
    }

    /// Turns to the block of `tile`, where only the splits that are within `sums` matter. The
    /// `likely` drivers are tried first.
    pub fn begin(
        &mut self,
        simd: impl Simd,
        (rows, index): (&Rows, &Index),
        tile: usize,
        sums: [i32; TILE],
        likely: &[usize],
    ) {
        (self.tile, self.next, self.sums) = (tile, 1, sums);
        self.worst = sums.into_iter().fold(i32::MIN, i32::max);
        self.by_corners = index.corners.count * RARE_CORNERS < tile * TILE;
        let mut previous = 0;
        for &driver in likely.iter().rev() {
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

    /// Whether every far split that matters has been offered.
    pub fn is_searched(&self) -> bool {
        self.next >= self.tile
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
    pub fn search(&mut self, simd: impl Simd, rows: &Rows, index: &Index) {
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
            let (m, sum) = (first_m + row, cost + partners[row]);
            if (self.found).offer(rows, m, driver, sum < self.sums[row], &mut self.work) {
                worst_fell |= self.sums[row] == self.worst;
                self.sums[row] = sum;
            }
            self.work += 4;
        }
        if worst_fell {
            self.worst = self.sums.iter().copied().fold(i32::MIN, i32::max);
        }
        self.work += 30;
    }
}
