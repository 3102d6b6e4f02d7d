//! Which moves a game allows.

use super::{Amounts, Code};

/// A game's name with its parameters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Variant {
    Bash { max: u64 },
    Nim,
    OrderedNim,
    Subtraction(Amounts),
    Wythoff,
    Fibonacci { max: Option<u64> },
    Staircase,
    Octal(Code),
}
