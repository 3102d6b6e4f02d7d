//! Dividing lines of numbers into positions, as the lines arrive.
//!
//! Numbers are read as a contest program would read them. But the line breaks are used to catch a
//! wrong count, which would otherwise shift every later case.

use std::ops::Range;

use crate::stones::{
    Layout, StonesError,
    text::{Line, Lines},
};

/// The next thing in a text. A [`Line`] gives the line on which it begins, and its numbers.
#[derive(Debug)]
pub(super) enum Item {
    Position(Line),
    /// Two numbers, whose meaning depends on the game.
    Pair(Line),
    /// The amounts for the positions that follow.
    Amounts(Line),
    End,
}

/// Why there is no next item yet.
pub(super) enum Halt {
    NeedsLine,
    Refused(StonesError),
}

#[derive(Clone, Copy, Debug)]
enum Expecting {
    /// The start of the text, or of one of its blocks.
    Start,
    /// The number of a block's positions, after its amounts.
    CaseCount {
        amounts_line: usize,
    },
    /// The cases that were counted on `line`.
    Cases {
        expected: u64,
        found: usize,
        line: usize,
    },
    Nothing,
}

#[derive(Debug)]
pub(super) struct Divider {
    layout: Layout,
    expecting: Expecting,
    /// The first number that has not been used, and the first line that has not been used up.
    at: usize,
    line: usize,
    /// The first list that ran on to a further line takes the blame for whatever goes wrong later.
    suspect: Option<StonesError>,
}

impl Divider {
    pub(super) fn new(layout: Layout) -> Divider {
        Divider {
            layout,
            expecting: Expecting::Start,
            at: 0,
            line: 0,
            suspect: None,
        }
    }

    /// Drops the lines that have been used up, so that a long text takes no more room than a case.
    pub(super) fn release(&mut self, read: &mut Lines) {
        self.at -= read.drop_first(self.line);
        self.line = 0;
    }

    pub(super) fn next(&mut self, read: &Lines) -> Result<Item, Halt> {
        if read.count == 0 && read.ended {
            return Err(Halt::Refused(StonesError::EmptyPaste));
        }
        loop {
            let Some(line) = read.lines.get(self.line) else {
                return self.at_end(read);
            };
            let (number, first) = (line.number, read.numbers.get(self.at));
            match (self.expecting, self.layout) {
                (Expecting::Start, Layout::Lines) => {
                    (self.at, self.line) = (line.span.end, self.line + 1);
                    return Ok(Item::Position(line.clone()));
                }
                (Expecting::Start, Layout::Single) => {
                    let piles = self.list(read, wrong_pile_count)?;
                    self.expecting = Expecting::Nothing;
                    return Ok(Item::Position(piles));
                }
                (Expecting::Start, Layout::Sets) if first == Some(&0) => {
                    self.use_up_to(self.at + 1, read);
                    self.expecting = Expecting::Nothing;
                }
                (Expecting::Start, Layout::Sets) => {
                    let amounts = self.list(read, wrong_amount_count)?;
                    self.expecting = Expecting::CaseCount {
                        amounts_line: number,
                    };
                    return Ok(Item::Amounts(amounts));
                }
                (Expecting::Start, Layout::Contest | Layout::Pairs) => {
                    self.case_count(read, StonesError::NoCaseCount)?;
                }
                (Expecting::CaseCount { .. }, _) => {
                    self.case_count(read, StonesError::NoPositionCount)?;
                }
                (
                    Expecting::Cases {
                        expected,
                        found,
                        line,
                    },
                    layout,
                ) if (found as u64) < expected => {
                    let item = match layout {
                        Layout::Pairs => Item::Pair(self.pair(read)?),
                        _ => Item::Position(self.list(read, wrong_pile_count)?),
                    };
                    self.expecting = Expecting::Cases {
                        expected,
                        found: found + 1,
                        line,
                    };
                    return Ok(item);
                }
                (Expecting::Cases { .. }, Layout::Sets) => self.expecting = Expecting::Start,
                (Expecting::Cases { expected, .. }, _) => {
                    return Err(self.blame(StonesError::ExtraCases { expected }, number));
                }
                (Expecting::Nothing, _) => return Err(self.blame(StonesError::ExtraText, number)),
            }
        }
    }

