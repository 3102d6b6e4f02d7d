//! A pasted text as the page reports on it: the answers, how it was read, and what else it fits.

use std::task::Poll;

use serde::Serialize;

use super::{
    Batch, BatchAnswer, Checked,
    cases::{Cases, Next},
};
use crate::{
    job::{Budget, Job, Progress},
    memory,
    stones::{Game, Layout, Player, StonesError, variant::Variant},
};

/// How many answers are given in full.
const LISTED: usize = 100;
/// How many piles or amounts of the first case are quoted.
const QUOTED: usize = 12;
/// The layouts to suggest, strictest last, since they are tried from the end.
const LAYOUTS: [Layout; 5] = [
    Layout::Lines,
    Layout::Single,
    Layout::Contest,
    Layout::Pairs,
    Layout::Sets,
];

/// How the first case of a text was read. Long lists are cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CaseReading"))]
pub struct Reading {
    /// Its first piles.
    pub piles: Vec<u64>,
    /// Its limit or its first amounts, in Bash or a subtraction game.
    pub parameter: Vec<u64>,
    /// How many numbers the parameter has.
    pub parameter_length: usize,
}

/// What a [`Paste`] found.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PasteReport {
    /// The first answers, in full.
    pub answers: Vec<BatchAnswer>,
    /// How the first case was read.
    pub first: Option<Reading>,
    /// Why the text was refused, if it was.
    pub refusal: Option<StonesError>,
    /// Another layout that the whole text fits. It is only named, and never used unasked.
    pub other: Option<Layout>,
}

/// Checks a pasted text in the layout that was chosen, then tries it in the others.
#[derive(Debug)]
pub struct Paste {
    game: Game,
    batch: Batch,
    /// The layouts that are yet to be tried.
    untried: Vec<Layout>,
    /// Once the answers are in, the layout being tried and how many of its cases have been read.
    trial: Option<(Layout, usize)>,
    is_done: bool,
    wins: Vec<u8>,
    report: PasteReport,
}

impl Paste {
    /// Starts on `text`. `game` is as for [`Batch::new`].
    pub fn new(game: Game, text: String, layout: Layout) -> Result<Paste, StonesError> {
        let kind = game.kind();
        layout.check(kind)?;
        let is_rival = |other: &Layout| *other != layout && other.check(kind).is_ok();
        Ok(Paste {
            batch: Batch::over(Cases::of(text, game.clone(), layout)),
            game,
            untried: LAYOUTS.into_iter().filter(is_rival).collect(),
            trial: None,
            is_done: false,
            wins: Vec::new(),
            report: PasteReport::default(),
        })
    }

    /// For each position, 1 if the first player wins.
    pub fn wins(&self) -> &[u8] {
        &self.wins
    }

    /// What has been found so far.
    pub fn report(&self) -> &PasteReport {
        &self.report
    }

    fn check(&mut self, budget: &mut Budget) -> Result<(), StonesError> {
        memory::reserve(&mut self.wins, 1)?;
        memory::reserve(&mut self.report.answers, 1)?;
        match self.batch.spend(budget) {
            Poll::Pending => {}
            Poll::Ready(Ok(Checked::Answer(answer))) => self.record(answer),
            Poll::Ready(Err(error @ StonesError::OutOfMemory { .. })) => return Err(error),
            Poll::Ready(ending) => {
                self.report.refusal = ending.err();
                self.try_next();
            }
        }
        Ok(())
    }

    fn record(&mut self, answer: BatchAnswer) {
        self.wins.push((answer.winner == Player::First).into());
        if self.wins.len() == 1 {
            let parameter = match &self.batch.cases.game().variant {
                Variant::Bash { max } => std::slice::from_ref(max),
                Variant::Subtraction(amounts) => amounts.as_slice(),
                Variant::Nim
                | Variant::OrderedNim
                | Variant::Wythoff
                | Variant::Fibonacci { .. }
                | Variant::Staircase
                | Variant::Octal(_) => &[],
            };
            let quote = |numbers: &[u64]| numbers[..numbers.len().min(QUOTED)].to_vec();
            self.report.first = Some(Reading {
                piles: quote(self.batch.piles()),
                parameter: quote(parameter),
                parameter_length: parameter.len(),
            });
        }
        match self.wins.len() {
            ..=LISTED => self.report.answers.push(answer),
            _ => self.batch.skip_moves(),
        }
    }

    fn try_next(&mut self) {
        let text = self.batch.cases.take_text();
        self.trial = self.untried.pop().map(|layout| (layout, 0));
        match self.trial {
            Some((layout, _)) => self.batch.cases = Cases::of(text, self.game.clone(), layout),
            None => self.is_done = true,
        }
    }

    /// Reads one more case in the layout on trial, which has given `found` so far.
    fn try_case(
        &mut self,
        layout: Layout,
        found: usize,
        budget: &mut Budget,
    ) -> Result<(), StonesError> {
        match self.batch.cases.next(budget) {
            Poll::Pending => {}
            Poll::Ready(Ok(Next::Case(case))) => {
                // Any lines of numbers fit `lines`, so it is named only for a text that was refused
                // and does not begin with a lone count.
                let is_plausible = layout != Layout::Lines
                    || (self.report.refusal.is_some() && (found > 0 || case.span.len() > 1));
                let counted = self.game.theory().check_pile_count(case.span.len());
                if is_plausible && counted.is_ok() {
                    self.trial = Some((layout, found + 1));
                } else {
                    self.try_next();
                }
                budget.spend(32);
            }
            Poll::Ready(Ok(Next::End)) if found > 0 => {
                (self.report.other, self.is_done) = (Some(layout), true);
            }
            Poll::Ready(Err(error @ StonesError::OutOfMemory { .. })) => return Err(error),
            Poll::Ready(_) => self.try_next(),
        }
        Ok(())
    }
}

impl Job for Paste {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        while !self.is_done && !budget.is_spent() {
            match self.trial {
                None => self.check(budget)?,
                Some((layout, found)) => self.try_case(layout, found, budget)?,
            }
        }
        Ok(match (self.is_done, self.trial) {
            (true, _) => Progress::Done,
            (false, None) => Progress::Running(self.batch.progress()),
            (false, Some(_)) => Progress::Running(1.0),
        })
    }
}
