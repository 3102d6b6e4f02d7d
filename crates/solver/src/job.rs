//! Long work in short steps, so that a caller can show progress, take turns and give up.
//!
//! Everything slow in this crate is a [`Job`], so one loop can drive it all. Work that needs more
//! than itself has a method that gives the job, such as [`Table::towards`] and [`WaveSearch::over`].
//! Such a job keeps nothing of its own, and can be made anew for each step.
//!
//! [`Table::towards`]: crate::table::Table::towards
//! [`WaveSearch::over`]: crate::waves::WaveSearch::over
//!
//! ```
//! use number_bomb::job::{Budget, Job, Progress};
//! use number_bomb::{Players, Rules, table::Table};
//!
//! let mut table = Table::new(Rules::new(Players::new(4)?));
//! while let Progress::Running(share) = table.towards(50_000).advance(&mut Budget::new(1000))? {
//!     println!("{:.0}%", 100.0 * share);
//! }
//! assert!(table.covers(50_000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::task::Poll;

/// Work that can stop after any step and go on later.
pub trait Job {
    /// Why it cannot go on.
    type Error;

    /// Works until the job is done or `budget` is spent. The last piece of work may overrun it.
    /// A job that is done stays done.
    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, Self::Error>;

    /// Does all that is left.
    fn finish(&mut self) -> Result<(), Self::Error> {
        while !self.advance(&mut Budget::new(u64::MAX))?.is_done() {}
        Ok(())
    }
}

/// A job that calls `piece` again and again, for as long as the budget lasts. Each call does a
/// little of the work, charges the budget for it, and says how far the whole has come.
pub(crate) fn in_pieces<E>(
    piece: impl FnMut(&mut Budget) -> Result<Progress, E>,
) -> impl Job<Error = E> {
    InPieces(piece)
}

struct InPieces<F>(F);

impl<E, F: FnMut(&mut Budget) -> Result<Progress, E>> Job for InPieces<F> {
    type Error = E;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, E> {
        loop {
            let progress = (self.0)(budget)?;
            if progress.is_done() || budget.is_spent() {
                return Ok(progress);
            }
        }
    }
}

/// How far a [`Job`] has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// About this share of the work, from 0 to 1, is done.
    Running(f64),
    /// The result can be read.
    Done,
}

impl Progress {
    /// The progress of a job that has `total` like items to get through.
    pub(crate) fn of(done: u64, total: u64) -> Progress {
        if done >= total {
            Progress::Done
        } else {
            Progress::Running(done as f64 / total as f64)
        }
    }

    /// The progress of a job whose parts return early with `ready!` when the budget runs out.
    pub(crate) fn from_poll(poll: Poll<()>, share: f64) -> Progress {
        match poll {
            Poll::Ready(()) => Progress::Done,
            Poll::Pending => Progress::Running(share),
        }
    }

    /// Whether the result can be read.
    pub fn is_done(self) -> bool {
        self == Progress::Done
    }

    /// The share of the work that is done: 1 at the end.
    pub fn share(self) -> f64 {
        match self {
            Progress::Running(share) => share,
            Progress::Done => 1.0,
        }
    }
}

/// How much work a step may still do, in table look-ups or their like: a nanosecond or two each.
/// Work is counted, not timed, so a job takes the same steps on every machine.
#[derive(Debug)]
pub struct Budget(u64);

impl Budget {
    /// Roughly the work of one millisecond.
    pub const MILLISECOND: u64 = 1_000_000;

    /// Even a budget of 0 makes some progress.
    pub fn new(work: u64) -> Budget {
        Budget(work.max(1))
    }

    pub(crate) fn spend(&mut self, work: usize) {
        self.0 = self.0.saturating_sub(work as u64);
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Pays for as many of `wanted` items as it can, and for at least one. Returns how many.
    pub(crate) fn buy(&mut self, wanted: usize, price: usize) -> usize {
        let count = (self.0 / price as u64).max(1).min(wanted as u64);
        self.0 = self.0.saturating_sub(count * price as u64);
        count as usize
    }
}
