//! Reading pasted text into lines of numbers.

use std::{ops::Range, task::Poll};

use super::{Layout, StonesError};
use crate::job::Budget;
use crate::{
    MAX_NUMBER, NumberError,
    number::{excerpt, plain_char},
    parse_number,
};

/// The most numbers, and the most lines, in one paste.
const MAX_NUMBERS: usize = 3_000_000;

/// Reads one list of numbers from 0 to [`MAX_NUMBER`], such as a position's piles.
///
/// Numbers are spelled as for [`parse_number`], but without groups, since spaces and commas of any
/// width, `、`, semicolons and line ends all separate them. Brackets may surround the list. Text
/// that could be one number in groups of three is refused.
///
/// ```
/// use number_bomb::stones::parse_list;
///
/// for text in ["3 5 1000", "[3,5,1e3]", "３、５、１０００"] {
///     assert_eq!(parse_list(text), Ok(vec![3, 5, 1000]));
/// }
/// assert!(parse_list("1,000,000").is_err());
/// ```
pub fn parse_list(text: &str) -> Result<Vec<u64>, StonesError> {
    let mut reader = Reader::new(text.replace(ends_line, " "), Layout::Lines);
    match reader.advance(&mut Budget::new(u64::MAX)) {
        Poll::Ready(Err(StonesError::OnLine { cause, .. })) => Err(*cause),
        _ => Ok(reader.numbers),
    }
}

/// A line that is not blank.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Its place in the text, counting from 1 and counting blank lines.
    pub(super) number: usize,
    /// Its part of [`Reader::numbers`].
    pub(super) span: Range<usize>,
}

/// The part that a character plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    /// Part of a number, or of a stray word.
    Word,
    /// Separates numbers, but is also used to group the digits of one.
    Joint,
    Space,
    /// A byte-order mark or the like.
    Invisible,
    Open,
    Close,
    LineEnd,
}

fn ends_line(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn class(c: char) -> Class {
    match c {
        '0'..='9' => Class::Word,
        // Typesetters group digits with thin and no-break spaces.
        '\u{a0}' | '\u{2009}' | '\u{202f}' => Class::Joint,
        _ if ends_line(c) => Class::LineEnd,
        _ => match plain_char(c) {
            Some(',') => Class::Joint,
            Some(' ' | '、' | '､' | ';' | '"') => Class::Space,
            Some('(' | '[' | '{' | '【') => Class::Open,
            Some(')' | ']' | '}' | '】') => Class::Close,
            Some(_) => Class::Word,
            None => Class::Invisible,
        },
    }
}

/// Where a line stands with its one pair of brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Brackets {
    Unused,
    Open,
    Closed,
}

/// Turns text into numbers, a bounded piece at a time.
#[derive(Debug)]
pub(super) struct Reader {
    text: String,
    layout: Layout,
    /// How many bytes have been read.
    at: usize,
    line: Line,
    brackets: Brackets,
    /// The class of the latest character.
    previous: Class,
    /// Where the latest number on this line is written.
    word: Option<Range<usize>>,
    pub(super) numbers: Vec<u64>,
    pub(super) lines: Vec<Line>,
}

impl Reader {
    pub(super) fn new(mut text: String, layout: Layout) -> Reader {
        text.push('\n');
        Reader {
            text,
            layout,
            at: 0,
            line: Line {
                number: 1,
                span: 0..0,
            },
            brackets: Brackets::Unused,
            previous: Class::LineEnd,
            word: None,
            numbers: Vec::new(),
            lines: Vec::new(),
        }
    }

