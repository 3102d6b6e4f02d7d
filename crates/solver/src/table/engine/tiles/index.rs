//! What the tile method keeps beside the rows.

use super::corners::Corners;
use crate::{
    memory::reserve,
    table::{
        TableError,
        store::{Column, GROUP, NONE, Rows, TILE},
    },
};

/// What the search needs to know of the stored rows.
pub(super) struct Index {
    /// The cost of each size, side by side for vector loads.
    pub costs: Column<i32>,
    /// At `GROUP + t`, the least cost in tiles `t − 1` and `t`: the partners of a tile of drivers.
    pub tile_partners: Vec<i32>,
    /// At `t`, the least cost in tiles `t − GROUP` to `t`: the partners of a group of drivers.
    pub group_partners: Vec<i32>,
    pub corners: Corners,
}

impl Index {
    pub fn new(stride: usize) -> Index {
        Index {
            costs: Column::new(1),
            tile_partners: vec![NONE; GROUP + 1],
            group_partners: vec![NONE],
            corners: Corners::new(stride),
        }
    }

    /// Takes in the first stored row that it lacks.
    #[inline(always)]
    pub fn add_row(&mut self, rows: &Rows) -> Result<(), TableError> {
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
