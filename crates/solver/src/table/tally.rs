//! The most used calls over a range of sizes.

use serde::Serialize;

use super::{Method, Table, bulk, selfish::SelfishRows, store::Rows};
use crate::{
    job::{self, Budget, Job, Progress},
    memory::{self, OutOfMemory},
};

/// The most sizes that are sampled to nominate the calls to count.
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
    fn most_used(calls: &[CallUses], count: usize) -> Vec<CallUses> {
        let mut top: Vec<CallUses> = Vec::new();
        for &next in calls.iter().filter(|next| next.uses > 0) {
            let place = top.partition_point(|held| (held.uses, next.call) > (next.uses, held.call));
            top.insert(place, next);
            top.truncate(count);
        }
        top
    }
}

/// Finds the most used calls over the sizes from 1 to some last one.
///
/// Every count is exact. Except under `lowest` and `random`, the calls to count are chosen by
/// sampling. Up to 2,048 sizes, spread over the range, each nominate their 64 lowest best calls,
/// and those with most votes are counted: twice as many as are wanted. So a call that is best at
/// well under 1% of the sizes can be missed. Large tables of more than eight players get as few as
/// 32 samples, and one sample can outlast a step.
///
/// ```
/// use number_bomb::{Players, Rules, job::Job, table::{CallTally, Table}};
///
/// let mut table = Table::new(Rules::new(Players::new(4)?));
/// table.extend(100_000)?;
/// let mut tally = CallTally::new(&table, 100_000, 8);
/// tally.over(&table).finish()?;
/// assert_eq!(tally.top()[0].call, 463);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct CallTally {
    last: u64,
    wanted: usize,
    samples: u64,
    sampled: u64,
    /// While sampling, the votes for each call, by call. Afterwards, the candidates' uses.
    calls: Vec<CallUses>,
    /// How many stretches have been counted.
    counted: u64,
}

impl CallTally {
    /// A tally that finds the `wanted` most used calls of the sizes up to `last`, or up to the
    /// table's reach if `last` is not covered. Its time grows with `wanted`.
    pub fn new(table: &Table, last: u64, wanted: usize) -> CallTally {
        let last = table.covered_up_to(last);
        // Fewer samples are taken where one can be slow: about half a second's worth.
        let affordable = (500 * Budget::MILLISECOND / sample_work(table, last)).clamp(32, SAMPLES);
        CallTally {
            last,
            wanted,
            samples: affordable.min(last),
            sampled: 0,
            calls: Vec::new(),
            counted: 0,
        }
    }

    /// The job of completing the tally. `table` must have the same rules as the one given to
    /// [`new`](CallTally::new), and still cover the sizes.
    pub fn over(&mut self, table: &Table) -> impl Job<Error = OutOfMemory> {
        job::in_pieces(move |budget| {
            let work = match &table.method {
                _ if self.is_done() => 0,
                Method::Ranked(rows, _) if self.sampled < self.samples => self.sample(table, rows),
                Method::Ranked(rows, _) if table.period().is_none() => self.count_stretch(rows),
                Method::Ranked(..) => self.complete(table),
                Method::Selfish(rows) => {
                    self.calls = stored_uses(rows, self.last.min(table.reach()) as usize)?;
                    self.complete(table)
                }
            };
            budget.spend(work as usize);
            if self.is_done() {
                return Ok(Progress::Done);
            }
            // The samples count as the first half.
            let sampled = self.sampled as f64 / self.samples as f64;
            let counted = self.counted as f64 / self.stretches() as f64;
            Ok(Progress::Running((sampled + counted) / 2.0))
        })
    }

    /// The most used calls, most used first. Empty until the tally is complete.
    pub fn top(&self) -> Vec<CallUses> {
        CallUses::most_used(&self.calls, if self.is_done() { self.wanted } else { 0 })
    }

    fn is_done(&self) -> bool {
        self.counted == self.stretches() || self.last == 0 || self.wanted == 0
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

    fn sample(&mut self, table: &Table, rows: &Rows) -> u64 {
        // One size from each equal share of the range, at a scrambled place so as to fall in step
        // with no period.
        let share = |index: u64| {
            self.last / self.samples * index + self.last % self.samples * index / self.samples
        };
        let (low, high) = (share(self.sampled), share(self.sampled + 1));
        let scrambled = self.sampled.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 7;
        let n = low + 1 + scrambled % (high - low);

        for call in nominees(table, rows, n) {
            match self.calls.binary_search_by_key(&call, |votes| votes.call) {
                Ok(index) => self.calls[index].uses += 1,
                Err(index) => self.calls.insert(index, CallUses { call, uses: 1 }),
            }
        }
        self.sampled += 1;
        if self.sampled == self.samples {
            self.calls = CallUses::most_used(&self.calls, self.wanted.saturating_mul(2));
            self.calls.iter_mut().for_each(|call| call.uses = 0);
        }
        sample_work(table, n)
    }

    /// Ends the tally, counting every size through the period if there is one.
    fn complete(&mut self, table: &Table) -> u64 {
        if let Some(period) = table.period() {
            for CallUses { call, uses } in &mut self.calls {
                *uses = period.uses(*call, self.last, |n| table.is_best(n, *call));
            }
        }
        self.counted = self.stretches();
        Budget::MILLISECOND
    }

    /// Counts a stretch of sizes, and says how much work it was.
    fn count_stretch(&mut self, rows: &Rows) -> u64 {
        let first = self.next_stretch();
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

/// The lowest best calls at the covered size `n`, from the lower half only.
fn nominees(table: &Table, rows: &Rows, n: u64) -> Vec<u64> {
    if n > table.reach() {
        let (mut calls, _) = table.best_calls(n, NOMINEES);
        calls.retain(|&call| 2 * call <= n + 1);
        return calls;
    }
    let parts = rows.best_splits(n as usize).take(NOMINEES);
    parts.map(|part| part as u64 + 1).collect()
}

/// These rows keep their calls, so all up to size `last` can be counted in some milliseconds.
///
/// Under a period, a call that the stored rows never make may still be best later, though no more
/// often than the call a period lower. So those are left out.
fn stored_uses(rows: &SelfishRows, last: usize) -> Result<Vec<CallUses>, OutOfMemory> {
    let unused = (1..=last.div_ceil(2) as u64).map(|call| CallUses { call, uses: 0 });
    let mut calls = memory::collect(unused)?;
    for &part in (1..=last).flat_map(|n| rows.parts(n)) {
        calls[part as usize].uses += 1;
    }
    calls.retain(|call| call.uses > 0);
    Ok(calls)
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
        + match table.rules.players.get() as u64 {
            ..=8 => sizes / 64,
            players => sizes * players / 2,
        }
}
