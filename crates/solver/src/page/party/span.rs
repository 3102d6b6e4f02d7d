//! A run of numbers in the table's own numbering.

use std::ops::RangeInclusive;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::habits::HabitError;
use crate::number::check_range;
use crate::rules::choices;

/// Whether the bounds that a host announces can themselves be the hidden number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ends {
    /// "50 to 88" leaves 50 to 88.
    Included,
    /// "50 to 88" leaves 51 to 87: the host repeats the numbers that were called.
    Excluded,
}

choices!(Ends { Included => "included", Excluded => "excluded" });

/// The numbers from `low` to `high`, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(type = "{ low: number, high: number, size: number }")
)]
pub struct Span {
    pub(super) low: u32,
    pub(super) high: u32,
}

impl Span {
    /// The highest number that a span may hold.
    pub const MAX: u32 = 1_000_000_000;

    /// Checks that `low <= high <=` [`Span::MAX`].
    pub fn new(low: u32, high: u32) -> Result<Span, HabitError> {
        check_range(high.into(), 0..=Self::MAX.into())?;
        if low > high {
            return Err(HabitError::BackwardRange { low, high });
        }
        Ok(Span { low, high })
    }

    /// The lowest number.
    pub fn low(self) -> u32 {
        self.low
    }

    /// The highest number.
    pub fn high(self) -> u32 {
        self.high
    }

    /// How many numbers there are.
    pub fn size(self) -> u32 {
        self.high - self.low + 1
    }

    /// Where `call` comes in the span, counted from 1.
    pub(super) fn rank(self, call: u32) -> Result<u32, HabitError> {
        let Span { low, high } = self;
        if (low..=high).contains(&call) {
            Ok(call - low + 1)
        } else {
            Err(HabitError::CallOutOfPlay { call, low, high })
        }
    }

    /// The inverse of `rank`.
    pub(super) fn nth(self, rank: u32) -> u32 {
        self.low + rank - 1
    }

    /// Where these numbers come among those of `opening`, counted from 1.
    pub(super) fn ranks_in(self, opening: Span) -> RangeInclusive<u32> {
        self.low - opening.low + 1..=self.high - opening.low + 1
    }

    /// What is left of this span once a host announces `bounds`, in a game that began on `opening`.
    pub(super) fn narrowed(
        self,
        bounds: Span,
        ends: Ends,
        opening: Span,
    ) -> Result<Span, HabitError> {
        let Span { mut low, mut high } = bounds;
        if ends == Ends::Excluded {
            // Such a host still says "1 to 50" while nobody has called 1.
            let untouched_low = low == opening.low && low == self.low;
            let untouched_high = high == opening.high && high == self.high;
            low += u32::from(!untouched_low);
            high = high.saturating_sub(u32::from(!untouched_high));
            if low > high || bounds.size() == 1 {
                let Span { low, high } = bounds;
                return Err(HabitError::BoundsEmpty { low, high });
            }
        }
        let left = Span { low, high };
        let Span { low, high } = self;
        if left.low < low || left.high > high {
            Err(HabitError::BoundsContradict { low, high })
        } else if left == self {
            Err(HabitError::BoundsUnchanged { low, high })
        } else {
            Ok(left)
        }
    }
}

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut span = serializer.serialize_struct("Span", 3)?;
        span.serialize_field("low", &self.low)?;
        span.serialize_field("high", &self.high)?;
        span.serialize_field("size", &self.size())?;
        span.end()
    }
}
