//! What to call next.

use serde::Serialize;

use super::Game;
use crate::habits::{HabitError, HabitTable};

/// The mover's choices, in the game's own numbering. Every chance is a chance of being hit.
/// A *risk* is the chance that the mover cares for first: its team's if it has allies, or else its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Advice {
    /// Each seat's chance if all keep to their habits.
    pub chances: Vec<f64>,
    /// Whether the risks are those of a team.
    pub for_team: bool,
    /// The risk after each call, from the lowest number left to the highest.
    pub risks: Vec<f64>,
    /// The risk after a pass, if the mover holds one.
    pub pass_risk: Option<f64>,
    /// Whether passing is a best move.
    pub pass: bool,
    /// The best calls, ascending. There are none if only the pass is best.
    pub best_calls: Vec<u32>,
    /// The risk after a best move.
    pub best_risk: f64,
    /// The middle number, or the lower of two.
    pub middle_call: u32,
    /// The risk if the mover calls the middle this once.
    pub middle_risk: f64,
    /// How much better a best move is than the middle. Never negative.
    pub gain_over_middle: f64,
}

impl Game {
    /// Weighs every move that the mover could make now.
    pub fn advice(&self, table: &mut HabitTable) -> Result<Advice, HabitError> {
        let position = self.position(table)?;
        let (risks, middle) = (position.team_risks()?, position.middle_call());
        let pass_risk = (position.chances_after_pass())
            .map(|chances| self.seating.team_total(self.mover(), &chances));
        let odds = position.odds()?;
        let mut best = odds.best_calls;
        let best_risk = best.first().map(|&call| risks[call as usize - 1]);
        let best_risk = best_risk.or(pass_risk).expect("some move is best");
        let middle_risk = risks[middle as usize - 1];
        for call in &mut best {
            *call = self.left().nth(*call);
        }
        Ok(Advice {
            chances: position.chances(),
            for_team: self.seating.side(self.mover()).is_some(),
            risks,
            pass_risk,
            pass: odds.pass,
            best_calls: best,
            best_risk,
            middle_call: self.left().nth(middle),
            middle_risk,
            gain_over_middle: self.seating.worse_by(middle_risk, best_risk),
        })
    }
}
