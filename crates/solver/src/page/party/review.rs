//! How much of a game was choice, and how much was luck.
//!
//! Each turn moves the chances twice: when the call is chosen, and when the host answers. The
//! second move is luck, since it averages zero over the numbers that could be hidden.

use serde::Serialize;

use super::{Game, Turn};
use crate::habits::{HabitError, HabitTable};
use crate::memory;

/// A game so far, by call and by seat. Every chance is a chance of being hit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Review {
    /// One for each of [`Game::turns`].
    pub calls: Vec<CallReview>,
    /// One for each seat.
    pub seats: Vec<SeatReview>,
}

/// One call, beside the best that could have been made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CallReview {
    /// Of the best calls, the nearest to the one made: that call itself, if it was among them.
    pub best_call: u32,
    /// How much worse the call was for the caller than a best one. Never negative.
    pub gave_up: f64,
    /// How much worse off each seat was than after a best call. Those who gained are negative.
    pub paid: Vec<f64>,
    /// How far the host's answer moved each seat's chance.
    pub luck: Vec<f64>,
    /// Each seat's chance after the answer.
    pub chances: Vec<f64>,
}

/// Where one seat's chance came from: `start + own_calls + other_calls + luck = end`.
///
/// A call moves the chances by as much as it differs from what was expected: that the next seat in
/// order would call by its habit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatReview {
    /// Its chance before the first call.
    pub start: f64,
    /// How far its own calls moved its chance.
    pub own_calls: f64,
    /// How far the other seats' calls moved it.
    pub other_calls: f64,
    /// How far the host's answers moved it.
    pub luck: f64,
    /// Its chance now: 1 or 0 once the game is over.
    pub end: f64,
}

impl Game {
    /// Judges every call made so far.
    pub fn review(&self, table: &mut HabitTable) -> Result<Review, HabitError> {
        self.check_table(table)?;
        let first = self.turns().first().map_or(self.mover(), |turn| turn.seat);
        let start = table.position(self.opening().size(), first)?.chances();
        let mut seats = vec![SeatReview::default(); start.len()];
        for (seat, chance) in seats.iter_mut().zip(start) {
            (seat.start, seat.end) = (chance, chance);
        }

        let mut calls = Vec::new();
        for (index, &turn) in self.turns().iter().enumerate() {
            let chances = self.chances_after_turn(table, index)?;
            let call = self.review_call(table, turn, chances)?;
            for (number, seat) in seats.iter_mut().enumerate() {
                let (end, luck) = (call.chances[number], call.luck[number]);
                let choice = end - luck - seat.end;
                if number == turn.seat {
                    seat.own_calls += choice;
                } else {
                    seat.other_calls += choice;
                }
                seat.luck += luck;
                seat.end = end;
            }
            memory::push(&mut calls, call)?;
        }
        Ok(Review { calls, seats })
    }

    /// Each seat's chance once the turn at `index` has been answered.
    fn chances_after_turn(
        &self,
        table: &mut HabitTable,
        index: usize,
    ) -> Result<Vec<f64>, HabitError> {
        let players = self.seating.players();
        let left = match (self.turns().get(index + 1), self.hit()) {
            (Some(next), _) => next.from,
            (None, None) => self.left(),
            (None, Some(hit)) => {
                return Ok((0..players)
                    .map(|seat| f64::from(seat == hit.seat))
                    .collect());
            }
        };
        let next = (self.turns()[index].seat + 1) % players;
        Ok(table.position(left.size(), next)?.chances())
    }

    fn review_call(
        &self,
        table: &mut HabitTable,
        turn: Turn,
        chances: Vec<f64>,
    ) -> Result<CallReview, HabitError> {
        let position = table.position(turn.from.size(), turn.seat)?;
        let call = turn.from.rank(turn.call)?;
        let best_calls = position.odds()?.best_calls.into_iter();
        let best_call = best_calls
            .min_by_key(|best| best.abs_diff(call))
            .unwrap_or(call);
        let (made, best) = (
            position.chances_after(call)?,
            position.chances_after(best_call)?,
        );
        let seats = 0..chances.len();
        let paid: Vec<_> = seats
            .clone()
            .map(|seat| self.seating.worse_by(made[seat], best[seat]))
            .collect();
        Ok(CallReview {
            best_call: turn.from.nth(best_call),
            gave_up: paid[turn.seat],
            paid,
            luck: seats.map(|seat| chances[seat] - made[seat]).collect(),
            chances,
        })
    }
}
