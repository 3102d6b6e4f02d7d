//! The most used calls over a range of sizes.

use serde::Serialize;

use super::Table;

/// How many calls are counted exactly.
const CANDIDATES: usize = 32;
/// The most sizes that are sampled to nominate them.
const SAMPLES: u64 = 2048;
/// The most calls that one sampled size nominates.
const NOMINEES: usize = 64;
/// The work in one step, in rough nanoseconds.
const STEP: u64 = 1_000_000;
/// Sizes counted for one call before the next call takes its turn, so that they stay in the cache.
const STRETCH: u64 = 1 << 14;

/// How often a call is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CallUses {
    /// The call, counted from the nearer end. It leaves `call − 1` numbers on that side.
    pub call: u64,
    /// At how many sizes it is a best call, from `2 · call − 1` up to the tally's last.
    pub uses: u64,
}

/// A job that finds the most used calls over the sizes from 1 to some last one.
///
/// Every count is exact, but the calls to count are chosen by sampling. Up to 2,048 sizes, spread
/// over the range, each nominate their 64 lowest best calls, and the 32 calls with most votes are
/// counted. So a call that is best at well under 1% of the sizes can be missed.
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
    samples: u64,
    sampled: u64,
    /// While sampling, the votes for each call, by call. Afterwards, the candidates' uses.
    calls: Vec<CallUses>,
    /// The first size of the stretch being counted.
    stretch: u64,
    /// The candidate whose turn it is.
    turn: usize,
}

impl CallTally {
    /// A tally of the sizes up to `last`, or up to the table's reach if `last` is not covered.
    pub fn new(table: &Table, last: u64) -> CallTally {
        let last = if table.covers(last) {
            last
        } else {
            table.reach()
        };
        // Fewer samples are taken where one can be slow: about half a second's worth at worst.
        let affordable = (500 * STEP / sample_work(table, last)).clamp(64, SAMPLES);
        CallTally {
            last,
            samples: affordable.min(last),
            sampled: 0,
            calls: Vec::new(),
            stretch: 1,
            turn: 0,
        }
    }

    /// Works for about a millisecond, and says whether the tally is complete. `table` must have the
    /// same rules as the one given to [`new`](CallTally::new), and still cover the sizes.
    pub fn advance(&mut self, table: &Table) -> bool {
        let mut work = 0;
        while work < STEP && !self.is_done() {
            work += if self.sampled < self.samples {
                self.sample(table)
            } else {
                self.count(table)
            };
        }
        self.is_done()
    }

    /// The `count` most used calls, at most 32, most used first. Empty until the tally is complete.
    pub fn top(&self, count: usize) -> Vec<CallUses> {
        most_used(&self.calls, if self.is_done() { count } else { 0 })
    }

    fn is_done(&self) -> bool {
        self.stretch > self.last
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
            self.calls = most_used(&self.calls, CANDIDATES);
            self.calls.iter_mut().for_each(|call| call.uses = 0);
        }
        sample_work(table, n)
    }

    /// Counts one stretch of sizes for one candidate.
    fn count(&mut self, table: &Table) -> u64 {
        let CallUses { call, uses } = &mut self.calls[self.turn];
        let first = self.stretch.max(2 * *call - 1);
        let (end, work);
        if let Some(period) = table.period() {
            // Once the larger part is periodic, so is whether the call is best.
            let periodic = first.max(period.start + *call);
            end = self.last + 1;
            for n in (first..end.min(periodic + period.period)).filter(|&n| table.is_best(n, *call))
            {
                *uses += if n < periodic {
                    1
                } else {
                    (self.last - n) / period.period + 1
                };
            }
            work = 20 * period.last_row_needed();
        } else {
            end = (self.last + 1).min(self.stretch + STRETCH);
            *uses += table
                .rows
                .count_best(*call as usize - 1, first as usize..end as usize);
            work = STRETCH
                * if table.rows.is_packed() {
                    1
                } else {
                    4 + table.rows.players() as u64 / 2
                };
        }
        self.turn = (self.turn + 1) % self.calls.len();
        if self.turn == 0 {
            self.stretch = end;
        }
        work
    }
}

/// Roughly the work of finding the lowest best calls at size `n`.
fn sample_work(table: &Table, n: u64) -> u64 {
    let skipped = if table.rows.players() <= 8 { 64 } else { 1 };
    20_000 + n.min(table.reach()) / skipped
}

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
