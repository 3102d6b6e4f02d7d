//! The pairs of segments whose numbers have one sum, and the threads that share them.
//!
//! All the pairs of a *round* serve the same two segments of rows. No pair depends on another, so
//! any thread may take any pair and push it into sums of its own, and the least of all the threads'
//! sums is the same whoever took what. All pairs but one are of segments that were complete a whole
//! round earlier. So helpers push the next round's lists while the main thread is still settling rows.
//! Outliers need the stored rows, so they wait until those have stopped growing.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{cut::Cuts, keys_of, pairs::Pair, segment::Segment};
use crate::table::{
    simd::Simd,
    store::{Rows, key::Key},
};

pub(super) struct Round {
    /// The sum of the two segment numbers in each pair.
    pub sum: usize,
    /// The least segment number that takes part.
    least: usize,
    pub cuts: Cuts,
    /// How many pairs some thread has taken to push their lists, and to push their outliers.
    lists_taken: AtomicUsize,
    outliers_taken: AtomicUsize,
}

impl Round {
    pub fn new(sum: usize, least: usize, cuts: Cuts) -> Round {
        Round {
            sum,
            least,
            cuts,
            lists_taken: AtomicUsize::new(0),
            outliers_taken: AtomicUsize::new(0),
        }
    }

    /// The segment numbers of a pair, if there is one at `index`. The newest segment comes last.
    fn pair(&self, index: usize) -> Option<[usize; 2]> {
        let lower = (self.sum / 2).checked_sub(index)?;
        (lower >= self.least).then_some([lower, self.sum - lower])
    }

    /// The cuts that all its pairs keep to. They are below the cuts asked for wherever the lists
    /// are too short.
    pub fn kept<K: Key>(&self, segments: &[Segment<K>]) -> Cuts {
        let pairs = (0..).map_while(|index| self.pair(index));
        pairs.fold(self.cuts, |cuts, [a, b]| {
            cuts.within(&segments[a].listed, &segments[b].listed)
        })
    }
}

/// The part of a round that can be pushed for now.
#[derive(Clone, Copy)]
pub(super) struct Ready<'a, K> {
    pub round: &'a Round,
    /// The complete segments.
    pub segments: &'a [Segment<K>],
    /// The rows and how many make a segment, unless they are growing.
    pub rows: Option<(&'a Rows, usize)>,
}

impl<K: Key> Ready<'_, K> {
    fn pair(&self, index: usize) -> Option<[usize; 2]> {
        (self.round.pair(index)).filter(|pair| pair[1] < self.segments.len())
    }

    /// Takes the next pair by one of the round's counts.
    fn take(&self, taken: &AtomicUsize) -> Option<([usize; 2], Pair<'_, K>)> {
        let next = |index| self.pair(index).map(|_| index + 1);
        let [a, b] = self.pair(taken.fetch_update(Relaxed, Relaxed, next).ok()?)?;
        let pair = Pair::new(&self.segments[a], &self.segments[b], &self.round.cuts);
        Some(([a, b], pair))
    }

    #[cfg(feature = "threads")]
    fn has_work(&self) -> bool {
        let is_left = |taken: &AtomicUsize| self.pair(taken.load(Relaxed)).is_some();
        is_left(&self.round.lists_taken)
            || self.rows.is_some() && is_left(&self.round.outliers_taken)
    }

    /// Pushes the lists or else the outliers of a pair that no thread has taken, if there is one.
    /// Returns the work done.
    pub fn push_next(&self, simd: impl Simd, sums: &mut [K]) -> Option<usize> {
        if let Some((_, pair)) = self.take(&self.round.lists_taken) {
            return Some(simd.enable(
                #[inline(always)]
                || pair.push_lists(simd, sums),
            ));
        }
        let (rows, length) = self.rows?;
        let (numbers, pair) = self.take(&self.round.outliers_taken)?;
        let keys = numbers.map(|index| keys_of(rows, length, index));
        Some(simd.enable(
            #[inline(always)]
            || pair.push_outliers(simd, sums, keys),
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

/// Runs `main` on this thread, while each helper takes pairs that are `ready` on a thread of rayon's.
/// They all stop when `main` returns, so no work goes on between two steps.
#[cfg(feature = "threads")]
pub(super) fn with_helpers<K: Key, R>(
    simd: impl Simd,
    helpers: &mut [Helper<K>],
    ready: Ready<K>,
    main: impl FnOnce() -> R,
) -> R {
    if helpers.is_empty() || !ready.has_work() {
        return main();
    }
    let stop = &std::sync::atomic::AtomicBool::new(false);
    rayon::in_place_scope(|scope| {
        for helper in helpers {
            scope.spawn(move |_| {
                while let Some(work) = ready.push_next(simd, &mut helper.sums) {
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
    _: Ready<K>,
    main: impl FnOnce() -> R,
) -> R {
    main()
}
