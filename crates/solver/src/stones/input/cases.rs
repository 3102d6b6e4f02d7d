//! The positions of a text, each with its game, one at a time.

use std::task::{Poll, ready};

use super::divide::{Divider, Halt, Item};
use crate::{
    job::Budget,
    memory,
    stones::{
        Amounts, Game, Kind, StonesError,
        layout::Plan,
        pattern::Word,
        text::{Line, Reader},
    },
};

/// As much of the input as has arrived and is still needed.
#[derive(Debug, Default)]
pub(super) struct Source {
    pub(super) text: String,
    /// Whether `text` runs to the end of the input.
    pub(super) is_last: bool,
    /// Whether it was there in full from the start, and so is limited in length.
    pub(super) is_pasted: bool,
}

/// What comes next in a text.
#[derive(Debug)]
pub(super) enum Next {
    /// A position that begins on this line. Its piles and game are those of the [`Cases`].
    Case(usize),
    NeedsText,
    /// The same, but any more text will be refused.
    NeedsEnd,
    End,
}

#[derive(Debug)]
pub(super) struct Cases {
    pub(super) reader: Reader,
    pub(super) divider: Divider,
    /// The game and the piles of the latest position.
    pub(super) game: Game,
    pub(super) piles: Vec<u64>,
    /// An item whose numbers are yet to be copied out, which can fail for want of memory.
    pending: Option<Item>,
}

impl Cases {
    pub(super) fn new(game: Game, plan: Plan, source: &Source) -> Cases {
        let mut reader = Reader::new(plan.pattern.is_counted());
        reader.limits_total = source.is_pasted;
        Cases {
            reader,
            divider: Divider::new(plan),
            game,
            piles: Vec::new(),
            pending: None,
        }
    }

    pub(super) fn next(
        &mut self,
        source: &Source,
        budget: &mut Budget,
    ) -> Poll<Result<Next, StonesError>> {
        loop {
            if let Some(item) = self.pending {
                self.take_fields()?;
                self.pending = None;
                if let Item::Case(line) = item {
                    return Poll::Ready(Ok(Next::Case(line)));
                }
            }
            let need = match self.divider.next(&self.reader.read) {
                Ok(Item::End) => return Poll::Ready(Ok(Next::End)),
                Ok(item) => {
                    self.pending = Some(item);
                    continue;
                }
                Err(Halt::Refused(error)) => return Poll::Ready(Err(error)),
                Err(Halt::NeedsLine) => Next::NeedsText,
                Err(Halt::NeedsEnd) => Next::NeedsEnd,
            };
            self.divider.release(&mut self.reader.read);
            if !ready!(self.reader.read_line(&source.text, source.is_last, budget))? {
                return Poll::Ready(Ok(need));
            }
        }
    }

    fn take_fields(&mut self) -> Result<(), StonesError> {
        self.piles.clear();
        for (word, Line { number, span }) in &self.divider.fields {
            let numbers = &self.reader.read.numbers[span.clone()];
            let game = match word {
                Word::Pile | Word::Piles => {
                    memory::reserve(&mut self.piles, numbers.len())?;
                    self.piles.extend(numbers);
                    continue;
                }
                Word::Max if self.game.kind() == Kind::Bash => Game::bash(numbers[0]),
                Word::Max => Game::fibonacci(Some(numbers[0])),
                Word::Amounts => {
                    Amounts::new(memory::collect(numbers.iter().copied())?).map(Game::subtraction)
                }
                Word::Cases | Word::Count | Word::Ground | Word::UntilZero => continue,
            };
            self.game.variant = game.map_err(|error| error.on_line(*number))?.variant;
        }
        Ok(())
    }
}
