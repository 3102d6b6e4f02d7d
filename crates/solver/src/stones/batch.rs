//! Checking many pasted positions.

use std::{
    mem,
    task::{Poll, ready},
};

use serde::Serialize;

use super::{
    Game, Layout, Move, Player, Solver, StonesError,
    paste::{Line, Reader},
};
use crate::job::{Budget, Job, Progress};

/// The verdict on one pasted position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BatchAnswer"))]
pub struct Answer {
    /// The line on which the position begins, counting from 1.
    pub line: usize,
    /// How many piles were read.
    pub pile_count: usize,
    /// Who wins.
    pub winner: Player,
    /// The first winning move, if there is one.
    pub winning_move: Option<Move>,
}

/// Reads pasted positions and solves each, in steps.
///
/// Piles are written as for [`parse_list`](super::parse_list), with any line ends and blank lines.
/// A paste holds three million numbers at most. An error names its line.
///
/// ```
/// use number_bomb::stones::{Batch, Game, Layout, Player};
///
/// let mut batch = Batch::new(Game::nim(), "2\n2\n4 4\n3\n1 2 4\n".into(), Layout::Contest);
/// while batch.advance(1_000_000)?.is_pending() {}
/// let winners: Vec<_> = batch.answers().iter().map(|answer| answer.winner).collect();
/// assert_eq!(winners, [Player::Second, Player::First]);
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    reader: Reader,
    layout: Layout,
    /// The positions, once the whole text has been read.
    cases: Option<Result<Vec<Line>, StonesError>>,
    solver: Solver,
    /// Whether the solver has been given the first position that has no answer yet.
    started: bool,
    answers: Vec<Answer>,
}

impl Batch {
    /// Starts on `text`, whose positions are all of one `game`.
    pub fn new(game: Game, text: String, layout: Layout) -> Batch {
        Batch {
            reader: Reader::new(text, layout),
            layout,
            cases: None,
            solver: Solver::new(game),
            started: false,
            answers: Vec::new(),
        }
    }

    /// Does about `work` look-ups. It is ready when every position has its answer.
    pub fn advance(&mut self, work: u64) -> Poll<Result<(), StonesError>> {
        Job::advance(self, &mut Budget::new(work))?.poll().map(Ok)
    }

    fn spend(&mut self, budget: &mut Budget) -> Poll<Result<(), StonesError>> {
        ready!(self.reader.advance(budget))?;
        let Reader { numbers, lines, .. } = &mut self.reader;
        let divide = || self.layout.divide(numbers, mem::take(lines));
        let cases = self.cases.get_or_insert_with(divide);
        let cases = cases.as_ref().map_err(StonesError::clone)?;

        while let Some(case) = cases.get(self.answers.len()) {
            if budget.is_spent() {
                return Poll::Pending;
            }
            let on_line = |error: StonesError| error.on_line(case.number);
            if !self.started {
                let piles = &numbers[case.span.clone()];
                self.solver.start(piles).map_err(on_line)?;
                self.started = true;
            }
            let verdict = ready!(self.solver.spend(budget)).map_err(on_line)?;
            self.answers.push(Answer {
                line: case.number,
                pile_count: case.span.len(),
                winner: verdict.winner,
                winning_move: verdict.moves.first().copied(),
            });
            self.started = false;
            budget.spend(32);
        }
        Poll::Ready(Ok(()))
    }

    /// How much is done, from 0 to 1. Reading counts as the first half.
    pub fn progress(&self) -> f64 {
        let solved = match &self.cases {
            Some(Ok(cases)) => {
                let current = if self.started {
                    self.solver.progress()
                } else {
                    0.0
                };
                (self.answers.len() as f64 + current) / cases.len().max(1) as f64
            }
            _ => 0.0,
        };
        (self.reader.progress() + solved) / 2.0
    }

    /// The answers so far, in the order of the text.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }
}

impl Job for Batch {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        Ok(Progress::from_poll(self.spend(budget)?, self.progress()))
    }
}
