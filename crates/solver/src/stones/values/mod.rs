//! The value of one pile at each size, and the period with which those values repeat.

mod mex;
mod period;
mod periods;
mod sequence;
mod sparse;
mod subtractions;

pub use mex::{Opening, Successor};
pub use period::Period;
pub use periods::Periods;
pub(super) use {sequence::Sequence, subtractions::Measure};
