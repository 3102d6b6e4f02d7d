//! What happens in one turn.

use serde::{Serialize, Serializer};

use super::Span;
use crate::rules::choices;

/// What a seat does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(rename = "PartyMove", type = "number | \"pass\"")
)]
pub enum Move {
    /// Calls this number.
    Call(u32),
    /// Spends a pass.
    Pass,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Move::Call(call) => serializer.serialize_u32(call),
            Move::Pass => serializer.serialize_str("pass"),
        }
    }
}

/// What the host says to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(rename = "HostAnswer", rename_all = "kebab-case")
)]
pub enum Answer {
    /// The hidden number is higher than the call.
    Higher,
    /// The hidden number is lower than the call.
    Lower,
    /// The call is the hidden number.
    Hit,
}

choices!(Answer { Higher => "higher", Lower => "lower", Hit => "hit" });

/// A turn that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Turn {
    /// Whose turn it was.
    pub seat: usize,
    /// The numbers in play before it.
    pub from: Span,
    /// The number called, or the pass.
    pub call: Move,
    /// What the host said. A pass gets no answer.
    pub answer: Option<Answer>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Hit {
    /// Who called the hidden number.
    pub seat: usize,
    /// The hidden number.
    pub call: u32,
}
