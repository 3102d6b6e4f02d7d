//! Positions drawn from a seed, to test a program or to puzzle a reader.

mod dice;
mod generator;
mod positions;
pub(crate) mod puzzle;

pub use generator::{Case, Generator, Sizes};
