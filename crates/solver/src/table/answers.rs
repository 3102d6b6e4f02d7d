//! Reads answers out of a table.

use serde::Serialize;

use super::Table;
use crate::Size;

/// Best play at one size. Seats are listed in turn order, the mover first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Solution {
    /// How many numbers are in play.
    pub n: u64,
    /// For each seat, how many of the `n` hidden numbers end with it hit.
    pub counts: Vec<u64>,
    /// For each seat, `players · count − n`: zero is a fair share.
    #[cfg_attr(feature = "ts", ts(as = "Vec<i32>"))]
    pub offsets: Vec<i64>,
    /// The lowest best calls, ascending and counted from 1, mirror images included.
    pub calls: Vec<u64>,
    /// How many best calls there are, listed or not.
    pub call_count: u64,
}

impl Table {
    /// Best play at size `n` with at most `max_calls` calls listed, if `n` is covered.
    pub fn solution(&self, n: Size, max_calls: usize) -> Option<Solution> {
        let n = n.get();
        self.covers(n).then(|| self.covered_solution(n, max_calls))
    }

    /// Each seat's offset, `players · count − n`, if `n` is covered.
    pub fn offsets(&self, n: u64) -> Option<Vec<i64>> {
        self.covers(n).then(|| self.covered_offsets(n))
    }

    /// For each seat, how many of the `n` hidden numbers end with it hit, if `n` is covered.
    pub fn counts(&self, n: u64) -> Option<Vec<u64>> {
        Some(counts_from(n, &self.offsets(n)?))
    }

    /// Each seat's count if the mover makes `call` and everyone plays best afterwards.
    /// `None` unless `n` is covered and `call` is from 1 to `n`.
    pub fn counts_after(&self, n: Size, call: u64) -> Option<Vec<u64>> {
        let n = n.get();
        if !self.covers(n) || !(1..=n).contains(&call) {
            return None;
        }
        let (i, j) = (self.row_of(call - 1), self.row_of(n - call));
        Some(counts_from(n, &widen(&self.rows.after_split(i, j))))
    }

    /// Fills `out` with the offsets of `seat` (the mover is 0) at sizes `first`, `first + 1`, ….
    ///
    /// # Panics
    ///
    /// If there is no such seat, or one of the sizes is not covered.
    pub fn read_offsets(&self, seat: usize, first: u64, out: &mut [i32]) {
        assert!(seat < self.rows.players(), "no such seat");
        let mut done = 0;
        while done < out.len() {
            let n = first + done as u64;
            assert!(self.covers(n), "the size is not covered");
            let row = self.row_of(n);
            let length = (self.rows.len() - row).min(out.len() - done);
            self.rows.read(seat, row, &mut out[done..][..length]);
            done += length;
        }
    }

    /// The stored row that holds the offsets of a covered size.
    fn row_of(&self, n: u64) -> usize {
        self.period().map_or(n, |period| period.reduce(n)) as usize
    }

    fn covered_offsets(&self, n: u64) -> Vec<i64> {
        widen(self.rows.row(self.row_of(n), &mut [0; _]))
    }

    pub(super) fn covered_solution(&self, n: u64, max_calls: usize) -> Solution {
        let (calls, call_count) = match self.period() {
            Some(period) if n > self.reach() => {
                period.best_calls(n, max_calls, |call| self.is_best(n, call))
            }
            _ => self.stored_calls(n, max_calls),
        };
        let offsets = self.covered_offsets(n);
        Solution {
            n,
            counts: counts_from(n, &offsets),
            offsets,
            calls,
            call_count,
        }
    }

    /// Whether `call` is a best call at the covered size `n`.
    pub(crate) fn is_best(&self, n: u64, call: u64) -> bool {
        let (row, i, j) = (self.row_of(n), self.row_of(call - 1), self.row_of(n - call));
        self.rows.gives(i, j, row)
    }

    /// The `count` lowest best calls at the covered size `n`, from the lower half only.
    pub(super) fn lowest_calls(&self, n: u64, count: usize) -> Vec<u64> {
        match self.period() {
            Some(period) if n > self.reach() => {
                let mut calls = period.best_calls(n, count, |call| self.is_best(n, call)).0;
                calls.retain(|&call| 2 * call <= n + 1);
                calls
            }
            _ => (self.rows.best_splits(n as usize).take(count))
                .map(|part| part as u64 + 1)
                .collect(),
        }
    }

    fn stored_calls(&self, n: u64, max_calls: usize) -> (Vec<u64>, u64) {
        let (mut calls, mut count) = (Vec::new(), 0);
        for part in self.rows.best_splits(n as usize) {
            let call = part as u64 + 1;
            count += if 2 * call == n + 1 { 1 } else { 2 };
            if calls.len() < max_calls {
                calls.push(call);
            }
        }
        (with_mirrors(calls, n, count, max_calls), count as u64)
    }
}

/// Completes the list of the lowest `max_calls` of `count` best calls, given those in the lower half.
pub(super) fn with_mirrors(
    mut calls: Vec<u64>,
    n: u64,
    count: usize,
    max_calls: usize,
) -> Vec<u64> {
    // If there is room for more, the whole lower half is listed. The rest mirrors it.
    for index in calls.len()..count.min(max_calls) {
        calls.push(n + 1 - calls[count - 1 - index]);
    }
    calls
}

fn widen(offsets: &[i32]) -> Vec<i64> {
    offsets.iter().map(|&offset| offset.into()).collect()
}

fn counts_from(n: u64, offsets: &[i64]) -> Vec<u64> {
    let players = offsets.len() as u64;
    (offsets.iter())
        .map(|&offset| n.wrapping_add_signed(offset) / players)
        .collect()
}
