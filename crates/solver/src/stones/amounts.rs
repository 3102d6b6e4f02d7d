//! The amounts of a subtraction game.

use std::{str::FromStr, sync::Arc};

use serde::{Serialize, Serializer};

use super::{StonesError, text::parse_set};
use crate::{MAX_NUMBER, number::check_range};

/// The amounts that a move of a subtraction game may take: at least one, and none of them 0.
///
/// ```
/// use number_bomb::stones::Amounts;
///
/// assert_eq!("{4, 1, 3, 1}".parse(), Amounts::new(vec![1, 3, 4]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Amounts(Arc<Vec<u64>>);

impl Amounts {
    /// Takes amounts from 1 to [`MAX_NUMBER`], in any order and with repeats.
    pub fn new(mut amounts: Vec<u64>) -> Result<Amounts, StonesError> {
        amounts.sort_unstable();
        amounts.dedup();
        match amounts[..] {
            [] => Err(StonesError::EmptySet),
            [0, ..] => Err(StonesError::ZeroInSet),
            [.., largest] => {
                check_range(largest, 1..=MAX_NUMBER)?;
                Ok(Amounts(Arc::new(amounts)))
            }
        }
    }

    /// The amounts in ascending order.
    pub fn as_slice(&self) -> &[u64] {
        &self.0
    }

    pub(super) fn least(&self) -> u64 {
        self.0[0]
    }

    pub(super) fn largest(&self) -> u64 {
        self.0[self.0.len() - 1]
    }

    /// The amounts that can be taken from a pile of `size`.
    pub(super) fn up_to(&self, size: u64) -> &[u64] {
        &self.0[..self.0.partition_point(|&amount| amount <= size)]
    }
}

impl FromStr for Amounts {
    type Err = StonesError;

    /// Accepts every spelling that [`parse_list`](super::parse_list) does, and blank cells too.
    fn from_str(text: &str) -> Result<Amounts, StonesError> {
        Amounts::new(parse_set(text)?)
    }
}

impl Serialize for Amounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct("Amounts", self.as_slice())
    }
}
