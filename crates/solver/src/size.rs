//! How many numbers are in play.

use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::number::{MAX_NUMBER, NumberError, check_range, parse_number};

/// How many numbers could be the hidden one: 1 to 10<sup>18</sup>.
///
/// ```
/// use number_bomb::Size;
///
/// assert_eq!("1万".parse(), Size::new(10_000));
/// assert!(Size::new(0).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Size(u64);

impl Size {
    /// Checks that `n` is from 1 to [`MAX_NUMBER`].
    pub fn new(n: u64) -> Result<Size, NumberError> {
        check_range(n, 1..=MAX_NUMBER).map(Size)
    }

    /// The size as a plain integer.
    pub fn get(self) -> u64 {
        self.0
    }
}

impl FromStr for Size {
    type Err = NumberError;

    /// Accepts every spelling that [`parse_number`] does.
    fn from_str(text: &str) -> Result<Size, NumberError> {
        parse_number(text, 1..=MAX_NUMBER).map(Size)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
