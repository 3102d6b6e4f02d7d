//! Grows a table towards a target, with a progress bar when standard error is a terminal.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use number_bomb::{
    job::{Budget, Job as _, Progress},
    ties::{AnyTable, RuleSet},
};

use crate::{
    error::Error,
    memory,
    words::{Bytes, Grouped},
};

/// The bar is redrawn this often, and not shown at all for a job that is over sooner.
const REDRAW: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;
/// Rows computed before memory is checked, since a table that finds a period needs next to none.
const FIRST_LOOK: u64 = 10_000;

pub struct Job {
    table: AnyTable,
    target: u64,
    started: Instant,
    drawn: Instant,
    bar: Option<ProgressBar>,
}

impl Job {
    /// Refuses a target that is out of reach, so that this happens before anything is written.
    pub fn new(rules: RuleSet, target: u64) -> Result<Job, Error> {
        let (mut table, started) = (AnyTable::new(rules), Instant::now());
        let needs_period = target > AnyTable::limit(rules);
        table.extend(if needs_period {
            target
        } else {
            target.min(FIRST_LOOK)
        })?;

        let needed = AnyTable::memory_estimate(rules, target);
        if !table.covers(target)
            && let Some(available) = memory::available()
            && available < needed
        {
            return Err(Error::TooLittleMemory { needed, available });
        }
        Ok(Job {
            table,
            target,
            started,
            drawn: started,
            bar: None,
        })
    }

    pub fn table(&self) -> &AnyTable {
        &self.table
    }

    /// Works until size `n`, at most the target, is covered.
    pub fn cover(&mut self, n: u64) -> Result<(), Error> {
        while !self.table.covers(n) {
            self.advance()?;
        }
        Ok(())
    }

    /// Works until the target is covered and the search for a period is complete.
    pub fn finish(mut self) -> Result<AnyTable, Error> {
        while !self.advance()?.is_done() {}
        Ok(self.table)
    }

    /// Takes the bar off the terminal, to make way for output. It returns after a longer silence.
    pub fn clear_bar(&mut self) {
        (self.bar, self.drawn) = (None, Instant::now());
    }

    fn advance(&mut self) -> Result<Progress, Error> {
        let budget = &mut Budget::new(Budget::MILLISECOND);
        let progress = self.table.towards(self.target).advance(budget)?;
        if self.drawn.elapsed() >= REDRAW {
            self.drawn = Instant::now();
            self.draw(self.table.reach(), progress.share());
        }
        Ok(progress)
    }

    fn draw(&mut self, rows: u64, fraction: f64) {
        let seconds_left = self.started.elapsed().as_secs_f64() * (1.0 - fraction) / fraction;
        let left = Duration::try_from_secs_f64(seconds_left.ceil()).unwrap_or_default();
        let memory = Bytes(AnyTable::memory_estimate(self.table.rules(), self.target));
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{wide_bar} {msg}").expect("a valid template");
            ProgressBar::new(BAR_STEPS)
                .with_style(style)
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(format!(
            "{} of {}, about {} left, {memory}",
            Grouped(rows),
            Grouped(self.target),
            HumanDuration(left),
        ));
        bar.set_position((fraction * BAR_STEPS as f64) as u64);
    }
}
