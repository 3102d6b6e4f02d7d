//! What can go wrong at a table with habits.

use serde::{Serialize, Serializer};

use crate::{NumberError, Ties, TiesError, memory::OutOfMemory};

/// Why a table cannot be worked out, or a game cannot take a step. A refused step changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum HabitError {
    #[error("{size} numbers are too many; the limit for these seats is {max}")]
    TooManyNumbers { size: u32, max: u32 },
    /// The table could not grow. It is serialised as `OutOfMemory`, which any other allocation gives.
    #[error("there is no room for the {megabytes} MB that these odds need; try fewer numbers")]
    #[serde(rename = "outOfMemory")]
    #[cfg_attr(feature = "ts", ts(skip))]
    NoRoomForOdds {
        #[serde(rename = "bytes", serialize_with = "as_bytes")]
        megabytes: u32,
    },
    #[error("tables with habits lack the tie rule {ties}; use hurt-next, help-next or an order")]
    #[cfg_attr(feature = "ts", ts(skip))]
    UnsupportedTies { ties: Ties },
    #[error("the list has {given} items, and needs {expected}")]
    WrongLength { given: usize, expected: usize },
    #[error("the list has an empty item")]
    EmptyItem,
    #[error("\"{text}\" is not a number or a range with its weight, such as 7:3 or 40-60:2")]
    BadWeight { text: String },
    #[error("{number} has a weight, but the numbers run from {low} to {high}")]
    WeightOutOfRange { number: u32, low: u32, high: u32 },
    #[error("{number} is given two different weights")]
    WeighedTwice { number: u32 },
    #[error("every weight is 0, so no number can be hidden")]
    NoWeight,
    #[error("every number from {low} to {high} weighs 0, so none of them is hidden")]
    NoWeightLeft { low: u32, high: u32 },
    #[error("a seat may hold at most {max} passes")]
    TooManyPasses { max: u32 },
    #[error("these are too many passes for one table; give out fewer, or to fewer seats")]
    TooManyPassesInAll,
    #[error("no seat can hold more passes than it began with, or spend one that it lacks")]
    NoSuchPasses,
    #[error("weights belong to one range, so there are no chances for other sizes")]
    WeightsFixSize,
    #[error("the range {low} to {high} runs backwards; put the smaller number first")]
    BackwardRange { low: u32, high: u32 },
    #[error("{call} is not in play; call a number from {low} to {high}")]
    CallOutOfPlay { call: u32, low: u32, high: u32 },
    #[error("the number cannot be higher than {call}, the highest left")]
    NothingHigher { call: u32 },
    #[error("the number cannot be lower than {call}, the lowest left")]
    NothingLower { call: u32 },
    #[error("those bounds contradict the earlier ones, which leave only {low} to {high}")]
    BoundsContradict { low: u32, high: u32 },
    #[error("no number lies between {low} and {high}")]
    BoundsEmpty { low: u32, high: u32 },
    #[error("those bounds leave the same numbers in play, {low} to {high}")]
    BoundsUnchanged { low: u32, high: u32 },
    #[error("the game is over: {call} was the hidden number")]
    GameOver { call: u32 },
    #[error("there is no such seat at a table of {players}")]
    NoSuchSeat { players: usize },
    #[error("the odds were worked out for other seats or rules than this game's")]
    OtherSeating,
    #[error("{}", OutOfMemory { bytes: *bytes })]
    OutOfMemory { bytes: u64 },
    #[error(transparent)]
    #[serde(untagged)]
    Number(#[from] NumberError),
    #[error(transparent)]
    #[serde(untagged)]
    Ties(#[from] TiesError),
}

impl HabitError {
    pub(crate) fn check_length<T>(list: &[T], expected: usize) -> Result<(), HabitError> {
        match list.len() {
            given if given == expected => Ok(()),
            given => Err(HabitError::WrongLength { given, expected }),
        }
    }
}

fn as_bytes<S: Serializer>(megabytes: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(u64::from(*megabytes) * 1_000_000)
}

impl From<OutOfMemory> for HabitError {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> HabitError {
        HabitError::OutOfMemory { bytes }
    }
}
