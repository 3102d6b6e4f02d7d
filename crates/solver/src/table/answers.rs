//! Reads counts and offsets out of a table.

use serde::Serialize;

use super::{Fraction, Method, Table, selfish::SelfishRows};
use crate::Size;

/// Best play at one size. Seats are listed in turn order, the mover first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Solution {
    /// How many numbers are in play.
    pub n: u64,
    /// For each seat, how many of the `n` hidden numbers end with it hit, on average.
    #[cfg_attr(feature = "ts", ts(as = "Vec<u64>"))]
    pub counts: Vec<Fraction>,
    /// For each seat, `players · count − n`: zero is a fair share.
    #[cfg_attr(feature = "ts", ts(as = "Vec<f64>"))]
    pub offsets: Vec<Fraction>,
    /// The lowest of the calls that the tie rule allows, ascending and counted from 1, mirror
    /// images included.
    pub calls: Vec<u64>,
    /// How many such calls there are, listed or not.
    pub call_count: u64,
    /// Under `random`, each count written exactly, as in `898/27` or `33`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub fractions: Option<Vec<String>>,
}

impl Table {
    /// Best play at size `n` with at most `max_calls` calls listed, if `n` is covered.
    pub fn solution(&self, n: Size, max_calls: usize) -> Option<Solution> {
        let n = n.get();
        let (counts, offsets) = (self.counts(n)?, self.offsets(n)?);
        let (calls, call_count) = self.best_calls(n, max_calls);
        let written = || counts.iter().map(Fraction::to_string).collect();
        Some(Solution {
            n,
            fractions: self.rules.ties.has_fractions().then(written),
            counts,
            offsets,
            calls,
            call_count,
        })
    }

    /// Each seat's offset, `players · count − n`, if `n` is covered.
    pub fn offsets(&self, n: u64) -> Option<Vec<Fraction>> {
        let row = self.row_of(n);
        self.covers(n).then(|| match &self.method {
            Method::Ranked(rows, _) => (rows.row(row, &mut [0; _]).iter())
                .map(|&offset| i64::from(offset).into())
                .collect(),
            Method::Selfish(rows) => (rows.row(row).iter())
                .map(|&numerator| Fraction::new(numerator, rows.denominator()))
                .collect(),
        })
    }

    /// For each seat, how many of the `n` hidden numbers end with it hit, if `n` is covered.
    pub fn counts(&self, n: u64) -> Option<Vec<Fraction>> {
        let row = self.row_of(n);
        self.covers(n).then(|| match &self.method {
            Method::Ranked(rows, _) => whole_counts(n, rows.row(row, &mut [0; _])),
            Method::Selfish(rows) => self.mean_counts(rows, n, rows.row(row).iter().copied()),
        })
    }

    /// Each seat's count if the mover makes `call` and everyone plays best afterwards.
    /// `None` unless `n` is covered and `call` is from 1 to `n`.
    pub fn counts_after(&self, n: Size, call: u64) -> Option<Vec<Fraction>> {
        let n = n.get();
        let (i, j) = self.split(n, call)?;
        Some(match &self.method {
            Method::Ranked(rows, _) => whole_counts(n, &rows.after_split(i, j)),
            Method::Selfish(rows) => self.mean_counts(rows, n, rows.after_split(i, j)),
        })
    }

    /// The seats that are best off at size `n`: none if it is not covered. The mover is seat 0.
    pub fn best_seats(&self, n: u64) -> Vec<usize> {
        let (row, sign) = (self.row_of(n), i128::from(self.rules.sign()));
        let signed: Vec<i128> = match &self.method {
            _ if !self.covers(n) => Vec::new(),
            Method::Ranked(rows, _) => (rows.row(row, &mut [0; _]).iter())
                .map(|&offset| sign * i128::from(offset))
                .collect(),
            Method::Selfish(rows) => rows.row(row).iter().map(|offset| sign * offset).collect(),
        };
        let least = signed.iter().min();
        (0..signed.len())
            .filter(|&seat| Some(&signed[seat]) == least)
            .collect()
    }

