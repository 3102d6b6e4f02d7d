//! A game that a person plays: a few piles, and the moves so far in the notation of links.

use serde::Serialize;

use super::{Game, Move, Player, Reason, Solver, StonesError};
use crate::{MAX_NUMBER, parse_number};

/// The most piles that a board has room for.
const PILES: usize = 16;
/// The most amounts that it offers at one pile.
const TAKES: usize = 64;
/// The most winning moves that it points out.
const HINTS: usize = 8;

/// The piles that are left, and the moves that led to them.
#[derive(Clone, Debug, Default)]
pub struct Board {
    piles: Vec<u64>,
    played: Vec<Move>,
}

/// A board, with what perfect play makes of it. The first player is whoever moves now.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct BoardReport {
    /// The piles that are left.
    pub piles: Vec<u64>,
    /// The moves so far.
    pub played: Vec<Move>,
    /// The smallest legal amounts at each pile.
    pub takes: Vec<Vec<u64>>,
    /// Who wins.
    pub winner: Player,
    /// The first few winning moves.
    pub hints: Vec<Move>,
    /// The perfect player's move, unless the game is over.
    pub best: Option<Move>,
    /// Why the winner wins.
    pub reason: Reason,
}

impl Board {
    /// A board on which nobody has moved.
    pub fn new(piles: Vec<u64>) -> Result<Board, StonesError> {
        if piles.len() > PILES {
            return Err(StonesError::TooManyPiles { max: PILES });
        }
        let played = Vec::new();
        Ok(Board { piles, played })
    }

    /// Makes `moves`, which are written `pile-take` with spaces between. Piles count from 0.
    pub fn replay(&mut self, game: &Game, moves: &str) -> Result<(), StonesError> {
        for written in moves.split_ascii_whitespace() {
            let (pile, take) = written.split_once('-').unwrap_or((written, ""));
            let made = Move {
                pile: parse_number(pile, 0..=PILES as u64)? as usize,
                take: parse_number(take, 1..=MAX_NUMBER)?,
            };
            game.apply(&mut self.piles, made)?;
            crate::memory::push(&mut self.played, made)?;
        }
        Ok(())
    }

    /// The piles that are left.
    pub fn piles(&self) -> &[u64] {
        &self.piles
    }

    /// `None` until `solver`, started on [`Board::piles`], is done.
    pub fn report(self, solver: &Solver) -> Option<BoardReport> {
        let verdict = solver.verdict()?;
        Some(BoardReport {
            takes: (0..self.piles.len())
                .map(|pile| solver.game().takes(&self.piles, pile, TAKES))
                .collect(),
            piles: self.piles,
            played: self.played,
            winner: verdict.winner,
            hints: verdict.moves.iter().take(HINTS).copied().collect(),
            best: solver.best_move(),
            reason: solver.reason()?,
        })
    }
}
