//! Several rounds at one table.

use serde::Serialize;

use super::Game;
use crate::habits::{HabitError, HabitTable};
use crate::rules::choices;

/// Who calls first in the next round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Opener {
    /// Whoever called the hidden number: the loser, unless the goal is to find it.
    Loser,
    /// The seat after the one that called first.
    Rotate,
}

choices!(Opener { Loser => "loser", Rotate => "rotate" });

/// All that a scoreboard needs of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Round {
    /// The seat that called first.
    pub first: usize,
    /// The seat that called the hidden number.
    pub hit: usize,
}

/// Where a night stands between two rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Night {
    /// The rounds played.
    pub rounds: Vec<Round>,
    /// The seat that calls first in the next.
    pub first: usize,
}

/// How one seat has fared over the finished rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Score {
    /// The rounds in which it called the hidden number.
    pub hits: u32,
    /// The sum of its chances at the start of each round.
    pub expected: f64,
}

impl Game {
    /// This game as a round, once it is over.
    fn round(&self) -> Option<Round> {
        Some(Round {
            first: self.turns().first()?.seat,
            hit: self.hit()?.seat,
        })
    }

    /// The night once this game has followed the `earlier` rounds, or `None` until it is over.
    pub fn night_after(&self, mut earlier: Vec<Round>, opener: Opener) -> Option<Night> {
        let round = self.round()?;
        earlier.push(round);
        let first = match opener {
            Opener::Loser => round.hit,
            Opener::Rotate => (round.first + 1) % self.seating.players(),
        };
        Some(Night {
            rounds: earlier,
            first,
        })
    }

    /// Each seat's score over the `earlier` rounds on the same numbers, and this one if it is over.
    pub fn scores(
        &self,
        table: &mut HabitTable,
        earlier: &[Round],
    ) -> Result<Vec<Score>, HabitError> {
        self.check_table(table)?;
        let mut scores = vec![Score::default(); self.seating.players()];
        for Round { first, hit } in earlier.iter().copied().chain(self.round()) {
            self.seating.check_seat(hit)?;
            scores[hit].hits += 1;
            let chances = table.position(self.opening().size(), first)?.chances();
            for (score, chance) in scores.iter_mut().zip(chances) {
                score.expected += chance;
            }
        }
        Ok(scores)
    }
}
