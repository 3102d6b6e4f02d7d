//! Reading pasted text into lines of numbers.

use std::{ops::Range, task::Poll};

use super::{gap::Gap, lines::Lines};
use crate::{
    MAX_NUMBER, NumberError,
    job::Budget,
    memory,
    number::{excerpt, plain_char},
    parse_number,
    stones::StonesError,
};

/// The most numbers, and the most lines, in one paste, and the most numbers in a streamed case.
const MAX_NUMBERS: usize = 3_000_000;
/// How many bytes of an unfinished line are left unread, so that every number is seen whole.
const LOOKAHEAD: usize = 1024;

/// Reads one list of numbers from 0 to [`MAX_NUMBER`], such as a position's piles.
///
/// Numbers are spelled as for [`parse_number`], but without groups, since spaces and commas of any
/// width, `、`, semicolons and line ends all separate them. Brackets may surround the list. Text
/// that could be one number in groups of three is refused. So is a blank cell before a number,
/// which would move that number to another place, and a blank text: no piles are written `[]`.
///
/// ```
/// use number_bomb::stones::parse_list;
///
/// for text in ["3 5 1000", "[3,5,1e3]", "３、５、１０００"] {
///     assert_eq!(parse_list(text), Ok(vec![3, 5, 1000]));
/// }
/// assert!(parse_list("1,000,000").is_err());
/// assert!(parse_list("3,,3").is_err());
/// ```
pub fn parse_list(text: &str) -> Result<Vec<u64>, StonesError> {
    let reader = Reader::new(false).read_all(text)?;
    match reader.read.count {
        0 => Err(StonesError::NoPiles),
        _ => Ok(reader.read.numbers),
    }
}

