//! The push method: writes the few good splits into the rows that they serve.
//!
//! The plain method takes a row and looks through its splits. This one turns that around. It takes
//! two cheap sizes `i` and `j`, and *pushes* their split: it lowers the least sum held for row
//! `i + j + 1` to the sum of their [keys](crate::table::store::key). Suppose that every split whose
//! costs add up to at most some *cut* has been pushed. Then a row whose least sum is within the cut
//! has seen every rival, and is settled. The rare other row is [searched](search). With a cut that
//! is just high enough, a row gets about ten pushes, however many splits it has.
//!
//! The rest is about finding those splits without touching any other.
//!
//! - The table is divided into [segments](segment), each of which lists its cheapest sizes in order
//!   of cost. The good splits between a [pair](pairs) of segments are at the heads of their lists.
//! - Segments `a` and `b` serve the rows of segments `a + b` and `a + b + 1`. So before segment `s`
//!   is [filled](open), the [round](round) of pairs with `a + b = s` is pushed. The pair `(0, s)`
//!   cannot be, and is pushed [as its rows appear](near).
//! - The sum that a row can hope for rises and falls with a [wave](phasing). So lists and [cuts](cut)
//!   are kept for each of its phases.

mod cut;
mod near;
mod open;
mod pairs;
mod phasing;
mod ranking;
mod round;
mod search;
mod segment;

pub(super) use cut::Margin;
pub(in crate::table) use phasing::Phasing;
pub(super) use phasing::WaveFinder;

use crate::{
    memory::{self, filled},
    table::{
        TableError,
        simd::Simd,
        store::{Rows, key::Key},
    },
};
use cut::{Cuts, Forecast};
use near::Near;
use open::{Open, Work};
use round::{Helper, Ready, Round, with_helpers};
use segment::{Segment, listed_share};

pub(super) struct Push<K> {
    /// Rows in a segment: a power of two.
    length: usize,
    phasing: Phasing,
    /// The complete segments. The open one, which is being filled, comes next.
    segments: Vec<Segment<K>>,
    forecast: Forecast,
    /// The round that is being pushed. It is one past the open segment while that is filled.
    round: Round,
    /// The cuts that the last round [kept](Round::kept) to.
    kept: Cuts,
    open: Open<K>,
    helpers: Vec<Helper<K>>,
    /// The work of all threads so far, but for that of listing the rows that were there at the start.
    work: u64,
}

