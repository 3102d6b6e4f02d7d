//! Finds and proves the period of a table as it grows.
//!
//! If row `n` equals row `n + p` for every `n` from `s` to `2s + p`, it does for every `n ≥ s`:
//! past that point the larger part of any split can gain or lose `p` without changing its value,
//! so sizes `n` and `n + p` choose from the same sums. The proof reads rows up to `2(s + p)`.
//!
//! So the rows up to `N` prove a period just when their second half also occurs earlier. The
//! prover finds the longest final stretch that occurs earlier. If that stretch begins at `b`, any
//! period has `s + p ≥ b`, and there is no need to look again before row `2b`.

use serde::Serialize;

/// One step of the search compares rows up to `SLICE × STRIDE` times: about a millisecond's worth.
const SLICE: usize = 2000;
const STRIDE: usize = 64;

/// A proved period: from size `start` on, the offsets repeat every `period` sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Period {
    /// The first periodic size.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub start: u64,
    /// The least period.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub period: u64,
}

impl Period {
    /// The last row that the proof reads: `2 · (start + period)`.
    pub fn last_row_needed(self) -> u64 {
        2 * (self.start + self.period)
    }

    /// The least size that has the same offsets as `n` by this period.
    pub(crate) fn reduce(self, n: u64) -> u64 {
        match n.checked_sub(self.start) {
            Some(past) => self.start + past % self.period,
            None => n,
        }
    }

    /// The last size that the proof reads and that is a whole number of periods below `n`, or else
    /// `n`. The two have the same best calls up to `start + period`.
    pub(crate) fn twin(self, n: u64) -> u64 {
        n - (n.saturating_sub(self.last_row_needed())).next_multiple_of(self.period)
    }

    /// The lowest `max_calls` best calls at a size `n` past the reach, and how many there are,
    /// given all those of its [twin](Period::twin).
    ///
    /// Past the proof's rows, the best calls are a list near each end and, between them, where
    /// both parts of the split are periodic, progressions whose step is the period.
    pub(crate) fn best_calls(self, n: u64, max_calls: usize, at_twin: &[u64]) -> (Vec<u64>, u64) {
        let Period { start, period } = self;
        let up_to = |last| at_twin.partition_point(|&call| call <= last);
        let (near_end, firsts) = at_twin[..up_to(start + period)].split_at(up_to(start));
        let last_between = n - start;
        let between: u64 = (firsts.iter())
            .map(|first| (last_between - first) / period + 1)
            .sum();

        let width = firsts.len() as u64;
        let progressions = (0..between).map(|t| firsts[(t % width) as usize] + t / width * period);
        let mirrored = near_end.iter().rev().map(|call| n + 1 - call);
        let mut calls = Vec::new();
        for call in (near_end.iter().copied().chain(progressions).chain(mirrored)).take(max_calls) {
            calls.push(call);
        }
        (calls, 2 * near_end.len() as u64 + between)
    }

    /// At how many sizes from `2 · call − 1` to `last` a call is best. Past the rows that the proof
    /// compares, and once the larger part of the split is periodic, so is the answer at each size.
    pub(crate) fn uses(self, call: u64, last: u64, is_best_at: impl Fn(u64) -> bool) -> u64 {
        let Period { start, period } = self;
        let first = 2 * call - 1;
        let periodic = first.max(start + call).max(2 * start + period + 1);
        let turns = |n| {
            if n < periodic {
                1
            } else {
                (last - n) / period + 1
            }
        };
        let sizes = first..(last + 1).min(periodic + period);
        sizes.filter(|&n| is_best_at(n)).map(turns).sum()
    }
}

/// A search for the longest repeated final stretch, which can pause between any two rows.
#[derive(Default)]
pub(super) struct Prover {
    proved: Option<Period>,
    /// No period can be proved from fewer rows than this.
    next_check: u64,
    /// The shifts up to this one have been tried or ruled out.
    tried: usize,
    /// How many final rows are known to match under the next shift.
    matched: usize,
    /// The longest match under any shift tried.
    longest: usize,
}

