//! The rows under the tie rules `lowest` and `random`, whose movers look at their own count alone.
//!
//! Every offset is an integer over one denominator that the whole table shares, so ties are found
//! by comparing integers. A mean that does not come out whole enlarges the denominator, and with it
//! every row. That is rare, since most sizes have only two or four best calls.
//!
//! A best split has the least sum of two [costs](super::store). One of its parts then has at most
//! half that sum, and only such sizes need to be tried.

// These take seconds, and nothing in them differs in WebAssembly.
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use num_integer::Integer;

use super::TableError;
use crate::{
    Rules, Ties,
    job::Budget,
    memory::{self, OutOfMemory},
};

/// The largest denominator. An offset is less than 2^21 and a size has fewer than 2^19 splits, so
/// that below 2^80 the sum of both parts over all splits fits an `i128`.
const LARGEST_DENOMINATOR: i128 = 10i128.pow(24);

/// The parts into which a rough cost divides an offset of 1.
const ROUGH: i128 = 16;

pub(super) struct SelfishRows {
    rules: Rules,
    players: usize,
    denominator: i128,
    /// The numerators of the offsets, by size and then seat.
    offsets: Vec<i128>,
    costs: Vec<i128>,
    /// Each cost in [`ROUGH`]ths, rounded down, by which most splits are ruled out quickly.
    rough: Vec<i32>,
    /// Every size whose cost is at most `cut`, least cost first.
    cheapest: Vec<u32>,
    cut: i128,
    /// The smaller parts of the splits that the mover makes, by size and then ascending.
    parts: Vec<u32>,
    /// Where each size's parts begin, and where the last size's end.
    starts: Vec<usize>,
}

impl SelfishRows {
    /// The row of size 0.
    pub fn new(rules: Rules) -> SelfishRows {
        SelfishRows {
            rules,
            players: rules.players.get(),
            denominator: 1,
            offsets: vec![0; rules.players.get()],
            costs: vec![0],
            rough: vec![0],
            cheapest: Vec::new(),
            cut: -1,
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
        let mut parts = self.best_parts(budget)?;
        if self.rules.ties == Ties::Lowest {
            parts.truncate(1);
        }
        memory::reserve(&mut self.offsets, self.players)?;
        memory::reserve(&mut self.costs, 1)?;
        memory::reserve(&mut self.rough, 1)?;
        memory::reserve(&mut self.cheapest, 1)?;
        memory::reserve(&mut self.parts, parts.len())?;
        memory::reserve(&mut self.starts, 1)?;

        let (sums, mut calls) = (&mut [0; 64][..self.players], 0);
        for &part in &parts {
            let (i, j) = (part as usize, n - 1 - part as usize);
            // The middle call is its own mirror image.
            let weight = if i == j { 1 } else { 2 };
            for (sum, offset) in sums.iter_mut().zip(self.after_split(i, j)) {
                *sum += weight * offset;
            }
            calls += weight;
        }
        budget.spend(200 + (50 + 5 * parts.len()) * self.players);

        // Dividing by `calls` cancels as far as it can, and the denominator takes the rest.
        let common = (sums.iter()).fold(calls, |common, sum| (sum % common).gcd(&common));
        if common != calls {
            self.enlarge_denominator(calls / common)?;
            budget.spend(4 * self.offsets.len());
        }
        self.offsets.extend(sums.iter().map(|sum| sum / common));
        let sign = i128::from(self.rules.sign(0));
        self.costs.push(sign * self.row(n)[self.players - 1]);
        self.rough.push(self.round_down(self.costs[n]));
        if self.costs[n] <= self.cut {
            self.list_as_cheap(n);
        }
        self.parts.extend(parts);
        self.starts.push(self.parts.len());
        Ok(())
    }

    /// The smaller parts of the next size's best splits, ascending.
    fn best_parts(&mut self, budget: &mut Budget) -> Result<Vec<u32>, OutOfMemory> {
        let rest = self.len() - 1;
        // The call at the very end, which leaves the sizes 0 and `rest`, is the one to beat.
        let (mut least, mut parts) = (self.costs[rest], Vec::new());
        loop {
            let (mut bound, mut tried) = (self.round_down(least), 0);
            for &part in &self.cheapest {
                let (part, other) = (part as usize, rest - part as usize);
                tried += 1;
                if 2 * self.rough[part] > bound {
                    break;
                }
                if self.rough[part] + self.rough[other] > bound {
                    continue;
                }
                let (cost, other_cost) = (self.costs[part], self.costs[other]);
                if cost + other_cost < least {
                    least = cost + other_cost;
                    bound = self.round_down(least);
                    parts.clear();
                }
                // A split of two equal costs is met from both sides, and kept from one.
                if cost + other_cost == least && (cost, part) <= (other_cost, other) {
                    memory::push(&mut parts, part.min(other) as u32)?;
                }
            }
            budget.spend(2 * tried);
            let half = least >> 1;
            if half <= self.cut {
                parts.sort_unstable();
                return Ok(parts);
            }
            // A size that is not yet listed could do as well or better.
            self.raise_cut(half)?;
            budget.spend(2 * self.len());
            parts.clear();
        }
    }

    fn round_down(&self, cost: i128) -> i32 {
        (cost * ROUGH).div_euclid(self.denominator) as i32
    }

    fn raise_cut(&mut self, cut: i128) -> Result<(), OutOfMemory> {
        let newly_cheap = self.cut + 1..=cut;
        let count = self.costs.iter().filter(|cost| newly_cheap.contains(cost));
        memory::reserve(&mut self.cheapest, count.count())?;
        for n in 0..self.len() {
            if newly_cheap.contains(&self.costs[n]) {
                self.list_as_cheap(n);
            }
        }
        self.cut = cut;
        Ok(())
    }

    fn list_as_cheap(&mut self, n: usize) {
        let costs = &self.costs;
        let place = (self.cheapest).partition_point(|&other| costs[other as usize] <= costs[n]);
        self.cheapest.insert(place, n as u32);
    }

    fn enlarge_denominator(&mut self, factor: i128) -> Result<(), TableError> {
        if self.denominator * factor > LARGEST_DENOMINATOR {
            let limit = self.len() as u64 - 1;
            return Err(TableError::FractionOverflow { limit });
        }
        let scalars = [&mut self.denominator, &mut self.cut];
        for value in (self.offsets.iter_mut().chain(&mut self.costs)).chain(scalars) {
            *value *= factor;
        }
        Ok(())
    }
}
