//! What every possible call does to the mover.

use std::{convert::Infallible, ops::RangeInclusive};

use serde::Serialize;

use crate::job::{self, Budget, Job, Progress};
use crate::{Size, table::Table};

/// Calls read at a time: about a millisecond when they all tie.
const CALLS_PER_STEP: usize = 2048;

/// The calls `first..=last`, by how far they move the mover's count from that of a best call.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Band {
    /// The lowest call.
    pub first: u64,
    /// The highest call.
    pub last: u64,
    /// The least change of count.
    pub least: f64,
    /// The greatest change of count.
    pub most: f64,
    /// Whether one of the calls is best, tie rule included.
    pub has_best: bool,
}

/// A job that sorts a range of calls into [`Band`]s.
#[derive(Debug)]
pub struct RiskProfile {
    n: Size,
    bands: Vec<Band>,
    /// The index of the band being filled, and the next call in it.
    next: (usize, u64),
}

impl RiskProfile {
    /// Splits `calls`, cut to `1..=n`, into `most_bands` bands or fewer.
    pub fn new(n: Size, calls: RangeInclusive<u64>, most_bands: u64) -> RiskProfile {
        let first = (*calls.start()).clamp(1, n.get());
        let last = (*calls.end()).clamp(first, n.get());
        let width = (last - first + 1).div_ceil(most_bands);
        let band = |index| Band {
            first: first + index * width,
            last: last.min(first + index * width + width - 1),
            least: f64::INFINITY,
            most: f64::NEG_INFINITY,
            has_best: false,
        };
        RiskProfile {
            n,
            bands: (0..=(last - first) / width).map(band).collect(),
            next: (0, first),
        }
    }

    /// The job of filling every band. The table must cover `n`.
    pub fn over(&mut self, table: &Table) -> impl Job<Error = Infallible> {
        job::in_pieces(move |budget| Ok(self.add_stretch(table, budget)))
    }

    fn add_stretch(&mut self, table: &Table, budget: &mut Budget) -> Progress {
        let (index, call) = self.next;
        let Some(band) = self.bands.get_mut(index) else {
            return Progress::Done;
        };
        // Away from both ends of the range, calls a period apart do the same. So the two ends of
        // a band show everything that happens in it.
        let edge = table.period().map_or(u64::MAX, |p| p.start + p.period);
        let call = match call - band.first {
            done if done >= edge => call.max(band.last - edge + 1),
            _ => call,
        };
        let count = (band.last - call + 1).min(edge).min(CALLS_PER_STEP as u64);
        add_calls(table, self.n, call, count as usize, band);
        self.next = (index + usize::from(call + count > band.last), call + count);
        // Telling whether a call that ties is best takes longer than reading its change.
        budget.spend(count as usize * if band.has_best { 6 } else { 50 });
        Progress::of(self.next.0 as u64, self.bands.len() as u64)
    }

    /// The bands in ascending order.
    pub fn bands(&self) -> &[Band] {
        &self.bands
    }
}

/// Adds `count` calls from `first` on to `band`.
fn add_calls(table: &Table, n: Size, first: u64, count: usize, band: &mut Band) {
    let mut changes = [0.0; CALLS_PER_STEP];
    table.read_changes(n.get(), first, &mut changes[..count]);
    for (call, &change) in (first..).zip(&changes[..count]) {
        band.has_best = band.has_best || change == 0.0 && table.is_best(n.get(), call);
        band.least = band.least.min(change);
        band.most = band.most.max(change);
    }
}
