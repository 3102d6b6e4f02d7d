//! The lines that have been read and are still needed.

use std::{mem, ops::Range};

use crate::memory::{self, OutOfMemory};

/// A line that is not blank.
#[derive(Clone, Debug)]
pub(in crate::stones) struct Line {
    /// Its place in the text, counting from 1 and counting blank lines.
    pub(in crate::stones) number: usize,
    /// Its part of [`Lines::numbers`].
    pub(in crate::stones) span: Range<usize>,
}

#[derive(Debug, Default)]
pub(in crate::stones) struct Lines {
    pub(in crate::stones) numbers: Vec<u64>,
    pub(in crate::stones) lines: Vec<Line>,
    /// How many lines there have been, dropped or not.
    pub(in crate::stones) count: usize,
    /// How many numbers have been dropped.
    pub(in crate::stones) dropped: usize,
    /// Whether the input has ended.
    pub(in crate::stones) ended: bool,
}

impl Lines {
    /// Adds a line, moving its numbers out of `numbers`. A failure changes nothing.
    pub(in crate::stones) fn add(
        &mut self,
        number: usize,
        numbers: &mut Vec<u64>,
    ) -> Result<(), OutOfMemory> {
        let span = self.numbers.len()..self.numbers.len() + numbers.len();
        memory::reserve(&mut self.lines, 1)?;
        if self.numbers.is_empty() {
            mem::swap(&mut self.numbers, numbers);
        } else {
            memory::reserve(&mut self.numbers, numbers.len())?;
            self.numbers.append(numbers);
        }
        self.lines.push(Line { number, span });
        self.count = self.count.saturating_add(1);
        Ok(())
    }

    /// Drops the first `count` lines, and returns how many numbers went with them.
    pub(in crate::stones) fn drop_first(&mut self, count: usize) -> usize {
        let Some(last) = self.lines[..count].last() else {
            return 0;
        };
        let gone = last.span.end;
        self.numbers.drain(..gone);
        self.lines.drain(..count);
        for Line { span, .. } in &mut self.lines {
            *span = span.start - gone..span.end - gone;
        }
        self.dropped = self.dropped.saturating_add(gone);
        gone
    }

    /// Which of `lines` holds `numbers[index]`, or the number of lines if none does.
    pub(in crate::stones) fn line_of(&self, index: usize) -> usize {
        self.lines.partition_point(|line| line.span.end <= index)
    }
}
