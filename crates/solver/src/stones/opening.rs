//! The first values of a game, and where each comes from.

use serde::Serialize;

use crate::{
    job::Budget,
    stones::{Game, Move, Play, StonesError},
};

/// How many values an [`Opening`] holds: enough to fold, and few enough to need no steps.
const VALUES: u64 = 1200;
/// How many of them it works through. Larger piles split in too many ways to list.
const WORKED: u64 = 21;

/// The values of a subtraction or octal game's smallest piles, found without a search for a period.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "StonesOpening"))]
pub struct Opening {
    /// From size 0 on: Grundy values or, in misère play, 1 for a win and 0 for a loss.
    pub values: Vec<u16>,
    /// For each of the first sizes, where its moves lead. Its Grundy value is the least that is
    /// missing from theirs: their *mex*. Empty in misère play.
    pub successors: Vec<Vec<Successor>>,
}

/// What one move leaves of a pile.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Successor {
    /// How many stones it takes.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    pub take: u64,
    /// The piles that are left, smaller first, with 0 for none.
    pub parts: [usize; 2],
    /// The xor of their Grundy values.
    pub value: u16,
}

impl Opening {
    /// `None` for a game that is solved without a table.
    pub fn new(game: &Game) -> Result<Option<Opening>, StonesError> {
        let theory = game.theory();
        let Some(mut sequence) = theory.sequence() else {
            return Ok(None);
        };
        while sequence
            .extend(VALUES - 1, &mut Budget::new(u64::MAX))?
            .is_pending()
        {}
        let values: Vec<u16> = (0..VALUES).map_while(|size| sequence.get(size)).collect();

        let successors_of = |size: u64| {
            let successor = |Move { take, leave, .. }| {
                let parts = leave.unwrap_or([0, size - take]).map(|part| part as usize);
                let value = values[parts[0]] ^ values[parts[1]];
                Successor { take, parts, value }
            };
            theory
                .moves(&[size], 0, usize::MAX)
                .into_iter()
                .map(successor)
                .collect()
        };
        let worked = if game.play == Play::Normal { WORKED } else { 0 };
        let successors = (0..worked).map(successors_of).collect();
        Ok(Some(Opening { values, successors }))
    }
}
