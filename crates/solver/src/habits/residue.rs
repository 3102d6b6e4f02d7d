//! Exact fractions, remembered by their remainder modulo a prime.
//!
//! A random seat makes counts into fractions with denominators like n!, far too long to keep. But
//! the same sums and divisions can be done modulo a prime greater than every size, in 32 bits. Equal
//! fractions always have equal residues. Unequal ones do so by accident, once in two billion times.

use std::ops::{Add, Mul};

/// The second largest prime under 2³¹, so that the sum of two residues fits 32 bits. Modulo the
/// largest, 2³¹ is 1, and counts are often powers of two.
const PRIME: u32 = (1 << 31) - 19;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Residue(u32);

impl Residue {
    /// Of a whole number less than the prime.
    pub(super) fn of(whole: usize) -> Residue {
        Residue(whole as u32)
    }

    /// One over this, which must not be 0: by Fermat's little theorem, its power `PRIME − 2`.
    pub(super) fn inverse(self) -> Residue {
        (0..u32::BITS).rev().fold(Residue(1), |power, bit| {
            let factor = if ((PRIME - 2) >> bit) & 1 == 1 {
                self
            } else {
                Residue(1)
            };
            power * power * factor
        })
    }
}

impl Add for Residue {
    type Output = Residue;

    fn add(self, other: Residue) -> Residue {
        let sum = self.0 + other.0;
        Residue(sum.checked_sub(PRIME).unwrap_or(sum))
    }
}

impl Mul for Residue {
    type Output = Residue;

    fn mul(self, other: Residue) -> Residue {
        Residue((u64::from(self.0) * u64::from(other.0) % u64::from(PRIME)) as u32)
    }
}
