//! The words that describe a contest's input.

use std::{fmt, str::FromStr};

use super::StonesError;
use crate::{number::excerpt, rules::choices};

/// The most words in a pattern. A fixed number lets a pattern be `Copy`.
const MAX_WORDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Word {
    Cases,
    Count,
    Piles,
    Amounts,
    Pile,
    Max,
    Ground,
    UntilZero,
}

choices!(Word, fn name {
    Cases => "cases",
    Count => "count",
    Piles => "piles",
    Amounts => "amounts",
    Pile => "pile",
    Max => "max",
    Ground => "ground",
    UntilZero => "until-0",
});

impl Word {
    pub(super) fn is_list(self) -> bool {
        matches!(self, Word::Piles | Word::Amounts)
    }
}

/// The words of one case, in order. Without `cases`, the cases run to the end of the text.
///
/// | Word               | Reads                                                      |
/// | ------------------ | ---------------------------------------------------------- |
/// | `cases`            | First only: the number of cases                            |
/// | `count`            | How many numbers the next list has                         |
/// | `piles`, `amounts` | That list. With no count, it is the rest of the line.      |
/// | `pile`, `max`      | One pile; the limit on a move                              |
/// | `ground`           | Before `piles`: a number that is in the count, and no pile |
/// | `until-0`          | Last only: a case that starts with 0 ends the input        |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// Only the first `length` are in use.
    words: [Word; MAX_WORDS],
    length: usize,
}

impl Pattern {
    pub(super) fn words(&self) -> &[Word] {
        &self.words[..self.length]
    }

    pub(super) fn counts_cases(&self) -> bool {
        self.words().starts_with(&[Word::Cases])
    }

    pub(super) fn ends_at_zero(&self) -> bool {
        self.words().ends_with(&[Word::UntilZero])
    }

    /// The words that are read again for each case.
    pub(super) fn case(&self) -> &[Word] {
        let end = self.length - usize::from(self.ends_at_zero());
        &self.words[self.counts_cases().into()..end]
    }

    /// Whether the text's own counts say how many numbers it has.
    pub(super) fn is_counted(&self) -> bool {
        let count = |is: fn(&Word) -> bool| self.words().iter().copied().filter(is).count();
        let counts = count(|&word| word == Word::Count);
        counts == count(|word| word.is_list()) && (counts > 0 || self.counts_cases())
    }

    fn check(&self) -> Result<(), StonesError> {
        let words = self.words();
        for (at, &word) in words.iter().enumerate() {
            let (before, after) = (&words[..at], &words[at + 1..]);
            let is_listing = |next: &Word| next.is_list() || *next == Word::Count;
            let next = after.iter().copied().find(is_listing);
            return Err(match word {
                Word::Cases if !before.is_empty() => StonesError::CasesNotFirst,
                Word::UntilZero if !after.is_empty() => StonesError::UntilNotLast,
                Word::Count if !next.is_some_and(Word::is_list) => StonesError::CountWithoutList,
                Word::Ground if next != Some(Word::Piles) => StonesError::GroundWithoutPiles,
                Word::Max | Word::Amounts | Word::Ground if before.contains(&word) => {
                    let text = word.to_string();
                    StonesError::RepeatedWord { text }
                }
                _ => continue,
            });
        }
        match words.contains(&Word::Pile) || words.contains(&Word::Piles) {
            true => Ok(()),
            false => Err(StonesError::PatternWithoutPiles),
        }
    }
}

impl FromStr for Pattern {
    type Err = StonesError;

    /// Takes words in either case, with spaces or commas between.
    fn from_str(text: &str) -> Result<Pattern, StonesError> {
        let (mut words, mut length) = ([Word::Pile; MAX_WORDS], 0);
        let separates = |c: char| c.is_whitespace() || matches!(c, ',' | '，');
        for typed in text.split(separates).filter(|typed| !typed.is_empty()) {
            let too_long = StonesError::PatternTooLong { max: MAX_WORDS };
            let unknown = |_| StonesError::UnknownWord {
                text: excerpt(typed),
            };
            *words.get_mut(length).ok_or(too_long)? = typed.parse().map_err(unknown)?;
            length += 1;
        }
        let pattern = Pattern { words, length };
        pattern.check().map(|()| pattern)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.words().iter().map(|word| word.name()).collect();
        f.pad(&names.join(" "))
    }
}
