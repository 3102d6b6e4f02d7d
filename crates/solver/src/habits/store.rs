//! Where a table keeps its counts.
//!
//! A call leaves a lower part, which starts where the range does, and an upper part, which ends
//! where it does. So counts lie in lists by size, one for each end, and a search over the calls reads
//! two lists in order. The lists by upper end hold every range. Those by lower end are kept only for
//! the starts that are being filled. Without weights the two are the same.
//!
//! A *lane* is one thing that is counted in one state: a seat, or a team.

use std::borrow::Cow;
use std::ops;

use super::counts::{Count, Counts};
use super::ranges::{BAND, Range};
use crate::memory::{self, OutOfMemory};

#[derive(Clone, Debug, Default)]
pub(super) struct Store {
    /// Whether counts can be fractions.
    fractions: bool,
    /// The start of the ranges in each of the `rows`.
    starts: [usize; BAND],
    /// By a start's place in its band, and then by lane.
    rows: Vec<Vec<Counts>>,
    /// By end, and then by lane. Empty without weights.
    columns: Vec<Vec<Counts>>,
}

impl Store {
    /// Has room for the ranges of so many `weighed` numbers, which is 0 without weights.
    pub(super) fn new(lanes: usize, fractions: bool, weighed: usize) -> Result<Store, OutOfMemory> {
        let lists = |largest| all_of(0..lanes, |_| Counts::new(fractions, largest));
        Ok(Store {
            fractions,
            starts: [0; BAND],
            rows: all_of(0..weighed.clamp(1, BAND), |_| lists(weighed))?,
            columns: all_of(0..weighed, |last| lists(last + 1))?,
        })
    }

    /// Makes room for the sizes up to `largest`.
    pub(super) fn reserve(&mut self, largest: usize) -> Result<(), OutOfMemory> {
        (self.rows.iter_mut().flatten()).try_for_each(|counts| counts.reserve(largest))
    }

    /// Readies the lists by lower end for `range`, which is the next to be filled.
    pub(super) fn begin(&mut self, range: Range) {
        let row = range.start % BAND;
        if self.starts[row] != range.start {
            self.starts[row] = range.start;
            self.rows[row].iter_mut().for_each(Counts::clear);
        }
    }

    /// Adds the `counts` of `range`, one for each lane.
    pub(super) fn push(&mut self, range: Range, counts: &[Count]) {
        let column = self.columns.get_mut(range.end() - 1);
        let row = &mut self.rows[range.start % BAND];
        for lists in [Some(row), column].into_iter().flatten() {
            (lists.iter_mut().zip(counts)).for_each(|(list, &count)| list.push(count));
        }
    }

    pub(super) fn get(&self, range: Range, lane: usize) -> Count {
        self.upper(range)[lane].get(range.size)
    }

    /// The counts of the ranges that end where `range` does, by lane.
    pub(super) fn upper(&self, range: Range) -> &[Counts] {
        self.columns.get(range.end() - 1).unwrap_or(&self.rows[0])
    }

    /// The counts, in some `lanes`, of the shorter ranges that start where `range` does.
    pub(super) fn lower(
        &self,
        range: Range,
        lanes: ops::Range<usize>,
    ) -> Result<Cow<'_, [Counts]>, OutOfMemory> {
        let start = if self.columns.is_empty() {
            0
        } else {
            range.start
        };
        if self.starts[start % BAND] == start {
            return Ok(Cow::Borrowed(&self.rows[start % BAND][lanes]));
        }
        let gather = |lane| {
            let mut counts = Counts::new(self.fractions, range.size)?;
            (1..range.size).for_each(|size| counts.push(self.get(Range { size, ..range }, lane)));
            Ok(counts)
        };
        all_of(lanes, gather).map(Cow::Owned)
    }
}

fn all_of<T>(
    indices: ops::Range<usize>,
    make: impl Fn(usize) -> Result<T, OutOfMemory>,
) -> Result<Vec<T>, OutOfMemory> {
    let mut all = Vec::new();
    memory::reserve_exact(&mut all, indices.len())?;
    for index in indices {
        all.push(make(index)?);
    }
    Ok(all)
}
