//! The games' names.

use crate::rules::choices;

/// The name of a game, without its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(rename = "StoneGame", rename_all = "kebab-case")
)]
pub enum Kind {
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

choices!(Kind {
    Bash => "bash",
    Nim => "nim",
    OrderedNim => "ordered-nim",
    Subtraction => "subtraction",
    Wythoff => "wythoff",
    Fibonacci => "fibonacci",
    Staircase => "staircase",
    Octal => "octal",
});
