//! What a table says of one position.

use serde::Serialize;

use super::choice::Concern;
use super::ranges::Range;
use super::states::{PASS, State};
use super::table::middle_split;
use super::{Habit, HabitError, HabitTable, Seating};
use crate::memory;

/// The chances and moves of one position, read from a [`HabitTable`] that is filled that far.
///
/// Calls count from 1 at the lowest number left, and chances are listed by seat, starting from
/// seat 0 whoever is to move.
#[derive(Clone, Copy, Debug)]
pub struct Outlook<'a> {
    pub(super) table: &'a HabitTable,
    pub(super) range: Range,
    pub(super) state: State,
}

impl<'a> Outlook<'a> {
    /// The seats and rules of the game.
    pub fn seating(self) -> &'a Seating {
        self.table.seating()
    }

    /// How many numbers are left.
    pub fn size(self) -> u32 {
        self.range.size as u32
    }

    /// The weight of the numbers left: without weights, how many they are.
    pub fn total(self) -> u32 {
        self.table.ranges.total(self.range)
    }

    /// Each seat's chance of being hit if every seat, the mover too, keeps to its habit.
    pub fn chances(self) -> Vec<f64> {
        self.chances_from(|place| self.table.count(self.range, self.state, place))
    }

    /// Each seat's exact share of the [total](Outlook::total). `None` if a seat is random, since
    /// the shares are then fractions.
    pub fn counts(self) -> Option<Vec<u32>> {
        let count = |place| self.table.count(self.range, self.state, place) as u32;
        (!self.seating().has_random_seat()).then(|| self.places().map(count).collect())
    }

    /// Each seat's chance if the mover makes `call`, and all keep to their habits from then on.
    pub fn chances_after(self, call: u32) -> Result<Vec<f64>, HabitError> {
        let high = self.size();
        if !(1..=high).contains(&call) {
            return Err(HabitError::CallOutOfPlay { call, low: 1, high });
        }
        let choice = self.table.choice(self.range, self.state, None)?;
        Ok(self.chances_from(|place| choice.seat(place).after(call as usize - 1).value))
    }

    /// Each seat's chance if the mover passes. `None` if it holds no pass.
    pub fn chances_after_pass(self) -> Option<Vec<f64>> {
        self.after_pass().map(Outlook::chances)
    }

    /// The mover's own chance after each call, in order.
    pub fn risks(self) -> Result<Vec<f64>, HabitError> {
        let choice = self.table.choice(self.range, self.state, None)?;
        self.after_each_call(choice.seat(0))
    }

    /// The same for the mover's team, if it has both allies and opponents.
    pub(crate) fn team_risks(self) -> Result<Vec<f64>, HabitError> {
        let choice = self.table.choice(self.range, self.state, None)?;
        let first = choice.concerns().next();
        self.after_each_call(first.expect("a mover cares at least for itself"))
    }

    fn after_each_call(self, concern: Concern<'_>) -> Result<Vec<f64>, HabitError> {
        let total = f64::from(self.total());
        let risk = |below| concern.after(below).value / total;
        Ok(memory::collect((0..self.range.size).map(risk))?)
    }

    /// The chances, with the moves that lead to them.
    pub fn odds(self) -> Result<Odds, HabitError> {
        let (table, size) = (self.table, self.range.size);
        let mut best = table.best_moves(self.range, self.state)?;
        let pass = best.pop_if(|last| *last == PASS).is_some();
        let mirrored = if table.ranges.are_weighted() {
            0
        } else {
            best.len()
        };
        let lower = best.iter().map(|&below| below + 1);
        let upper = best[..mirrored].iter().rev().map(|&below| size - below);
        let mut best_calls = memory::collect(lower.chain(upper).map(|call| call as u32))?;
        best_calls.dedup();
        let habit = self.seating().habits()[self.state.mover];
        let (calls, habit_passes) = match table.habit_move(self.range, self.state) {
            _ if habit == Habit::Perfect => (memory::collect(best_calls.iter().copied())?, pass),
            None => (memory::collect(1..=self.size())?, false),
            Some(PASS) => (Vec::new(), true),
            Some(below) => (vec![below as u32 + 1], false),
        };
        Ok(Odds {
            chances: self.chances(),
            calls,
            best_calls,
            pass,
            habit_passes,
            near_tie: false,
        })
    }

    pub(crate) fn middle_call(self) -> u32 {
        middle_split(self.range.size) as u32 + 1
    }

    /// The seat that is hit by each hidden number, if the mover makes `call`, or else keeps to its
    /// habit. Of several moves everyone makes the lowest call, so no seat should be random.
    pub(crate) fn strip(self, call: Option<u32>) -> Result<Vec<usize>, HabitError> {
        if self.range.size == 0 {
            return Ok(Vec::new());
        }
        let chosen = match call {
            Some(call) => call as usize - 1,
            None if self.seating().habits()[self.state.mover] == Habit::Perfect => {
                self.table.best_moves(self.range, self.state)?[0]
            }
            None => self.table.habit_move(self.range, self.state).unwrap_or(0),
        };
        if let Some(passed) = self.after_pass().filter(|_| chosen == PASS) {
            return passed.strip(None);
        }
        let next = self.table.states.after_call(self.state);
        let play = |part| self.table.outlook(part, next).strip(None);
        let [lower, upper] = self.range.parts(chosen).map(play);
        Ok([lower?, vec![self.state.mover], upper?].concat())
    }

    pub(crate) fn after_pass(self) -> Option<Outlook<'a>> {
        let state = self.table.states.after_pass(self.state)?;
        Some(Outlook { state, ..self })
    }

    /// Each seat's place after the mover.
    fn places(self) -> impl Iterator<Item = usize> {
        let (players, mover) = (self.seating().players(), self.state.mover);
        (0..players).map(move |seat| (seat + players - mover) % players)
    }

    /// Turns counts by place into chances by seat.
    fn chances_from(self, count: impl Fn(usize) -> f64) -> Vec<f64> {
        let total = f64::from(self.total());
        self.places().map(|place| count(place) / total).collect()
    }
}

/// How a position turns out when every seat keeps to its habit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Odds {
    /// Each seat's chance of being hit.
    pub chances: Vec<f64>,
    /// The calls that the mover's habit chooses from, ascending and counted from 1.
    /// There are none if it only passes.
    pub calls: Vec<u32>,
    /// The mover's best calls, with both of each mirrored pair: the same as `calls` if it is perfect.
    /// There are none if only the pass is best.
    pub best_calls: Vec<u32>,
    /// Whether passing is a best move.
    pub pass: bool,
    /// Whether the mover's habit may pass: the same as `pass` if it is perfect.
    pub habit_passes: bool,
    /// Whether a near tie was left undecided. None ever is: the calls are those of exact fractions.
    pub near_tie: bool,
}

/// The odds with `size` numbers and seat 0 to move. For several questions, keep a [`HabitTable`].
///
/// ```
/// use number_bomb::habits::{Habit::*, Seating, odds};
/// use number_bomb::{Goal, Ties};
///
/// let habits = [Perfect, Random, Random, Random, Random];
/// let odds = odds(Seating::new(&habits, Goal::Avoid, Ties::HurtNext)?, 100)?;
/// assert_eq!(format!("{:.9}", odds.chances[0]), "0.175615619");
/// assert_eq!(odds.calls, [6, 95]);
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
pub fn odds(seating: Seating, size: u32) -> Result<Odds, HabitError> {
    HabitTable::new(seating).position(size, 0)?.odds()
}
