//! The rows of a table whose movers look at their own count alone.
//!
//! Every offset is an integer over one denominator that the whole table shares, so ties are found
//! by comparing integers. A mean that does not come out whole enlarges the denominator, and with it
//! every row. That is rare, since most sizes have only two or four best calls.
//!
//! The mover moves last in both parts that its call leaves. So call the last seat's offset, signed
//! so that the mover wants it small, the *risk* of a size: a best split has the least sum of two
//! risks. One of its parts then has at most half that sum, and only such sizes need to be tried.

use num_integer::Integer;

use super::rules::Pick;
use crate::{
    Goal, Players,
    job::Budget,
    memory::{self, OutOfMemory},
    table::TableError,
};

/// The largest denominator. An offset is less than 2^21 and a size has fewer than 2^19 splits, so
/// that below 2^80 the sum of both parts over all splits fits an `i128`.
const LARGEST_DENOMINATOR: i128 = 10i128.pow(24);

/// The parts into which a rough risk divides an offset of 1.
const ROUGH: i128 = 16;

pub(super) struct Rows {
    players: usize,
    goal: Goal,
    pick: Pick,
    denominator: i128,
    /// The numerators of the offsets, by size and then seat.
    offsets: Vec<i128>,
    risks: Vec<i128>,
    /// Each risk in [`ROUGH`]ths, rounded down, by which most splits are ruled out quickly.
    rough: Vec<i32>,
    /// Every size whose risk is at most `cut`, least risk first.
    safest: Vec<u32>,
    cut: i128,
    /// The smaller parts of the splits that the mover makes, by size and then ascending.
    parts: Vec<u32>,
    /// Where each size's parts begin, and where the last size's end.
    starts: Vec<usize>,
}

impl Rows {
    /// The row of size 0.
    pub fn new(players: Players, goal: Goal, pick: Pick) -> Rows {
        Rows {
            players: players.get(),
            goal,
            pick,
            denominator: 1,
            offsets: vec![0; players.get()],
            risks: vec![0],
            rough: vec![0],
            safest: Vec::new(),
            cut: -1,
            parts: Vec::new(),
            starts: vec![0, 0],
        }
    }

    /// Roughly how many bytes a row takes, with the room that its lists keep for growing.
    pub fn bytes_each(players: Players) -> u64 {
        (16 * players.get() as u64 + 36) * 3 / 2
    }

    pub fn len(&self) -> usize {
        self.risks.len()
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
        let mover = a[last] + b[last] + last as i128 * self.denominator;
        let others = (0..last).map(|seat| a[seat] + b[seat] - self.denominator);
        std::iter::once(mover).chain(others)
    }

    /// Appends the next row. After an error the rows are as they were.
    pub fn grow(&mut self, budget: &mut Budget) -> Result<(), TableError> {
        let n = self.len();
        let mut parts = self.best_parts(budget)?;
        if self.pick == Pick::Lowest {
            parts.truncate(1);
        }
        memory::reserve(&mut self.offsets, self.players)?;
        memory::reserve(&mut self.risks, 1)?;
        memory::reserve(&mut self.rough, 1)?;
        memory::reserve(&mut self.safest, 1)?;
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
        self.risks.push(match self.goal {
            Goal::Avoid => self.row(n)[self.players - 1],
            Goal::Find => -self.row(n)[self.players - 1],
        });
        self.rough.push(self.round_down(self.risks[n]));
        if self.risks[n] <= self.cut {
            self.list_as_safe(n);
        }
        self.parts.extend(parts);
        self.starts.push(self.parts.len());
        Ok(())
    }

    /// The smaller parts of the next size's best splits, ascending.
    fn best_parts(&mut self, budget: &mut Budget) -> Result<Vec<u32>, OutOfMemory> {
        let rest = self.len() - 1;
        // The call at the very end, which leaves the sizes 0 and `rest`, is the one to beat.
        let (mut least, mut parts) = (self.risks[rest], Vec::new());
        loop {
            let (mut bound, mut tried) = (self.round_down(least), 0);
            for &part in &self.safest {
                let (part, other) = (part as usize, rest - part as usize);
                tried += 1;
                if 2 * self.rough[part] > bound {
                    break;
                }
                if self.rough[part] + self.rough[other] > bound {
                    continue;
                }
                let (risk, other_risk) = (self.risks[part], self.risks[other]);
                if risk + other_risk < least {
                    least = risk + other_risk;
                    bound = self.round_down(least);
                    parts.clear();
                }
                // A split of two equal risks is met from both sides, and kept from one.
                if risk + other_risk == least && (risk, part) <= (other_risk, other) {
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

    fn round_down(&self, risk: i128) -> i32 {
        (risk * ROUGH).div_euclid(self.denominator) as i32
    }

    fn raise_cut(&mut self, cut: i128) -> Result<(), OutOfMemory> {
        let newly_safe = self.cut + 1..=cut;
        let count = self.risks.iter().filter(|risk| newly_safe.contains(risk));
        memory::reserve(&mut self.safest, count.count())?;
        for n in 0..self.len() {
            if newly_safe.contains(&self.risks[n]) {
                self.list_as_safe(n);
            }
        }
        self.cut = cut;
        Ok(())
    }

    fn list_as_safe(&mut self, n: usize) {
        let risks = &self.risks;
        let place = (self.safest).partition_point(|&other| risks[other as usize] <= risks[n]);
        self.safest.insert(place, n as u32);
    }

    fn enlarge_denominator(&mut self, factor: i128) -> Result<(), TableError> {
        if self.denominator * factor > LARGEST_DENOMINATOR {
            let limit = self.len() as u64 - 1;
            return Err(TableError::FractionOverflow { limit });
        }
        let scalars = [&mut self.denominator, &mut self.cut];
        for value in (self.offsets.iter_mut().chain(&mut self.risks)).chain(scalars) {
            *value *= factor;
        }
        Ok(())
    }
}
