//! The table of best play for every size.
//!
//! Row `n` holds each seat's *offset* `k·c − n`, where `c` of the `n` hidden numbers end with that
//! seat hit and `k` is the number of players. A call splits the other `n − 1` numbers in two, so
//! each row is the best sum of two earlier rows. [`Table`] fills the rows in short steps and stops
//! for good once it has proved that they repeat.

mod answers;
mod calls;
mod engine;
mod error;
mod estimate;
mod period;
#[cfg(test)]
mod reference;
mod simd;
mod store;
mod tally;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use answers::Solution;
#[doc(hidden)]
pub use calls::CallList;
pub use error::TableError;
pub use period::Period;
pub(crate) use period::Prover;
pub(crate) use simd::bulk;
pub use tally::{CallTally, CallUses};

use crate::job::{self, Budget, Job};
use crate::{Rules, Size};
use engine::{Engine, Tuning};
use store::Rows;

/// Solves one size, listing at most 1,000 best calls. For several sizes, share a [`Table`].
///
/// ```
/// use number_bomb::{Players, Rules, Size, table::solve};
///
/// let solution = solve(Rules::new(Players::new(3)?), Size::new(11)?)?;
/// assert_eq!(solution.counts, [5, 4, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(rules: Rules, n: Size) -> Result<Solution, TableError> {
    let mut table = Table::new(rules);
    table.extend(n.get())?;
    Ok(table.covered_solution(n.get(), 1000))
}

/// How far [`Table::advance`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Progress {
    /// The largest size computed.
    pub rows: u64,
    /// Whether the target is covered and [`Table::period`] is up to date.
    pub done: bool,
    /// The estimated share, from 0 to 1, of the work from size 0 to the target. Later rows take
    /// longer than early ones, so this is the figure from which to derive the time left.
    pub fraction: f64,
}

/// Best play under one set of rules, for every size up to a reach that can be extended.
///
/// ```
/// use number_bomb::{Players, Rules, Size, table::Table};
///
/// let mut table = Table::new(Rules::new(Players::new(3)?));
/// let n: Size = "10^18".parse()?;
/// table.extend(n.get())?;
///
/// let period = table.period().unwrap();
/// assert_eq!((period.start, period.period), (511, 36));
/// assert!(table.solution(n, 100).unwrap().calls.contains(&12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table {
    rules: Rules,
    rows: Rows,
    engine: Engine,
    prover: Prover,
}

impl Table {
    /// A table that holds only the size 0.
    pub fn new(rules: Rules) -> Table {
        Table::tuned(rules, Tuning::default())
    }

    fn tuned(rules: Rules, tuning: Tuning) -> Table {
        Table {
            rules,
            rows: Rows::new(rules, tuning.largest_digit),
            engine: Engine::new(rules, tuning),
            prover: Prover::default(),
        }
    }

    /// Lets up to `threads` threads work on the table, in place of one. The rows are the same.
    ///
    /// The further threads are those of rayon's current pool, and run only during a call of
    /// [`advance`](Table::advance) or [`extend`](Table::extend). They help with large tables of
    /// four to six players, and take at most a sixth more memory. A step then lasts about ten
    /// milliseconds.
    #[cfg(feature = "threads")]
    pub fn set_threads(&mut self, threads: std::num::NonZeroUsize) {
        self.engine.tuning.threads = threads.get();
    }

    /// The largest size that a table computes row by row. Larger ones need a period.
    pub fn limit(rules: Rules) -> u64 {
        estimate::limit(rules)
    }

    /// Roughly how many bytes a table takes once extended to `n`, if it finds no period. In
    /// WebAssembly the heap is grown ahead of need, by up to 40 MB.
    pub fn memory_estimate(rules: Rules, n: u64) -> u64 {
        estimate::memory(rules, n)
    }

    /// Roughly how many bytes this table takes once it covers `n`, or has refused to.
    #[doc(hidden)]
    pub fn memory_at(&self, n: u64) -> u64 {
        let grows = !self.covers(n) && n <= estimate::limit(self.rules);
        estimate::memory(self.rules, if grows { n } else { self.reach() })
    }

    /// The rules that the table was made for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The largest size computed.
    pub fn reach(&self) -> u64 {
        self.rows.len() as u64 - 1
    }

    /// Whether size `n` is computed, or answered by a proved period.
    pub fn covers(&self, n: u64) -> bool {
        n <= self.reach() || self.period().is_some()
    }

    /// The proved period. After a finished extension, `None` means that the rows up to
    /// [`reach`](Table::reach) prove no period at all.
    pub fn period(&self) -> Option<Period> {
        self.prover.period()
    }

    /// Works towards `target` for about a millisecond. The target may change between calls.
    ///
    /// # Errors
    ///
    /// A target past [`Table::limit`] gets a short look for a period, and
    /// [`TableError::BeyondReach`] if there is none. After any error the table keeps its rows
    /// and stays usable.
    pub fn advance(&mut self, target: u64) -> Result<Progress, TableError> {
        let budget = &mut Budget::new(Budget::MILLISECOND);
        let progress = self.towards(target).advance(budget)?;
        Ok(Progress {
            rows: self.reach(),
            done: progress.is_done(),
            fraction: progress.share(),
        })
    }

    /// The job of covering `target`. It keeps nothing of its own, so it can be made anew each step.
    #[doc(hidden)]
    pub fn towards(&mut self, target: u64) -> impl Job<Error = TableError> {
        job::in_pieces(move |budget| {
            // The engine and the prover each size their own steps.
            budget.spend(Budget::MILLISECOND as usize);
            self.step(target)
        })
    }

    fn step(&mut self, target: u64) -> Result<job::Progress, TableError> {
        let limit = estimate::limit(self.rules);
        let goal = if target <= limit {
            target
        } else {
            estimate::QUICK_LOOK
        };
        if self.prover.is_due(self.rows.len()) {
            // Every offset of size n is −n modulo the number of players, which so divides a period.
            let rows = &self.rows;
            (self.prover).advance(rows.len(), rows.players(), |a, b| rows.same(a, b));
        } else if !self.covers(goal) {
            let last = goal.min(self.prover.next_check());
            self.engine.advance(&mut self.rows, last as usize)?;
        }
        if !self.covers(goal) || self.prover.is_due(self.rows.len()) {
            let share = estimate::fraction(self.rules, self.reach(), goal);
            return Ok(job::Progress::Running(share));
        }
        if !self.covers(target) {
            return Err(TableError::BeyondReach { n: target, limit });
        }
        Ok(job::Progress::Done)
    }

    /// Calls [`advance`](Table::advance) until `target` is covered.
    pub fn extend(&mut self, target: u64) -> Result<(), TableError> {
        self.towards(target).finish()
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table")
            .field("rules", &self.rules)
            .field("reach", &self.reach())
            .field("period", &self.period())
            .finish_non_exhaustive()
    }
}