    /// What to make of having used every line so far.
    fn at_end(&self, read: &Lines) -> Result<Item, Halt> {
        match self.expecting {
            _ if !read.ended => Err(Halt::NeedsLine),
            Expecting::Cases {
                expected,
                found,
                line,
            } if (found as u64) < expected => {
                Err(self.blame(StonesError::MissingCases { expected, found }, line))
            }
            Expecting::CaseCount { amounts_line } => {
                Err(self.blame(StonesError::NoPositionCount, amounts_line))
            }
            Expecting::Start | Expecting::Cases { .. } | Expecting::Nothing => Ok(Item::End),
        }
    }

    fn blame(&self, error: StonesError, line: usize) -> Halt {
        Halt::Refused(self.suspect.clone().unwrap_or_else(|| error.on_line(line)))
    }

    fn use_up_to(&mut self, end: usize, read: &Lines) {
        (self.at, self.line) = (end, read.line_of(end));
    }

    /// Whether every case must end where a line does. With all of them on one line, there are no
    /// breaks to go by.
    fn has_breaks(&self, read: &Lines) -> Result<bool, Halt> {
        let lines_without_breaks = match self.layout {
            Layout::Lines | Layout::Single => 0,
            Layout::Sets => 1,
            Layout::Contest | Layout::Pairs => 2,
        };
        exceeds(read, lines_without_breaks)
    }

    /// Reads the number of cases, which stands alone unless the whole text is one line.
    fn case_count(&mut self, read: &Lines, not_alone: StonesError) -> Result<(), Halt> {
        let Line { number, span } = &read.lines[self.line];
        if span.len() > 1 && exceeds(read, 1)? {
            return Err(self.blame(not_alone, *number));
        }
        self.expecting = Expecting::Cases {
            expected: read.numbers[self.at],
            found: 0,
            line: *number,
        };
        self.use_up_to(self.at + 1, read);
        Ok(())
    }

    fn pair(&mut self, read: &Lines) -> Result<Line, Halt> {
        let Line { number, span } = read.lines[self.line].clone();
        let found = span.end - self.at;
        if found < 2 || (found > 2 && self.has_breaks(read)?) {
            return Err(self.blame(StonesError::NotAPair { found }, number));
        }
        let span = self.at..self.at + 2;
        self.use_up_to(span.end, read);
        Ok(Line { number, span })
    }

    /// Reads a count and that many numbers.
    fn list(&mut self, read: &Lines, wrong: fn(u64, usize) -> StonesError) -> Result<Line, Halt> {
        let (count, start) = (read.numbers[self.at], self.at + 1);
        let (number, first) = (read.lines[self.line].number, read.line_of(start));
        let found = read
            .lines
            .get(first)
            .map_or(0, |line| line.span.end - start);
        let wrong_count = || wrong(count, found);
        if count > (read.numbers.len() - start) as u64 {
            return Err(match read.ended {
                true => self.blame(wrong_count(), number),
                false => Halt::NeedsLine,
            });
        }
        let span = start..start + count as usize;
        let last = read.line_of(span.end - 1);
        let runs_on = last > first;
        let ends_mid_line = read.lines[last].span.end != span.end && self.has_breaks(read)?;
        if ends_mid_line || (runs_on && is_count(read, last)?) {
            return Err(self.blame(wrong_count(), number));
        }
        let is_one_a_line = last + 1 == first + span.len();
        if runs_on && !is_one_a_line && self.suspect.is_none() {
            self.suspect = Some(wrong_count().on_line(number));
        }
        self.use_up_to(span.end, read);
        Ok(Line { number, span })
    }
}

fn wrong_pile_count(expected: u64, found: usize) -> StonesError {
    StonesError::WrongPileCount { expected, found }
}

fn wrong_amount_count(expected: u64, found: usize) -> StonesError {
    StonesError::WrongAmountCount { expected, found }
}

/// Whether the text has more than `count` lines.
fn exceeds(read: &Lines, count: usize) -> Result<bool, Halt> {
    match read.count > count || read.ended {
        true => Ok(read.count > count),
        false => Err(Halt::NeedsLine),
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