    /// What [`read_offsets`](Table::read_offsets) multiplies offsets by: 100 where they can be
    /// fractions, and otherwise 1.
    pub fn scale(&self) -> i32 {
        if self.rules.ties.has_fractions() {
            100
        } else {
            1
        }
    }

    /// Fills `out` with the offsets of `seat` (the mover is 0) at sizes `first`, `first + 1`, ….
    /// That is far quicker than asking for each. Where offsets can be fractions, they are multiplied
    /// by the [`scale`](Table::scale) and rounded.
    ///
    /// # Panics
    ///
    /// If there is no such seat, or one of the sizes is not covered.
    pub fn read_offsets(&self, seat: usize, first: u64, out: &mut [i32]) {
        assert!(seat < self.rules.players.get(), "no such seat");
        let mut done = 0;
        while done < out.len() {
            let n = first + done as u64;
            assert!(self.covers(n), "the size is not covered");
            let row = self.row_of(n);
            let length = (self.reach() as usize + 1 - row).min(out.len() - done);
            let stretch = &mut out[done..][..length];
            match &self.method {
                Method::Ranked(rows, _) => rows.read(seat, row, stretch),
                Method::Selfish(rows) => {
                    let factor = f64::from(self.scale()) / rows.denominator() as f64;
                    for (row, offset) in (row..).zip(stretch) {
                        // The denominator changes as the table grows, and the last bits of this
                        // with it. They are dropped first, or they would decide the halves.
                        let scaled = rows.row(row)[seat] as f64 * factor;
                        *offset = ((scaled * 1e6).round() / 1e6).round_ties_even() as i32;
                    }
                }
            }
            done += length;
        }
    }

    /// Fills `out` with what the calls `first`, `first + 1`, … add to the mover's count at the
    /// covered size `n`, against a best call. It is 0 only for a call that is exactly as good.
    pub(crate) fn read_changes(&self, n: u64, first: u64, out: &mut [f64]) {
        let players = self.rules.players.get();
        if let Method::Selfish(rows) = &self.method {
            let unit = (players as i128 * rows.denominator()) as f64;
            let best = rows.row(self.row_of(n))[0];
            for (call, change) in (first..).zip(out) {
                let own = rows.own_after_split(self.row_of(call - 1), self.row_of(n - call));
                *change = (own - best) as f64 / unit;
            }
            return;
        }
        let (mut below, mut above, mut best) = (vec![0; out.len()], vec![0; out.len()], [0]);
        self.read_offsets(players - 1, first - 1, &mut below);
        self.read_offsets(players - 1, n + 1 - first - out.len() as u64, &mut above);
        self.read_offsets(0, n, &mut best);
        for (change, (below, above)) in out.iter_mut().zip(below.iter().zip(above.iter().rev())) {
            *change = f64::from(players as i32 - 1 + below + above - best[0]) / players as f64;
        }
    }

    /// The stored row that holds the offsets of a covered size.
    pub(super) fn row_of(&self, n: u64) -> usize {
        self.period().map_or(n, |period| period.reduce(n)) as usize
    }

    /// The stored rows of the two sizes that `call` leaves, if `n` is covered and has that call.
    pub(super) fn split(&self, n: u64, call: u64) -> Option<(usize, usize)> {
        (self.covers(n) && (1..=n).contains(&call))
            .then(|| (self.row_of(call - 1), self.row_of(n - call)))
    }

    /// The counts whose offsets have these `numerators`. A size past the limit needs a period,
    /// which only tables of whole numbers turn out to have, so the product fits.
    fn mean_counts(
        &self,
        rows: &SelfishRows,
        n: u64,
        numerators: impl Iterator<Item = i128>,
    ) -> Vec<Fraction> {
        let (players, unit) = (self.rules.players.get() as i128, rows.denominator());
        let count = |offset| Fraction::new(i128::from(n) * unit + offset, players * unit);
        numerators.map(count).collect()
    }
}

fn whole_counts(n: u64, offsets: &[i32]) -> Vec<Fraction> {
    let count = |&offset: &i32| n.wrapping_add_signed(offset.into()) / offsets.len() as u64;
    (offsets.iter().map(count))
        .map(|count| (count as i64).into())
        .collect()
}
