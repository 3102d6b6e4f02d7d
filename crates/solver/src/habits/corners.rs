//! The few calls that a perfect seat need compare.
//!
//! Fix a stride `d`. Size `i` is a *corner* if the mover prefers the split `(i, i)` to
//! `(i − d, i + d)`. Some best split has a part that is a corner or is less than `d`, as
//! `docs/algorithm.md` shows. Many perfect seats make nearly all calls tie, but leave few corners.
//! It holds only without weights, where both parts have the same counts.

use super::choice::Concern;
use super::ranking::TOLERANCE;
use crate::Rules;

/// The part, if any, that becomes worth trying once the size `newest` is filled. The mover ranks
/// what it leaves by `concerns`, most pressing first.
///
/// A size that is too close to tell counts as a corner, since one too many costs only time.
pub(super) fn next<'a>(
    rules: Rules,
    newest: usize,
    concerns: impl Iterator<Item = Concern<'a>>,
) -> Option<usize> {
    let stride = rules.corner_stride();
    if newest < stride {
        return Some(newest);
    }
    let (before, i) = (newest.checked_sub(2 * stride)?, newest - stride);
    for Concern { sign, lower, .. } in concerns {
        let apart = lower.get(before) + lower.get(newest);
        let even = lower.get(i) + lower.get(i);
        let bend = sign * (apart.value - even.value);
        if bend.abs() > TOLERANCE * even.value {
            return (bend > 0.0).then_some(i);
        }
        if apart.residue != even.residue {
            return Some(i);
        }
    }
    None
}
