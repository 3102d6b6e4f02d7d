//! One table for all four tie rules.

use serde::Serialize;

use super::{Fraction, RuleSet, rows::Rows, rules::Method, selfish::SelfishTable};
use crate::{
    Goal, Size,
    job::{self, Budget, Job},
    table::{CallList, Period, Table, TableError},
};

/// Best play at one size. Seats are listed in turn order, the mover first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "Solution"))]
pub struct AnySolution {
    /// How many numbers are in play.
    pub n: u64,
    /// For each seat, how many of the `n` hidden numbers end with it hit, on average.
    #[cfg_attr(feature = "ts", ts(as = "Vec<u64>"))]
    pub counts: Vec<Fraction>,
    /// For each seat, `players · count − n`: zero is a fair share.
    #[cfg_attr(feature = "ts", ts(as = "Vec<f64>"))]
    pub offsets: Vec<Fraction>,
    /// The lowest of the calls that the tie rule allows, ascending and counted from 1.
    pub calls: Vec<u64>,
    /// How many such calls there are, listed or not.
    pub call_count: u64,
    /// Under `random`, each count written exactly, as in `898/27` or `33`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pub fractions: Option<Vec<String>>,
}

/// A [`Table`] for any [`RuleSet`]. Its methods do what their namesakes there do.
pub struct AnyTable(pub(super) Kind);

#[expect(clippy::large_enum_variant, reason = "a program holds few tables")]
pub(super) enum Kind {
    Ranked(Table),
    Selfish(SelfishTable),
}

impl AnyTable {
    /// A table that holds only the size 0.
    pub fn new(rules: impl Into<RuleSet>) -> AnyTable {
        let rules = rules.into();
        AnyTable(match rules.method() {
            Method::Ranked(rules) => Kind::Ranked(Table::new(rules)),
            Method::Selfish(pick) => Kind::Selfish(SelfishTable::new(rules, pick)),
        })
    }

    /// Lets up to `threads` threads work on the table. The rules `lowest` and `random` use one.
    #[cfg(feature = "threads")]
    pub fn set_threads(&mut self, threads: std::num::NonZeroUsize) {
        if let Kind::Ranked(table) = &mut self.0 {
            table.set_threads(threads);
        }
    }

    /// The largest size that a table computes row by row. Larger ones need a period.
    pub fn limit(rules: RuleSet) -> u64 {
        match rules.method() {
            Method::Ranked(rules) => Table::limit(rules),
            Method::Selfish(_) => SelfishTable::limit(rules),
        }
    }

    /// Roughly how many bytes a table takes once extended to `n`, if it finds no period.
    pub fn memory_estimate(rules: RuleSet, n: u64) -> u64 {
        match rules.method() {
            Method::Ranked(rules) => Table::memory_estimate(rules, n),
            Method::Selfish(_) => n.saturating_mul(Rows::bytes_each(rules.players)),
        }
    }

    /// Roughly how many bytes this table takes once it covers `n`, or has refused to.
    #[doc(hidden)]
    pub fn memory_at(&self, n: u64) -> u64 {
        let grows = !self.covers(n) && n <= AnyTable::limit(self.rules());
        AnyTable::memory_estimate(self.rules(), if grows { n } else { self.reach() })
    }

    /// The table inside, under the tie rules that a [`Table`] takes.
    #[doc(hidden)]
    pub fn ranked_mut(&mut self) -> Option<&mut Table> {
        match &mut self.0 {
            Kind::Ranked(table) => Some(table),
            Kind::Selfish(_) => None,
        }
    }

    /// The rules that the table was made for.
    pub fn rules(&self) -> RuleSet {
        match &self.0 {
            Kind::Ranked(table) => table.rules().into(),
            Kind::Selfish(table) => table.rules,
        }
    }

    /// The largest size computed.
    pub fn reach(&self) -> u64 {
        match &self.0 {
            Kind::Ranked(table) => table.reach(),
            Kind::Selfish(table) => table.reach(),
        }
    }

    /// The proved period.
    pub fn period(&self) -> Option<Period> {
        match &self.0 {
            Kind::Ranked(table) => table.period(),
            Kind::Selfish(table) => table.period(),
        }
    }

    /// Whether size `n` is computed, or answered by a proved period.
    pub fn covers(&self, n: u64) -> bool {
        n <= self.reach() || self.period().is_some()
    }

    /// The job of covering `target`. It keeps nothing of its own, so it can be made anew each step.
    #[doc(hidden)]
    pub fn towards(&mut self, target: u64) -> impl Job<Error = TableError> {
        job::in_pieces(move |budget: &mut Budget| match &mut self.0 {
            Kind::Ranked(table) => table.towards(target).advance(budget),
            Kind::Selfish(table) => table.step(target, budget),
        })
    }

    /// Works until `target` is covered.
    ///
    /// # Errors
    ///
    /// Those of [`Table::advance`], and under `random` [`TableError::FractionOverflow`].
    pub fn extend(&mut self, target: u64) -> Result<(), TableError> {
        self.towards(target).finish()
    }

    /// Best play at size `n` with at most `max_calls` calls listed, if `n` is covered.
    pub fn solution(&self, n: Size, max_calls: usize) -> Option<AnySolution> {
        let (counts, offsets) = (self.counts(n.get())?, self.offsets(n.get())?);
        let (calls, call_count) = match &self.0 {
            Kind::Ranked(table) => {
                let solution = table.solution(n, max_calls)?;
                (solution.calls, solution.call_count)
            }
            Kind::Selfish(table) => table.calls(n.get(), max_calls),
        };
        let written = || counts.iter().map(Fraction::to_string).collect();
        Some(AnySolution {
            n: n.get(),
            fractions: self.rules().ties.has_fractions().then(written),
            counts,
            offsets,
            calls,
            call_count,
        })
    }

