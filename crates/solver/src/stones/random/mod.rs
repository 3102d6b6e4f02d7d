//! Positions drawn from a seed, to test a program or to puzzle a reader.

mod dice;
pub(crate) mod puzzle;
