//! Estimates the time that a command still needs.
//!
//! Computing rows and writing them slow down at different rates, and one may be over before the
//! other begins. So each is timed by itself, and scaled by the share of it that is done.

use std::ops::RangeInclusive;

use number_bomb::{Goal, Rules};

/// The sample counts for as much as this many rows of the true output.
const SAMPLE_WEIGHT: f64 = 1000.0;

/// What is known of a command's progress. Times are in seconds.
#[derive(Default)]
pub struct Forecast {
    /// The time spent on computing rows, and the share of that work which it has done.
    pub computing: f64,
    pub computed: f64,
    pub output: Option<Output>,
}

/// The rows that a command writes.
pub struct Output {
    sizes: RangeInclusive<u64>,
    /// The first size that is not yet written.
    pub next: u64,
    /// How long one of the first rows took in a sample, which stands in until writing begins.
    sample: f64,
    /// The size at which a row takes twice as long as that.
    doubling: f64,
}

impl Output {
    /// `searches` are the rules under which each row's best calls are searched for, if they are.
    pub fn new(sizes: RangeInclusive<u64>, sample: f64, searches: Option<Rules>) -> Output {
        // Fitted to runs. An error of five times leaves the estimate within a factor of two.
        let doubling = match searches.map(|rules| (rules.players.get(), rules.goal)) {
            Some((..=5, _) | (6, Goal::Find)) => 7e5,
            Some(_) => 3e7,
            None => f64::INFINITY,
        };
        Output {
            next: *sizes.start(),
            sizes,
            sample,
            doubling,
        }
    }

    /// The work of writing the sizes from `first` to before `end`, counted in early rows.
    fn work(&self, first: u64, end: u64) -> f64 {
        (end - first) as f64 * (1.0 + first.midpoint(end) as f64 / self.doubling)
    }

    fn seconds_left(&self, spent: f64) -> f64 {
        let done = self.work(*self.sizes.start(), self.next);
        let pace = (spent + self.sample * SAMPLE_WEIGHT) / (done + SAMPLE_WEIGHT);
        pace * self.work(self.next, self.sizes.end() + 1)
    }
}

impl Forecast {
    /// The time left, when `elapsed` has passed.
    pub fn seconds_left(&self, elapsed: f64) -> f64 {
        let writing = self.output.as_ref().map_or(0.0, |output| {
            let has_begun = output.next > *output.sizes.start();
            output.seconds_left(f64::from(has_begun) * (elapsed - self.computing))
        });
        writing + self.computing * (1.0 - self.computed) / self.computed.max(f64::MIN_POSITIVE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Computing takes 10 s and is quadratic, and each row takes 20 µs to write.
    #[test]
    fn both_kinds_of_work_count_whichever_comes_first() {
        const LAST: u64 = 1_000_000;
        for first in [1, LAST / 2, LAST] {
            let share = |n: u64| (n as f64 / LAST as f64).powi(2);
            let elapsed = |n: u64| 10.0 * share(n) + 2e-5 * (n + 1).saturating_sub(first) as f64;
            for n in (1..10).map(|tenths| tenths * LAST / 10) {
                // The sample is too quick by a quarter.
                let mut output = Output::new(first..=LAST, 1.5e-5, None);
                output.next = first.max(n + 1);
                let forecast = Forecast {
                    computing: 10.0 * share(n),
                    computed: share(n),
                    output: Some(output),
                };
                let ratio = forecast.seconds_left(elapsed(n)) / (elapsed(LAST) - elapsed(n));
                assert!((0.75..1.01).contains(&ratio), "{first} {n}: {ratio}");
            }
        }
    }
}
