//! Answering positions as their text arrives.

use std::task::{Poll, ready};

use serde::Serialize;

use super::{
    cases::{Cases, Next, Source},
    rivals::Rivals,
};
use crate::{
    job::Budget,
    stones::{Game, Layout, Move, Player, Solver, StonesError, Verdict, verdict::Wanted},
};

/// The verdict on one position of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BatchAnswer {
    /// The line on which the position begins, counting from 1.
    pub line: usize,
    /// How many piles were read.
    pub pile_count: usize,
    /// Who wins.
    pub winner: Player,
    /// The first winning move, if there is one.
    pub winning_move: Option<Move>,
}

/// What a [`Batch`] has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checked {
    /// The answer to the next position.
    Answer(BatchAnswer),
    /// It has used all its text, and needs [`Batch::push`] or [`Batch::end`].
    NeedsText,
    /// The text has ended, and every position has had its answer.
    End,
}

/// Reads positions line by line and answers each as soon as it is whole, so that a text may be of
/// any length. Piles are written as for [`parse_list`](crate::stones::parse_list). An error names its line.
///
/// ```
/// use std::task::Poll;
/// use number_bomb::stones::{Batch, Checked, Game, Layout, Player};
///
/// let mut batch = Batch::new(Game::nim(), Layout::Single)?;
/// batch.push("3\n2 5 7\n")?;
/// let Poll::Ready(Checked::Answer(answer)) = batch.advance(1_000_000)? else { panic!() };
/// assert_eq!(answer.winner, Player::Second);
/// assert_eq!(batch.advance(1_000_000)?, Poll::Ready(Checked::NeedsText));
/// batch.end();
/// assert_eq!(batch.advance(1_000_000)?, Poll::Ready(Checked::End));
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    pub(super) source: Source,
    pub(super) cases: Cases,
    /// Where no layout was chosen, the search that has to find nothing before any answer is given.
    rivals: Option<Rivals>,
    solver: Solver,
    /// The line of a position that is read and not yet answered, and whether the solver has it.
    current: Option<(usize, bool)>,
    wanted: Wanted,
    /// The fault in the text, which no further call gets past.
    refusal: Option<StonesError>,
}

impl Batch {
    /// A batch with no text yet. Where the layout states Bash's limit or a subtraction game's
    /// amounts, those replace the ones in `game`: see [`Layout::stand_in`].
    ///
    /// With `None` for a layout it reads one position a line, but refuses a text that also fits a
    /// usual layout with counts, with [`StonesError::AmbiguousLayout`]. For as long as the text may
    /// turn out to fit one, it keeps the text and gives no answer.
    pub fn new(game: Game, layout: impl Into<Option<Layout>>) -> Result<Batch, StonesError> {
        Batch::over(Source::default(), game, layout.into())
    }

    pub(super) fn over(
        source: Source,
        game: Game,
        layout: Option<Layout>,
    ) -> Result<Batch, StonesError> {
        game.check()?;
        let plan = layout.unwrap_or(Layout::Lines).plan(game.kind())?;
        Ok(Batch {
            solver: Solver::new(game.clone()),
            rivals: layout.is_none().then(|| Rivals::new(game.clone(), plan)),
            cases: Cases::new(game, plan, &source),
            source,
            current: None,
            wanted: Wanted::First(1),
            refusal: None,
        })
    }

    /// From now on, saves the search for a winning move. Answers may then lack one.
    pub fn skip_moves(&mut self) {
        self.wanted = Wanted::First(0);
    }

    /// From now on, finds every winning move, for [`Batch::verdict`] to give.
    pub fn find_all_moves(&mut self) {
        self.wanted = Wanted::ALL;
    }

    /// The verdict behind the answer that [`Batch::advance`] has just given.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.solver.verdict()
    }

    /// Adds one or more whole lines. The last need not have its line end.
    pub fn push(&mut self, lines: &str) -> Result<(), StonesError> {
        self.push_part(lines)?;
        if !lines.ends_with('\n') {
            self.source.text.push('\n');
        }
        Ok(())
    }

    /// Adds text that may stop anywhere in a line, so that no line need be held whole.
    pub fn push_part(&mut self, part: &str) -> Result<(), StonesError> {
        let text = &mut self.source.text;
        if self.rivals.is_none() {
            self.cases.reader.forget(text);
        }
        let bytes = (text.len() + part.len()) as u64;
        let reserved = text.try_reserve(part.len() + 1);
        reserved.map_err(|_| StonesError::OutOfMemory { bytes })?;
        text.push_str(part);
        Ok(())
    }

    /// Says that no more text will come.
    pub fn end(&mut self) {
        self.source.is_last = true;
    }

    /// Does about `work` look-ups, or fewer if it has something to report sooner.
    pub fn advance(&mut self, work: u64) -> Poll<Result<Checked, StonesError>> {
        self.spend(&mut Budget::new(work))
    }

    pub(super) fn spend(&mut self, budget: &mut Budget) -> Poll<Result<Checked, StonesError>> {
        if let Some(refusal) = &self.refusal {
            return Poll::Ready(Err(refusal.clone()));
        }
        let checked = ready!(self.check_next(budget));
        if !matches!(checked, Err(StonesError::OutOfMemory { .. })) {
            self.refusal = checked.as_ref().err().cloned();
        }
        Poll::Ready(checked)
    }

    fn check_next(&mut self, budget: &mut Budget) -> Poll<Result<Checked, StonesError>> {
        if let Some(rivals) = &mut self.rivals {
            if !ready!(rivals.search(&self.source, budget))? {
                return Poll::Ready(Ok(Checked::NeedsText));
            }
            if !rivals.fitting.is_empty() {
                let layouts = rivals.fitting.clone();
                return Poll::Ready(Err(StonesError::AmbiguousLayout { layouts }));
            }
            self.rivals = None;
        }
        let (line, started) = match &mut self.current {
            Some(current) => current,
            None => match ready!(self.cases.next(&self.source, budget))? {
                Next::Case(line) => self.current.insert((line, false)),
                Next::NeedsText | Next::NeedsEnd => return Poll::Ready(Ok(Checked::NeedsText)),
                Next::End => return Poll::Ready(Ok(Checked::End)),
            },
        };
        let (line, piles) = (*line, &self.cases.piles);
        let on_line = |error: StonesError| error.on_line(line);
        if !*started {
            self.solver.set_game(&self.cases.game);
            self.solver.start_for(piles, self.wanted).map_err(on_line)?;
            *started = true;
        }
        let verdict = ready!(self.solver.spend(budget)).map_err(on_line)?;
        let answer = BatchAnswer {
            line,
            pile_count: piles.len(),
            winner: verdict.winner,
            winning_move: verdict.moves.first().copied(),
        };
        self.current = None;
        budget.spend(32);
        Poll::Ready(Ok(Checked::Answer(answer)))
    }

    /// How much of the text in hand has been answered, from 0 to 1. While a table is being filled,
    /// that is the longer task, and its progress is given instead.
    pub fn progress(&self) -> f64 {
        match self.current {
            Some(_) if self.solver.progress() > 0.01 => self.solver.progress(),
            _ => self.cases.reader.at as f64 / self.source.text.len().max(1) as f64,
        }
    }
}
