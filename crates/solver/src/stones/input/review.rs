//! A pasted text as the page reports on it: the answers, how it was read, and what else it fits.

use std::task::Poll;

use serde::Serialize;

use super::{
    Answer, Checked, Checker, InputLayout,
    cases::{Cases, Next},
};
use crate::{
    job::{Budget, Job, Progress},
    memory,
    stones::{Game, Player, StonesError, game::Rule},
};

/// How many answers are given in full.
const LISTED: usize = 100;
/// How many piles or amounts of the first case are quoted.
const QUOTED: usize = 12;
/// The layouts to suggest, strictest last, since they are tried from the end.
const LAYOUTS: [InputLayout; 5] = [
    InputLayout::Lines,
    InputLayout::Single,
    InputLayout::Contest,
    InputLayout::Pairs,
    InputLayout::Sets,
];

/// How the first case of a text was read. Long lists are cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "CaseReading"))]
pub struct Reading {
    /// Its first piles.
    pub piles: Vec<u64>,
    /// Its limit or its first amounts, in Bash or a subtraction game.
    pub rule: Vec<u64>,
    /// How many numbers the rule has.
    pub rule_length: usize,
}

/// What a [`Review`] found.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ReviewReport {
    /// The first answers, in full.
    pub answers: Vec<Answer>,
    /// How the first case was read.
    pub first: Option<Reading>,
    /// Why the text was refused, if it was.
    pub refusal: Option<StonesError>,
    /// Another layout that the whole text fits. It is only named, and never used unasked.
    pub other: Option<InputLayout>,
}

/// Checks a pasted text in the layout that was chosen, then tries it in the others.
#[derive(Debug)]
pub struct Review {
    game: Game,
    checker: Checker,
    /// The layouts that are yet to be tried.
    untried: Vec<InputLayout>,
    /// Once the answers are in, the layout being tried and how many of its cases have been read.
    trial: Option<(InputLayout, usize)>,
    is_done: bool,
    wins: Vec<u8>,
    report: ReviewReport,
}

impl Review {
    /// Starts on `text`. `game` is as for [`Checker::new`].
    pub fn new(game: Game, text: String, layout: InputLayout) -> Result<Review, StonesError> {
        let kind = game.kind();
        layout.check(kind)?;
        let is_rival = |other: &InputLayout| *other != layout && other.check(kind).is_ok();
        Ok(Review {
            checker: Checker::over(Cases::of(text, game.clone(), layout)),
            game,
            untried: LAYOUTS.into_iter().filter(is_rival).collect(),
            trial: None,
            is_done: false,
            wins: Vec::new(),
            report: ReviewReport::default(),
        })
    }

    /// For each position, 1 if the first player wins.
    pub fn wins(&self) -> &[u8] {
        &self.wins
    }

    /// What has been found so far.
    pub fn report(&self) -> &ReviewReport {
        &self.report
    }

    fn check(&mut self, budget: &mut Budget) -> Result<(), StonesError> {
        memory::reserve(&mut self.wins, 1)?;
        match self.checker.spend(budget) {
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

    fn record(&mut self, answer: Answer) {
        self.wins.push((answer.winner == Player::First).into());
        if self.wins.len() == 1 {
            let rule = match &self.checker.cases.game().rule {
                Rule::Bash { max } => std::slice::from_ref(max),
                Rule::Subtraction(amounts) => amounts.as_slice(),
                Rule::Nim
                | Rule::OrderedNim
                | Rule::Wythoff
                | Rule::Fibonacci { .. }
                | Rule::Staircase
                | Rule::Octal(_) => &[],
            };
            let quote = |numbers: &[u64]| numbers[..numbers.len().min(QUOTED)].to_vec();
            self.report.first = Some(Reading {
                piles: quote(self.checker.piles()),
                rule: quote(rule),
                rule_length: rule.len(),
            });
        }
        match self.wins.len() {
            ..=LISTED => self.report.answers.push(answer),
            _ => self.checker.skip_moves(),
        }
    }

    fn try_next(&mut self) {
        let text = self.checker.cases.take_text();
        self.trial = self.untried.pop().map(|layout| (layout, 0));
        match self.trial {
            Some((layout, _)) => self.checker.cases = Cases::of(text, self.game.clone(), layout),
            None => self.is_done = true,
        }
    }

    /// Reads one more case in the layout on trial, which has given `found` so far.
    fn try_case(
        &mut self,
        layout: InputLayout,
        found: usize,
        budget: &mut Budget,
    ) -> Result<(), StonesError> {
        match self.checker.cases.next(budget) {
            Poll::Pending => {}
            Poll::Ready(Ok(Next::Case(case))) => {
                // Any lines of numbers fit `lines`, so it is named only for a text that was refused
                // and does not begin with a lone count.
                let is_plausible = layout != InputLayout::Lines
                    || (self.report.refusal.is_some() && (found > 0 || case.span.len() > 1));
                let counted = self.game.ruleset().check_pile_count(case.span.len());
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

impl Job for Review {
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
            (false, None) => Progress::Running(self.checker.progress()),
            (false, Some(_)) => Progress::Running(1.0),
        })
    }
}
