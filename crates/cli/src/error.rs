//! Failures after the arguments have been read.

use std::{io, path::PathBuf, process::ExitCode};

use number_bomb::{TiesError, UnknownChoice, habits::HabitError, table::TableError};

use crate::{
    commands::BadInput,
    words::{Bytes, Grouped},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("--from {} is past --to {}", Grouped(*from), Grouped(*to))]
    EmptyRange { from: u64, to: u64 },
    #[error(
        "{} is beyond reach: no period was found for these rules, and their limit is {}",
        Grouped(*n),
        Grouped(*limit)
    )]
    BeyondReach { n: u64, limit: u64 },
    #[error("the exact fractions grow too long after n = {}; try a smaller size, or fewer players", Grouped(*limit))]
    FractionOverflow { limit: u64 },
    #[error("--seat {seat} is past the last of {players} players")]
    NoSuchSeat { seat: usize, players: usize },
    #[error("--format {format} cannot hold {what}")]
    WrongFormat {
        format: &'static str,
        what: &'static str,
    },
    #[error("--format npy is binary; send it to a file, as in `--output table.npy`")]
    BinaryOnTerminal,
    #[error("this needs about {} of memory, and {} is available", Bytes(*needed), Bytes(*available))]
    TooLittleMemory { needed: u64, available: u64 },
    #[error(transparent)]
    Table(TableError),
    #[error("--ties: {0}")]
    Ties(#[from] TiesError),
    #[error("--seats: {0}")]
    UnknownHabit(UnknownChoice),
    #[error("--{option}: {error}")]
    InOption {
        option: &'static str,
        error: HabitError,
    },
    #[error(transparent)]
    Odds(#[from] HabitError),
    #[error(transparent)]
    Stones(#[from] BadInput),
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error("cannot write {}: {error}", path.display())]
    File { path: PathBuf, error: io::Error },
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Error {
    /// 2 for bad input, as for the errors that clap reports, and 1 for a failure of the machine.
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Error::TooLittleMemory { .. }
            | Error::Table(_)
            | Error::Odds(HabitError::OutOfMemory { .. } | HabitError::NoRoomForOdds { .. })
            | Error::File { .. }
            | Error::Input(_)
            | Error::Output(_) => ExitCode::FAILURE,
            _ => ExitCode::from(2),
        }
    }
}

impl From<TableError> for Error {
    fn from(error: TableError) -> Error {
        match error {
            TableError::BeyondReach { n, limit } => Error::BeyondReach { n, limit },
            TableError::FractionOverflow { limit } => Error::FractionOverflow { limit },
            other => Error::Table(other),
        }
    }
}
