//! The value of one pile at each size, and the period with which those values repeat.

mod classes;
mod periods;
mod repetition;
mod sequence;
mod sparse;
mod subtractions;

pub use periods::Periods;
pub use repetition::Repetition;
pub(super) use {sequence::Sequence, subtractions::Measure};
