//! Dividing lines of numbers into positions.

use super::{StonesError, paste::Line};
use crate::rules::choices;

/// How a paste is divided into positions. It is never guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// One position a line.
    Lines,
    /// The number of cases, then for each a count of piles and the piles.
    Contest,
}

choices!(Layout { Lines => "lines", Contest => "contest" });

impl Layout {
    /// Each position, as the line on which it begins and the span of its piles in `numbers`.
    pub(super) fn divide(
        self,
        numbers: &[u64],
        lines: Vec<Line>,
    ) -> Result<Vec<Line>, StonesError> {
        match self {
            _ if lines.is_empty() => Err(StonesError::EmptyPaste),
            Layout::Lines => Ok(lines),
            Layout::Contest => contest(numbers, &lines),
        }
    }
}

/// Reads the numbers as a contest program would, but uses the line breaks to catch a wrong count,
/// which would otherwise shift every later case.
fn contest(numbers: &[u64], lines: &[Line]) -> Result<Vec<Line>, StonesError> {
    let (head, expected) = (&lines[0], numbers[0]);
    if head.span.len() > 1 && lines.len() > 1 {
        return Err(StonesError::NoCaseCount.on_line(head.number));
    }
    // With all the cases on one line, there are no breaks to go by.
    let has_breaks = lines.len() > 2;
    let line_of = |index: usize| lines.partition_point(|line| line.span.end <= index);

    let mut cases = Vec::new();
    // The first case that ran on to a further line takes the blame for whatever goes wrong later.
    let mut suspect = None;
    let mut at = 1;
    while (cases.len() as u64) < expected {
        let Some(&count) = numbers.get(at) else {
            let found = cases.len();
            let missing = StonesError::MissingCases { expected, found };
            return Err(suspect.unwrap_or(missing.on_line(head.number)));
        };
        let (number, start) = (lines[line_of(at)].number, at + 1);
        let first = line_of(start);
        let wrong_count = || {
            let found = lines.get(first).map_or(0, |line| line.span.end - start);
            let expected = count;
            StonesError::WrongPileCount { expected, found }.on_line(number)
        };
        if count > (numbers.len() - start) as u64 {
            return Err(suspect.unwrap_or_else(wrong_count));
        }
        at = start + count as usize;
        let last = line_of(at - 1);
        let runs_on = last > first;
        let ends_mid_line = has_breaks && lines[last].span.end != at;
        if ends_mid_line || (runs_on && is_count(numbers, lines, last)) {
            return Err(suspect.unwrap_or_else(wrong_count));
        }
        let is_one_a_line = last + 1 == first + count as usize;
        if runs_on && !is_one_a_line && suspect.is_none() {
            suspect = Some(wrong_count());
        }
        let span = start..at;
        cases.push(Line { number, span });
    }
    match lines.get(line_of(at)) {
        Some(extra) => {
            Err(suspect.unwrap_or(StonesError::ExtraCases { expected }.on_line(extra.number)))
        }
        None => Ok(cases),
    }
}

/// Whether a line holds nothing but the length of the next, which has several numbers.
fn is_count(numbers: &[u64], lines: &[Line], index: usize) -> bool {
    let span = &lines[index].span;
    let next = lines.get(index + 1).map_or(0, |next| next.span.len());
    span.len() == 1 && next > 1 && numbers[span.start] == next as u64
}