    pub(super) fn progress(&self) -> f64 {
        self.at as f64 / self.text.len() as f64
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Poll<Result<(), StonesError>> {
        while let Some(c) = self.text[self.at..].chars().next() {
            if budget.is_spent() {
                return Poll::Pending;
            }
            let end = self
                .read(c)
                .map_err(|error| error.on_line(self.line.number))?;
            budget.spend(16 + 4 * (end - self.at));
            self.at = end;
        }
        Poll::Ready(Ok(()))
    }

    /// Reads the word or the mark that begins with `c`, and returns where it ends.
    fn read(&mut self, c: char) -> Result<usize, StonesError> {
        if self.numbers.len().max(self.lines.len()) > MAX_NUMBERS {
            return Err(StonesError::TooManyNumbers { max: MAX_NUMBERS });
        }
        let mut end = self.at + c.len_utf8();
        // In the contest layout, a count may stand before the brackets.
        let may_open = self.word.is_none() || self.layout == Layout::Contest;
        let class = class(c);
        match (class, self.brackets) {
            (Class::Invisible, _) => return Ok(end),
            (Class::Joint | Class::Space, _) => {}
            (Class::Word, Brackets::Unused | Brackets::Open) => end = self.read_number()?,
            (Class::Open, Brackets::Unused) if may_open => self.brackets = Brackets::Open,
            (Class::Close, Brackets::Open) => self.brackets = Brackets::Closed,
            (Class::LineEnd, Brackets::Unused | Brackets::Closed) => {
                end += usize::from(self.text[self.at..].starts_with("\r\n"));
                self.end_line();
            }
            _ => return Err(StonesError::BadBrackets),
        }
        self.previous = class;
        Ok(end)
    }

    fn end_line(&mut self) {
        let count = self.numbers.len();
        self.line.span.end = count;
        // Empty brackets are a position with no piles, which a count of 0 has said already.
        let is_empty_list = self.brackets == Brackets::Closed && self.layout == Layout::Lines;
        if self.word.is_some() || is_empty_list {
            self.lines.push(self.line.clone());
        }
        self.line.number += 1;
        self.line.span = count..count;
        (self.brackets, self.word) = (Brackets::Unused, None);
    }

    fn read_number(&mut self) -> Result<usize, StonesError> {
        let rest = &self.text[self.at..];
        let ends_word = |c| !matches!(class(c), Class::Word | Class::Invisible);
        let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        // Text copied from a blog or a chat may bring its Markdown fences along.
        if self.previous == Class::LineEnd && word.starts_with("```") {
            return Ok(self.at + word.len());
        }
        if let Some(text) = self.grouped(rest).or_else(|| self.padded(word)) {
            let text = excerpt(text);
            return Err(StonesError::AmbiguousList { text });
        }
        // "1." numbers a list's items, and is no pile.
        if word.ends_with(['.', '．']) {
            let text = excerpt(word);
            return Err(NumberError::NotANumber { text }.into());
        }
        self.numbers.push(parse_number(word, 0..=MAX_NUMBER)?);
        let end = self.at + word.len();
        self.word = Some(self.at..end);
        Ok(end)
    }

    /// The start of `rest`, if it reads as one number as well as several, like `12,345`.
    fn grouped<'a>(&self, rest: &'a str) -> Option<&'a str> {
        const LONGEST: usize = "1,000,000,000,000,000,000,".len();
        // A contest's counts tell the two readings apart.
        let continues = self.previous == Class::Joint && self.gap().is_some();
        if continues || self.layout == Layout::Contest {
            return None;
        }
        let is_joint = |c| class(c) == Class::Joint;
        let (end, closer) = rest
            .char_indices()
            .take(LONGEST + 1)
            .find(|&(_, c)| !matches!(class(c), Class::Word | Class::Joint | Class::Invisible))?;
        let run = rest[..end].trim_end_matches(is_joint);
        // Nobody writes one grouped number as a list, but programs print lists just so.
        let is_list = self.previous == Class::Open && class(closer) == Class::Close;
        let has_groups = run.split(is_joint).nth(1)?.len() >= 3;
        (has_groups && !is_list && parse_number(run, 0..=MAX_NUMBER).is_ok()).then_some(run)
    }

    /// `word` and the number before it, if its leading zero shows it to be a group, like `1 000`.
    fn padded(&self, word: &str) -> Option<&str> {
        const ZEROS: [char; 2] = ['0', '０'];
        if !word.starts_with(ZEROS) || word.chars().count() != 3 || word.contains(['.', 'e']) {
            return None;
        }
        let from = self.word.as_ref()?.start;
        let leads = !self.text[from..].starts_with(ZEROS) && self.numbers.last()? < &1000;
        (leads && !matches!(self.gap()?, '\t' | '、' | ';'))
            .then(|| &self.text[from..self.at + word.len()])
    }

    /// What stands between the latest number and here, if it is a single character.
    fn gap(&self) -> Option<char> {
        let mut gap = self.text[self.word.as_ref()?.end..self.at].chars();
        gap.next().filter(|_| gap.next().is_none())
    }
}
