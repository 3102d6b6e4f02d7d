//! The Grundy values of a subtraction or octal game, with their period and that of its wins and losses.

use std::task::{Poll, ready};

use super::{Measure, Repetition, Sequence};
use crate::{
    job::{Budget, Job, Progress},
    stones::{Amounts, Code, Play, StonesError},
};

/// A [`Job`] that computes a game's values until they are proved to repeat, or are out of reach.
/// It fails only if the values that were asked for are out of reach, or for want of memory.
///
/// The table stops at 30 million values, or sooner so that filling it takes two billion look-ups
/// at most for a subtraction game, and twelve billion for an octal one.
///
/// ```
/// use number_bomb::{job::Job, stones::{Periods, Play}};
///
/// let mut periods = Periods::new("4, 6, 11, 14".parse()?, Play::Normal, 0);
/// periods.finish()?;
/// assert_eq!(periods.of_values().map(|found| found.period), Some(34));
/// assert_eq!(periods.of_outcomes().map(|found| found.period), Some(17));
/// assert_eq!(periods.value(4), Some(1));
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Debug)]
pub struct Periods {
    /// A subtraction game's wins and losses have a recurrence of their own, so their period is
    /// proved apart, and may be found when that of the values is not. Their table is dropped before
    /// the next one grows.
    outcomes: Option<Sequence>,
    outcome_period: Option<Repetition>,
    values: Sequence,
    /// The share of the search that goes to the table of wins and losses.
    outcome_share: f64,
    length: u64,
}

impl Periods {
    /// Starts on `amounts`. The first `length` values are computed even if no period is in reach.
    ///
    /// Grundy values say nothing of misère play, so there a value is just 1 for a win and 0 for a
    /// loss.
    pub fn new(amounts: Amounts, play: Play, length: u64) -> Periods {
        let outcomes = Sequence::subtraction(amounts.clone(), Measure::Outcome(play));
        let (outcomes, values) = match play {
            Play::Normal => (
                Some(outcomes),
                Sequence::subtraction(amounts, Measure::Grundy),
            ),
            Play::Misere => (None, outcomes),
        };
        Periods::over(outcomes, values, length)
    }

    /// Starts on an octal game in normal play, with `length` as for [`Periods::new`].
    ///
    /// ```
    /// use number_bomb::{job::Job, stones::Periods};
    ///
    /// let mut kayles = Periods::octal(".77".parse()?, 0);
    /// kayles.finish()?;
    /// assert_eq!(kayles.of_values().map(|found| (found.start, found.period)), Some((71, 12)));
    /// # Ok::<(), number_bomb::stones::StonesError>(())
    /// ```
    pub fn octal(code: Code, length: u64) -> Periods {
        Periods::over(None, Sequence::octal(code), length)
    }

    fn over(outcomes: Option<Sequence>, values: Sequence, length: u64) -> Periods {
        Periods {
            outcome_share: if outcomes.is_some() { 0.5 } else { 0.0 },
            outcomes,
            outcome_period: None,
            values,
            length,
        }
    }

    fn spend(&mut self, budget: &mut Budget) -> Poll<Result<(), StonesError>> {
        if let Some(outcomes) = &mut self.outcomes {
            self.outcome_period = ready!(outcomes.find_period(budget))?;
            self.outcomes = None;
        }
        if let Some(period) = ready!(self.values.find_period(budget))? {
            let of_zeros = || period.of_zeros(self.values.computed());
            self.outcome_period.get_or_insert_with(of_zeros);
        }
        self.values.extend(self.length.saturating_sub(1), budget)
    }

    /// How much of the longest possible search is done, from 0 to 1. Most searches end early.
    fn progress(&self) -> f64 {
        match &self.outcomes {
            Some(outcomes) => self.outcome_share * outcomes.progress(),
            None => self.outcome_share + (1.0 - self.outcome_share) * self.values.progress(),
        }
    }

    /// The period of the values, if it has been proved.
    pub fn of_values(&self) -> Option<Repetition> {
        self.values.period()
    }

    /// The period of wins and losses, if it has been proved. It divides that of the values.
    pub fn of_outcomes(&self) -> Option<Repetition> {
        self.outcome_period
    }

    /// The value of a pile of `size`, if it was computed or follows from the period.
    pub fn value(&self, size: u64) -> Option<u16> {
        self.values.get(size)
    }

    /// How many values have been computed, which is how far the search for a period went.
    pub fn computed(&self) -> usize {
        self.values.computed().len()
    }
}

impl Job for Periods {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        Ok(Progress::from_poll(self.spend(budget)?, self.progress()))
    }
}