/// The same for numbers whose places do not matter, so that blanks are passed over.
pub(in crate::stones) fn parse_set(text: &str) -> Result<Vec<u64>, StonesError> {
    let mut reader = Reader::new(false);
    reader.skips_blanks = true;
    Ok(reader.read_all(text)?.read.numbers)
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

/// Turns text into numbers, a line at a time and in bounded pieces.
#[derive(Debug)]
pub(in crate::stones) struct Reader {
    /// Whether lists come with counts, which settle what would otherwise read two ways.
    is_counted: bool,
    /// What a line end stands for: a space, if the whole text is one list.
    line_end: Class,
    /// Whether the limit on numbers covers those that have been dropped.
    pub(in crate::stones) limits_total: bool,
    skips_blanks: bool,
    /// How many bytes have been read.
    pub(in crate::stones) at: usize,
    /// The number of the line that is being read.
    line: usize,
    brackets: Brackets,
    /// The class of the latest character.
    previous: Class,
    separators: Gap,
    /// Where the latest number on this line is written, unless that has been forgotten.
    word: Option<Range<usize>>,
    /// The numbers on this line.
    numbers: Vec<u64>,
    pub(in crate::stones) read: Lines,
}

impl Reader {
    pub(in crate::stones) fn new(is_counted: bool) -> Reader {
        Reader {
            is_counted,
            line_end: Class::LineEnd,
            limits_total: false,
            skips_blanks: false,
            at: 0,
            line: 1,
            brackets: Brackets::Unused,
            previous: Class::LineEnd,
            separators: Gap::default(),
            word: None,
            numbers: Vec::new(),
            read: Lines::default(),
        }
    }

    /// Reads the whole of `text` as one line.
    fn read_all(mut self, text: &str) -> Result<Reader, StonesError> {
        self.line_end = Class::Space;
        match self.read_line(text, true, &mut Budget::new(u64::MAX)) {
            Poll::Ready(Err(StonesError::OnLine { cause, .. })) => Err(*cause),
            Poll::Ready(Err(error)) => Err(error),
            _ => Ok(self),
        }
    }

    /// Cuts from `text` what has been read, but for a number that may yet prove to have groups.
    pub(in crate::stones) fn forget(&mut self, text: &mut String) {
        let word = self
            .word
            .take()
            .filter(|word| self.at - word.end <= char::MAX_LEN_UTF8);
        let cut = word.as_ref().map_or(self.at, |word| word.start);
        text.drain(..cut);
        self.at -= cut;
        self.word = word.map(|word| 0..word.len());
    }

    /// Reads to the end of a line that is not blank, or of the input if `text` is the last of it.
    /// Returns `false` if it needs more text for that. After a failure for want of memory, it can
    /// be tried again.
    pub(in crate::stones) fn read_line(
        &mut self,
        text: &str,
        is_last: bool,
        budget: &mut Budget,
    ) -> Poll<Result<bool, StonesError>> {
        let count = self.read.count;
        let is_unfinished = !is_last && !text.ends_with('\n');
        while self.read.count == count {
            if is_unfinished && text.len() - self.at < LOOKAHEAD {
                return Poll::Ready(Ok(false));
            }
            let Some(c) = text[self.at..].chars().next() else {
                if is_last {
                    self.end_line().map_err(|error| error.on_line(self.line))?;
                    self.read.ended = true;
                }
                return Poll::Ready(Ok(is_last));
            };
            if budget.is_spent() {
                return Poll::Pending;
            }
            let end = self
                .read_from(text, c, is_unfinished)
                .map_err(|error| error.on_line(self.line))?;
            budget.spend(16 + 4 * (end - self.at));
            self.at = end;
        }
        Poll::Ready(Ok(true))
    }

    fn class(&self, c: char) -> Class {
        match class(c) {
            Class::LineEnd => self.line_end,
            class => class,
        }
    }

    /// Reads the word or the mark that begins with `c`, and returns where it ends.
    fn read_from(
        &mut self,
        text: &str,
        c: char,
        is_unfinished: bool,
    ) -> Result<usize, StonesError> {
        let mut end = self.at + c.len_utf8();
        // A count may stand before the brackets.
        let may_open = self.numbers.is_empty() || self.is_counted;
        let class = self.class(c);
        match (class, self.brackets) {
            (Class::Invisible, _) => return Ok(end),
            (Class::Joint | Class::Space, _) if c.is_ascii() => self.separators.add(c),
            (Class::Joint | Class::Space, _) => self.separators.add(plain_char(c).unwrap_or(c)),
            (Class::Word, Brackets::Unused | Brackets::Open) => {
                end = self.read_number(text, is_unfinished)?;
            }
            (Class::Open, Brackets::Unused) if may_open => self.brackets = Brackets::Open,
            (Class::Close, Brackets::Open) => self.brackets = Brackets::Closed,
            (Class::LineEnd, _) => {
                end += usize::from(text[self.at..].starts_with("\r\n"));
                self.end_line()?;
            }
            _ => return Err(StonesError::BadBrackets),
        }
        self.previous = class;
        Ok(end)
    }

    fn end_line(&mut self) -> Result<(), StonesError> {
        if self.brackets == Brackets::Open {
            return Err(StonesError::BadBrackets);
        }
        // Empty brackets are a position with no piles, which a count of 0 has said already.
        if !self.numbers.is_empty() || (self.brackets == Brackets::Closed && !self.is_counted) {
            self.check_room(0)?;
            self.read.add(self.line, &mut self.numbers)?;
        }
        self.line += 1;
        (self.brackets, self.word) = (Brackets::Unused, None);
        self.separators = Gap::default();
        Ok(())
    }

    fn check_room(&self, more: usize) -> Result<(), StonesError> {
        let (read, pending) = (&self.read, self.numbers.len() + more);
        let held = match self.limits_total {
            true => (read.dropped + read.numbers.len() + pending).max(read.count + 1),
            false => read.numbers.len() + pending,
        };
        match held > MAX_NUMBERS {
            true => Err(StonesError::TooManyNumbers { max: MAX_NUMBERS }),
            false => Ok(()),
        }
    }

    fn read_number(&mut self, text: &str, is_unfinished: bool) -> Result<usize, StonesError> {
        let rest = &text[self.at..];
        let (length, number) = match plain_number(rest.as_bytes()) {
            Some(plain) => plain,
            None => {
                let ends_word = |c| !matches!(class(c), Class::Word | Class::Invisible);
                let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
                if is_unfinished && word.len() == rest.len() {
                    let text = excerpt(word);
                    return Err(NumberError::NotANumber { text }.into());
                }
                // Text copied from a blog or a chat may bring its Markdown fences along.
                if self.previous == Class::LineEnd && word.starts_with("```") {
                    return Ok(self.at + word.len());
                }
                (word.len(), self.parse(text, word)?)
            }
        };
        let follows_blank = match self.numbers.is_empty() {
            true => {
                (self.separators).is_blank_before(rest[length..].chars().next(), self.is_counted)
            }
            false => self.separators.is_blank_between(),
        };
        if follows_blank && !self.skips_blanks {
            return Err(StonesError::BlankCell);
        }
        self.check_room(1)?;
        memory::push(&mut self.numbers, number)?;
        self.separators = Gap::default();
        self.word = Some(self.at..self.at + length);
        Ok(self.at + length)
    }

    fn parse(&self, text: &str, word: &str) -> Result<u64, StonesError> {
        if let Some(text) = self.grouped(text).or_else(|| self.padded(text, word)) {
            let text = excerpt(text);
            return Err(StonesError::AmbiguousList { text });
        }
        // "1." numbers a list's items, and is no pile.
        if word.ends_with(['.', '．']) {
            let text = excerpt(word);
            return Err(NumberError::NotANumber { text }.into());
        }
        Ok(parse_number(word, 0..=MAX_NUMBER)?)
    }

    /// What begins here, if it reads as one number as well as several, like `12,345`.
    fn grouped<'a>(&self, text: &'a str) -> Option<&'a str> {
        const LONGEST: usize = "1,000,000,000,000,000,000,".len();
        // A contest's counts tell the two readings apart.
        let continues = self.previous == Class::Joint && self.gap(text).is_some();
        if continues || self.is_counted {
            return None;
        }
        let rest = &text[self.at..];
        let is_joint = |c| class(c) == Class::Joint;
        let (end, closer) = rest
            .char_indices()
            .chain([(rest.len(), '\n')])
            .take(LONGEST + 1)
            .find(|&(_, c)| !matches!(class(c), Class::Word | Class::Joint | Class::Invisible))?;
        let run = rest[..end].trim_end_matches(is_joint);
        // Nobody writes one grouped number as a list, but programs print lists just so.
        let is_list = self.previous == Class::Open && class(closer) == Class::Close;
        let has_groups = run.split(is_joint).nth(1)?.len() >= 3;
        (has_groups && !is_list && parse_number(run, 0..=MAX_NUMBER).is_ok()).then_some(run)
    }

    /// `word` and the number before it, if its leading zero shows it to be a group, like `1 000`.
    fn padded<'a>(&self, text: &'a str, word: &str) -> Option<&'a str> {
        const ZEROS: [char; 2] = ['0', '０'];
        if !word.starts_with(ZEROS) || word.chars().count() != 3 || word.contains(['.', 'e']) {
            return None;
        }
        let from = self.word.as_ref()?.start;
        let leads = !text[from..].starts_with(ZEROS) && self.numbers.last()? < &1000;
        (leads && !matches!(self.gap(text)?, '\t' | '、' | ';'))
            .then(|| &text[from..self.at + word.len()])
    }

    /// What stands between the latest number and here, if it is a single character.
    fn gap(&self, text: &str) -> Option<char> {
        let mut gap = text[self.word.as_ref()?.end..self.at].chars();
        gap.next().filter(|_| gap.next().is_none())
    }
}

/// The length and value of the number that `text` starts with, if it is bare digits that can be
/// read only one way. Nearly all of a contest's input is.
fn plain_number(text: &[u8]) -> Option<(usize, u64)> {
    let mut number = 0;
    for (length, &byte) in text.iter().enumerate().take(19) {
        match byte {
            b'0'..=b'9' if number > 0 || length == 0 => {
                number = 10 * number + u64::from(byte - b'0');
            }
            b' ' | b'\t' | b'\r' | b'\n' => return Some((length, number)),
            _ => break,
        }
    }
    None
}
