//! The one reader of typed whole numbers.

use std::ops::RangeInclusive;

use serde::Serialize;

/// The largest size or pile that any solver accepts: 10<sup>18</sup>.
pub const MAX_NUMBER: u64 = 1_000_000_000_000_000_000;

/// Why some text is not a usable whole number. `text` is the input, cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum NumberError {
    #[error("the value is empty; enter a whole number")]
    EmptyNumber,
    #[error("\"{text}\" is not a number; write it in digits")]
    NotANumber { text: String },
    #[error("\"{text}\" is negative")]
    Negative { text: String },
    #[error("\"{text}\" is not a whole number")]
    Fractional { text: String },
    #[error("\"{text}\" is badly grouped; write it in plain digits")]
    BadGrouping { text: String },
    #[error("\"{text}\" reads two ways; write it in plain digits")]
    AmbiguousNumber { text: String },
    #[error("\"{text}\" is too small; it must be at least {min}")]
    TooSmall { text: String, min: u64 },
    #[error("\"{text}\" is too large; the limit is {max}")]
    TooLarge { text: String, max: u64 },
}

/// Reads a whole number as people type it, and checks that it lies in `range`.
///
/// It accepts digits in groups of three (by commas, spaces of any kind, underscores or
/// apostrophes), full-width characters, exponents, powers and Chinese units. Text that reads two
/// ways, such as `1.000` or `1万5`, is refused.
///
/// ```
/// use number_bomb::parse_number;
///
/// for text in ["10,000", "10 000", "10_000", "１００００", "1e4", "10^4", "1万", "1萬"] {
///     assert_eq!(parse_number(text, 1..=1_000_000), Ok(10_000));
/// }
/// assert!(parse_number("1,00", 1..=1_000_000).is_err());
/// ```
pub fn parse_number(text: &str, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    let (min, max) = range.into_inner();
    // Plain digits skip the allocation below, since a paste can hold a million of them.
    let read = text.parse().or_else(|_| signed(normalize(text).trim()));
    let flaw = match read {
        Ok(value) if value > max => Flaw::TooLarge,
        Ok(value) if value < min => Flaw::TooSmall,
        Ok(value) => return Ok(value),
        Err(flaw) => flaw,
    };
    let text = excerpt(text);
    Err(match flaw {
        Flaw::Empty => NumberError::EmptyNumber,
        Flaw::NotANumber => NumberError::NotANumber { text },
        Flaw::Negative => NumberError::Negative { text },
        Flaw::Fractional => NumberError::Fractional { text },
        Flaw::BadGrouping => NumberError::BadGrouping { text },
        Flaw::Ambiguous => NumberError::AmbiguousNumber { text },
        Flaw::TooSmall => NumberError::TooSmall { text, min },
        Flaw::TooLarge => NumberError::TooLarge { text, max },
    })
}

/// Checks an integer, with the errors that [`parse_number`] gives for its digits.
pub(crate) fn check_range(value: u64, range: RangeInclusive<u64>) -> Result<u64, NumberError> {
    if range.contains(&value) {
        Ok(value)
    } else {
        parse_number(&value.to_string(), range)
    }
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    // A control character would not show, or would steer the terminal.
    let is_unseen = |c: char| c.is_control() && !c.is_whitespace();
    let visible = |c| if is_unseen(c) { '\u{fffd}' } else { c };
    let cut = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(visible).chain(cut).collect()
}

/// Maps a full-width character to ASCII and any space to `' '`, and drops invisible marks.
pub(crate) fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// A [`NumberError`] before it is given its context.
#[derive(Clone, Copy)]
enum Flaw {
    Empty,
    NotANumber,
    Negative,
    Fractional,
    BadGrouping,
    Ambiguous,
    TooSmall,
    TooLarge,
}

/// Chinese units with their powers of ten, largest first.
const UNITS: [(char, u32); 4] = [('亿', 8), ('万', 4), ('千', 3), ('百', 2)];
const GROUP_SEPARATORS: [char; 4] = [',', ' ', '_', '\''];

/// Leaves one spelling of each symbol.
fn normalize(text: &str) -> String {
    const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let mut plain = String::new();
    let mut raised = false;
    for c in text.chars().filter_map(plain_char) {
        let superscript = ('0'..='9').zip(SUPERSCRIPTS.chars()).find(|&(_, s)| s == c);
        if superscript.is_some() && !raised {
            plain.push('^');
        }
        raised = superscript.is_some();
        plain.push(match superscript.map_or(c, |(digit, _)| digit) {
            '萬' => '万',
            '億' => '亿',
            '−' | '–' => '-',
            '’' => '\'',
            '×' => '*',
            'E' => 'e',
            other => other,
        });
    }
    plain.replace("**", "^")
}

