//! Timing by the clock, and the printing of figures.

use std::time::Instant;

/// A moment of other load spoils a short run, so each time is the best of this many, or of as many
/// as begin within [`PATIENCE`] seconds.
const RUNS: usize = 5;
const PATIENCE: f64 = 10.0;

/// The result of `work`, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The least of each of the times that `round` measures. Rivals take turns within a round, so that
/// a slow spell falls on all.
pub fn best_times<const N: usize>(mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let (start, mut best) = (Instant::now(), round());
    for _ in (1..RUNS).take_while(|_| start.elapsed().as_secs_f64() < PATIENCE) {
        for (best, time) in best.iter_mut().zip(round()) {
            *best = best.min(time);
        }
    }
    best
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

/// Prints one figure in the columns of `bench/support.js`, and the `details` under it.
pub fn report(name: &str, (value, unit): (f64, &str), target: Target, details: &str) {
    let (bound, limit, is_met) = match target {
        Target::AtLeast(limit) => ("least", limit, value >= limit),
        Target::AtMost(limit) => ("most", limit, value <= limit),
    };
    let verdict = if is_met { "met" } else { "MISSED" };
    let value = format!("{} {unit}", rounded(value));
    println!("{name:<62}{value:>10}  at {bound} {limit} {unit}: {verdict}");
    if !details.is_empty() {
        println!("    {details}");
    }
}

/// A figure to three significant digits, or a whole number.
pub fn rounded(value: f64) -> String {
    format!("{value:.0$}", (2.0 - value.log10().floor()) as usize)
}
