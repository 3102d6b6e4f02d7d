//! The games' names.

use crate::rules::choices;

/// The name of a game, without its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum GameKind {
    /// See [`Game::bash`](super::Game::bash).
    Bash,
    /// See [`Game::nim`](super::Game::nim).
    Nim,
    /// See [`Game::ordered_nim`](super::Game::ordered_nim).
    OrderedNim,
    /// See [`Game::subtraction`](super::Game::subtraction).
    Subtraction,
    /// See [`Game::wythoff`](super::Game::wythoff).
    Wythoff,
    /// See [`Game::fibonacci`](super::Game::fibonacci).
    Fibonacci,
    /// See [`Game::staircase`](super::Game::staircase).
    Staircase,
    /// See [`Game::octal`](super::Game::octal).
    Octal,
}

choices!(GameKind {
    Bash => "bash",
    Nim => "nim",
    OrderedNim => "ordered-nim",
    Subtraction => "subtraction",
    Wythoff => "wythoff",
    Fibonacci => "fibonacci",
    Staircase => "staircase",
    Octal => "octal",
});

/// The name of one of the four basic games. [`GameKind`] names them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// See [`Game::bash`](super::Game::bash).
    Bash,
    /// See [`Game::nim`](super::Game::nim).
    Nim,
    /// See [`Game::ordered_nim`](super::Game::ordered_nim).
    OrderedNim,
    /// See [`Game::subtraction`](super::Game::subtraction).
    Subtraction,
}

choices!(Kind {
    Bash => "bash",
    Nim => "nim",
    OrderedNim => "ordered-nim",
    Subtraction => "subtraction",
});

impl From<Kind> for GameKind {
    fn from(kind: Kind) -> GameKind {
        match kind {
            Kind::Bash => GameKind::Bash,
            Kind::Nim => GameKind::Nim,
            Kind::OrderedNim => GameKind::OrderedNim,
            Kind::Subtraction => GameKind::Subtraction,
        }
    }
}
