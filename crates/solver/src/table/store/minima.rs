//! The least value in each stretch of a sequence, at two scales.

use crate::memory::reserve;
use crate::table::{error::TableError, simd::Simd};

/// Sizes in a tile: one bit each in a `u64`.
pub(in crate::table) const TILE: usize = 64;
/// Tiles in a group. Of 8, 16, 32 and 64, the last was the fastest for five and for eight players.
pub(in crate::table) const GROUP: usize = 64;
/// Stands for "no value". Added to any offset it exceeds every true sum, and it can be doubled.
pub(in crate::table) const NONE: i32 = (1 << 30) - 1;

/// Lower bounds on the values recorded for the sizes in each tile and each group of tiles.
#[derive(Default)]
pub(in crate::table) struct Minima {
    pub tiles: Vec<[i32; GROUP]>,
    pub groups: Vec<i32>,
}

impl Minima {
    /// Makes room for size `n`, which is at most one group past the last.
    #[inline]
    pub fn reserve(&mut self, n: usize) -> Result<(), TableError> {
        if n / (TILE * GROUP) == self.groups.len() {
            reserve(&mut self.tiles, 1)?;
            reserve(&mut self.groups, 1)?;
            self.tiles.push([NONE; GROUP]);
            self.groups.push(NONE);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn record(&mut self, n: usize, value: i32) {
        let (group, tile) = (n / (TILE * GROUP), n / TILE % GROUP);
        self.tiles[group][tile] = self.tiles[group][tile].min(value);
        self.groups[group] = self.groups[group].min(value);
    }

    #[inline(always)]
    pub fn tile(&self, tile: usize) -> i32 {
        self.tiles.as_flattened()[tile]
    }

    /// A bit for each tile of `group` that may hold the smaller part of a split of `m` whose values
    /// add up to at most `bound`. The group must begin in the lower half.
    #[inline(always)]
    pub fn hopeful_tiles(&self, simd: impl Simd, group: usize, m: usize, bound: i32) -> u64 {
        // The partners of a tile lie in two tiles, so those of a group lie in one more than it has.
        let highest = m / TILE - group * GROUP;
        let lowest = highest.saturating_sub(GROUP);
        let least = self.groups[lowest / GROUP].min(self.groups[highest / GROUP]);
        if self.groups[group] + least > bound {
            return 0;
        }
        let (tiles, mut spare) = (&self.tiles.as_flattened()[lowest..=highest], [NONE; _]);
        let partners: &[i32; GROUP + 1] = tiles.first_chunk().unwrap_or_else(|| {
            spare[GROUP - highest..].copy_from_slice(tiles);
            &spare
        });
        let mut hopeful = 0;
        for partners in partners.array_windows() {
            hopeful |= simd.mirrored_at_most(&self.tiles[group], partners, bound);
        }
        let last = m / 2 / TILE - group * GROUP;
        hopeful & (u64::MAX >> (GROUP - 1).saturating_sub(last))
    }
}
