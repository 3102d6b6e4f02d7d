//! Finding and proving the period of a game's values.
//!
//! Each game has a `window` such that, once the table's last stretch of that length has occurred
//! before, the values repeat for ever. The nearest earlier copy of it gives the least period.

use std::task::Poll;

use serde::Serialize;

use crate::job::Budget;

/// A proved repetition: sizes `n` and `n + period` agree for every `n` from `start` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Repetition {
    /// The least size from which the repetition holds.
    pub start: usize,
    /// The least period.
    pub period: usize,
}

impl Repetition {
    /// The period of which values are 0, given that of `values`, which hold its first lap.
    pub(super) fn of_zeros(self, values: &[u16]) -> Repetition {
        let lap = self.start..self.start + self.period;
        let is_zero = |size| values[size - if size < lap.end { 0 } else { self.period }] == 0;
        let agree = |size: usize, step: usize| is_zero(size) == is_zero(size + step);
        let repeats = |&step: &usize| {
            self.period.is_multiple_of(step) && lap.clone().all(|size| agree(size, step))
        };
        let period = (1..self.period).find(repeats).unwrap_or(self.period);
        let last_exception = (0..self.start).rfind(|&size| !agree(size, period));
        let start = last_exception.map_or(0, |size| size + 1);
        Repetition { start, period }
    }
}

/// The rolling hash's base: 2^64 over the golden ratio, though any large odd number would do.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A walk back through a table, looking for an earlier copy of its last window.
///
/// A rolling hash only picks the candidates. Each is then compared value by value, so a collision
/// costs time and never gives a wrong period.
#[derive(Debug)]
pub(super) struct Scan {
    window: usize,
    /// Where the window that `hash` covers begins. It starts wholly past the table's end.
    at: usize,
    hash: u64,
    /// The hash of the table's last window, once the walk has reached it.
    wanted: u64,
    /// A period that holds from its `start` to the table's end, and is being followed back.
    candidate: Option<Repetition>,
}

impl Scan {
    /// Starts on a table of `length` values, which must be more than `window`.
    pub(super) fn new(length: usize, window: usize) -> Scan {
        Scan {
            window,
            at: length,
            hash: 0,
            wanted: 0,
            candidate: None,
        }
    }

    pub(super) fn advance(
        &mut self,
        values: &[u16],
        budget: &mut Budget,
    ) -> Poll<Option<Repetition>> {
        while !budget.is_spent() {
            if let Some(Repetition { start, period }) = &mut self.candidate {
                let stop = *start - budget.buy(*start, 1);
                while *start > stop && values[*start - 1] == values[*start - 1 + *period] {
                    *start -= 1;
                }
                if *start > stop || *start == 0 {
                    if values.len() - *period - *start >= self.window {
                        return Poll::Ready(self.candidate);
                    }
                    self.candidate = None;
                }
            } else if self.at == 0 {
                return Poll::Ready(None);
            } else {
                self.roll(values, budget);
            }
        }
        Poll::Pending
    }

    /// Moves the window back until its hash matches or the work runs out.
    fn roll(&mut self, values: &[u16], budget: &mut Budget) {
        let last = values.len() - self.window;
        let top = BASE.wrapping_pow(self.window as u32);
        let stop = self.at - budget.buy(self.at, 2);
        while self.at > stop {
            self.at -= 1;
            let entering = u64::from(values[self.at]);
            let leaving = values.get(self.at + self.window).copied().unwrap_or(0);
            let change = entering.wrapping_sub(top.wrapping_mul(leaving.into()));
            self.hash = self.hash.wrapping_mul(BASE).wrapping_add(change);
            if self.at == last {
                self.wanted = self.hash;
            } else if self.at < last && self.hash == self.wanted {
                let (start, period) = (self.at + self.window, last - self.at);
                self.candidate = Some(Repetition { start, period });
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan(values: &[u16], window: usize) -> Poll<Option<(usize, usize)>> {
        Scan::new(values.len(), window)
            .advance(values, &mut Budget::new(u64::MAX))
            .map(|found| found.map(|found| (found.start, found.period)))
    }

    #[test]
    fn a_repeat_shorter_than_the_window_proves_nothing() {
        let values = [7, 0, 1, 2, 0, 1, 2];
        assert_eq!(scan(&values, 3), Poll::Ready(Some((1, 3))));
        assert_eq!(scan(&values, 4), Poll::Ready(None));
    }

    #[test]
    fn a_hash_collision_proves_nothing() {
        // The two halves of a long Thue–Morse word collide under every odd base modulo 2^64.
        let values: Vec<u16> = (0..4096u16).map(|n| n.count_ones() as u16 % 2).collect();
        assert_eq!(scan(&values, 2048), Poll::Ready(None));
    }
}
