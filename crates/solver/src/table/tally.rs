//! The most used calls over a range of sizes.

use std::convert::Infallible;

use serde::Serialize;

use super::{Table, bulk, store::Rows};
use crate::job::{self, Budget, Job, Progress};

/// How many calls are counted exactly.
const CANDIDATES: usize = 32;
/// The most sizes that are sampled to nominate them.
const SAMPLES: u64 = 2048;
/// The most calls that one sampled size nominates.
const NOMINEES: usize = 64;
/// Sizes counted together for every candidate, so that they stay in the cache.
const STRETCH: usize = 2048;
/// One stretch in this many is counted first, to tell which candidates have a chance.
const TRIAL: u64 = 16;
/// The fewest sizes for that. A call that is best at 1% of them, all in a row, then meets the trial.
const LONG: u64 = 4_000_000;

/// How often a call is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CallUses {
    /// The call, counted from the nearer end. It leaves `call − 1` numbers on that side.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub call: u64,
    /// At how many sizes it is a best call, from `2 · call − 1` up to the tally's last.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub uses: u64,
}

impl CallUses {
    /// The `count` calls with most uses, of those with any. The lower of two equal calls comes first.
    pub(crate) fn most_used(calls: &[CallUses], count: usize) -> Vec<CallUses> {
        let mut top: Vec<CallUses> = Vec::new();
        for &next in calls.iter().filter(|next| next.uses > 0) {
            let place = top.partition_point(|held| (held.uses, next.call) > (next.uses, held.call));
            top.insert(place, next);
            top.truncate(count);
        }
        top
    }
}

/// A job that finds the most used calls over the sizes from 1 to some last one.
///
/// Every count is exact, but the calls to count are chosen by sampling. Up to 2,048 sizes, spread
/// over the range, each nominate their 64 lowest best calls, and the 32 calls with most votes are
/// counted. So a call that is best at well under 1% of the sizes can be missed. Large tables of
/// more than eight players get as few as 32 samples, and one sample can outlast a step.
///
/// ```
/// use number_bomb::{Players, Rules, table::{CallTally, Table}};
///
/// let mut table = Table::new(Rules::new(Players::new(4)?));
/// table.extend(100_000)?;
/// let mut tally = CallTally::new(&table, 100_000);
/// while !tally.advance(&table) {}
/// assert_eq!(tally.top(1)[0].call, 463);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CallTally {
    last: u64,
    candidates: usize,
    /// How many of the most used calls will be asked for.
    wanted: usize,
    samples: u64,
    sampled: u64,
    /// While sampling, the votes for each call, by call. Afterwards, the candidates' uses.
    calls: Vec<CallUses>,
    /// How many stretches have been counted.
    counted: u64,
}

impl CallTally {
    /// A tally of the sizes up to `last`, or up to the table's reach if `last` is not covered.
    pub fn new(table: &Table, last: u64) -> CallTally {
        CallTally::counting(CANDIDATES, CANDIDATES, table, last)
    }

    /// The same with another number of `candidates`, on which the time depends. Of a long table,
    /// those that are far from being among the `wanted` most used are not counted to the end.
    pub(crate) fn counting(
        candidates: usize,
        wanted: usize,
        table: &Table,
        last: u64,
    ) -> CallTally {
        let last = if table.covers(last) {
            last
        } else {
            table.reach()
        };
        // Fewer samples are taken where one can be slow: about half a second's worth.
        let affordable = (500 * Budget::MILLISECOND / sample_work(table, last)).clamp(32, SAMPLES);
        CallTally {
            last,
            candidates,
            wanted,
            samples: affordable.min(last),
            sampled: 0,
            calls: Vec::new(),
            counted: 0,
        }
    }

    /// Works for about a millisecond, and says whether the tally is complete. `table` must have the
    /// same rules as the one given to [`new`](CallTally::new), and still cover the sizes.
    pub fn advance(&mut self, table: &Table) -> bool {
        let budget = &mut Budget::new(Budget::MILLISECOND);
        let Ok(progress) = self.over(table).advance(budget);
        progress.is_done()
    }

    /// The job of completing the tally. The samples count as its first half.
    #[doc(hidden)]
    pub fn over(&mut self, table: &Table) -> impl Job<Error = Infallible> {
        job::in_pieces(move |budget| {
            if self.sampled < self.samples {
                budget.spend(self.sample(table) as usize);
            } else if !self.is_done() {
                budget.spend(self.count(table) as usize);
            }
            if self.is_done() {
                return Ok(Progress::Done);
            }
            let sampled = self.sampled as f64 / self.samples as f64;
            let counted = self.counted as f64 / self.stretches() as f64;
            Ok(Progress::Running((sampled + counted) / 2.0))
        })
    }

