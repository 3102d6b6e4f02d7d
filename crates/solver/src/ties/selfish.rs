//! The table for the tie rules `lowest` and `random`, with its period.
//!
//! The check that proves a period under the other tie rules proves it under these too, for reasons
//! of their own: see `docs/mathematics.md`.

use super::{Fraction, RuleSet, rows::Rows, rules::Pick};
use crate::{
    job::{Budget, Progress},
    table::{Period, Prover, TableError},
};

/// How many rows are searched for a period before a size is refused. The longest period known,
/// that of 64 players under `lowest`, is proved by row 8,068.
const QUICK_LOOK: u64 = 10_000;

pub(super) struct SelfishTable {
    pub rules: RuleSet,
    pub rows: Rows,
    pick: Pick,
    prover: Prover,
}

impl SelfishTable {
    pub fn new(rules: RuleSet, pick: Pick) -> SelfishTable {
        SelfishTable {
            rules,
            rows: Rows::new(rules.players, rules.goal, pick),
            pick,
            prover: Prover::default(),
        }
    }

    /// The largest size that is computed row by row, in some seconds at most. With more players
    /// more sizes are nearly as safe as the safest, and a row tries them all.
    pub fn limit(rules: RuleSet) -> u64 {
        match rules.players.get() {
            ..=4 => 300_000,
            5..=8 => 100_000,
            9..=12 => 50_000,
            _ => QUICK_LOOK,
        }
    }

    pub fn reach(&self) -> u64 {
        self.rows.len() as u64 - 1
    }

    pub fn period(&self) -> Option<Period> {
        self.prover.period()
    }

    fn covers(&self, n: u64) -> bool {
        n <= self.reach() || self.period().is_some()
    }

    /// Computes one more row towards `target`, or looks for a period for a short while.
    pub fn step(&mut self, target: u64, budget: &mut Budget) -> Result<Progress, TableError> {
        let limit = SelfishTable::limit(self.rules);
        let goal = if target <= limit { target } else { QUICK_LOOK };
        if self.prover.is_due(self.rows.len()) {
            let rows = &self.rows;
            (self.prover).advance(rows.len(), 1, |a, b| rows.row(a) == rows.row(b));
            budget.spend(Budget::MILLISECOND as usize);
        } else if !self.covers(goal) {
            self.rows.grow(budget)?;
        } else if self.covers(target) {
            return Ok(Progress::Done);
        } else {
            return Err(TableError::BeyondReach { n: target, limit });
        }
        // The work on a row grows with the number of rows before it.
        let share = self.reach() as f64 / goal.max(1) as f64;
        Ok(Progress::Running(share.powi(2).min(1.0)))
    }

    /// The stored row that holds the offsets of a covered size.
    fn row_of(&self, n: u64) -> usize {
        self.period().map_or(n, |period| period.reduce(n)) as usize
    }

    fn fraction(&self, numerator: i128) -> Fraction {
        Fraction::new(numerator, self.rows.denominator())
    }

    /// The numerators of the offsets of a covered size.
    pub fn row(&self, n: u64) -> &[i128] {
        self.rows.row(self.row_of(n))
    }

    pub fn offsets(&self, n: u64) -> Vec<Fraction> {
        self.row(n).iter().map(|&top| self.fraction(top)).collect()
    }

    pub fn counts(&self, n: u64) -> Vec<Fraction> {
        self.row(n).iter().map(|&top| self.count(n, top)).collect()
    }

    pub fn counts_after(&self, n: u64, call: u64) -> Vec<Fraction> {
        let offsets = self.after_call(n, call);
        offsets.map(|top| self.count(n, top)).collect()
    }

    /// What `call` adds to the mover's count, against a best call.
    pub fn change(&self, n: u64, call: u64) -> f64 {
        let after = self.after_call(n, call).next().unwrap_or_default();
        let unit = self.rules.players.get() as i128 * self.rows.denominator();
        (after - self.row(n)[0]) as f64 / unit as f64
    }

    fn after_call(&self, n: u64, call: u64) -> impl Iterator<Item = i128> {
        (self.rows).after_split(self.row_of(call - 1), self.row_of(n - call))
    }

    /// The count whose offset has the numerator `top`. A size past the limit needs a period, which
    /// only tables of whole numbers turn out to have, so the product fits.
    fn count(&self, n: u64, top: i128) -> Fraction {
        let (players, denominator) = (self.rules.players.get() as i128, self.rows.denominator());
        Fraction::new(i128::from(n) * denominator + top, players * denominator)
    }

    /// Whether the mover makes `call`, or may make it, at the covered size `n`.
    pub fn is_best(&self, n: u64, call: u64) -> bool {
        match self.pick {
            Pick::Lowest => call == self.lowest_call(n),
            Pick::Random => self.after_call(n, call).next() == Some(self.row(n)[0]),
        }
    }

    /// The lowest `max_calls` best calls at the covered size `n`, and how many there are.
    pub fn calls(&self, n: u64, max_calls: usize) -> (Vec<u64>, u64) {
        match (self.pick, self.period()) {
            (Pick::Lowest, _) => (vec![self.lowest_call(n); max_calls.min(1)], 1),
            (Pick::Random, Some(period)) if n > self.reach() => {
                period.best_calls(n, max_calls, |call| self.is_best(n, call))
            }
            (Pick::Random, _) => {
                let parts = self.rows.parts(n as usize).iter();
                let lower = parts.map(|&part| u64::from(part) + 1);
                let upper = lower.clone().rev().map(|call| n + 1 - call);
                let calls = lower.chain(upper.filter(|&call| 2 * call != n + 1));
                (
                    calls.clone().take(max_calls).collect(),
                    calls.count() as u64,
                )
            }
        }
    }

    /// The lowest best call repeats with the rows, from the last turn that the proof reads.
    fn lowest_call(&self, n: u64) -> u64 {
        let stored = match self.period() {
            Some(period) if n > period.last_row_needed() => {
                let last = period.last_row_needed();
                n - (n - last).next_multiple_of(period.period)
            }
            _ => n,
        };
        u64::from(self.rows.parts(stored as usize)[0]) + 1
    }
}
