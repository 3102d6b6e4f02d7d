//! What to call next.

use serde::Serialize;

use super::Game;
use crate::habits::{HabitError, HabitTable};

/// The mover's choices, in the game's own numbering. Every chance is a chance of being hit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Advice {
    /// Each seat's chance if all keep to their habits.
    pub chances: Vec<f64>,
    /// The mover's chance after each call, from the lowest number left to the highest.
    pub risks: Vec<f64>,
    /// The best calls, ascending.
    pub best_calls: Vec<u32>,
    /// The mover's chance after a best call.
    pub best_risk: f64,
    /// The middle number, or the lower of two.
    pub middle_call: u32,
    /// The mover's chance if it calls the middle this once.
    pub middle_risk: f64,
    /// How much better a best call is for the mover than the middle. Never negative.
    pub gain_over_middle: f64,
}

impl Game {
    /// Weighs every call that the mover could make now.
    pub fn advice(&self, table: &mut HabitTable) -> Result<Advice, HabitError> {
        let position = self.position(table)?;
        let (risks, middle) = (position.risks()?, position.middle_call());
        let mut best = position.odds()?.best_calls;
        let best_risk = risks[best[0] as usize - 1];
        let middle_risk = risks[middle as usize - 1];
        for call in &mut best {
            *call = self.left().nth(*call);
        }
        Ok(Advice {
            chances: position.chances(),
            risks,
            best_calls: best,
            best_risk,
            middle_call: self.left().nth(middle),
            middle_risk,
            gain_over_middle: self.seating.worse_by(middle_risk, best_risk),
        })
    }
}
