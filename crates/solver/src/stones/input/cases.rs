//! The positions of a text, each with its game, one at a time.

use std::task::{Poll, ready};

use super::divide::{Divider, Halt, Item};
use crate::{
    job::Budget,
    memory,
    stones::{
        Amounts, Game, Kind, Layout, StonesError,
        text::{Line, Reader},
    },
};

/// What comes next in a text.
#[derive(Debug)]
pub(super) enum Next {
    /// A position, whose piles [`Cases::piles`] gives until the next call.
    Case(Line),
    NeedsText,
    End,
}

#[derive(Debug)]
pub(super) struct Cases {
    text: String,
    /// Whether `text` runs to the end of the input.
    is_last: bool,
    reader: Reader,
    divider: Divider,
    /// The game of the latest position.
    game: Game,
    kind: Kind,
    /// Amounts that have been read, and are yet to become the game's.
    amounts: Option<Line>,
}

impl Cases {
    pub(super) fn new(game: Game, layout: Layout) -> Cases {
        Cases {
            text: String::new(),
            is_last: false,
            reader: Reader::new(layout != Layout::Lines),
            divider: Divider::new(layout),
            kind: game.kind(),
            game,
            amounts: None,
        }
    }

    /// Starts on a text that is there in full, and so is limited in length.
    pub(super) fn of(text: String, game: Game, layout: Layout) -> Cases {
        let mut cases = Cases::new(game, layout);
        cases.reader.limit_total();
        (cases.text, cases.is_last) = (text, true);
        cases
    }

    /// Gives up the text, which leaves nothing to read.
    pub(super) fn take_text(&mut self) -> String {
        self.reader.at = 0;
        std::mem::take(&mut self.text)
    }

    /// Adds whole lines.
    pub(super) fn push(&mut self, lines: &str) -> Result<(), StonesError> {
        if self.reader.at == self.text.len() {
            self.text.clear();
            self.reader.at = 0;
        }
        let bytes = lines.len() as u64 + 1;
        let reserved = self.text.try_reserve(lines.len() + 1);
        reserved.map_err(|_| StonesError::OutOfMemory { bytes })?;
        self.text.push_str(lines);
        if !lines.ends_with('\n') {
            self.text.push('\n');
        }
        Ok(())
    }

    pub(super) fn end(&mut self) {
        self.is_last = true;
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn piles(&self, case: &Line) -> &[u64] {
        &self.reader.read.numbers[case.span.clone()]
    }

    /// How much of the text in hand has been read, from 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.reader.at as f64 / self.text.len().max(1) as f64
    }

    pub(super) fn next(&mut self, budget: &mut Budget) -> Poll<Result<Next, StonesError>> {
        loop {
            if let Some(line) = self.amounts.clone() {
                let amounts = memory::collect(self.piles(&line).iter().copied())?;
                self.change_variant(Amounts::new(amounts).map(Game::subtraction), &line)?;
                self.amounts = None;
            }
            let next = match self.divider.next(&self.reader.read) {
                Ok(Item::Position(case)) => Next::Case(case),
                Ok(Item::Pair(mut pair)) => {
                    if let (Kind::Bash, &[_, max]) = (self.kind, self.piles(&pair)) {
                        self.change_variant(Game::bash(max), &pair)?;
                        pair.span.end -= 1;
                    }
                    Next::Case(pair)
                }
                Ok(Item::Amounts(line)) => {
                    self.amounts = Some(line);
                    continue;
                }
                Ok(Item::End) => Next::End,
                Err(Halt::Refused(error)) => return Poll::Ready(Err(error)),
                Err(Halt::NeedsLine) => {
                    self.divider.release(&mut self.reader.read);
                    if ready!(self.reader.read_line(&self.text, self.is_last, budget))? {
                        continue;
                    }
                    Next::NeedsText
                }
            };
            return Poll::Ready(Ok(next));
        }
    }

    fn change_variant(
        &mut self,
        game: Result<Game, StonesError>,
        source: &Line,
    ) -> Result<(), StonesError> {
        self.game.variant = game.map_err(|error| error.on_line(source.number))?.variant;
        Ok(())
    }
}

impl Layout {
    /// Refuses a game whose positions cannot be written in this layout.
    pub fn check(self, game: Kind) -> Result<(), StonesError> {
        let holds = match self {
            Layout::Lines | Layout::Contest | Layout::Single => true,
            Layout::Pairs => matches!(game, Kind::Bash | Kind::Wythoff),
            Layout::Sets => game == Kind::Subtraction,
        };
        match holds {
            true => Ok(()),
            false => Err(StonesError::LayoutNotForGame { layout: self, game }),
        }
    }

    /// A game of this kind to start a [`Batch`](super::Batch) with, if a text in this layout
    /// states the game's limit or amounts itself.
    pub fn stand_in(self, kind: Kind) -> Option<Game> {
        match (self, kind) {
            (Layout::Pairs, Kind::Bash) => Game::bash(1).ok(),
            (Layout::Sets, Kind::Subtraction) => Amounts::new(vec![1]).ok().map(Game::subtraction),
            _ => None,
        }
    }
}
