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

use super::store::Rows;

/// Rows compared in one step of the search: about a millisecond's worth.
const SLICE: usize = 100_000;

/// A proved period: from size `start` on, the offsets repeat every `period` sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Period {
    /// The first periodic size.
    pub start: u64,
    /// The least period.
    pub period: u64,
}

impl Period {
    /// The last row that the proof reads: `2 · (start + period)`.
    pub fn last_row_needed(self) -> u64 {
        2 * (self.start + self.period)
    }

    /// The least size that has the same offsets as `n` by this period.
    pub(super) fn reduce(self, n: u64) -> u64 {
        match n.checked_sub(self.start) {
            Some(past) => self.start + past % self.period,
            None => n,
        }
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

    /// Whether the rows might prove a period that has not been looked for.
    pub fn is_due(&self, rows: &Rows) -> bool {
        self.proved.is_none() && rows.len() as u64 > self.next_check
    }

    /// Searches for a short while. The rows must not grow while a search [is due](Self::is_due).
    pub fn advance(&mut self, rows: &Rows) {
        let (len, players) = (rows.len(), rows.players());
        for _ in 0..SLICE {
            // Every offset of size n is −n modulo the number of players, which so divides a period.
            let shift = self.tried + players;
            if shift + self.longest >= len {
                *self = Prover {
                    next_check: 2 * (len - self.longest) as u64,
                    ..Prover::default()
                };
                return;
            }
            let first = len - self.matched;
            if first > shift && rows.same(first - 1, first - 1 - shift) {
                self.matched += 1;
            } else if 2 * first < len {
                self.proved = Some(Period {
                    start: (first - shift) as u64,
                    period: shift as u64,
                });
                return;
            } else {
                // By the theorem of Fine and Wilf, no shift within a match gives a longer one.
                self.tried = shift.max(self.matched - self.matched % players);
                self.longest = self.longest.max(self.matched);
                self.matched = 0;
            }
        }
    }
}
