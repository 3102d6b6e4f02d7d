//! What a table says of one position.

use serde::Serialize;

use super::table::middle_split;
use super::{Habit, HabitError, HabitTable, Seating};
use crate::memory;

/// The chances and calls of one position, read from a [`HabitTable`] that is filled that far.
///
/// Calls count from 1, and chances are listed by seat, starting from seat 0 whoever is to move.
#[derive(Clone, Copy, Debug)]
pub struct Outlook<'a> {
    table: &'a HabitTable,
    size: usize,
    mover: usize,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(table: &'a HabitTable, size: usize, mover: usize) -> Outlook<'a> {
        Outlook { table, size, mover }
    }

    /// Each seat's chance of being hit if every seat, the mover too, keeps to its habit.
    pub fn chances(self) -> Vec<f64> {
        self.by_seat(&|place| self.table.count(self.size, self.mover, place))
    }

    /// Each seat's chance if the mover makes `call`, and all keep to their habits from then on.
    pub fn chances_after(self, call: u32) -> Result<Vec<f64>, HabitError> {
        let high = self.size as u32;
        if !(1..=high).contains(&call) {
            return Err(HabitError::CallOutOfPlay { call, low: 1, high });
        }
        Ok(self.by_seat(&|place| self.count_after(call as usize - 1, place)))
    }

    /// The mover's own chance after each call, in order.
    pub fn risks(self) -> Result<Vec<f64>, HabitError> {
        let risk = |below| self.count_after(below, 0) / self.size as f64;
        Ok(memory::collect((0..self.size).map(risk))?)
    }

    /// The chances, with the calls that lead to them.
    pub fn odds(self) -> Result<Odds, HabitError> {
        let splits = self.table.best_splits(self.size, self.mover)?;
        let lower = splits.iter().map(|&below| below + 1);
        let upper = splits.iter().rev().map(|&below| self.size - below);
        let mut best_calls = memory::collect(lower.chain(upper).map(|call| call as u32))?;
        best_calls.dedup();
        let calls = match self.table.seating().habits()[self.mover] {
            Habit::Perfect => memory::collect(best_calls.iter().copied())?,
            Habit::Random => memory::collect(1..=self.size as u32)?,
            Habit::Middle => vec![self.middle_call()],
            Habit::Edge => vec![1],
        };
        Ok(Odds {
            chances: self.chances(),
            calls,
            best_calls,
            near_tie: false,
        })
    }

    pub(crate) fn middle_call(self) -> u32 {
        middle_split(self.size) as u32 + 1
    }

    fn count_after(self, below: usize, place: usize) -> f64 {
        self.table.count_after(self.size, self.mover, below, place)
    }

    /// Turns counts by places after the mover into chances by seat.
    fn by_seat(self, count: &dyn Fn(usize) -> f64) -> Vec<f64> {
        let players = self.table.seating().players();
        (0..players)
            .map(|seat| count((seat + players - self.mover) % players) / self.size as f64)
            .collect()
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
    pub calls: Vec<u32>,
    /// The mover's best calls, with both of each mirrored pair: the same as `calls` if it is perfect.
    pub best_calls: Vec<u32>,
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
