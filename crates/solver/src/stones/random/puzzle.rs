//! Small positions in which a reader looks for a winning move.
//!
//! Links keep only the seed, so a game and a seed must give the same puzzle in every release.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::dice::Dice;
use crate::{
    job::Job,
    stones::{Game, Kind, Play, Solver, StonesError, variant::Variant},
};

/// One move in this many wins, at most. Rules with few moves fall back on the later shares.
const SHARES: [usize; 3] = [4, 3, 2];
/// How many positions are tried for each share. In the usual games, one in ten or more is fit.
const TRIES: usize = 200;

/// A won position with few winning moves among its legal ones, and none of them obvious.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "StonesPuzzle"))]
pub struct Puzzle {
    /// At most five piles, of 1 to 40 stones.
    #[cfg_attr(feature = "ts", ts(as = "Vec<u32>"))]
    pub piles: Vec<u64>,
    /// In Bash, the most that a move takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(as = "Option<u32>", optional))]
    pub max: Option<u64>,
}

impl Puzzle {
    /// `None` if the rules leave no puzzle among small piles, as when every move takes one stone.
    pub fn new(game: &Game, seed: u64) -> Result<Option<Puzzle>, StonesError> {
        Puzzle::search(game, &mut Dice::new(seed))
    }

    /// A puzzle in Bash, with its limit drawn too.
    pub fn bash(play: Play, seed: u64) -> Result<Option<Puzzle>, StonesError> {
        let mut dice = Dice::new(seed);
        Puzzle::search(&Game::bash(dice.roll(3..=7))?.with_play(play), &mut dice)
    }

    fn search(game: &Game, dice: &mut Dice) -> Result<Option<Puzzle>, StonesError> {
        let mut solver = Solver::new(game.clone());
        let max = match game.variant {
            Variant::Bash { max } => Some(max),
            _ => None,
        };
        for share in SHARES {
            for _ in 0..TRIES {
                let piles = draw(game.kind(), dice);
                if is_fit(&mut solver, &piles, share)? {
                    return Ok(Some(Puzzle { piles, max }));
                }
            }
        }
        Ok(None)
    }
}

/// Piles that are small enough to work out by hand, and too large to see through.
fn draw(kind: Kind, dice: &mut Dice) -> Vec<u64> {
    let mut piles = |count: RangeInclusive<u64>, size: RangeInclusive<u64>| {
        let count = dice.roll(count);
        (0..count).map(|_| dice.roll(size.clone())).collect()
    };
    match kind {
        Kind::Bash | Kind::Fibonacci => piles(1..=1, 14..=40),
        Kind::Nim => piles(3..=3, 2..=15),
        Kind::Staircase => piles(4..=5, 1..=9),
        Kind::Wythoff | Kind::Subtraction => piles(2..=2, 5..=20),
        Kind::Octal => piles(2..=2, 3..=12),
        // The choice is at the first pile, and it turns on the ones that follow.
        Kind::OrderedNim => {
            let mut piles = vec![dice.roll(4..=8)];
            for _ in 0..dice.roll(2..=4) {
                piles.push(if dice.one_in(3) { dice.roll(2..=6) } else { 1 });
            }
            piles
        }
    }
}

/// Whether some moves win, at most one in `share`, and none of them is obvious.
fn is_fit(solver: &mut Solver, piles: &[u64], share: usize) -> Result<bool, StonesError> {
    solver.start(piles)?;
    solver.finish()?;
    let (game, winning) = (solver.game(), &solver.verdict().expect("it is done").moves);
    let theory = game.theory();
    let legal = (0..piles.len()).map(|pile| theory.moves(piles, pile, usize::MAX).len());
    if winning.is_empty() || winning.len() * share > legal.sum() {
        return Ok(false);
    }
    for &made in winning {
        let mut left = piles.to_vec();
        game.clone().apply(&mut left, made)?;
        if is_obviously_lost(game.kind(), left) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a lost position is seen to be so without its game's rule: it is empty, or its piles come
/// in equal pairs, so that every move can be copied.
fn is_obviously_lost(kind: Kind, mut piles: Vec<u64>) -> bool {
    piles.retain(|&size| size > 0);
    piles.sort_unstable();
    match kind {
        Kind::OrderedNim | Kind::Staircase => piles.is_empty(),
        _ => piles.chunks(2).all(|pair| pair.get(1) == Some(&pair[0])),
    }
}
