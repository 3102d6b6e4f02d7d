//! The value of one subtraction pile at each size: a table that grows until it repeats.

use std::task::{Poll, ready};

use super::{Amounts, Period, Play, StonesError, period::Scan};
use crate::job::Budget;

/// The longest table. At two bytes a value it takes 60 MB, which a phone can spare.
const MAX_LENGTH: u64 = 30_000_000;

/// The most look-ups that filling a table may take: a few seconds' worth. It also keeps values
/// within 16 bits, since a value of `v` takes `v` look-ups and needs every smaller one before it.
const MAX_LOOKUPS: u64 = 2_000_000_000;

/// What a [`Sequence`] holds. Either way, 0 means that the mover loses.
#[derive(Clone, Copy, Debug)]
pub(super) enum Measure {
    /// The least value that no move leads to.
    Grundy,
    /// 1 for a win.
    Outcome(Play),
}

#[derive(Debug)]
pub(super) struct Sequence {
    amounts: Amounts,
    measure: Measure,
    values: Vec<u16>,
    /// The length at which the table stops growing.
    reach: usize,
    /// The length at which the table is next scanned for a period.
    checkpoint: usize,
    scan: Option<Scan>,
    period: Option<Period>,
    /// For each Grundy value, the last size with a move to it.
    seen: Vec<usize>,
}

impl Sequence {
    pub(super) fn new(amounts: Amounts, measure: Measure) -> Sequence {
        Sequence {
            reach: reach(&amounts),
            amounts,
            measure,
            values: Vec::new(),
            checkpoint: 0,
            scan: None,
            period: None,
            seen: Vec::new(),
        }
    }

    pub(super) fn period(&self) -> Option<Period> {
        self.period
    }

    /// How many values have been computed.
    pub(super) fn computed(&self) -> usize {
        self.values.len()
    }

    /// How much of the longest table allowed has been filled, from 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.values.len() as f64 / self.reach.max(1) as f64
    }

    /// The value at `size`, if the table or its period gives it.
    pub(super) fn get(&self, size: u64) -> Option<u16> {
        if size < self.values.len() as u64 {
            return Some(self.values[size as usize]);
        }
        let Period { start, period } = self.period?;
        Some(self.values[start + ((size - start as u64) % period as u64) as usize])
    }

    /// Whether the longest table allowed has room for a repeated window.
    fn may_repeat(&self) -> bool {
        self.amounts.largest() < self.reach as u64
    }

    /// Grows the table until [`Sequence::get`] knows every size up to `size`.
    pub(super) fn extend(
        &mut self,
        size: u64,
        budget: &mut Budget,
    ) -> Poll<Result<(), StonesError>> {
        while self.get(size).is_none() {
            let length = self.values.len();
            if budget.is_spent() {
                return Poll::Pending;
            } else if let Some(scan) = &mut self.scan {
                self.period = ready!(scan.advance(&self.values, budget));
                self.scan = None;
            } else if length == self.reach || (size >= self.reach as u64 && !self.may_repeat()) {
                let max = self.reach.saturating_sub(1) as u64;
                return Poll::Ready(Err(StonesError::PileOutOfReach { pile: size, max }));
            } else if length == self.checkpoint {
                self.reserve();
            } else {
                self.fill(budget);
            }
        }
        Poll::Ready(Ok(()))
    }

    /// Grows the table until it repeats or can grow no more.
    pub(super) fn find_period(&mut self, budget: &mut Budget) -> Poll<Option<Period>> {
        self.extend(u64::MAX, budget).map(|_| self.period)
    }

    /// Makes room up to the next checkpoint. If memory runs out, the reach ends here.
    fn reserve(&mut self) {
        // Growing by half keeps all the scans together within three passes over the table.
        let length = self.values.len();
        let checkpoint = (length + length / 2 + 256).min(self.reach);
        match self.values.try_reserve_exact(checkpoint - length) {
            Ok(()) => self.checkpoint = checkpoint,
            Err(_) => self.reach = length,
        }
    }

    /// Adds values, up to the checkpoint at most, and starts a scan on arriving there.
    fn fill(&mut self, budget: &mut Budget) {
        let from = self.values.len();
        let amounts = self.amounts.up_to(self.checkpoint as u64);
        let to = from + budget.buy(self.checkpoint - from, amounts.len() + 1);
        self.seen.resize(amounts.len() + 1, usize::MAX);
        let mut usable = self.amounts.up_to(from as u64).len();
        for size in from..to {
            usable += usize::from(amounts.get(usable) == Some(&(size as u64)));
            let options = amounts[..usable]
                .iter()
                .map(|&take| self.values[size - take as usize]);
            let value = match self.measure {
                Measure::Outcome(play) if usable == 0 => u16::from(play == Play::Misere),
                Measure::Outcome(_) => options.fold(1, |all, option| all & option) ^ 1,
                // No value exceeds the number of amounts, so all of them fit one mask.
                Measure::Grundy if usable < 64 => options
                    .fold(0u64, |mask, option| mask | 1 << option)
                    .trailing_ones() as u16,
                Measure::Grundy => {
                    options.for_each(|option| self.seen[usize::from(option)] = size);
                    self.seen.iter().take_while(|&&last| last == size).count() as u16
                }
            };
            self.values.push(value);
        }
        if to == self.checkpoint && self.amounts.largest() < to as u64 {
            self.scan = Some(Scan::new(to, self.amounts.largest() as usize));
        }
    }
}

/// The longest table within both limits. Filling `n` values looks up `n - a` of them for each
/// amount `a` below `n`.
fn reach(amounts: &Amounts) -> usize {
    let (mut reach, mut sum) = (MAX_LENGTH, 0);
    for (&amount, count) in amounts.as_slice().iter().zip(1..) {
        if amount >= reach {
            break;
        }
        sum += amount;
        reach = reach.min((MAX_LOOKUPS + sum) / count);
    }
    reach as usize
}
