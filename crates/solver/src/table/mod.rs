//! The table of best play for every size.
//!
//! Row `n` holds each seat's *offset* `k·c − n`, where `c` of the `n` hidden numbers end with that
//! seat hit and `k` is the number of players. A call splits the other `n − 1` numbers in two, so
//! each row is the best sum of two earlier rows. [`Table`] fills the rows in short steps and stops
//! for good once it has proved that they repeat.
//!
//! Counts and offsets are exact [`Fraction`]s. They are whole numbers under every tie rule but
//! [`Ties::Random`](crate::Ties::Random):
//!
//! ```
//! use number_bomb::{Players, Rules, Size, Ties, table::solve};
//!
//! let rules = Rules::new(Players::new(3)?).with_ties(Ties::Random);
//! let solution = solve(rules, Size::new(100)?)?;
//! assert_eq!(solution.counts[0].to_string(), "898/27");
//! assert_eq!(solution.calls, [13, 40, 61, 88]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod calls;
mod engine;
mod error;
mod estimate;
mod fraction;
mod period;
mod selfish;
mod simd;
mod store;
mod tally;
#[cfg(test)]
mod tests;

pub use answers::Solution;
pub use calls::CallList;
pub use error::TableError;
pub use fraction::Fraction;
pub use period::Period;
pub(crate) use simd::bulk;
pub use tally::{CallTally, CallUses};

use crate::job::{self, Budget, Job, Progress};
use crate::{Rules, Size};
use engine::{Engine, Tuning};
use period::Prover;
use selfish::SelfishRows;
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
    Ok(table.solution(n, 1000).expect("the size is covered"))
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
    method: Method,
    prover: Prover,
}

/// The rows, and what computes more of them.
#[expect(clippy::large_enum_variant, reason = "a program holds few tables")]
enum Method {
    /// The fast table, for tie rules that rank equal calls by the other seats' counts.
    Ranked(Rows, Engine),
    /// For tie rules under which the mover looks at its own count alone.
    Selfish(SelfishRows),
}

impl Table {
    /// A table that holds only the size 0.
    pub fn new(rules: Rules) -> Table {
        Table::tuned(rules, Tuning::default())
    }

    fn tuned(rules: Rules, tuning: Tuning) -> Table {
        // Rules that are no game are refused by the first step.
        let rules = rules.canonical().unwrap_or(rules);
        let method = if rules.ties.is_ranked() {
            let rows = Rows::new(rules, tuning.largest_digit);
            Method::Ranked(rows, Engine::new(rules, tuning))
        } else {
            Method::Selfish(SelfishRows::new(rules, tuning.path))
        };
        Table {
            rules,
            method,
            prover: Prover::default(),
        }
    }

    /// Lets up to `threads` threads work on the table, in place of one. The rows are the same.
    ///
    /// The further threads are those of rayon's current pool, and run only during a step of work.
    /// They help with large tables of four to six players, and take at most a sixth more memory. A
    /// step then lasts about ten milliseconds. The tie rules `lowest` and `random` use one thread.
    ///
    /// It is fastest to work from a thread of that pool. Otherwise an idle one competes for its core.
    #[cfg(feature = "threads")]
    pub fn set_threads(&mut self, threads: std::num::NonZeroUsize) {
        if let Method::Ranked(_, engine) = &mut self.method {
            engine.tuning.threads = threads.get();
        }
    }

    /// The largest size that a table computes row by row. Larger ones need a period.
    pub fn limit(rules: Rules) -> u64 {
        estimate::limit(rules.canonical().unwrap_or(rules))
    }

    /// Roughly how many bytes a table takes once extended to `n`, if it finds no period. In
    /// WebAssembly the heap is grown ahead of need, by up to 40 MB.
    pub fn memory_estimate(rules: Rules, n: u64) -> u64 {
        estimate::memory(rules, n)
    }

