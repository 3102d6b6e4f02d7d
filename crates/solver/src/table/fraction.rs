//! Exact counts and offsets.

use std::fmt;

use num_integer::Integer;
use serde::{Serialize, Serializer};

/// A rational number in lowest terms. It displays as `898/27` or `33`, and can be compared with
/// an integer. It is serialised as an integer if it is one, and otherwise as the nearest float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// `denominator` must be positive.
    pub(crate) fn new(numerator: i128, denominator: i128) -> Fraction {
        let divisor = numerator.gcd(&denominator);
        Fraction {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        }
    }

    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The denominator: 1 for a whole number.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// The value, if it is a whole number.
    pub fn to_integer(self) -> Option<i64> {
        (i64::try_from(self.numerator).ok()).filter(|_| self.denominator == 1)
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        // Dividing two floats would round three times. Long division gives more bits than a float
        // holds, and a last bit set for any remainder makes the one rounding go the right way.
        let divisor = self.denominator.unsigned_abs();
        let (mut quotient, mut remainder) = self.numerator.unsigned_abs().div_rem(&divisor);
        let mut unit = self.numerator.signum() as f64;
        while remainder != 0 && quotient < 1 << 56 {
            let bit = 2 * remainder >= divisor;
            quotient = 2 * quotient + u128::from(bit);
            remainder = 2 * remainder - if bit { divisor } else { 0 };
            unit /= 2.0;
        }
        (quotient | u128::from(remainder != 0)) as f64 * unit
    }
}

impl From<i64> for Fraction {
    fn from(whole: i64) -> Fraction {
        Fraction {
            numerator: whole.into(),
            denominator: 1,
        }
    }
}

impl<T: Copy + Into<i128>> PartialEq<T> for Fraction {
    fn eq(&self, whole: &T) -> bool {
        (self.numerator, self.denominator) == ((*whole).into(), 1)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_integer() {
            Some(whole) => whole.fmt(f),
            None => f.pad(&format!("{}/{}", self.numerator, self.denominator)),
        }
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_integer() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_fractions_round_as_division_does() {
        for numerator in -300..300 {
            for denominator in 1..60 {
                let fraction = Fraction::new(numerator, denominator);
                assert_eq!(fraction.to_f64(), numerator as f64 / denominator as f64);
            }
        }
    }

    #[test]
    fn only_a_whole_number_equals_an_integer() {
        assert_eq!(Fraction::new(-6, 2), -3);
        assert_eq!(Fraction::new(6, 2), 3u64);
        assert_ne!(Fraction::new(3, 2), 3);
        assert_ne!(Fraction::new(3, 2), 1);
    }

    #[test]
    fn a_hair_past_halfway_rounds_up() {
        let halfway = (1 << 100) + (1 << 47);
        assert_eq!(Fraction::new(halfway, 1 << 100).to_f64(), 1.0);
        assert_eq!(
            Fraction::new(halfway + 1, 1 << 100).to_f64(),
            1.0 + f64::EPSILON
        );
    }
}
