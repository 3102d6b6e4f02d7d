//! Dividing lines of numbers into cases by a pattern, as the lines arrive.
//!
//! Numbers are read as a contest program would read them. But the line breaks are used to catch a
//! wrong count, which would otherwise shift every later case.

use std::ops::Range;

use crate::stones::{
    StonesError,
    layout::Plan,
    pattern::Word,
    text::{Line, Lines},
};

/// The next thing in a text. [`Divider::fields`] has its numbers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    /// A case, and the line on which it begins.
    Case(usize),
    /// The rules for the cases that follow.
    Heading,
    End,
}

/// Why there is no next item yet.
pub(super) enum Halt {
    NeedsLine,
    /// What has been read is in order only if no line follows.
    NeedsEnd,
    Refused(StonesError),
}

#[derive(Clone, Copy, Debug)]
enum Expecting {
    /// The start of the text, or of one of its blocks.
    Start,
    /// The number of a block's positions, after its heading.
    CaseCount {
        heading_line: usize,
    },
    /// The cases that were counted on `line`.
    Counted {
        expected: u64,
        found: usize,
        line: usize,
    },
    /// Cases, for as long as the text lasts.
    Uncounted,
    Nothing,
}

/// The first number that has not been used, and the first line that has not been used up.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    at: usize,
    line: usize,
}

impl Place {
    /// Moves past `count` numbers, which have been read.
    fn skip(&mut self, count: usize, read: &Lines) {
        if count > 0 {
            self.at += count;
            let last = read.line_of(self.at - 1);
            self.line = last + usize::from(read.lines[last].span.end == self.at);
        }
    }

    /// How many numbers are left on its line.
    fn rest(self, read: &Lines) -> usize {
        (read.lines.get(self.line)).map_or(0, |line| line.span.end - self.at)
    }
}

#[derive(Debug)]
pub(super) struct Divider {
    plan: Plan,
    expecting: Expecting,
    place: Place,
    /// What each word of the latest item has read.
    pub(super) fields: Vec<(Word, Line)>,
    /// The first list that ran on to a further line takes the blame for whatever goes wrong later.
    pub(super) suspect: Option<StonesError>,
    /// Whether a 0 has ended the input.
    pub(super) met_zero: bool,
}

impl Divider {
    pub(super) fn new(plan: Plan) -> Divider {
        Divider {
            plan,
            expecting: Expecting::Start,
            place: Place::default(),
            fields: Vec::new(),
            suspect: None,
            met_zero: false,
        }
    }

    /// Drops the lines that have been used up, so that a long text takes no more room than a case.
    pub(super) fn release(&mut self, read: &mut Lines) {
        self.place.at -= read.drop_first(self.place.line);
        self.place.line = 0;
    }

    pub(super) fn next(&mut self, read: &Lines) -> Result<Item, Halt> {
        if read.count == 0 && read.ended {
            return Err(Halt::Refused(StonesError::EmptyPaste));
        }
        let (pattern, heading) = (self.plan.pattern, self.plan.heading);
        let has_blocks = !heading.is_empty();
        loop {
            let Some(&Line { number, .. }) = read.lines.get(self.place.line) else {
                return self.at_end(read);
            };
            let is_zero = pattern.ends_at_zero() && read.numbers.get(self.place.at) == Some(&0);
            self.expecting = match self.expecting {
                Expecting::Start if has_blocks && is_zero => self.zero(read, heading),
                Expecting::Start if has_blocks => {
                    self.read_words(read, heading)?;
                    self.expecting = Expecting::CaseCount {
                        heading_line: number,
                    };
                    return Ok(Item::Heading);
                }
                Expecting::Start if pattern.counts_cases() => {
                    self.case_count(read, StonesError::NoCaseCount)?
                }
                Expecting::Start => Expecting::Uncounted,
                Expecting::CaseCount { .. } => {
                    self.case_count(read, StonesError::NoPositionCount)?
                }
                Expecting::Counted { .. } | Expecting::Uncounted if is_zero && !has_blocks => {
                    self.zero(read, pattern.case())
                }
                Expecting::Counted {
                    expected, found, ..
                } if found as u64 == expected => match has_blocks {
                    true => Expecting::Start,
                    false => return Err(self.blame(StonesError::ExtraCases { expected }, number)),
                },
                Expecting::Counted { .. } | Expecting::Uncounted => {
                    self.read_words(read, pattern.case())?;
                    match &mut self.expecting {
                        Expecting::Counted { found, .. } => *found += 1,
                        expecting if self.plan.is_single => *expecting = Expecting::Nothing,
                        _ => {}
                    }
                    return Ok(Item::Case(number));
                }
                Expecting::Nothing => return Err(self.blame(StonesError::ExtraText, number)),
            };
        }
    }

    /// What to make of having used every line so far.
    fn at_end(&self, read: &Lines) -> Result<Item, Halt> {
        match self.expecting {
            _ if !read.ended => Err(Halt::NeedsLine),
            Expecting::Counted {
                expected,
                found,
                line,
            } if (found as u64) < expected => {
                Err(self.blame(StonesError::MissingCases { expected, found }, line))
            }
            Expecting::CaseCount { heading_line } => {
                Err(self.blame(StonesError::NoPositionCount, heading_line))
            }
            _ => Ok(Item::End),
        }
    }

    fn blame(&self, error: StonesError, line: usize) -> Halt {
        Halt::Refused(self.suspect.clone().unwrap_or_else(|| error.on_line(line)))
    }