    /// The `count` most used calls, at most 32, most used first. Empty until the tally is complete.
    pub fn top(&self, count: usize) -> Vec<CallUses> {
        CallUses::most_used(&self.calls, if self.is_done() { count } else { 0 })
    }

    fn is_done(&self) -> bool {
        self.counted == self.stretches() || self.last == 0
    }

    fn stretches(&self) -> u64 {
        self.last / STRETCH as u64 + 1
    }

    /// The first size of the next stretch. After those of the trial, it drops the candidates with
    /// under half the uses that they would need.
    fn next_stretch(&mut self) -> usize {
        let tried = self.stretches().div_ceil(TRIAL);
        if self.counted == tried && self.last >= LONG {
            let top = CallUses::most_used(&self.calls, self.wanted);
            let needed = top.get(self.wanted - 1).map_or(0, |call| call.uses);
            self.calls.retain(|call| 2 * call.uses >= needed);
        }
        let stretch = match self.counted.checked_sub(tried) {
            None => self.counted * TRIAL,
            Some(later) => later + later / (TRIAL - 1) + 1,
        };
        self.counted += 1;
        stretch as usize * STRETCH
    }

    fn sample(&mut self, table: &Table) -> u64 {
        // One size from each equal share of the range, at a scrambled place so as to fall in step
        // with no period.
        let share = |index: u64| {
            self.last / self.samples * index + self.last % self.samples * index / self.samples
        };
        let (low, high) = (share(self.sampled), share(self.sampled + 1));
        let scrambled = self.sampled.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7;
        let n = low + 1 + scrambled % (high - low);

        for call in table.lowest_calls(n, NOMINEES) {
            match self.calls.binary_search_by_key(&call, |votes| votes.call) {
                Ok(index) => self.calls[index].uses += 1,
                Err(index) => self.calls.insert(index, CallUses { call, uses: 1 }),
            }
        }
        self.sampled += 1;
        if self.sampled == self.samples {
            self.calls = CallUses::most_used(&self.calls, self.candidates);
            self.calls.iter_mut().for_each(|call| call.uses = 0);
        }
        sample_work(table, n)
    }

    /// Counts a stretch of sizes, or all of them through the period, and says how much work it was.
    fn count(&mut self, table: &Table) -> u64 {
        if let Some(period) = table.period() {
            for CallUses { call, uses } in &mut self.calls {
                *uses = period.uses(*call, self.last, |n| table.is_best(n, *call));
            }
            self.counted = self.stretches();
            return Budget::MILLISECOND;
        }
        let (rows, first) = (&table.rows, self.next_stretch());
        let end = (first + STRETCH).min(self.last as usize + 1);
        let is_whole_and_packed = first + STRETCH == end && end <= rows.keys::<i32>().len();
        let mut sums = [0; STRETCH];
        if is_whole_and_packed {
            (rows.codec()).best_sums(rows.keys().run(first), &mut sums);
        }
        let mut work = 0;
        for CallUses { call, uses } in &mut self.calls {
            let (part, least) = (*call as usize - 1, 2 * *call as usize - 1);
            if is_whole_and_packed && least <= first {
                *uses += packed_uses(rows, part, first, &sums);
                work += STRETCH / 4;
            } else {
                let sizes = least.max(first)..end;
                work += 20 + sizes.len() * (6 + rows.players() / 2);
                *uses += sizes.filter(|&n| rows.gives(part, n - 1 - part, n)).count() as u64;
            }
        }
        work as u64
    }
}

/// At how many sizes of the stretch from `first` a split with `part` has the best sum of keys.
fn packed_uses(rows: &Rows, part: usize, first: usize, sums: &[i32]) -> u64 {
    let (keys, mut done, mut uses) = (rows.keys(), 0, 0);
    // The other parts may lie in two pages.
    while done < sums.len() {
        let others = keys.run(first + done - 1 - part);
        uses += bulk::count_equal(others, keys.value(part), &sums[done..]) as u64;
        done += others.len();
    }
    uses
}

/// Roughly the work of finding the lowest best calls at size `n`.
fn sample_work(table: &Table, n: u64) -> u64 {
    let sizes = n.min(table.reach());
    // With many players most splits have the same cost, so none is passed over.
    20_000
        + match table.rows.players() as u64 {
            ..=8 => sizes / 64,
            players => sizes * players / 2,
        }
}
