//! The rows under the tie rules `lowest` and `random`, whose movers look at their own count alone.
//!
//! Every offset is an integer over one denominator that the whole table shares, so ties are found
//! by comparing integers. A mean that does not come out whole enlarges the denominator, and with it
//! every row. That is rare, since most sizes have only two or four best calls.
//!
//! A best split has the least sum of two [costs](super::store). A [sieve] leaves the few splits of
//! each size whose exact costs need to be added.

mod sieve;
// These take seconds, and nothing in them differs in WebAssembly.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use num_integer::Integer;

use super::{TableError, simd::Path};
use crate::{
    Rules, Ties,
    job::Budget,
    memory::{self, OutOfMemory},
};
use sieve::Sieve;

/// The largest denominator. A size `n` has `n` calls, and each gives an offset below `players · n`.
/// So up to the [limits](super::estimate::limit) on `n`, the sum of all their numerators fits an `i128`.
const LARGEST_DENOMINATOR: i128 = 10i128.pow(24);

pub(super) struct SelfishRows {
    rules: Rules,
    players: usize,
    denominator: i128,
    /// The numerators of the offsets, by size and then seat.
    offsets: Vec<i128>,
    costs: Vec<i128>,
    path: Path,
    /// It is dropped whenever the costs outgrow its scale, and made again for the next row.
    sieve: Option<Sieve>,
    /// The smaller parts of the splits that the mover makes, by size and then ascending.
    parts: Vec<u32>,
    /// Where each size's parts begin, and where the last size's end.
    starts: Vec<usize>,
}

impl SelfishRows {
    /// The row of size 0.
    pub fn new(rules: Rules, path: Path) -> SelfishRows {
        SelfishRows {
            rules,
            players: rules.players.get(),
            denominator: 1,
            offsets: vec![0; rules.players.get()],
            costs: vec![0],
            path,
            sieve: None,
            parts: Vec::new(),
            starts: vec![0, 0],
        }
    }

    pub fn len(&self) -> usize {
        self.costs.len()
    }

    pub fn denominator(&self) -> i128 {
        self.denominator
    }

    /// The numerators of the offsets of size `n`.
    pub fn row(&self, n: usize) -> &[i128] {
        &self.offsets[n * self.players..][..self.players]
    }

    /// The smaller parts of the splits that the mover makes at size `n`, ascending.
    pub fn parts(&self, n: usize) -> &[u32] {
        &self.parts[self.starts[n]..self.starts[n + 1]]
    }

    /// The recurrence: the numerators after a call that leaves the sizes `i` and `j`.
    pub fn after_split(&self, i: usize, j: usize) -> impl Iterator<Item = i128> {
        let (a, b, last) = (self.row(i), self.row(j), self.players - 1);
        let others = (0..last).map(|seat| a[seat] + b[seat] - self.denominator);
        std::iter::once(self.own_after_split(i, j)).chain(others)
    }

    /// The same for the mover alone.
    pub fn own_after_split(&self, i: usize, j: usize) -> i128 {
        let last = self.players - 1;
        self.row(i)[last] + self.row(j)[last] + last as i128 * self.denominator
    }

    /// Appends the next row. After an error the rows are as they were.
    pub fn grow(&mut self, budget: &mut Budget) -> Result<(), TableError> {
        let n = self.len();
        let parts = self.best_parts(budget)?;
        memory::reserve(&mut self.offsets, self.players)?;
        memory::reserve(&mut self.costs, 1)?;
        memory::reserve(&mut self.parts, parts.len())?;
        memory::reserve(&mut self.starts, 1)?;

        let (sums, mut calls) = (&mut [0; 64][..self.players], 0);
        for &part in &parts {
            let (i, j) = (part as usize, n - 1 - part as usize);
            // The middle call is its own mirror image. A lone split needs no weight.
            let weight = if i == j || parts.len() == 1 { 1 } else { 2 };
            for (sum, offset) in sums.iter_mut().zip(self.after_split(i, j)) {
                *sum += weight * offset;
            }
            calls += weight;
        }
        budget.spend((30 + 5 * parts.len()) * self.players);

        if calls > 1 {
            // Dividing by `calls` cancels as far as it can, and the denominator takes the rest.
            let common = (sums.iter()).fold(calls, |common, sum| (sum % common).gcd(&common));
            if common != calls {
                self.enlarge_denominator(calls / common)?;
                budget.spend(4 * self.offsets.len());
            }
            sums.iter_mut().for_each(|sum| *sum /= common);
        }
        self.offsets.extend_from_slice(sums);
        self.parts.extend(parts);
        self.starts.push(self.parts.len());
        let cost = i128::from(self.rules.sign()) * sums[self.players - 1];
        self.costs.push(cost);
        self.sieve.take_if(|sieve| !sieve.admit(cost));
        Ok(())
    }

    /// The smaller parts of the splits that the mover makes at the next size, ascending.
    fn best_parts(&mut self, budget: &mut Budget) -> Result<Vec<u32>, OutOfMemory> {
        let rest = self.len() as u32 - 1;
        let sieve = match &mut self.sieve {
            Some(sieve) => sieve,
            None => {
                budget.spend(20 * self.len());
                let sieve = Sieve::new(self.path, &self.costs)?;
                self.sieve.insert(sieve)
            }
        };
        let candidates = sieve.candidates(budget)?;
        budget.spend(10 * candidates.len());
        let is_lowest = self.rules.ties == Ties::Lowest;
        let (mut best, mut parts) = ((i128::MAX, 0), Vec::new());
        for part in candidates.iter().map(|&part| part.min(rest - part)) {
            let sum = self.costs[part as usize] + self.costs[(rest - part) as usize];
            let rank = (sum, if is_lowest { part } else { 0 });
            if rank < best {
                best = rank;
                parts.clear();
            }
            if rank == best {
                memory::push(&mut parts, part)?;
            }
        }
        parts.sort_unstable();
        parts.dedup();
        Ok(parts)
    }

    fn enlarge_denominator(&mut self, factor: i128) -> Result<(), TableError> {
        if self.denominator * factor > LARGEST_DENOMINATOR {
            let limit = self.len() as u64 - 1;
            return Err(TableError::FractionOverflow { limit });
        }
        self.denominator *= factor;
        for value in self.offsets.iter_mut().chain(&mut self.costs) {
            *value *= factor;
        }
        self.sieve = None;
        Ok(())
    }
}
