//! A pasted text as the page reports on it: the answers, how it was read, and what else it fits.

use std::task::Poll;

use serde::Serialize;

use super::{Batch, BatchAnswer, Checked, cases::Source, rivals::Rivals};
use crate::{
    job::{Budget, Job, Progress},
    memory,
    stones::{Game, Layout, Player, StonesError, variant::Variant},
};

/// How many answers are given in full.
const LISTED: usize = 100;
/// How many piles or amounts of the first case are quoted.
const QUOTED: usize = 12;

/// How the first case of a text was read. Long lists are cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CaseReading"))]
pub struct Reading {
    /// Its first piles.
    pub piles: Vec<u64>,
    /// Its limit or its first amounts, in a game that has them.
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
    /// The other usual layouts that the whole text also fits. None is used unasked.
    pub others: Vec<Layout>,
}

/// Checks a pasted text in the layout that was chosen, then tries it in the others.
#[derive(Debug)]
pub struct Paste {
    batch: Batch,
    /// The search that follows the answers. Where no layout was chosen, the batch has made its own.
    rivals: Option<Rivals>,
    is_answered: bool,
    is_done: bool,
    wins: Vec<u8>,
    report: PasteReport,
}

impl Paste {
    /// Starts on `text`. `game` and `layout` are as for [`Batch::new`].
    pub fn new(
        game: Game,
        text: String,
        layout: impl Into<Option<Layout>>,
    ) -> Result<Paste, StonesError> {
        let layout = layout.into();
        let plan = layout.map(|layout| layout.plan(game.kind())).transpose()?;
        let source = Source {
            text,
            is_last: true,
            is_pasted: true,
        };
        Ok(Paste {
            rivals: plan.map(|plan| Rivals::new(game.clone(), plan)),
            batch: Batch::over(source, game, layout)?,
            is_answered: false,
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
                self.is_answered = true;
                if let (Some(rivals), Some(_)) = (&mut self.rivals, &self.report.refusal) {
                    rivals.add_lines();
                }
            }
        }
        Ok(())
    }

    fn record(&mut self, answer: BatchAnswer) {
        self.wins.push((answer.winner == Player::First).into());
        if self.wins.len() == 1 {
            let parameter = match &self.batch.cases.game.variant {
                Variant::Bash { max } | Variant::Fibonacci { max: Some(max) } => {
                    std::slice::from_ref(max)
                }
                Variant::Subtraction(amounts) => amounts.as_slice(),
                Variant::Nim
                | Variant::OrderedNim
                | Variant::Wythoff
                | Variant::Fibonacci { max: None }
                | Variant::Staircase
                | Variant::Octal(_) => &[],
            };
            let quote = |numbers: &[u64]| numbers[..numbers.len().min(QUOTED)].to_vec();
            self.report.first = Some(Reading {
                piles: quote(&self.batch.cases.piles),
                parameter: quote(parameter),
                parameter_length: parameter.len(),
            });
        }
        match self.wins.len() {
            ..=LISTED => self.report.answers.push(answer),
            _ => self.batch.skip_moves(),
        }
    }

    fn suggest(&mut self, budget: &mut Budget) -> Result<(), StonesError> {
        if let Some(rivals) = &mut self.rivals {
            if rivals.search(&self.batch.source, budget)?.is_pending() {
                return Ok(());
            }
            self.report.others = rivals.fitting.clone();
        }
        self.is_done = true;
        Ok(())
    }
}

impl Job for Paste {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        while !self.is_done && !budget.is_spent() {
            match self.is_answered {
                false => self.check(budget)?,
                true => self.suggest(budget)?,
            }
        }
        Ok(match (self.is_done, self.is_answered) {
            (true, _) => Progress::Done,
            (false, false) => Progress::Running(self.batch.progress()),
            (false, true) => Progress::Running(1.0),
        })
    }
}
