//! Misère sums of subtraction piles, which follow no formula and so are searched.
//!
//! A position is its piles in descending order. Every position that fits under the given one is
//! numbered in lexicographic order; a move always lowers that number, so one pass decides them all.

use std::task::Poll;

use crate::{
    job::Budget,
    memory,
    stones::{Amounts, StonesError},
};

/// The most piles that still have a move.
const MAX_LIVE_PILES: usize = 100;
/// The most positions under the given one: a few seconds' work at worst.
const MAX_POSITIONS: u32 = 5_000_000;

#[derive(Debug)]
pub(super) struct Search {
    /// The largest position covered.
    top: Vec<u64>,
    /// `before[i][size]` counts the ways to fill places `i..` with fewer than `size` at place `i`.
    /// A position's number is the sum of this over its places.
    before: Vec<Vec<u32>>,
    /// Whether the mover wins, for each position so far.
    wins: Vec<bool>,
    /// The next position to decide.
    next: Vec<u64>,
}

/// The piles that still have a move, in descending order. It refuses more than a search can hold.
pub(super) fn live_piles(piles: &[u64], amounts: &Amounts) -> Result<Vec<u64>, StonesError> {
    let has_move = |size: &u64| *size >= amounts.least();
    let mut live: Vec<u64> = piles
        .iter()
        .copied()
        .filter(has_move)
        .take(MAX_LIVE_PILES + 1)
        .collect();
    if live.len() > MAX_LIVE_PILES {
        return Err(too_large());
    }
    live.sort_unstable();
    live.reverse();
    Ok(live)
}

fn too_large() -> StonesError {
    StonesError::MisereTooLarge {
        piles: MAX_LIVE_PILES,
        positions: MAX_POSITIONS,
    }
}

impl Search {
    /// Prepares to search under `top`, which comes from [`live_piles`] and is not empty.
    pub(super) fn new(top: Vec<u64>) -> Result<Search, StonesError> {
        let mut before = vec![Vec::new(); top.len()];
        for place in (0..top.len()).rev() {
            let mut counts = vec![0];
            let mut count = 0;
            for size in 0..=top[place] {
                let rest = before.get(place + 1);
                count += rest.map_or(1, |rest| rest[size.min(top[place + 1]) as usize + 1]);
                if count > MAX_POSITIONS {
                    return Err(too_large());
                }
                memory::push(&mut counts, count)?;
            }
            before[place] = counts;
        }
        let mut search = Search {
            next: vec![0; top.len()],
            top,
            before,
            wins: Vec::new(),
        };
        let positions = search.positions();
        memory::reserve_exact(&mut search.wins, positions)?;
        Ok(search)
    }

    pub(super) fn covers(&self, live: &[u64]) -> bool {
        live.len() <= self.top.len() && live.iter().zip(&self.top).all(|(size, top)| size <= top)
    }

    fn positions(&self) -> usize {
        self.before[0][self.top[0] as usize + 1] as usize
    }

    pub(super) fn progress(&self) -> f64 {
        self.wins.len() as f64 / self.positions() as f64
    }

    pub(super) fn advance(&mut self, amounts: &Amounts, budget: &mut Budget) -> Poll<()> {
        while self.wins.len() < self.positions() {
            if budget.is_spent() {
                return Poll::Pending;
            }
            let wins = self.decide_next(amounts, budget);
            self.wins.push(wins);
            self.step();
        }
        Poll::Ready(())
    }

    fn decide_next(&self, amounts: &Amounts, budget: &mut Budget) -> bool {
        let position = &self.next;
        budget.spend(position.len());
        for (place, &size) in position.iter().enumerate() {
            // Equal piles have the same moves.
            if position.get(place + 1) == Some(&size) {
                continue;
            }
            for take in amounts.up_to(size) {
                budget.spend(2 * position.len());
                if !self.wins_after(position, place, size - take) {
                    return true;
                }
            }
        }
        position[0] < amounts.least()
    }

    /// Moves `next` on in lexicographic order.
    fn step(&mut self) {
        for place in (0..self.next.len()).rev() {
            let size = self.next[place];
            if size < self.top[place] && (place == 0 || size < self.next[place - 1]) {
                self.next[place] += 1;
                return;
            }
            self.next[place] = 0;
        }
    }

    /// Whether the mover wins `position` once its pile at `place` is cut down to `left`.
    pub(super) fn wins_after(&self, position: &[u64], place: usize, left: u64) -> bool {
        let mut number = 0;
        for (i, &size) in position.iter().enumerate() {
            // The cut pile sinks to its place in the order, and those it passes move up.
            let size = if i < place {
                size
            } else {
                left.clamp(position.get(i + 1).copied().unwrap_or(0), size)
            };
            number += self.before[i][size as usize];
        }
        self.wins[number as usize]
    }
}
