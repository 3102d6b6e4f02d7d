//! The first rows of a table, sorted into the patterns of its period.

use serde::Serialize;

use crate::table::{CallUses, Fraction, Period, Table};

/// Sizes shown where there is no period: about as many as three players need for their proof.
const SIZES_WITHOUT_PERIOD: u64 = 1200;
/// Turns of a short cycle that are shown, so that its stripes have some length.
const TURNS: u64 = 12;

/// Everything that the cycle and proof views say about one set of rules.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Survey {
    /// The counts of each size from 0 to [`Survey::last`].
    #[cfg_attr(feature = "ts", ts(as = "Vec<Vec<f64>>"))]
    pub counts: Vec<Vec<Fraction>>,
    /// For each size, the index of its pattern, if it has one. Without a period, its best seat.
    pub kinds: Vec<Option<usize>>,
    /// The proved cycle.
    pub cycle: Option<Cycle>,
    /// The most used call.
    pub usual: UsualCall,
}

/// A proved period, and the rows that make it up.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Cycle {
    /// The distinct rows, by remainder and then by first position.
    pub patterns: Vec<Pattern>,
    /// The pattern at each remainder of the size modulo the period.
    pub positions: Vec<usize>,
    /// The sizes `n` whose offsets differ from those of `n + period`.
    #[cfg_attr(feature = "ts", ts(as = "Vec<u32>"))]
    pub mismatches: Vec<u64>,
    /// The most by which two seats' counts differ in any pattern.
    #[cfg_attr(feature = "ts", ts(as = "i32"))]
    pub largest_gap: i64,
    /// Whether no pattern has a seat that is better off than the mover.
    pub mover_never_worse: bool,
}

/// The counts of every size `players · m + remainder` that follows this pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Pattern {
    /// The size modulo the number of players.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub remainder: u64,
    /// Each seat's count minus `m`.
    #[cfg_attr(feature = "ts", ts(as = "Vec<i32>"))]
    pub extra: Vec<i64>,
    /// Each seat's offset.
    #[cfg_attr(feature = "ts", ts(as = "Vec<i32>"))]
    pub offsets: Vec<i64>,
}

/// One call, and how it fares at every size.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct UsualCall {
    /// The call.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub call: u64,
    /// At how many surveyed sizes it is best, as [`CallTally`](crate::table::CallTally) counts them:
    /// from `2 · call − 1` on, where it is numbered from the nearer end.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub uses: u64,
    /// The counts of the `call − 1` numbers below it, starting from the next seat.
    #[cfg_attr(feature = "ts", ts(as = "Vec<f64>"))]
    pub left: Vec<Fraction>,
    /// The surveyed sizes above `call` at which it is not best.
    #[cfg_attr(feature = "ts", ts(as = "Vec<u32>"))]
    pub exceptions: Vec<u64>,
    /// If it is proved best at every other size: the loops in which the patterns follow each other
    /// as the size grows by `call`.
    pub orbits: Option<Vec<Vec<usize>>>,
}

impl Survey {
    /// The last size that a survey of this table shows.
    pub fn last(table: &Table) -> u64 {
        match table.period() {
            Some(period) => {
                let stripes = (TURNS * period.period).min(SIZES_WITHOUT_PERIOD);
                period.last_row_needed().max(stripes)
            }
            None => SIZES_WITHOUT_PERIOD.min(table.reach()),
        }
    }

    /// Surveys the table. `usual` is the call to examine, from a tally up to [`Survey::last`].
    pub fn new(table: &Table, usual: CallUses) -> Survey {
        let sizes = 0..=Survey::last(table);
        let cycle = table.period().map(|period| Cycle::new(table, period));
        let kind = |n| match &cycle {
            Some(cycle) => {
                let offsets = whole_offsets(table, n);
                cycle.patterns.iter().position(|p| p.offsets == offsets)
            }
            None => table.best_seats(n).first().copied(),
        };
        Survey {
            counts: sizes.clone().filter_map(|n| table.counts(n)).collect(),
            kinds: sizes.map(kind).collect(),
            usual: UsualCall::new(table, usual, cycle.as_ref()),
            cycle,
        }
    }
}

/// The offsets of a periodic table, which are whole under every rule that has a period.
fn whole_offsets(table: &Table, n: u64) -> Vec<i64> {
    let offsets = table.offsets(n).into_iter().flatten();
    offsets.filter_map(Fraction::to_integer).collect()
}

impl Cycle {
    fn new(table: &Table, Period { start, period, .. }: Period) -> Cycle {
        let players = table.rules().players.get();
        let origin = start.next_multiple_of(period);
        let mut patterns: Vec<Pattern> = Vec::new();
        let mut positions = vec![0; period as usize];
        // An offset is −n modulo the number of players, so that number divides the period.
        for remainder in 0..players {
            for position in (remainder..positions.len()).step_by(players) {
                let offsets = whole_offsets(table, origin + position as u64);
                let known = patterns.iter().position(|p| p.offsets == offsets);
                positions[position] = known.unwrap_or(patterns.len());
                if known.is_none() {
                    let extra = |offset| (offset + remainder as i64) / players as i64;
                    patterns.push(Pattern {
                        remainder: remainder as u64,
                        extra: offsets.iter().copied().map(extra).collect(),
                        offsets,
                    });
                }
            }
        }
        let gap = |p: &Pattern| Some(p.extra.iter().max()? - p.extra.iter().min()?);
        let differs = |&n: &u64| table.offsets(n) != table.offsets(n + period);
        Cycle {
            mismatches: (0..=2 * start + period).filter(differs).collect(),
            largest_gap: patterns.iter().filter_map(gap).max().unwrap_or(0),
            mover_never_worse: (start..start + period).all(|n| table.best_seats(n).contains(&0)),
            patterns,
            positions,
        }
    }

    /// Follows each pattern through steps of `call` until it comes back.
    fn orbits(&self, call: u64) -> Vec<Vec<usize>> {
        let mut orbits: Vec<Vec<usize>> = Vec::new();
        for (position, first) in self.positions.iter().enumerate() {
            if !orbits.iter().any(|orbit| orbit.contains(first)) {
                let steps = self
                    .positions
                    .iter()
                    .cycle()
                    .skip(position)
                    .step_by(call as usize);
                let rest = steps.skip(1).take_while(|&pattern| pattern != first);
                orbits.push([first].into_iter().chain(rest).copied().collect());
            }
        }
        orbits
    }
}

impl UsualCall {
    fn new(table: &Table, usual: CallUses, cycle: Option<&Cycle>) -> UsualCall {
        let CallUses { call, uses } = usual;
        let is_best = |n| table.is_best(n, call);
        // Past the rows that the proof compares, and once the numbers above the call are periodic,
        // so is whether it is best.
        let settled = table.period().map(|p| {
            let first = (p.start + call).max(p.last_row_needed() - p.period + 1);
            first..first + p.period
        });
        let lasts = settled.is_some_and(|mut sizes| sizes.all(is_best));
        UsualCall {
            call,
            uses,
            left: table.counts(call - 1).unwrap_or_default(),
            exceptions: (call + 1..=Survey::last(table))
                .filter(|&n| !is_best(n))
                .collect(),
            orbits: cycle.filter(|_| lasts).map(|cycle| cycle.orbits(call)),
        }
    }
}
