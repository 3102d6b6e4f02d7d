//! Results gathered into the shapes in which they cross to this project's own page.
//!
//! With the feature `ts`, these and the crate's other results describe themselves in TypeScript.
//! There a 64-bit integer is a number or a bigint, unless its field is declared `as` a narrower one.

use std::str::FromStr;

use serde::Serialize;

use crate::{
    Rules, Ties, TiesError, UnknownChoice,
    habits::Odds,
    number::excerpt,
    page::party::{Game, Hit, Span, Turn},
    stones::{self, Periods},
    table::{Period, Table},
};

/// Mistakes that only JavaScript can make.
#[derive(Serialize, thiserror::Error, Debug)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum InputError {
    #[error("this option is required")]
    MissingOption,
    #[error("expected {expected}")]
    WrongType { expected: &'static str },
    #[error(
        "{text} is too large for a JavaScript number to hold exactly; pass a bigint or a string"
    )]
    InexactNumber { text: String },
}

/// A tie rule that a [`Seating`](crate::habits::Seating) takes. Parsing offers no other.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeatingTies(pub Ties);

impl FromStr for SeatingTies {
    type Err = TiesError;

    fn from_str(text: &str) -> Result<SeatingTies, TiesError> {
        match text.parse() {
            Ok(ties) if Ties::is_ranked(ties) => Ok(SeatingTies(ties)),
            Ok(_) | Err(TiesError::Unknown(_)) => Err(TiesError::Unknown(UnknownChoice {
                text: excerpt(text),
                choices: &["hurt-next", "help-next"],
            })),
            Err(error) => Err(error),
        }
    }
}

/// What a table holds, and how far it can go.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Status {
    rules: Rules,
    /// The largest size computed.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    reach: u64,
    /// The largest size that can be computed.
    #[cfg_attr(feature = "ts", ts(as = "u32"))]
    limit: u64,
    period: Option<Period>,
    /// The last row that the proof of the period reads.
    #[cfg_attr(feature = "ts", ts(as = "Option<u32>"))]
    last_row_needed: Option<u64>,
}

impl From<&Table> for Status {
    fn from(table: &Table) -> Status {
        Status {
            rules: table.rules(),
            reach: table.reach(),
            limit: Table::limit(table.rules()),
            period: table.period(),
            last_row_needed: table.period().map(Period::last_row_needed),
        }
    }
}

/// Odds whose lists of calls are cut short, with their true lengths.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListedOdds {
    chances: Vec<f64>,
    calls: Vec<u32>,
    call_count: usize,
    best_calls: Vec<u32>,
    best_call_count: usize,
    /// Whether passing is a best move, if passes were asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(optional))]
    pass: Option<bool>,
    /// Whether a near tie was left undecided, which none ever is.
    near_tie: bool,
}

impl ListedOdds {
    /// Keeps the first `max_calls` of each list.
    pub fn new(mut odds: Odds, max_calls: usize, with_pass: bool) -> ListedOdds {
        let (call_count, best_call_count) = (odds.calls.len(), odds.best_calls.len());
        odds.calls.truncate(max_calls);
        odds.best_calls.truncate(max_calls);
        ListedOdds {
            chances: odds.chances,
            calls: odds.calls,
            call_count,
            best_calls: odds.best_calls,
            best_call_count,
            pass: with_pass.then_some(odds.pass),
            near_tie: odds.near_tie,
        }
    }
}

/// How a game of number bomb has gone so far.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Course {
    rules: Rules,
    /// The numbers that were in play at the start.
    opening: Span,
    /// The numbers that could still be the hidden one.
    left: Span,
    /// The seat to call, or the seat that was hit once the game is over.
    mover: usize,
    /// The passes that each seat still holds, if any began with one.
    passes: Option<Vec<u32>>,
    /// The weight of each number of the opening, unless all are as likely.
    weights: Option<Vec<u32>>,
    turns: Vec<Turn>,
    /// The call that ended the game.
    hit: Option<Hit>,
}

impl Course {
    /// The course of `game`.
    pub fn new(game: &Game) -> Course {
        let seating = game.seating();
        let has_passes = seating.passes().iter().any(|&held| held > 0);
        Course {
            rules: seating.rules(),
            passes: has_passes.then(|| game.passes().to_vec()),
            weights: seating.weights().map(<[u32]>::to_vec),
            opening: game.opening(),
            left: game.left(),
            mover: game.mover(),
            turns: game.turns().to_vec(),
            hit: game.hit(),
        }
    }
}

/// The proved periods of a stone game's sequence.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct FoundPeriods {
    values: Option<stones::Repetition>,
    /// The period of wins and losses alone.
    outcomes: Option<stones::Repetition>,
    /// How far the search went.
    computed: usize,
}

impl From<&Periods> for FoundPeriods {
    fn from(periods: &Periods) -> FoundPeriods {
        FoundPeriods {
            values: periods.of_values(),
            outcomes: periods.of_outcomes(),
            computed: periods.computed(),
        }
    }
}
