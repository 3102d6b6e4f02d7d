//! The code of an octal game.

use std::{fmt, str::FromStr};

use super::StonesError;
use crate::number::{excerpt, plain_char};

/// The most digits in a code.
const MAX_DIGITS: usize = 32;

/// An octal game's code, such as `.77` for Kayles or `.137` for Dawson's chess.
///
/// The digit in place `t` says what taking `t` stones may leave of a pile. It is the sum of 1 for
/// nothing, 2 for one pile and 4 for two piles.
///
/// ```
/// use number_bomb::stones::Code;
///
/// assert_eq!("0.1370".parse::<Code>()?.to_string(), ".137");
/// assert!(".78".parse::<Code>().is_err());
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    digits: [u8; MAX_DIGITS],
    length: usize,
}

impl Code {
    /// The digits after the point. The last is not 0.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length]
    }

    /// Whether taking `take` stones may leave just `parts` piles, which is 0, 1 or 2.
    pub(super) fn allows(&self, take: u64, parts: u32) -> bool {
        (1..=self.length as u64).contains(&take) && self.digits[take as usize - 1] >> parts & 1 == 1
    }

    /// The amounts whose taking may split a pile, ascending.
    pub(super) fn splitting(&self) -> impl Iterator<Item = usize> {
        (1..=self.length).filter(|&take| self.allows(take as u64, 2))
    }

    /// The most stones that a move takes.
    pub(super) fn largest(&self) -> u64 {
        self.length as u64
    }

    /// Whether `take` stones may go from a pile of `size` without splitting it.
    pub(super) fn allows_whole(&self, size: u64, take: u64) -> bool {
        take <= size && self.allows(take, u32::from(take < size))
    }

    /// The largest that the smaller part can be when `take` stones go from a pile of `size`, or 0
    /// if that may not split it.
    pub(super) fn splits(&self, size: u64, take: u64) -> u64 {
        match self.allows(take, 2) {
            true => size.saturating_sub(take) / 2,
            false => 0,
        }
    }
}

impl FromStr for Code {
    type Err = StonesError;

    /// Accepts a 0 before the point, zeros at the end, full-width digits and raised points.
    fn from_str(typed: &str) -> Result<Code, StonesError> {
        let plain = typed.chars().filter_map(plain_char).filter(|&c| c != ' ');
        let mut rest = plain.skip_while(|&c| c == '0');
        let is_point = |c| matches!(c, '.' | '·' | '。' | '⋅');
        match rest.next() {
            Some(c) if is_point(c) => {}
            Some('1'..='9') if rest.next().is_some_and(is_point) => {
                return Err(StonesError::DigitBeforePoint);
            }
            _ => {
                return Err(StonesError::NotACode {
                    text: excerpt(typed),
                });
            }
        }
        let (mut digits, mut length) = ([0; MAX_DIGITS], 0);
        for (place, c) in rest.enumerate() {
            match c {
                '0' => {}
                '1'..='7' if place < MAX_DIGITS => {
                    (digits[place], length) = (c as u8 - b'0', place + 1);
                }
                '1'..='7' => return Err(StonesError::CodeTooLong { max: MAX_DIGITS }),
                _ => return Err(StonesError::NotOctal { text: c.into() }),
            }
        }
        match length {
            0 => Err(StonesError::EmptyCode),
            _ => Ok(Code { digits, length }),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(".")?;
        self.digits().iter().try_for_each(|digit| digit.fmt(f))
    }
}
