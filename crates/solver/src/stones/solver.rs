//! Who wins a position, and by which moves.

use std::task::{Poll, ready};

use super::{
    Game, MAX_PILES, Move, StonesError, Verdict, games::Theory, reason::Reason, verdict::Wanted,
};
use crate::{
    MAX_NUMBER,
    job::{Budget, Job, Progress},
    memory,
    number::check_range,
};

/// Finds the winner and every winning move, for up to [`MAX_PILES`] piles of up to
/// [`MAX_NUMBER`] stones.
///
/// Subtraction and octal games need a table up to the largest pile or to their period, within the
/// limits of [`Periods`](super::Periods). The other games take linear time. Misère sums of a
/// subtraction game are searched, for up to 100 piles that have a move and 5 million positions: the
/// ways to shrink those piles, in any order.
///
/// ```
/// use number_bomb::stones::{Game, Play, Player, solve};
///
/// let game = Game::subtraction("1, 3, 4".parse()?);
/// assert_eq!(solve(game.clone(), &[7 * 10u64.pow(17)])?.winner, Player::Second);
/// assert_eq!(solve(game.with_play(Play::Misere), &[7, 7])?.winner, Player::First);
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
pub fn solve(game: Game, piles: &[u64]) -> Result<Verdict, StonesError> {
    let mut solver = Solver::new(game);
    solver.start(piles)?;
    solver.finish()?;
    Ok(solver.verdict)
}

/// [`solve`] as a [`Job`], keeping a game's tables from one position to the next.
///
/// A step may overrun its budget by one pass over the piles. After a failure for want of memory,
/// it can be tried again.
///
/// ```
/// use number_bomb::job::{Budget, Job};
/// use number_bomb::stones::{Game, Move, Solver};
///
/// let mut solver = Solver::new(Game::bash(3)?);
/// solver.start(&[21])?;
/// while !solver.advance(&mut Budget::new(1_000_000))?.is_done() {}
/// assert_eq!(solver.best_move(), Some(Move::take(0, 1)));
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    game: Game,
    theory: Box<dyn Theory>,
    piles: Vec<u64>,
    verdict: Verdict,
    solved: bool,
}

impl Solver {
    /// A solver for `game`, at the position with no stones.
    pub fn new(game: Game) -> Solver {
        let theory = game.theory();
        Solver {
            game,
            piles: vec![0; theory.pile_count().unwrap_or(0)],
            theory,
            verdict: Verdict::new(Wanted::ALL),
            solved: false,
        }
    }

    /// The game that it solves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Turns to another game, or keeps its tables if the game is the same.
    pub fn set_game(&mut self, game: &Game) {
        if *game != self.game {
            *self = Solver::new(game.clone());
        }
    }

    /// Turns to a new position. If that is refused, the solver stays at the old one.
    pub fn start(&mut self, piles: &[u64]) -> Result<(), StonesError> {
        check_range(piles.iter().copied().max().unwrap_or(0), 0..=MAX_NUMBER)?;
        self.start_for(piles, Wanted::ALL)
    }

    /// Turns to a position of which only the winner and the `wanted` winning moves matter.
    pub(super) fn start_for(&mut self, piles: &[u64], wanted: Wanted) -> Result<(), StonesError> {
        if piles.len() > MAX_PILES {
            return Err(StonesError::TooManyPiles { max: MAX_PILES });
        }
        self.theory.check_play(self.game.play)?;
        self.theory.check_pile_count(piles.len())?;
        let more = piles.len().saturating_sub(self.piles.len());
        memory::reserve_exact(&mut self.piles, more)?;
        self.theory.start(piles)?;
        piles.clone_into(&mut self.piles);
        (self.verdict, self.solved) = (Verdict::new(wanted), false);
        Ok(())
    }

    pub(super) fn spend(&mut self, budget: &mut Budget) -> Poll<Result<&Verdict, StonesError>> {
        if !self.solved {
            if let Err(error) = ready!(self.theory.solve(&self.piles, &mut self.verdict, budget)) {
                // The list of moves may have stopped anywhere, so another try begins it again.
                self.verdict.clear();
                self.theory.start(&self.piles)?;
                return Poll::Ready(Err(error));
            }
            budget.spend(8 * self.piles.len());
            self.solved = true;
        }
        Poll::Ready(Ok(&self.verdict))
    }

    /// The verdict, once the position is solved.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.solved.then_some(&self.verdict)
    }

    /// How much of the longest possible computation is done, from 0 to 1. Most end early.
    pub(super) fn progress(&self) -> f64 {
        if self.solved {
            1.0
        } else {
            self.theory.progress()
        }
    }

    /// What a perfect player does: a winning move, or else the least from the largest pile that may
    /// be touched. `None` if the game is over or the position is not yet solved.
    pub fn best_move(&self) -> Option<Move> {
        let winning = self.verdict()?.moves.first().copied();
        winning.or_else(|| self.theory.stall(&self.piles))
    }

    /// Why the verdict is what it is. `None` if the position is not yet solved.
    pub(super) fn reason(&self) -> Option<Reason> {
        self.solved.then(|| self.theory.reason(&self.piles))
    }
}

impl Job for Solver {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        let poll = self.spend(budget)?.map(drop);
        Ok(Progress::from_poll(poll, self.progress()))
    }
}
