//! The most used calls under any tie rule.

use super::{AnyTable, any::Kind, selfish::SelfishTable};
use crate::{
    job::{self, Job, Progress},
    memory::{self, OutOfMemory},
    table::{CallTally, CallUses},
};

/// How many calls a tally ranks. Where they are sampled, twice as many are candidates.
const RANKED: usize = 8;

/// A [`CallTally`] of an [`AnyTable`].
///
/// Every count of a call's uses is made in one way. The call is numbered from the nearer end of
/// the range, so it is counted at the sizes from `2 · call − 1` on, wherever it is a best call.
#[derive(Debug)]
pub struct AnyTally {
    last: u64,
    sampled: Option<CallTally>,
    top: Vec<CallUses>,
}

impl AnyTally {
    /// A tally of the sizes up to `last`, or up to the table's reach if `last` is not covered.
    pub fn new(table: &AnyTable, last: u64) -> AnyTally {
        AnyTally {
            last: if table.covers(last) {
                last
            } else {
                table.reach()
            },
            sampled: None,
            top: Vec::new(),
        }
    }

    /// The job of completing the tally.
    pub fn over(&mut self, table: &AnyTable) -> impl Job<Error = OutOfMemory> {
        job::in_pieces(move |budget| match &table.0 {
            Kind::Ranked(table) => {
                let tally = (self.sampled).get_or_insert_with(|| {
                    CallTally::counting(2 * RANKED, RANKED, table, self.last)
                });
                let Ok(progress) = tally.over(table).advance(budget);
                self.top = tally.top(RANKED);
                Ok(progress)
            }
            Kind::Selfish(table) => {
                self.top = stored_uses(table, self.last)?;
                Ok(Progress::Done)
            }
        })
    }

    /// The most used calls, most used first. Empty until the tally is complete.
    pub fn top(&self) -> &[CallUses] {
        &self.top
    }
}

/// These tables keep each size's calls, so all can be counted in some milliseconds.
fn stored_uses(table: &SelfishTable, last: u64) -> Result<Vec<CallUses>, OutOfMemory> {
    let stored = last.min(table.reach()) as usize;
    let unused = (1..=stored.div_ceil(2) as u64).map(|call| CallUses { call, uses: 0 });
    let mut calls = memory::collect(unused)?;
    for &part in (1..=stored).flat_map(|n| table.rows.parts(n)) {
        calls[part as usize].uses += 1;
    }
    if let Some(period) = table.period() {
        // A call that the stored rows never make may still be best later, though no more often
        // than the call a period lower.
        calls.retain(|call| call.uses > 0);
        for CallUses { call, uses } in &mut calls {
            *uses = period.uses(*call, last, |n| table.is_best(n, *call));
        }
    }
    Ok(CallUses::most_used(&calls, RANKED))
}
