//! Checking many pasted positions.

use std::task::Poll;

use super::{Answer, Checked, Checker, Layout, cases::Cases};
use crate::{
    job::{Budget, Job, Progress},
    memory,
    stones::{Game, StonesError},
};

/// Reads pasted positions and solves each, in steps.
///
/// Piles are written as for [`parse_list`](super::parse_list), with any line ends and blank lines.
/// A paste holds three million numbers at most. An error names its line. For the other
/// layouts, or a text of any length, use [`Checker`].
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
    checker: Checker,
    answers: Vec<Answer>,
}

impl Batch {
    /// Starts on `text`, whose positions are all of one `game`.
    pub fn new(game: Game, text: String, layout: Layout) -> Batch {
        Batch {
            checker: Checker::over(Cases::of(text, game, layout.into())),
            answers: Vec::new(),
        }
    }

    /// Does about `work` look-ups. It is ready when every position has its answer.
    pub fn advance(&mut self, work: u64) -> Poll<Result<(), StonesError>> {
        Job::advance(self, &mut Budget::new(work))?.poll().map(Ok)
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.checker.progress()
    }

    /// The answers so far, in the order of the text.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }
}

impl Job for Batch {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        while !budget.is_spent() {
            memory::reserve(&mut self.answers, 1)?;
            match self.checker.spend(budget)? {
                Poll::Ready(Checked::Answer(answer)) => self.answers.push(answer),
                Poll::Ready(Checked::NeedsText | Checked::End) => return Ok(Progress::Done),
                Poll::Pending => break,
            }
        }
        Ok(Progress::Running(self.progress()))
    }
}
