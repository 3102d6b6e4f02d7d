//! Grows a table towards a target, with a progress bar when standard error is a terminal.

use std::{
    num::NonZeroUsize,
    thread,
    time::{Duration, Instant},
};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use number_bomb::{
    Rules,
    job::{Budget, Job, Progress},
    table::Table,
};

use crate::{
    args::ThreadArgs,
    error::Error,
    forecast::{Forecast, Output},
    memory,
    words::{Bytes, Grouped},
};

/// The bar is redrawn this often, and not shown at all for a run that is over sooner.
const REDRAW: Duration = Duration::from_millis(200);
const BAR_STEPS: u64 = 1000;
/// Rows computed before memory is checked, since a table that finds a period needs next to none.
const FIRST_LOOK: u64 = 10_000;

pub struct Run {
    table: Table,
    target: u64,
    /// The memory that the whole run takes.
    bytes: u64,
    forecast: Forecast,
    started: Instant,
    drawn: Instant,
    bar: Option<ProgressBar>,
}

impl Run {
    /// Refuses a target that is out of reach, so that this happens before anything is written.
    pub fn new(rules: Rules, target: u64, threads: &ThreadArgs) -> Result<Run, Error> {
        let (mut table, started) = (Table::new(rules), Instant::now());
        let needs_period = target > Table::limit(rules);
        table.extend(if needs_period {
            target
        } else {
            target.min(FIRST_LOOK)
        })?;
        if !table.covers(target) {
            table.set_threads(start_threads(threads));
        }
        let mut run = Run {
            bytes: 0,
            forecast: Forecast {
                computing: started.elapsed().as_secs_f64(),
                computed: f64::from(table.covers(target)),
                output: None,
            },
            table,
            target,
            started,
            drawn: started,
            bar: None,
        };
        run.claim_memory(Table::memory_estimate(rules, target))?;
        Ok(run)
    }

    /// Adds to the memory that the run takes if it finds no period, and refuses more than there is.
    pub fn claim_memory(&mut self, bytes: u64) -> Result<(), Error> {
        if self.table.period().is_some() {
            return Ok(());
        }
        self.bytes += bytes;
        let needed = self.bytes;
        if !self.table.covers(self.target)
            && let Some(available) = memory::available()
            && available < needed
        {
            return Err(Error::TooLittleMemory { needed, available });
        }
        Ok(())
    }

    /// Counts the writing of `output` in the time left.
    pub fn expect(&mut self, output: Output) {
        self.forecast.output = Some(output);
    }

    /// Notes that the output has got as far as size `n`.
    pub fn wrote(&mut self, n: u64) {
        if let Some(output) = &mut self.forecast.output {
            output.next = n + 1;
        }
    }

    pub fn table(&self) -> &Table {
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
    pub fn finish(mut self) -> Result<Table, Error> {
        while !self.advance()?.is_done() {}
        Ok(self.table)
    }

    /// Takes the bar off the terminal, to make way for output. It returns after a longer silence.
    pub fn clear_bar(&mut self) {
        (self.bar, self.drawn) = (None, Instant::now());
    }

    fn advance(&mut self) -> Result<Progress, Error> {
        let (budget, before) = (&mut Budget::new(Budget::MILLISECOND), Instant::now());
        let progress = self.table.towards(self.target).advance(budget)?;
        self.forecast.computing += before.elapsed().as_secs_f64();
        self.forecast.computed = progress.share();
        self.show(self.table.reach());
        Ok(progress)
    }

    /// Redraws the bar if that is due, saying that the run has got to size `n`.
    pub fn show(&mut self, n: u64) {
        if self.drawn.elapsed() < REDRAW {
            return;
        }
        self.drawn = Instant::now();
        let elapsed = self.started.elapsed().as_secs_f64();
        let left = self.forecast.seconds_left(elapsed);
        let bar = self.bar.get_or_insert_with(|| new_bar("{wide_bar} {msg}"));
        let memory = match self.bytes {
            0 => String::new(),
            bytes => format!(", {}", Bytes(bytes)),
        };
        bar.set_message(format!(
            "{} of {}, about {} left{memory}",
            Grouped(n),
            Grouped(self.target),
            HumanDuration(Duration::from_secs(left.round().clamp(1.0, 1e15) as u64)),
        ));
        bar.set_position((elapsed / (elapsed + left) * BAR_STEPS as f64) as u64);
    }
}

/// Does all of a `job` whose progress is steady, and that writes nothing meanwhile.
pub fn finish_with_bar<E>(job: &mut impl Job<Error = E>) -> Result<(), E> {
    let (started, mut bar) = (Instant::now(), None);
    while let Progress::Running(share) = job.advance(&mut Budget::new(Budget::MILLISECOND))? {
        if started.elapsed() >= REDRAW {
            let bar = bar.get_or_insert_with(|| new_bar("{wide_bar} about {eta} left"));
            bar.set_position((share * BAR_STEPS as f64) as u64);
        }
    }
    Ok(())
}

fn new_bar(template: &str) -> ProgressBar {
    ProgressBar::new(BAR_STEPS)
        .with_style(ProgressStyle::with_template(template).expect("a valid template"))
        .with_finish(ProgressFinish::AndClear)
}

/// Starts the threads that were asked for, and says how many can work: one, if the system refuses.
fn start_threads(asked: &ThreadArgs) -> NonZeroUsize {
    let pool = |count: NonZeroUsize| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(count.get())
            .use_current_thread()
    };
    (asked.most.or(thread::available_parallelism().ok()))
        .filter(|&count| count.get() > 1 && pool(count).build_global().is_ok())
        .unwrap_or(NonZeroUsize::MIN)
}
