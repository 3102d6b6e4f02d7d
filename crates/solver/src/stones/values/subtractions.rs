//! The values of a subtraction game, each from the few that lie one move before it.

use crate::{
    job::Budget,
    memory,
    stones::{Amounts, Play, StonesError},
};

/// The most look-ups that filling a table may take: a few seconds' worth. It also keeps values
/// within 16 bits, since a value of `v` takes `v` look-ups and needs every smaller one before it.
const MAX_LOOKUPS: u64 = 2_000_000_000;

/// What a table holds. Either way, 0 means that the mover loses.
#[derive(Clone, Copy, Debug)]
pub(in crate::stones) enum Measure {
    /// The least value that no move leads to.
    Grundy,
    /// 1 for a win.
    Outcome(Play),
}

#[derive(Debug)]
pub(super) struct Subtractions {
    amounts: Amounts,
    measure: Measure,
    /// For each Grundy value, the last size with a move to it.
    seen: Vec<usize>,
}

impl Subtractions {
    pub(super) fn new(amounts: Amounts, measure: Measure) -> Subtractions {
        let seen = Vec::new();
        Subtractions {
            amounts,
            measure,
            seen,
        }
    }

    /// The length of the stretch at the end of a table that proves a period by occurring twice.
    ///
    /// Each value depends only on as many before it as the largest amount.
    pub(super) fn window(&self) -> u64 {
        self.amounts.largest()
    }

    /// Adds values until there are `length` or the budget is spent.
    pub(super) fn fill(
        &mut self,
        values: &mut Vec<u16>,
        length: usize,
        budget: &mut Budget,
    ) -> Result<(), StonesError> {
        let from = values.len();
        let amounts = self.amounts.up_to(length as u64);
        let to = from + budget.buy(length - from, amounts.len() + 1);
        let more = amounts.len() + 1 - self.seen.len();
        memory::reserve(&mut self.seen, more)?;
        self.seen.resize(amounts.len() + 1, usize::MAX);
        let mut usable = self.amounts.up_to(from as u64).len();
        for size in from..to {
            usable += usize::from(amounts.get(usable) == Some(&(size as u64)));
            let options = amounts[..usable]
                .iter()
                .map(|&take| values[size - take as usize]);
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
            values.push(value);
        }
        Ok(())
    }
}

/// The length, up to `longest`, that the look-ups allow. Filling `n` values looks up `n - a` of
/// them for each amount `a` below `n`.
pub(super) fn reach(amounts: &Amounts, longest: u64) -> usize {
    let (mut reach, mut sum) = (longest, 0);
    for (&amount, count) in amounts.as_slice().iter().zip(1..) {
        if amount >= reach {
            break;
        }
        sum += amount;
        reach = reach.min((MAX_LOOKUPS + sum) / count);
    }
    reach as usize
}
