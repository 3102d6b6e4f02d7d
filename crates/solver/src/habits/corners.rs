//! The few calls that a perfect seat need compare, where counts are exact.
//!
//! Fix a stride `d`. Size `i` is a *corner* if the mover prefers the split `(i, i)` to
//! `(i − d, i + d)`. Some best split has a part that is a corner or is less than `d`, as
//! `docs/algorithm.md` shows. Many perfect seats make nearly all calls tie, but leave few corners.

use crate::Rules;

/// The part, if any, that becomes worth trying once the size `newest` is filled. `concerns` are the
/// signs and counts by which the mover ranks what it leaves, most pressing first.
pub(super) fn next<'a>(
    rules: Rules,
    newest: usize,
    concerns: impl Iterator<Item = (f64, &'a [f64])>,
) -> Option<usize> {
    let stride = rules.corner_stride();
    if newest < stride {
        return Some(newest);
    }
    let (before, i) = (newest.checked_sub(2 * stride)?, newest - stride);
    let bend = concerns
        .map(|(sign, counts)| sign * (counts[before] + counts[newest] - 2.0 * counts[i]))
        .find(|&bend| bend != 0.0)?;
    (bend > 0.0).then_some(i)
}
