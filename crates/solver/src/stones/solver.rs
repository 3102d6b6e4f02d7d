//! Who wins a position, and by which moves.

use std::task::{Poll, ready};

use serde::Serialize;

use super::{
    Columns, Game, MAX_PILES, Move, Player, Reason, Rounds, StonesError, game::Rule, nim, ordered,
    subtraction::Subtraction,
};
use crate::job::{Budget, Job, Progress};
use crate::{MAX_NUMBER, number::check_range};

/// The result of perfect play from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Verdict {
    /// Who wins. A finished misère game is won by the first player, with no move.
    pub winner: Player,
    /// The winning moves, by pile and then by amount. Only a subtraction game can have more than
    /// [`MAX_PILES`] of them, and the list stops there.
    pub moves: Vec<Move>,
    /// How many winning moves there are.
    pub move_count: u64,
}

impl Verdict {
    pub(super) fn new(first_wins: bool) -> Verdict {
        Verdict {
            winner: Player::first_if(first_wins),
            moves: Vec::new(),
            move_count: 0,
        }
    }

    pub(super) fn add(&mut self, winning: Move) {
        self.move_count += 1;
        if self.moves.len() < MAX_PILES {
            self.moves.push(winning);
        }
    }
}

/// Finds the winner and every winning move, for up to [`MAX_PILES`] piles of up to
/// [`MAX_NUMBER`] stones.
///
/// Bash, Nim and ordered Nim take linear time. A subtraction game needs a table up to the largest
/// pile or to its period, within the limits of [`Periods`](super::Periods). Its misère sums are
/// searched, for up to 100 piles that have a move and 5 million positions: the ways to shrink those
/// piles, in any order.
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

/// [`solve`] in steps, keeping a game's tables from one position to the next.
///
/// ```
/// use number_bomb::stones::{Game, Move, Solver};
///
/// let mut solver = Solver::new(Game::bash(3)?);
/// solver.start(&[21])?;
/// while solver.advance(1_000_000)?.is_pending() {}
/// assert_eq!(solver.best_move(), Some(Move { pile: 0, take: 1 }));
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    game: Game,
    tables: Option<Subtraction>,
    piles: Vec<u64>,
    verdict: Verdict,
    solved: bool,
}

impl Solver {
    /// A solver for `game`, at the position with no piles.
    pub fn new(game: Game) -> Solver {
        let tables = match &game.rule {
            Rule::Subtraction(amounts) => Some(Subtraction::new(amounts.clone(), game.play)),
            _ => None,
        };
        Solver {
            game,
            tables,
            piles: Vec::new(),
            verdict: Verdict::new(false),
            solved: false,
        }
    }

    /// The game that it solves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Turns to a new position. If that is refused, the solver stays at the old one.
    pub fn start(&mut self, piles: &[u64]) -> Result<(), StonesError> {
        if piles.len() > MAX_PILES {
            return Err(StonesError::TooManyPiles { max: MAX_PILES });
        }
        check_range(piles.iter().copied().max().unwrap_or(0), 0..=MAX_NUMBER)?;
        if let Some(tables) = &mut self.tables {
            tables.start(piles)?;
        }
        piles.clone_into(&mut self.piles);
        (self.verdict, self.solved) = (Verdict::new(false), false);
        Ok(())
    }

    /// Does about `work` look-ups, or one pass over the piles if that is more.
    pub fn advance(&mut self, work: u64) -> Poll<Result<&Verdict, StonesError>> {
        let progress = Job::advance(self, &mut Budget::new(work))?;
        progress.poll().map(|()| Ok(&self.verdict))
    }

    pub(super) fn spend(&mut self, budget: &mut Budget) -> Poll<Result<&Verdict, StonesError>> {
        if !self.solved {
            let (piles, play) = (&self.piles, self.game.play);
            match (&mut self.tables, &self.game.rule) {
                (Some(tables), _) => ready!(tables.advance(piles, &mut self.verdict, budget))?,
                (_, Rule::OrderedNim) => self.verdict = ordered::solve(piles, play),
                (_, &Rule::Bash { max }) => self.verdict = nim::solve(piles, max, play),
                _ => self.verdict = nim::solve(piles, nim::NO_LIMIT, play),
            }
            budget.spend(8 * piles.len());
            self.solved = true;
        }
        Poll::Ready(Ok(&self.verdict))
    }

    /// The verdict, once the position is solved.
    #[doc(hidden)]
    pub fn verdict(&self) -> Option<&Verdict> {
        self.solved.then_some(&self.verdict)
    }

    /// How much of the longest possible computation is done, from 0 to 1. Most end early.
    pub fn progress(&self) -> f64 {
        match &self.tables {
            _ if self.solved => 1.0,
            Some(tables) => tables.progress(),
            None => 0.0,
        }
    }

    /// What a perfect player does: a winning move, or else the least from the largest pile that may
    /// be touched. `None` if the game is over or the position is not yet solved.
    pub fn best_move(&self) -> Option<Move> {
        let winning = self.verdict.moves.first().copied();
        winning
            .or_else(|| self.game.stall(&self.piles))
            .filter(|_| self.solved)
    }

    /// Why the verdict is what it is. `None` if the position is not yet solved. Not stable.
    #[doc(hidden)]
    pub fn reason(&self) -> Option<Reason> {
        let (piles, play) = (&self.piles, self.game.play);
        self.solved.then(|| match (&self.tables, &self.game.rule) {
            (Some(tables), _) => match tables.values(piles) {
                Some(values) => Reason::Xor(Columns::new(values, play)),
                None if tables.is_searched() => Reason::Search,
                None => Reason::OnePile,
            },
            (_, Rule::OrderedNim) => Reason::Lead {
                ones: ordered::leading_ones(piles, play),
                leads: ordered::leads(piles, play),
            },
            (_, &Rule::Bash { max }) => match piles[..] {
                [size] => Reason::Rounds(Rounds::new(size, max, play)),
                _ => {
                    let values = piles.iter().map(|size| size % (max + 1));
                    Reason::Xor(Columns::new(values.collect(), play))
                }
            },
            _ => Reason::Xor(Columns::new(piles.clone(), play)),
        })
    }
}

impl Job for Solver {
    type Error = StonesError;

    fn advance(&mut self, budget: &mut Budget) -> Result<Progress, StonesError> {
        let poll = self.spend(budget)?.map(drop);
        Ok(Progress::from_poll(poll, self.progress()))
    }
}