    /// Refuses the text if it has more than `lines` lines, and waits until that is known.
    fn within(
        &self,
        lines: usize,
        read: &Lines,
        error: StonesError,
        line: usize,
    ) -> Result<(), Halt> {
        match read.count > lines {
            true => Err(self.blame(error, line)),
            false if read.ended => Ok(()),
            false => Err(Halt::NeedsEnd),
        }
    }

    /// Reads the 0 that ends the input, with the other numbers of its case, as in `0 0`.
    fn zero(&mut self, read: &Lines, words: &[Word]) -> Expecting {
        let width = words.iter().filter(|word| !word.is_list()).count();
        let rest = self.place.rest(read);
        self.place.skip(width.min(rest).max(1), read);
        self.met_zero = true;
        Expecting::Nothing
    }

    /// Reads the number of cases, which stands alone unless the whole text is one line.
    fn case_count(&mut self, read: &Lines, not_alone: StonesError) -> Result<Expecting, Halt> {
        let Line { number, ref span } = read.lines[self.place.line];
        match span.len() {
            0 => return Err(self.blame(not_alone, number)),
            1 => {}
            _ => self.within(1, read, not_alone, number)?,
        }
        let expected = read.numbers[self.place.at];
        self.place.skip(1, read);
        Ok(Expecting::Counted {
            expected,
            found: 0,
            line: number,
        })
    }

    /// Reads `words` into `fields`. If it halts, it will begin them again.
    fn read_words(&mut self, read: &Lines, words: &[Word]) -> Result<(), Halt> {
        let mut place = self.place;
        let start = read.lines[place.line].number;
        let (mut count, mut miscount) = (None, None);
        self.fields.clear();
        for &word in words {
            let from = place;
            match (word.is_list(), count) {
                (true, Some((at, line))) => {
                    miscount = Some((self.list(read, &mut place, word, at, line)?, line));
                    count = None;
                }
                (true, None) if place.line < read.lines.len() => {
                    (place.at, place.line) = (place.at + place.rest(read), place.line + 1);
                }
                (false, _) if place.at < read.numbers.len() => place.skip(1, read),
                _ if read.ended => return Err(self.blame(self.misfit(read, words), start)),
                _ => return Err(Halt::NeedsLine),
            }
            let number = read.lines.get(from.line).map_or(start, |line| line.number);
            let span = from.at..place.at;
            match word {
                Word::Count => count = Some((from.at, number)),
                Word::Ground | Word::Pile | Word::Piles | Word::Max | Word::Amounts => {
                    self.fields.push((word, Line { number, span }));
                }
                Word::Cases | Word::UntilZero => unreachable!("{word} is no part of a case"),
            }
        }
        let ends_mid_line = (read.lines.get(place.line)).is_some_and(|l| l.span.start < place.at);
        if ends_mid_line {
            // With all the cases on one line, there are no breaks to go by.
            let Plan {
                pattern, heading, ..
            } = self.plan;
            let lines = usize::from(!self.plan.is_single)
                + usize::from(pattern.counts_cases() && heading.is_empty());
            let (error, line) = miscount.unwrap_or_else(|| (self.misfit(read, words), start));
            self.within(lines, read, error, line)?;
        }
        // Without a count, only its shape shows that a case lacks a number.
        if !words.iter().any(|word| word.is_list()) {
            let height = read.line_of(place.at - 1) + 1 - self.place.line;
            if *self.plan.height.get_or_insert(height) != height {
                return Err(self.blame(self.misfit(read, words), start));
            }
        }
        self.place = place;
        Ok(())
    }

    /// The fault of a case, when it is no count's.
    fn misfit(&self, read: &Lines, words: &[Word]) -> StonesError {
        let (expected, found) = (words.len(), self.place.rest(read));
        match words.iter().any(|word| word.is_list()) || expected == found {
            true => StonesError::CaseMisfit,
            false => StonesError::WrongCaseLength { expected, found },
        }
    }

    /// Moves past the list whose count is number `count_at`, on `line`. Returns the fault that it
    /// would have, should the case not end where a line does.
    fn list(
        &mut self,
        read: &Lines,
        place: &mut Place,
        word: Word,
        count_at: usize,
        line: usize,
    ) -> Result<StonesError, Halt> {
        let is_ground =
            |(word, field): &&(Word, Line)| *word == Word::Ground && field.span.start > count_at;
        let ground = self.fields.iter().filter(is_ground).count();
        let (expected, first) = (read.numbers[count_at], place.line);
        let found = ground + place.rest(read);
        let wrong = match word {
            Word::Amounts => StonesError::WrongAmountCount { expected, found },
            _ => StonesError::WrongPileCount { expected, found },
        };
        let length = match expected.checked_sub(ground as u64) {
            Some(length) if length <= (read.numbers.len() - place.at) as u64 => length as usize,
            Some(_) if !read.ended => return Err(Halt::NeedsLine),
            _ => return Err(self.blame(wrong, line)),
        };
        let last = read.line_of(place.at + length - 1);
        if last > first {
            if is_count(read, last)? {
                return Err(self.blame(wrong, line));
            }
            let is_one_a_line = last + 1 == first + length;
            if !is_one_a_line && self.suspect.is_none() {
                self.suspect = Some(wrong.clone().on_line(line));
            }
        }
        place.skip(length, read);
        Ok(wrong)
    }
}

/// Whether a line holds nothing but the length of the next, which has several numbers.
fn is_count(read: &Lines, index: usize) -> Result<bool, Halt> {
    let Range { start, end } = read.lines[index].span;
    match read.lines.get(index + 1) {
        _ if end - start > 1 => Ok(false),
        Some(next) => Ok(next.span.len() > 1 && read.numbers[start] == next.span.len() as u64),
        None if read.ended => Ok(false),
        None => Err(Halt::NeedsLine),
    }
}
