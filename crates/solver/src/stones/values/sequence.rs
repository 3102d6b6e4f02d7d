//! The value of one pile at each size: a table that grows until it repeats.

use std::task::{Poll, ready};

use super::{
    Measure, Repetition,
    repetition::Scan,
    sparse::Sparse,
    subtractions::{self, Subtractions},
};
use crate::{
    job::Budget,
    memory,
    stones::{Amounts, Code, StonesError},
};

/// The longest table. At two bytes a value it takes 60 MB, which a phone can spare.
const MAX_LENGTH: u64 = 30_000_000;

/// How a value follows from the earlier ones.
#[derive(Debug)]
enum Recurrence {
    Subtraction(Subtractions),
    Octal(Sparse),
}

#[derive(Debug)]
pub(in crate::stones) struct Sequence {
    recurrence: Recurrence,
    values: Vec<u16>,
    /// The length at which the table stops growing.
    reach: usize,
    /// The length at which the table is next scanned for a period.
    checkpoint: usize,
    scan: Option<Scan>,
    period: Option<Repetition>,
}

impl Sequence {
    pub(in crate::stones) fn subtraction(amounts: Amounts, measure: Measure) -> Sequence {
        let reach = subtractions::reach(&amounts, MAX_LENGTH);
        Sequence::new(
            Recurrence::Subtraction(Subtractions::new(amounts, measure)),
            reach,
        )
    }

    pub(in crate::stones) fn octal(code: Code) -> Sequence {
        Sequence::new(Recurrence::Octal(Sparse::new(code)), MAX_LENGTH as usize)
    }

    fn new(recurrence: Recurrence, reach: usize) -> Sequence {
        Sequence {
            recurrence,
            values: Vec::new(),
            reach,
            checkpoint: 0,
            scan: None,
            period: None,
        }
    }

    pub(in crate::stones) fn period(&self) -> Option<Repetition> {
        self.period
    }

    /// The values that have been computed.
    pub(super) fn computed(&self) -> &[u16] {
        &self.values
    }

    /// How much of the longest table allowed has been filled, from 0 to 1.
    pub(in crate::stones) fn progress(&self) -> f64 {
        let filled = self.values.len() as f64 / self.reach.max(1) as f64;
        match &self.recurrence {
            Recurrence::Subtraction(_) => filled,
            Recurrence::Octal(sparse) => filled.max(sparse.progress()),
        }
    }

    /// The value at `size`, if the table or its period gives it.
    pub(in crate::stones) fn get(&self, size: u64) -> Option<u16> {
        if size < self.values.len() as u64 {
            return Some(self.values[size as usize]);
        }
        let Repetition { start, period } = self.period?;
        Some(self.values[start + ((size - start as u64) % period as u64) as usize])
    }

    /// The stretch that must occur twice in a table of `length`, if that has room for it.
    fn window(&self, length: usize) -> Option<usize> {
        let window = match &self.recurrence {
            Recurrence::Subtraction(subtractions) => subtractions.window(),
            Recurrence::Octal(sparse) => sparse.window(length) as u64,
        };
        (window < length as u64).then_some(window as usize)
    }

    /// Grows the table until [`Sequence::get`] knows every size up to `size`. If memory runs out,
    /// the table stays as it was, and a later call tries again.
    pub(in crate::stones) fn extend(
        &mut self,
        size: u64,
        budget: &mut Budget,
    ) -> Poll<Result<(), StonesError>> {
        while self.get(size).is_none() {
            let length = self.values.len();
            let is_hopeless = size >= self.reach as u64 && self.window(self.reach).is_none();
            if budget.is_spent() {
                return Poll::Pending;
            } else if let Some(scan) = &mut self.scan {
                self.period = ready!(scan.advance(&self.values, budget));
                self.scan = None;
            } else if length == self.reach || is_hopeless {
                let max = self.reach.saturating_sub(1) as u64;
                return Poll::Ready(Err(StonesError::PileOutOfReach { pile: size, max }));
            } else if length == self.checkpoint {
                self.set_checkpoint()?;
            } else {
                self.fill(budget)?;
            }
        }
        Poll::Ready(Ok(()))
    }

    /// Grows the table until it repeats or reaches its limit.
    pub(super) fn find_period(
        &mut self,
        budget: &mut Budget,
    ) -> Poll<Result<Option<Repetition>, StonesError>> {
        Poll::Ready(match ready!(self.extend(u64::MAX, budget)) {
            Ok(()) | Err(StonesError::PileOutOfReach { .. }) => Ok(self.period),
            Err(error) => Err(error),
        })
    }

    /// Chooses the next checkpoint, and makes room up to it.
    fn set_checkpoint(&mut self) -> Result<(), StonesError> {
        let (length, reach) = (self.values.len(), self.reach);
        let grown_by = |fraction: usize| (length + length / fraction + 256).min(reach);
        // Growing by half keeps all the scans together within three passes over the table. An
        // octal game's values take far longer than a scan, so there it pays to overshoot less.
        let checkpoint = match &mut self.recurrence {
            Recurrence::Subtraction(_) => grown_by(2),
            Recurrence::Octal(sparse) => sparse.tune(&self.values).map(|()| grown_by(16))?,
        };
        if checkpoint > self.values.capacity() {
            memory::reserve_exact(&mut self.values, grown_by(2) - length)?;
        }
        self.checkpoint = checkpoint;
        Ok(())
    }

    /// Adds values, up to the checkpoint at most, and starts a scan on arriving there.
    fn fill(&mut self, budget: &mut Budget) -> Result<(), StonesError> {
        let values = &mut self.values;
        match &mut self.recurrence {
            Recurrence::Subtraction(subtractions) => {
                subtractions.fill(values, self.checkpoint, budget)?;
            }
            Recurrence::Octal(sparse) => {
                sparse.fill(values, self.checkpoint, budget)?;
                if sparse.is_exhausted() {
                    (self.reach, self.checkpoint) = (values.len(), values.len());
                }
            }
        }
        let length = self.values.len();
        if length == self.checkpoint {
            self.scan = self.window(length).map(|window| Scan::new(length, window));
        }
        Ok(())
    }
}
