//! Who sits where, and how each of them calls.

use super::HabitError;
use crate::rules::choices;
use crate::{Goal, Players, Rules, Ties};

/// How a seat chooses its call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Habit {
    /// A best call under the goal and the tie rule, knowing every other seat's habit.
    Perfect,
    /// Any number left, each as likely as the next.
    Random,
    /// The middle number, or the lower of two middle ones. The upper would give the same chances.
    Middle,
    /// The lowest number left.
    Edge,
}

choices!(Habit { Perfect => "perfect", Random => "random", Middle => "middle", Edge => "edge" });

/// The habits of 2 to 64 seats in the order of play, and the rules that the perfect ones follow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seating {
    habits: Vec<Habit>,
    rules: Rules,
}

impl Seating {
    /// Checks that there are 2 to 64 `habits`, and that `ties` is `hurt-next` or `help-next`.
    pub fn new(habits: &[Habit], goal: Goal, ties: Ties) -> Result<Seating, HabitError> {
        let players = Players::new(habits.len())?;
        if !ties.is_ranked() {
            return Err(HabitError::UnsupportedTies { ties });
        }
        Ok(Seating {
            habits: habits.to_vec(),
            rules: Rules {
                players,
                goal,
                ties,
            },
        })
    }

    /// Each seat's habit.
    pub fn habits(&self) -> &[Habit] {
        &self.habits
    }

    /// The number of seats, the goal and the tie rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn players(&self) -> usize {
        self.habits.len()
    }

    pub(super) fn has_random_seat(&self) -> bool {
        self.habits.contains(&Habit::Random)
    }

    pub(crate) fn check_seat(&self, seat: usize) -> Result<(), HabitError> {
        let players = self.players();
        if seat < players {
            Ok(())
        } else {
            Err(HabitError::NoSuchSeat { players })
        }
    }

    /// The fewest seats after which the habits repeat around the table.
    pub(super) fn cycle(&self) -> usize {
        let players = self.players();
        (1..players)
            .filter(|&step| players.is_multiple_of(step))
            .find(|&step| self.habits[step..] == self.habits[..players - step])
            .unwrap_or(players)
    }

    /// How much worse `chance` is than `other` for the seat that has it; negative if it is better.
    pub(crate) fn worse_by(&self, chance: f64, other: f64) -> f64 {
        let difference = (chance - other) * self.rules.sign(0) as f64;
        if difference.abs() <= super::ranking::TOLERANCE {
            0.0
        } else {
            difference
        }
    }
}