    /// Each seat's offset, `players · count − n`, if `n` is covered.
    pub fn offsets(&self, n: u64) -> Option<Vec<Fraction>> {
        match &self.0 {
            Kind::Ranked(table) => Some(table.offsets(n)?.into_iter().map(Into::into).collect()),
            Kind::Selfish(table) => self.covers(n).then(|| table.offsets(n)),
        }
    }

    /// For each seat, how many of the `n` hidden numbers end with it hit, if `n` is covered.
    pub fn counts(&self, n: u64) -> Option<Vec<Fraction>> {
        match &self.0 {
            Kind::Ranked(table) => table.counts(n).map(whole_counts),
            Kind::Selfish(table) => self.covers(n).then(|| table.counts(n)),
        }
    }

    /// Each seat's count if the mover makes `call` and everyone plays best afterwards.
    /// `None` unless `n` is covered and `call` is from 1 to `n`.
    pub fn counts_after(&self, n: Size, call: u64) -> Option<Vec<Fraction>> {
        match &self.0 {
            Kind::Ranked(table) => table.counts_after(n, call).map(whole_counts),
            Kind::Selfish(table) => {
                (self.can_call(n.get(), call)).then(|| table.counts_after(n.get(), call))
            }
        }
    }

    /// Whether `n` is covered and `call` is one of the [`calls`](AnySolution::calls) there.
    pub fn is_best(&self, n: u64, call: u64) -> bool {
        self.can_call(n, call)
            && match &self.0 {
                Kind::Ranked(table) => table.is_best(n, call),
                Kind::Selfish(table) => table.is_best(n, call),
            }
    }

    /// The lowest `max_calls` of the [`calls`](AnySolution::calls) at the covered size `n`, and how
    /// many there are. `list` makes that fast for sizes that come in order.
    #[doc(hidden)]
    pub fn calls(
        &self,
        list: &mut CallList,
        n: u64,
        max_calls: usize,
    ) -> Result<(Vec<u64>, u64), TableError> {
        match &self.0 {
            Kind::Ranked(table) => list.calls(table, n, max_calls),
            Kind::Selfish(table) => Ok(table.calls(n, max_calls)),
        }
    }

    fn can_call(&self, n: u64, call: u64) -> bool {
        self.covers(n) && (1..=n).contains(&call)
    }

    /// The seats that are best off at size `n`: none if it is not covered. The mover is seat 0.
    #[doc(hidden)]
    pub fn best_seats(&self, n: u64) -> Vec<usize> {
        let shares: Vec<i128> = match &self.0 {
            _ if !self.covers(n) => Vec::new(),
            Kind::Ranked(table) => {
                (table.offsets(n).into_iter().flatten().map(Into::into)).collect()
            }
            Kind::Selfish(table) => table.row(n).to_vec(),
        };
        let best = match self.rules().goal {
            Goal::Avoid => shares.iter().min(),
            Goal::Find => shares.iter().max(),
        };
        (0..shares.len())
            .filter(|&seat| Some(&shares[seat]) == best)
            .collect()
    }

    /// Fills `out` with what the calls `first`, `first + 1`, … add to the mover's count at the
    /// covered size `n`, against a best call. It is 0 only for a call that is exactly as good.
    pub(crate) fn read_changes(&self, n: u64, first: u64, out: &mut [f64]) {
        let table = match &self.0 {
            Kind::Ranked(table) => table,
            Kind::Selfish(table) => {
                for (call, change) in (first..).zip(out) {
                    *change = table.change(n, call);
                }
                return;
            }
        };
        let players = table.rules().players.get();
        let (mut below, mut above, mut best) = (vec![0; out.len()], vec![0; out.len()], [0]);
        table.read_offsets(players - 1, first - 1, &mut below);
        table.read_offsets(players - 1, n + 1 - first - out.len() as u64, &mut above);
        table.read_offsets(0, n, &mut best);
        for (change, (below, above)) in out.iter_mut().zip(below.iter().zip(above.iter().rev())) {
            *change = f64::from(players as i32 - 1 + below + above - best[0]) / players as f64;
        }
    }

    /// What [`read_scaled`](AnyTable::read_scaled) multiplies offsets by: 100 where they can be
    /// fractions, and otherwise 1.
    #[doc(hidden)]
    pub fn scale(&self) -> i32 {
        if self.rules().ties.has_fractions() {
            100
        } else {
            1
        }
    }

    /// Fills `out` with the offsets of `seat` at sizes `first`, `first + 1`, …, times the
    /// [`scale`](AnyTable::scale) and rounded. That is fine enough for a plot, and quick.
    ///
    /// # Panics
    ///
    /// If there is no such seat, or one of the sizes is not covered.
    #[doc(hidden)]
    pub fn read_scaled(&self, seat: usize, first: u64, out: &mut [i32]) {
        match &self.0 {
            Kind::Ranked(table) => table.read_offsets(seat, first, out),
            Kind::Selfish(table) => {
                let factor = f64::from(self.scale()) / table.rows.denominator() as f64;
                for (n, offset) in (first..).zip(out) {
                    *offset = (table.row(n)[seat] as f64 * factor).round_ties_even() as i32;
                }
            }
        }
    }
}

fn whole_counts(counts: Vec<u64>) -> Vec<Fraction> {
    (counts.into_iter().map(|count| (count as i64).into())).collect()
}

impl std::fmt::Debug for AnyTable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AnyTable")
            .field("rules", &self.rules())
            .field("reach", &self.reach())
            .field("period", &self.period())
            .finish_non_exhaustive()
    }
}
