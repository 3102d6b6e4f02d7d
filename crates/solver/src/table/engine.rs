//! Computes new rows by the thread's method: sizes in buckets by the last seat's offset.

use std::collections::BTreeMap;

use super::{TableError, rows::Rows};
use crate::Rules;

/// Splits tried in one call of `advance`.
const SLICE: usize = 200_000;

pub(super) struct Engine {
    rules: Rules,
    buckets: BTreeMap<i32, Vec<usize>>,
}

impl Engine {
    pub fn new(rules: Rules) -> Engine {
        let buckets = BTreeMap::from([(0, vec![0])]);
        Engine { rules, buckets }
    }

    /// Adds rows for a short while, up to size `last` at most.
    pub fn advance(&mut self, rows: &mut Rows, last: usize) -> Result<(), TableError> {
        let (rules, players) = (self.rules, rows.players());
        let x = |rows: &Rows, n| rules.sign(0) as i32 * rows.get(n, players - 1);
        let mut work = 0;
        while rows.len() <= last && work < SLICE {
            let m = rows.len() - 1;
            let signed = |i: usize| {
                let rows = &*rows;
                (0..players).map(move |s| rules.sign(s) as i32 * rows.after_split(i, m - i, s))
            };
            let (mut best, mut least) = (0, x(rows, m));
            for (&low, sizes) in &self.buckets {
                if 2 * low > least {
                    break;
                }
                work += sizes.len();
                for &i in sizes {
                    let sum = low + x(rows, m - i);
                    if sum <= least && signed(i).lt(signed(best)) {
                        (best, least) = (i, sum);
                    }
                }
            }
            rows.push_split(best, m - best)?;
            self.buckets.entry(x(rows, m + 1)).or_default().push(m + 1);
        }
        Ok(())
    }
}
