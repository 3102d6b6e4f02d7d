//! What the figures show of a table with habits, teams, weights or passes.

use serde::Serialize;

use super::Strips;
use crate::Rules;
use crate::habits::{Habit, HabitError, Outlook, Seating};

/// A table as it was understood. What it lacks is `None`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatingReport {
    rules: Rules,
    seats: Vec<Habit>,
    /// Each seat's team, numbered from 0 as they first appear, if any two seats share one.
    teams: Option<Vec<usize>>,
    /// Each seat's passes, if any has one.
    passes: Option<Vec<u32>>,
    /// Each number's weight, from the lowest up.
    weights: Option<Vec<u32>>,
    /// The most numbers that such a table takes.
    limit: u32,
}

impl From<&Seating> for SeatingReport {
    fn from(seating: &Seating) -> SeatingReport {
        let (teams, passes) = (seating.teams(), seating.passes());
        SeatingReport {
            rules: seating.rules(),
            seats: seating.habits().to_vec(),
            teams: (!teams.contains(&(teams.len() - 1))).then(|| teams.to_vec()),
            passes: (passes.iter().any(|&held| held > 0)).then(|| passes.to_vec()),
            weights: seating.weights().map(<[u32]>::to_vec),
            limit: seating.max_size(),
        }
    }
}

/// The opening of a game, with the first seat to move.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatingOutlook {
    seating: SeatingReport,
    n: u32,
    /// The sum of the weights, or else `n`.
    total: u32,
    chances: Vec<f64>,
    /// Each seat's exact share of `total`, unless a seat is random.
    counts: Option<Vec<u32>>,
    /// The mover's chance after each call, from 1 on.
    risks: Vec<f64>,
    /// The mover's chance after a pass, if it holds one.
    pass_risk: Option<f64>,
    /// The calls that the mover's habit chooses from.
    calls: Vec<u32>,
    /// Empty if only the pass is best.
    best_calls: Vec<u32>,
    /// Whether passing is a best move.
    pass: bool,
    /// Whether the mover's habit may pass.
    habit_passes: bool,
}

impl SeatingOutlook {
    /// Reads `opening`, in which seat 0 is to move.
    pub fn new(opening: Outlook) -> Result<SeatingOutlook, HabitError> {
        let odds = opening.odds()?;
        Ok(SeatingOutlook {
            seating: opening.seating().into(),
            n: opening.size(),
            total: opening.total(),
            chances: odds.chances,
            counts: opening.counts(),
            risks: opening.risks()?,
            pass_risk: opening.chances_after_pass().map(|chances| chances[0]),
            calls: odds.calls,
            best_calls: odds.best_calls,
            pass: odds.pass,
            habit_passes: odds.habit_passes,
        })
    }
}

/// A strip lists, for each hidden number in turn, the seat that ends up calling it. Of several best
/// moves everyone makes the lowest call.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct SeatingStrips {
    /// If all keep to their habits.
    pub played: Vec<usize>,
    /// After each call, from 1 on.
    pub after: Vec<Vec<usize>>,
    /// After a pass, if the mover holds one.
    pub after_pass: Option<Vec<usize>>,
}

impl SeatingStrips {
    /// `None` past [`Strips::LONGEST`], and with a random seat, where no one seat is hit by a number.
    pub fn new(position: Outlook) -> Result<Option<SeatingStrips>, HabitError> {
        if position.seating().has_random_seat() || u64::from(position.size()) > Strips::LONGEST {
            return Ok(None);
        }
        let after = (1..=position.size()).map(|call| position.strip(Some(call)));
        let after_pass = position.after_pass().map(|passed| passed.strip(None));
        Ok(Some(SeatingStrips {
            played: position.strip(None)?,
            after: after.collect::<Result<_, _>>()?,
            after_pass: after_pass.transpose()?,
        }))
    }
}
