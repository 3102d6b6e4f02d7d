//! Random numbers that a seed fixes, on every platform.

use std::ops::RangeInclusive;

use oorandom::Rand64;

#[derive(Debug)]
pub(super) struct Dice(Rand64);

impl Dice {
    pub(super) fn new(seed: u64) -> Dice {
        Dice(Rand64::new(seed.into()))
    }

    /// Any number of `range`, each with the same chance.
    pub(super) fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.rand_range(*range.start()..range.end() + 1)
    }

    /// True once in `times`.
    pub(super) fn one_in(&mut self, times: u64) -> bool {
        self.roll(1..=times) == 1
    }

    /// A bound from 1 to `largest` for the numbers of one case. Programs go wrong at both ends, so
    /// it is `largest` itself half of the time, and otherwise tiny or of any number of bits.
    pub(super) fn scale(&mut self, largest: u64) -> u64 {
        largest.min(match self.roll(1..=4) {
            1 => self.roll(1..=10),
            2 => 2 << self.roll(0..=largest.ilog2().into()),
            _ => largest,
        })
    }
}
