//! The moves of one position, and what each does to the counts: the fast table's recurrence.
//!
//! Each state has a lane for every seat, by its *place* after the mover. With teams it has one more,
//! for the team of the seat that has just moved, which is what that seat had to weigh.

use std::borrow::Cow;

use super::Seating;
use super::counts::{Count, Counts};
use super::ranges::{Range, Ranges};
use super::residue::Residue;
use super::states::PASS;

/// What the mover's moves lead to. All lanes here are those of the next seat's turn.
pub(super) struct Choice<'a> {
    pub(super) seating: &'a Seating,
    pub(super) ranges: &'a Ranges,
    pub(super) range: Range,
    pub(super) mover: usize,
    pub(super) lower: Cow<'a, [Counts]>,
    pub(super) upper: &'a [Counts],
    /// The counts after a pass, if the mover holds one.
    pub(super) passed: Option<Cow<'a, [Count]>>,
}

impl Choice<'_> {
    /// The count of the seat `place` places after the mover, as if the mover wished it well.
    #[inline]
    pub(super) fn seat(&self, place: usize) -> Concern<'_> {
        self.ranked(self.seating.concerns[0].1, place)
    }

    /// The same count, which the mover wants small under `sign`.
    #[inline]
    fn ranked(&self, sign: i64, place: usize) -> Concern<'_> {
        let players = self.seating.players();
        let seat = self.mover + place;
        let seat = seat.checked_sub(players).unwrap_or(seat);
        let lane = place.checked_sub(1).unwrap_or(players - 1);
        self.concern(1 << seat, lane, sign)
    }

    /// Adds each seat's count after one move to `counts`, by place.
    pub(super) fn add_after(&self, below: usize, counts: &mut Vec<Count>) {
        counts.push(self.seat(0).after(below));
        match &self.passed {
            Some(passed) if below == PASS => counts.extend(&passed[..self.seating.players() - 1]),
            _ => {
                let above = self.range.size - 1 - below;
                counts.extend(
                    self.others()
                        .map(|(lower, upper)| lower.get(below) + upper.get(above)),
                );
            }
        }
    }

    /// The same for the mean over all calls, which leave each smaller size once on either side. It holds
    /// only while the range is being filled. `reciprocal` is the residue of 1 / its size.
    pub(super) fn add_means(&self, reciprocal: Residue, counts: &mut Vec<Count>) {
        let mean = |total: Count| total.over(self.range.size, reciprocal);
        let parts = |(lower, upper): (&Counts, &Counts)| mean(lower.total() + upper.total());
        let (own, hit) = (self.seat(0), Count::whole(self.ranges.total(self.range)));
        counts.push(parts((own.lower, own.upper)) + mean(hit));
        counts.extend(self.others().map(parts));
    }

    /// The lower and upper parts' counts of every seat but the mover, by place.
    fn others(&self) -> impl Iterator<Item = (&Counts, &Counts)> {
        self.lower[..self.seating.players() - 1]
            .iter()
            .zip(self.upper)
    }

    /// What a perfect mover cares for, most pressing first: its team's count, its own, then the other
    /// seats' in the order of the tie rule. The counts have a fixed sum, so the last decides nothing.
    pub(super) fn concerns(&self) -> impl Iterator<Item = Concern<'_>> {
        let (players, seats) = (self.seating.players(), &self.seating.concerns);
        let (_, sign) = seats[0];
        let team = (self.seating.side(self.mover)).map(|seats| self.concern(seats, players, sign));
        (team.into_iter()).chain(seats.iter().map(|&(place, sign)| self.ranked(sign, place)))
    }

    #[inline]
    fn concern(&self, seats: u64, lane: usize, sign: i64) -> Concern<'_> {
        let is_hit = seats >> self.mover & 1 == 1;
        Concern {
            seats,
            sign: sign as f64,
            size: self.range.size,
            lower: &self.lower[lane],
            upper: &self.upper[lane],
            weights: if is_hit {
                self.ranges.weights(self.range)
            } else {
                &[]
            },
            hit: is_hit.into(),
            passed: self.passed.as_ref().map(|counts| counts[lane]),
        }
    }
}

/// The count of one seat or team after each move, and what the mover wants of it.
#[derive(Clone, Copy)]
pub(super) struct Concern<'a> {
    /// Who is counted, with a bit for each seat.
    pub(super) seats: u64,
    /// 1 if the mover wants the count small, and −1 if large.
    pub(super) sign: f64,
    pub(super) size: usize,
    pub(super) lower: &'a Counts,
    pub(super) upper: &'a Counts,
    /// What each call adds by itself, if that differs between calls.
    pub(super) weights: &'a [u32],
    /// What it adds otherwise: 1 if the mover is counted, and 0 if not.
    pub(super) hit: u32,
    pub(super) passed: Option<Count>,
}

impl Concern<'_> {
    /// The mover is hit by the number that it calls, and any other lies in one of the two parts.
    #[inline]
    pub(super) fn after(&self, below: usize) -> Count {
        match self.passed {
            Some(passed) if below == PASS => passed,
            _ => {
                let hit = Count::whole(self.weights.get(below).map_or(self.hit, |&it| it));
                self.lower.get(below) + self.upper.get(self.size - 1 - below) + hit
            }
        }
    }

    /// Whether any move may lead to a count that is no whole number. If not, the floats are exact.
    pub(super) fn has_fractions(&self) -> bool {
        let after_pass = |count: Count| self.lower.has_residues() && !count.is_whole();
        self.lower.has_fractions()
            || self.upper.has_fractions()
            || self.passed.is_some_and(after_pass)
    }
}
