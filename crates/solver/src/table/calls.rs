//! The best calls: of one size, and of many sizes in a row.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
    ops::RangeInclusive,
};

use super::{
    Method, Table, TableError,
    engine::Lister,
    selfish::SelfishRows,
    simd::{Builtin, Path},
};
use crate::Ties;

/// The index is built if more than one in this many of its sizes are asked for.
const WORTH_AN_INDEX: u64 = 100_000;

impl Table {
    /// Whether `n` is covered and `call` is one of the [`calls`](super::Solution::calls) there.
    pub fn is_best(&self, n: u64, call: u64) -> bool {
        self.split(n, call)
            .is_some_and(|(i, j)| match &self.method {
                Method::Ranked(rows, _) => rows.gives(i, j, self.row_of(n)),
                Method::Selfish(rows) if self.rules.ties == Ties::Lowest => {
                    call == self.lowest_call(rows, n)
                }
                Method::Selfish(rows) => rows.own_after_split(i, j) == rows.row(self.row_of(n))[0],
            })
    }

    /// The lowest `max_calls` best calls at the covered size `n`, and how many there are.
    pub(super) fn best_calls(&self, n: u64, max_calls: usize) -> (Vec<u64>, u64) {
        match (&self.method, self.period()) {
            (Method::Selfish(rows), _) if self.rules.ties == Ties::Lowest => {
                (vec![self.lowest_call(rows, n); max_calls.min(1)], 1)
            }
            (_, Some(period)) if n > self.reach() => {
                let (at_twin, _) = self.best_calls(period.twin(n), usize::MAX);
                period.best_calls(n, max_calls, &at_twin)
            }
            (Method::Ranked(rows, _), _) => {
                calls_leaving(rows.best_splits(n as usize), n, max_calls)
            }
            (Method::Selfish(rows), _) => {
                let parts = rows.parts(n as usize).iter().map(|&part| part as usize);
                calls_leaving(parts, n, max_calls)
            }
        }
    }

    /// The lowest best call repeats with the rows, from the last turn that the proof reads.
    fn lowest_call(&self, rows: &SelfishRows, n: u64) -> u64 {
        let stored = self.period().map_or(n, |period| period.twin(n));
        u64::from(rows.parts(stored as usize)[0]) + 1
    }
}

/// The lowest `max_calls` of the calls at size `n` whose smaller part is one of the ascending
/// `parts`, and how many there are.
fn calls_leaving(parts: impl Iterator<Item = usize>, n: u64, max_calls: usize) -> (Vec<u64>, u64) {
    let (mut calls, mut count) = (Vec::new(), 0);
    for part in parts {
        let call = part as u64 + 1;
        count += if 2 * call == n + 1 { 1 } else { 2 };
        if calls.len() < max_calls {
            calls.push(call);
        }
    }
    (with_mirrors(calls, n, count, max_calls), count as u64)
}

/// Completes the list of the lowest `max_calls` of `count` best calls, given those in the lower half.
fn with_mirrors(mut calls: Vec<u64>, n: u64, count: usize, max_calls: usize) -> Vec<u64> {
    // If there is room for more, the whole lower half is listed. The rest mirrors it.
    for index in calls.len()..count.min(max_calls) {
        calls.push(n + 1 - calls[count - 1 - index]);
    }
    calls
}

/// Gives the calls that [`Table::solution`] does, but far faster when many sizes come in order.
pub struct CallList {
    needs_index: bool,
    lister: Option<Lister>,
}

impl CallList {
    /// A list for these `sizes` of one table.
    pub fn new(sizes: &RangeInclusive<u64>) -> CallList {
        CallList {
            needs_index: sizes.end().saturating_sub(*sizes.start()) > sizes.end() / WORTH_AN_INDEX,
            lister: None,
        }
    }

    /// Roughly how many bytes it takes beside a table that has reached `n` and found no period.
    pub fn memory_estimate(&self, n: u64) -> u64 {
        // A cost for every size, and the corners.
        u64::from(self.needs_index) * (n / 2 * 9)
    }

    /// The lowest `max_calls` best calls at size `n`, and how many there are.
    ///
    /// # Panics
    ///
    /// If `n` is 0, or is not covered.
    pub fn calls(
        &mut self,
        table: &Table,
        n: u64,
        max_calls: usize,
    ) -> Result<(Vec<u64>, u64), TableError> {
        assert!(n > 0 && table.covers(n), "the size is not covered");
        let (rows, engine) = match &table.method {
            Method::Ranked(rows, engine) if self.needs_index => (rows, engine),
            _ => return Ok(table.best_calls(n, max_calls)),
        };
        if let Some(period) = table.period().filter(|_| n > table.reach()) {
            let (at_twin, _) = self.calls(table, period.twin(n), usize::MAX)?;
            return Ok(period.best_calls(n, max_calls, &at_twin));
        }
        let lister = (self.lister).get_or_insert_with(|| Lister::new(table.rules()));
        let runs = match engine.tuning.path {
            Path::Builtin => lister.runs(Builtin, rows, n as usize),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(avx2) => lister.runs(avx2, rows, n as usize),
        }?;
        let stride = lister.stride();
        let mut count = 0;
        for &(first, last) in &runs {
            // Every call has a mirror image, but for the middle number.
            count += 2 * ((last - first) / stride + 1) - usize::from(2 * last as u64 + 1 == n);
        }
        let mut runs: BinaryHeap<_> = runs.into_iter().map(Reverse).collect();
        let lower = std::iter::from_fn(|| {
            let mut lowest = runs.peek_mut()?;
            let Reverse((first, last)) = *lowest;
            if first < last {
                *lowest = Reverse((first + stride, last));
            } else {
                PeekMut::pop(lowest);
            }
            Some(first as u64 + 1)
        });
        let calls = with_mirrors(lower.take(max_calls).collect(), n, count, max_calls);
        Ok((calls, count as u64))
    }
}

impl std::fmt::Debug for CallList {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("CallList").finish_non_exhaustive()
    }
}