fn signed(text: &str) -> Result<u64, Flaw> {
    if text.is_empty() {
        return Err(Flaw::Empty);
    }
    match text.strip_prefix('-').map(|rest| scaled(rest, 0)) {
        Some(Ok(0)) => Ok(0),
        Some(Err(Flaw::NotANumber)) => Err(Flaw::NotANumber),
        Some(_) => Err(Flaw::Negative),
        None => scaled(text.strip_prefix('+').unwrap_or(text), 0),
    }
}

/// The value of `text` times 10^`shift`.
fn scaled(text: &str, shift: i64) -> Result<u64, Flaw> {
    let text = text.trim();
    if let Some((factor, exponent)) = text.split_once('e') {
        return decimal(factor.trim(), shift + signed_exponent(exponent)?);
    }
    if let Some((left, exponent)) = text.split_once('^') {
        return power(left, shift, signed_exponent(exponent)?);
    }
    for (unit, zeros) in UNITS {
        if let Some((head, tail)) = text.split_once(unit) {
            if tail.contains(unit) {
                return Err(Flaw::NotANumber);
            }
            let head = scaled(head, shift + i64::from(zeros))?;
            let tail = after_unit(tail.trim(), zeros, shift)?;
            return head.checked_add(tail).ok_or(Flaw::TooLarge);
        }
    }
    decimal(text, shift)
}

/// What follows a unit: the `2千` of `1万2千`, or the `2000` of `1万2000`.
fn after_unit(tail: &str, zeros: u32, shift: i64) -> Result<u64, Flaw> {
    if tail.is_empty() {
        return Ok(0);
    }
    if scaled(tail, 0)? >= 10u64.pow(zeros) {
        return Err(Flaw::NotANumber);
    }
    // In speech 1万5 is 15,000, though it adds up to 10,005.
    if tail.is_ascii() && tail.len() < zeros as usize {
        return Err(Flaw::Ambiguous);
    }
    scaled(tail, shift)
}

/// `base^exponent`, where `left` is `base` or `factor*10`.
fn power(left: &str, shift: i64, exponent: i64) -> Result<u64, Flaw> {
    let (factor, base) = left.split_once(['*', 'x']).unwrap_or(("1", left));
    let (factor, base) = (factor.trim(), decimal(base.trim(), 0)?);
    if base == 10 {
        return decimal(factor, shift + exponent);
    }
    let exponent = u32::try_from(exponent).map_err(|_| Flaw::Fractional)?;
    let factor = decimal(factor, shift)?;
    base.checked_pow(exponent)
        .and_then(|power| power.checked_mul(factor))
        .ok_or(Flaw::TooLarge)
}

fn signed_exponent(text: &str) -> Result<i64, Flaw> {
    let text = text.trim();
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !is_digits(digits) {
        return Err(Flaw::NotANumber);
    }
    let size = i64::from(digits.parse().unwrap_or(u32::MAX));
    Ok(if text.starts_with('-') { -size } else { size })
}

/// Grouped digits with an optional fraction, times 10^`shift`.
fn decimal(text: &str, shift: i64) -> Result<u64, Flaw> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let whole = ungroup(if whole.is_empty() && !fraction.is_empty() {
        "0"
    } else {
        whole
    })?;
    if fraction
        .split('.')
        .all(|group| group.len() == 3 && is_digits(group))
    {
        // Much of Europe writes a thousand as 1.000.
        let could_be_grouped = whole.len() <= 3 && !whole.starts_with('0');
        if shift == 0 && could_be_grouped {
            return Err(Flaw::Ambiguous);
        }
    }
    if !fraction.is_empty() && !is_digits(fraction) {
        return Err(Flaw::NotANumber);
    }
    let digits = whole + fraction;
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = shift + (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    if zeros < 0 {
        return Err(Flaw::Fractional);
    }
    let scale = u32::try_from(zeros)
        .ok()
        .and_then(|zeros| 10u64.checked_pow(zeros));
    let value = significant.parse::<u64>().ok().zip(scale);
    value
        .and_then(|(value, scale)| value.checked_mul(scale))
        .ok_or(Flaw::TooLarge)
}

/// Strips the separators from digits that are grouped in threes.
fn ungroup(text: &str) -> Result<String, Flaw> {
    let digits = text.replace(GROUP_SEPARATORS, "");
    if !is_digits(&digits) {
        return Err(Flaw::NotANumber);
    }
    let Some(separator) = text.chars().find(|c| GROUP_SEPARATORS.contains(c)) else {
        return Ok(digits);
    };
    let mut groups = text.split(separator);
    let leads = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    if groups.next().is_some_and(leads) && groups.all(|group| group.len() == 3 && is_digits(group))
    {
        Ok(digits)
    } else {
        Err(Flaw::BadGrouping)
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