impl<K: Key> Push<K> {
    /// Takes over a packed table that holds a whole number of segments of `length` rows.
    pub fn new(
        rows: &Rows,
        length: usize,
        phasing: Phasing,
        margin: Margin,
    ) -> Result<Push<K>, TableError> {
        let mut forecast = Forecast::new(margin);
        let cuts = forecast.review(rows, length, phasing, 2 * K::LARGEST_COST)?;
        let near = Near::new(keys_of(rows, length, 0), phasing, cuts)?;
        Ok(Push {
            length,
            phasing,
            segments: Vec::new(),
            forecast,
            // The round before the open segment's own serves it too.
            round: Round::new(rows.len() / length - 1, 0, cuts),
            kept: cuts,
            open: Open::new(filled(2 * length, K::UNSETTLED)?, near),
            helpers: Vec::new(),
            work: 0,
        })
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn margin(&self) -> Margin {
        self.forecast.margin
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Frees one segment's lists, if any are left: all at once would take too long for a step.
    pub fn free_segment(&mut self) -> bool {
        self.segments.pop().is_some()
    }

    /// Has at least `count` further threads take part from now on.
    pub fn add_helpers(&mut self, count: usize) -> Result<(), TableError> {
        while self.helpers.len() < count {
            let sums = filled(2 * self.length, K::UNSETTLED)?;
            memory::push(&mut self.helpers, Helper { sums, work: 0 })?;
        }
        Ok(())
    }

    /// Does about `budget` of work towards size `last`, or less, and says how much this thread did.
    pub fn advance(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        last: usize,
        budget: usize,
    ) -> Result<usize, TableError> {
        let open = rows.len() / self.length;
        if self.segments.len() < open {
            self.list_segments(simd, rows)?;
            return Ok(3 * self.length);
        }
        let work = if self.round.sum > open {
            self.settle_rows(simd, rows, last.min((open + 1) * self.length - 1), budget)?
        } else if let Some(work) = self.push_round(simd, rows, budget) {
            work
        } else {
            self.end_round(simd, rows)?;
            self.length
        };
        self.work += work as u64;
        Ok(work)
    }

    /// Lists the next complete segment. After a fresh start there are many, so each thread takes one.
    fn list_segments(&mut self, simd: impl Simd, rows: &Rows) -> Result<(), TableError> {
        let (next, length, phasing) = (self.segments.len(), self.length, self.phasing);
        let list = |index| {
            let keys = keys_of(rows, length, index);
            Segment::new(keys, index * length, phasing, listed_share::<K>(length))
        };
        #[cfg(feature = "threads")]
        if let count @ 2.. = (rows.len() / length - next).min(self.helpers.len() + 1) {
            use rayon::prelude::*;
            let listed: Vec<_> = (next..next + count).into_par_iter().map(list).collect();
            for segment in listed {
                memory::push(&mut self.segments, segment?)?;
            }
            return Ok(());
        }
        let ready = Ready {
            round: &self.round,
            segments: &self.segments,
            rows: Some((rows, length)),
        };
        let segment = with_helpers(simd, &mut self.helpers, ready, || list(next))?;
        Ok(memory::push(&mut self.segments, segment)?)
    }

    /// Pushes more of the round, and returns the work done, unless there was none left.
    fn push_round(&mut self, simd: impl Simd, rows: &Rows, budget: usize) -> Option<usize> {
        let ready = Ready {
            round: &self.round,
            segments: &self.segments,
            rows: Some((rows, self.length)),
        };
        let mut work = 0;
        with_helpers(simd, &mut self.helpers, ready, || {
            while work < budget
                && let Some(more) = ready.push_next(simd, &mut self.open.sums)
            {
                work += more;
            }
        });
        self.forecast.margin.pushing += work;
        (work > 0).then_some(work)
    }

    /// Gathers the sums of a round that has been pushed, and begins the next.
    fn end_round(&mut self, simd: impl Simd, rows: &Rows) -> Result<(), TableError> {
        for helper in &mut self.helpers {
            let work = simd.enable(
                #[inline(always)]
                || helper.hand_over(&mut self.open.sums),
            );
            self.work += work as u64;
        }
        let (mut cuts, kept) = (self.round.cuts, self.round.kept(&self.segments));
        if self.round.sum < self.segments.len() {
            // The first round also served a segment that was already complete.
            self.open.shift();
        } else {
            self.open.begin(self.kept.min(&kept), cuts);
            cuts = self
                .forecast
                .review(rows, self.length, self.phasing, 2 * K::LARGEST_COST)?;
        }
        self.round = Round::new(self.round.sum + 1, 1, cuts);
        self.kept = kept;
        Ok(())
    }

    /// Settles rows of the open segment, up to size `last` at most. Returns the work done.
    fn settle_rows(
        &mut self,
        simd: impl Simd,
        rows: &mut Rows,
        last: usize,
        budget: usize,
    ) -> Result<usize, TableError> {
        let (open, segments, phasing) = (&mut self.open, &self.segments[..], self.phasing);
        let mut work = Work::default();
        let ready = Ready {
            round: &self.round,
            segments,
            rows: None,
        };
        with_helpers(simd, &mut self.helpers, ready, || {
            simd.enable(
                #[inline(always)]
                || {
                    while work.total() < budget && rows.len() <= last && rows.is_packed() {
                        open.advance(simd, rows, (segments, phasing), last, &mut work)?;
                    }
                    Ok::<(), TableError>(())
                },
            )
        })?;
        if rows.len() == (segments.len() + 1) * self.length {
            open.shift();
        }
        self.forecast.margin.pushing += work.pushing;
        self.forecast.margin.searching += work.searching;
        Ok(work.total())
    }
}

/// The keys of the segment numbered `index`, which is complete.
#[inline(always)]
fn keys_of<K: Key>(rows: &Rows, length: usize, index: usize) -> &[K] {
    &rows.keys().run(index * length)[..length]
}
