//! How much of a game was choice, and how much was luck.
//!
//! Each turn moves the chances twice: when the call is chosen, and when the host answers. The
//! second move is luck, since it averages zero over the numbers that could be hidden.

use serde::Serialize;

use super::game::chances_after;
use super::{Game, Move, Turn};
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

/// One call or pass, beside the best that could have been made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct CallReview {
    /// Of the best calls, the nearest to the one made: that call itself, if it was among them.
    /// It is the pass if that was best, and was either made or the only best move.
    pub best_call: Move,
    /// How much worse the move was than a best one: for the mover's team, or if it cost the team
    /// nothing, for the mover. Never negative.
    pub gave_up: f64,
    /// Whether it was a team that gave that up.
    pub for_team: bool,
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

        let (mut calls, mut passes) = (Vec::new(), self.seating.passes().to_vec());
        for (index, &turn) in self.turns().iter().enumerate() {
            let held = passes.clone();
            passes[turn.seat] -= u32::from(turn.call == Move::Pass);
            let chances = self.chances_after_turn(table, index, &passes)?;
            let call = self.review_call(table, turn, &held, chances)?;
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

    /// Each seat's chance once the turn at `index` has been answered, and `passes` are left.
    fn chances_after_turn(
        &self,
        table: &mut HabitTable,
        index: usize,
        passes: &[u32],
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
        let position = table.midgame(left.ranks_in(self.opening()), next, passes)?;
        Ok(position.chances())
    }

    fn review_call(
        &self,
        table: &mut HabitTable,
        turn: Turn,
        passes: &[u32],
        chances: Vec<f64>,
    ) -> Result<CallReview, HabitError> {
        let position = table.midgame(turn.from.ranks_in(self.opening()), turn.seat, passes)?;
        let odds = position.odds()?;
        let mut best_calls = odds.best_calls.iter().map(|&call| turn.from.nth(call));
        let nearest = match turn.call {
            Move::Call(call) => best_calls.min_by_key(|best| best.abs_diff(call)),
            Move::Pass => best_calls.next().filter(|_| !odds.pass),
        };
        let best_call = nearest.map_or(Move::Pass, Move::Call);
        let (made, best) = (
            chances_after(position, turn.from, turn.call)?,
            chances_after(position, turn.from, best_call)?,
        );
        let seats = 0..chances.len();
        let paid: Vec<_> = seats
            .clone()
            .map(|seat| self.seating.worse_by(made[seat], best[seat]))
            .collect();
        let total = |chances| self.seating.team_total(turn.seat, chances);
        let team_paid = self.seating.worse_by(total(&made), total(&best));
        let for_team = self.seating.side(turn.seat).is_some() && team_paid > 0.0;
        Ok(CallReview {
            best_call,
            // A gain for the team too small to tell from a tie may still have cost the mover.
            gave_up: if for_team {
                team_paid
            } else {
                paid[turn.seat].max(0.0)
            },
            for_team,
            paid,
            luck: seats.map(|seat| chances[seat] - made[seat]).collect(),
            chances,
        })
    }
}
