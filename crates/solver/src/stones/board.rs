//! A game that a person plays: a few piles, and the moves so far in the notation of links.
//!
//! A move is written `pile-take`, with piles counted from 0. Wythoff's game adds `-both` for a move
//! in both piles. An octal game adds the stones that stay on the left of the gap: `0-2-3`.

use serde::Serialize;

use super::{Game, Move, Player, Solver, StonesError, reason::Reason, verdict::Wanted};
use crate::{MAX_NUMBER, memory, number::check_range, parse_number};

/// The most piles that a board starts with.
const PILES: usize = 16;
/// The most moves that it offers at one pile: enough for every cut of a pile that is drawn.
const OFFERED: usize = 512;
/// The most winning moves that it points out. Only huge piles or sets have more.
const HINTS: u64 = 1000;

/// The game and the piles as they now stand, and the moves that led there.
#[derive(Clone, Debug)]
pub struct Board {
    game: Game,
    piles: Vec<u64>,
    played: Vec<Move>,
}

/// A move, with the way to write it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct WrittenMove {
    /// The move.
    #[serde(rename = "move")]
    pub made: Move,
    /// Its notation.
    pub written: String,
}

impl From<Move> for WrittenMove {
    fn from(made: Move) -> WrittenMove {
        let Move {
            pile,
            take,
            both,
            leave,
        } = made;
        let written = match leave {
            _ if both => format!("{pile}-{take}-both"),
            Some([left, _]) => format!("{pile}-{take}-{left}"),
            None => format!("{pile}-{take}"),
        };
        WrittenMove { made, written }
    }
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
    /// The smallest legal moves at each pile.
    pub legal: Vec<Vec<Move>>,
    /// Who wins.
    pub winner: Player,
    /// The first winning moves.
    pub hints: Vec<WrittenMove>,
    /// How many winning moves there are.
    pub move_count: u64,
    /// The perfect player's move, unless the game is over.
    pub best: Option<WrittenMove>,
    /// Why the winner wins.
    pub reason: Reason,
}

impl Board {
    /// A board on which nobody has moved.
    pub fn new(game: Game, piles: Vec<u64>) -> Result<Board, StonesError> {
        if piles.len() > PILES {
            return Err(StonesError::TooManyPiles { max: PILES });
        }
        game.theory().check_pile_count(piles.len())?;
        check_range(piles.iter().copied().max().unwrap_or(0), 0..=MAX_NUMBER)?;
        let played = Vec::new();
        Ok(Board {
            game,
            piles,
            played,
        })
    }

    /// Makes `moves`, which are written with spaces between.
    pub fn replay(&mut self, moves: &str) -> Result<(), StonesError> {
        for written in moves.split_ascii_whitespace() {
            let mut parts = written.splitn(3, '-');
            let pile = parse_number(parts.next().unwrap_or(""), 0..=u32::MAX.into())?;
            let take = parse_number(parts.next().unwrap_or(""), 1..=u64::MAX)?;
            let (both, left) = match parts.next() {
                Some("both") => (true, None),
                left => (
                    false,
                    left.map(|left| parse_number(left, 0..=MAX_NUMBER))
                        .transpose()?,
                ),
            };
            self.apply(pile as usize, take, both, left)?;
        }
        Ok(())
    }

    /// Makes one move. In an octal game, `left` stones stay on the left of those that are taken.
    pub fn apply(
        &mut self,
        pile: usize,
        take: u64,
        both: bool,
        left: Option<u64>,
    ) -> Result<Move, StonesError> {
        let rest = self.piles.get(pile).unwrap_or(&0).saturating_sub(take);
        let leave = left.map(|left| [left, rest.saturating_sub(left)]);
        let made = Move {
            pile,
            take,
            both,
            leave,
        };
        self.game.apply(&mut self.piles, made)?;
        memory::push(&mut self.played, made)?;
        Ok(made)
    }

    /// Turns `solver` to this position. Stones that come down a staircase may pile up beyond the
    /// usual limit, so it is not applied again.
    pub fn start(&self, solver: &mut Solver) -> Result<(), StonesError> {
        solver.set_game(&self.game);
        solver.start_for(&self.piles, Wanted::Counted { listed: HINTS })
    }

    /// `None` until `solver`, which [`Board::start`] has turned to this position, is done.
    pub fn report(self, solver: &Solver) -> Option<BoardReport> {
        let (verdict, theory) = (solver.verdict()?, self.game.theory());
        Some(BoardReport {
            legal: (0..self.piles.len())
                .map(|pile| theory.moves(&self.piles, pile, OFFERED))
                .collect(),
            piles: self.piles,
            played: self.played,
            winner: verdict.winner,
            hints: verdict
                .moves
                .iter()
                .copied()
                .map(WrittenMove::from)
                .collect(),
            move_count: verdict.move_count,
            best: solver.best_move().map(WrittenMove::from),
            reason: solver.reason()?,
        })
    }
}
