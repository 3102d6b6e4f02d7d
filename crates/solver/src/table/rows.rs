//! The stored offsets.

use super::error::{TableError, reserve};
use crate::Rules;

/// The offsets of every computed size, from 0.
pub(super) struct Rows {
    players: usize,
    offsets: Vec<i32>,
}

impl Rows {
    pub fn new(rules: Rules) -> Rows {
        let players = rules.players.get();
        Rows {
            players,
            offsets: vec![0; players],
        }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn len(&self) -> usize {
        self.offsets.len() / self.players
    }

    pub fn get(&self, n: usize, seat: usize) -> i32 {
        self.offsets[n * self.players + seat]
    }

    pub fn same(&self, a: usize, b: usize) -> bool {
        (0..self.players).all(|seat| self.get(a, seat) == self.get(b, seat))
    }

    /// The offset of `seat` after a call that leaves the sizes `i` and `j`.
    pub fn after_split(&self, i: usize, j: usize, seat: usize) -> i32 {
        let last = self.players - 1;
        match seat {
            0 => self.get(i, last) + self.get(j, last) + last as i32,
            _ => self.get(i, seat - 1) + self.get(j, seat - 1) - 1,
        }
    }

    pub fn push_split(&mut self, i: usize, j: usize) -> Result<(), TableError> {
        reserve(&mut self.offsets, self.players)?;
        for seat in 0..self.players {
            self.offsets.push(self.after_split(i, j, seat));
        }
        Ok(())
    }
}