    /// Roughly how many bytes this table takes once it covers `n`, or has refused to.
    pub fn memory_at(&self, n: u64) -> u64 {
        let grows = !self.covers(n) && n <= estimate::limit(self.rules);
        estimate::memory(self.rules, if grows { n } else { self.reach() })
    }

    /// The rules that the table was made for, in their [canonical](Rules::canonical) form.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The largest size computed.
    pub fn reach(&self) -> u64 {
        match &self.method {
            Method::Ranked(rows, _) => rows.len() as u64 - 1,
            Method::Selfish(rows) => rows.len() as u64 - 1,
        }
    }

    /// Whether size `n` is computed, or answered by a proved period.
    pub fn covers(&self, n: u64) -> bool {
        n <= self.reach() || self.period().is_some()
    }

    /// The largest size up to `last` that is covered.
    pub(crate) fn covered_up_to(&self, last: u64) -> u64 {
        if self.covers(last) {
            last
        } else {
            self.reach()
        }
    }

    /// The proved period. After a finished extension, `None` means that the rows up to
    /// [`reach`](Table::reach) prove no period at all.
    pub fn period(&self) -> Option<Period> {
        self.prover.period()
    }

    /// The job of covering `target`, and of bringing [`period`](Table::period) up to date. The
    /// target may change from one step to the next. Later rows take longer than early ones, and
    /// the job's progress allows for that.
    ///
    /// # Errors
    ///
    /// A target past [`Table::limit`] gets a short look for a period, and
    /// [`TableError::BeyondReach`] if there is none. Under `random` a table can also end in
    /// [`TableError::FractionOverflow`], and a tie order that names a seat too many gives
    /// [`TableError::Ties`] at once. After any error it keeps its rows and stays usable.
    pub fn towards(&mut self, target: u64) -> impl Job<Error = TableError> {
        job::in_pieces(move |budget| self.step(target, budget))
    }

    /// Does the whole job of [covering](Table::towards) `target`.
    pub fn extend(&mut self, target: u64) -> Result<(), TableError> {
        self.towards(target).finish()
    }

    fn step(&mut self, target: u64, budget: &mut Budget) -> Result<Progress, TableError> {
        self.rules.check()?;
        let limit = estimate::limit(self.rules);
        let goal = if target <= limit {
            target
        } else {
            estimate::look(self.rules)
        };
        if self.is_proof_due() {
            self.look_for_period(budget);
        } else if !self.covers(goal) {
            self.grow(goal.min(self.prover.next_check()), budget)?;
        }
        if !self.covers(goal) || self.is_proof_due() {
            let share = estimate::share(self.rules, self.reach(), goal);
            return Ok(Progress::Running(share));
        }
        if !self.covers(target) {
            return Err(TableError::BeyondReach { n: target, limit });
        }
        Ok(Progress::Done)
    }

    fn is_proof_due(&self) -> bool {
        self.prover.is_due(self.reach() as usize + 1)
    }

    /// One check proves a period under every tie rule, though not for one reason: see
    /// `docs/mathematics.md`.
    fn look_for_period(&mut self, budget: &mut Budget) {
        budget.spend(Budget::MILLISECOND as usize);
        let prover = &mut self.prover;
        match &self.method {
            // Every offset of size n is −n modulo the number of players, which so divides a period.
            Method::Ranked(rows, _) => {
                prover.advance(
                    rows.len(),
                    rows.players(),
                    #[inline(always)]
                    |a, b| rows.same(a, b),
                );
            }
            Method::Selfish(rows) => {
                prover.advance(rows.len(), 1, |a, b| rows.row(a) == rows.row(b));
            }
        }
    }

    /// Computes some more rows, and none past `last`.
    fn grow(&mut self, last: u64, budget: &mut Budget) -> Result<(), TableError> {
        match &mut self.method {
            Method::Ranked(rows, engine) => {
                // The engine sizes its own steps.
                budget.spend(Budget::MILLISECOND as usize);
                engine.advance(rows, last as usize)
            }
            Method::Selfish(rows) => rows.grow(budget),
        }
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