impl Prover {
    pub fn period(&self) -> Option<Period> {
        self.proved
    }

    /// The size at which the table must pause for a search.
    pub fn next_check(&self) -> u64 {
        self.next_check
    }

    /// Whether `len` rows might prove a period that has not been looked for.
    pub fn is_due(&self, len: usize) -> bool {
        self.proved.is_none() && len as u64 > self.next_check
    }

    /// Searches `len` rows for a short while, among the periods that are multiples of `unit`. The
    /// rows must not grow while a search [is due](Self::is_due).
    pub fn advance(&mut self, len: usize, unit: usize, same: impl Fn(usize, usize) -> bool) {
        for _ in 0..SLICE {
            if self.matched == 0 {
                // Most shifts fail on the very last row, and are passed over in a tight loop.
                let (mut shift, end) = (self.tried + unit, len.min(self.tried + STRIDE * unit));
                while shift < end && !same(len - 1, len - 1 - shift) {
                    shift += unit;
                }
                self.tried = shift - unit;
            }
            let shift = self.tried + unit;
            if shift + self.longest >= len {
                *self = Prover {
                    next_check: 2 * (len - self.longest) as u64,
                    ..Prover::default()
                };
                return;
            }
            let first = len - self.matched;
            if first > shift && same(first - 1, first - 1 - shift) {
                self.matched += 1;
            } else if 2 * first < len {
                self.proved = Some(Period {
                    start: (first - shift) as u64,
                    period: shift as u64,
                });
                return;
            } else {
                // By the theorem of Fine and Wilf, no shift within a match gives a longer one.
                self.tried = shift.max(self.matched - self.matched % unit);
                self.longest = self.longest.max(self.matched);
                self.matched = 0;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows `rows` to a prover one at a time, as a growing table does. Returns the period, and the
    /// last row shown by then.
    fn prove(rows: &[u32]) -> Option<(Period, u64)> {
        let mut prover = Prover::default();
        (1..=rows.len()).find_map(|len| {
            while prover.is_due(len) {
                prover.advance(len, 1, |a, b| rows[a] == rows[b]);
            }
            Some((prover.period()?, len as u64 - 1))
        })
    }

    /// The first `last_row + 1` of a sequence with the given start and period.
    fn repeating(start: u32, period: u32, last_row: u32) -> Vec<u32> {
        (0..=last_row)
            .map(|n| {
                if n < start {
                    n
                } else {
                    start + (n - start) % period
                }
            })
            .collect()
    }

    #[test]
    fn a_repeat_that_is_one_row_too_short_proves_nothing() {
        for (start, period) in [(0, 1), (0, 7), (5, 3), (40, 1), (511, 36)] {
            let needed = 2 * (start + period);
            let expected = Period {
                start: start.into(),
                period: period.into(),
            };
            assert_eq!(
                prove(&repeating(start, period, needed)),
                Some((expected, needed.into()))
            );
            assert_eq!(prove(&repeating(start, period, needed - 1)), None);

            let mut broken = repeating(start, period, needed + 1);
            broken[needed as usize] = u32::MAX;
            assert_eq!(prove(&broken), None);
        }
    }

    /// Sequences of bits need not go on repeating, so only the first proof is compared.
    #[test]
    fn every_short_sequence_is_judged_by_the_theorem() {
        const LEN: usize = 15;
        for bits in 0..1 << LEN {
            let rows: Vec<u32> = (0..LEN).map(|n| bits >> n & 1).collect();
            let holds = |s: usize, p: usize| (s..=2 * s + p).all(|n| rows[n] == rows[n + p]);
            let expected = (1..=LEN / 2).find_map(|sum| {
                let period = (1..=sum).find(|&p| holds(sum - p, p))? as u64;
                let start = sum as u64 - period;
                Some((Period { start, period }, 2 * sum as u64))
            });
            assert_eq!(prove(&rows), expected, "{rows:?}");
        }
    }
}
