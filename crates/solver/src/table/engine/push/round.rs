//! The pairs of segments whose numbers have one sum, and the threads that share them.
//!
//! All the pairs of a *round* serve the same two segments of rows. No pair depends on another, so
//! any thread may take any pair and push it into sums of its own, and the least of all the threads'
//! sums is the same whoever took what. All pairs but one are of segments that were complete a whole
//! round earlier. So helpers work on the next round while the main thread is still settling rows.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{cut::Cuts, pairs::Pair, segment::Segment};
use crate::table::{simd::Simd, store::key::Key};

pub(super) struct Round {
    /// The sum of the two segment numbers in each pair.
    pub sum: usize,
    /// The least segment number that takes part.
    least: usize,
    pub cuts: Cuts,
    /// How many pairs some thread has taken, to push their lists.
    taken: AtomicUsize,
}

impl Round {
    pub fn new(sum: usize, least: usize, cuts: Cuts) -> Round {
        Round {
            sum,
            least,
            cuts,
            taken: AtomicUsize::new(0),
        }
    }

    /// The segment numbers of a pair, if there is one at `index`. The newest segment comes last.
    pub fn pair(&self, index: usize) -> Option<[usize; 2]> {
        let lower = (self.sum / 2).checked_sub(index)?;
        (lower >= self.least).then_some([lower, self.sum - lower])
    }

    /// Pushes the lists of a pair that no thread has taken, if the complete `segments` hold one.
    /// Returns the work done.
    pub fn push_next<K: Key>(
        &self,
        simd: impl Simd,
        segments: &[Segment<K>],
        sums: &mut [K],
    ) -> Option<usize> {
        let ready = |index| self.pair(index).filter(|pair| pair[1] < segments.len());
        let take = |index| ready(index).map(|_| index + 1);
        let [a, b] = self.pair(self.taken.fetch_update(Relaxed, Relaxed, take).ok()?)?;
        let pair = Pair::new(&segments[a], &segments[b], &self.cuts);
        Some(simd.enable(
            #[inline(always)]
            || pair.push_lists(simd, sums),
        ))
    }
}

/// What one further thread has pushed of the current round.
pub(super) struct Helper<K> {
    pub sums: Vec<K>,
    pub work: usize,
}

impl<K: Key> Helper<K> {
    /// Moves its sums into the main thread's, and returns the work that they took.
    #[inline(always)]
    pub fn hand_over(&mut self, sums: &mut [K]) -> usize {
        if self.work > 0 {
            for (least, own) in sums.iter_mut().zip(&mut self.sums) {
                *least = std::mem::replace(own, K::UNSETTLED).min(*least);
            }
        }
        std::mem::take(&mut self.work)
    }
}

/// Runs `main` on this thread, while each helper takes pairs of `round` on a thread of rayon's.
/// They all stop when `main` returns, so no work goes on between two steps.
#[cfg(feature = "threads")]
pub(super) fn with_helpers<K: Key, R>(
    simd: impl Simd,
    helpers: &mut [Helper<K>],
    (round, segments): (&Round, &[Segment<K>]),
    main: impl FnOnce() -> R,
) -> R {
    let next = round.pair(round.taken.load(Relaxed));
    if helpers.is_empty() || next.is_none_or(|pair| pair[1] >= segments.len()) {
        return main();
    }
    let stop = &std::sync::atomic::AtomicBool::new(false);
    rayon::in_place_scope(|scope| {
        for helper in helpers {
            scope.spawn(move |_| {
                while let Some(work) = round.push_next(simd, segments, &mut helper.sums) {
                    helper.work += work;
                    if stop.load(Relaxed) {
                        break;
                    }
                }
            });
        }
        let result = main();
        stop.store(true, Relaxed);
        result
    })
}

/// Without the feature there are no helpers.
#[cfg(not(feature = "threads"))]
pub(super) fn with_helpers<K: Key, R>(
    _: impl Simd,
    _: &mut [Helper<K>],
    _: (&Round, &[Segment<K>]),
    main: impl FnOnce() -> R,
) -> R {
    main()
}
