//! The best calls of many sizes in a row.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
    ops::RangeInclusive,
};

use super::{
    Table, TableError,
    answers::with_mirrors,
    engine::Lister,
    simd::{Builtin, Path},
};

/// The index is built if more than one in this many of its sizes are asked for.
const WORTH_AN_INDEX: u64 = 100_000;

/// Gives the calls that [`Table::solution`] does, but far faster when many sizes come in order.
pub struct CallList {
    needs_index: bool,
    lister: Option<Lister>,
}

impl CallList {
    /// A list for these `sizes` of one table.
    pub fn new(sizes: &RangeInclusive<u64>) -> CallList {
        CallList {
            needs_index: sizes.end() - sizes.start() > sizes.end() / WORTH_AN_INDEX,
            lister: None,
        }
    }

    /// Roughly how many bytes it takes beside a table that has reached `n` and found no period.
    pub fn memory_estimate(&self, n: u64) -> u64 {
        // A cost for every size, and the corners.
        u64::from(self.needs_index) * (n / 2 * 9)
    }

    /// The lowest `max_calls` best calls at the covered size `n`, and how many there are.
    pub fn calls(
        &mut self,
        table: &Table,
        n: u64,
        max_calls: usize,
    ) -> Result<(Vec<u64>, u64), TableError> {
        if !self.needs_index || n > table.reach() {
            let solution = table.covered_solution(n, max_calls);
            return Ok((solution.calls, solution.call_count));
        }
        let lister = (self.lister).get_or_insert_with(|| Lister::new(table.rules()));
        let runs = match table.engine.tuning.path {
            Path::Builtin => lister.runs(Builtin, &table.rows, n as usize),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(avx2) => lister.runs(avx2, &table.rows, n as usize),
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
