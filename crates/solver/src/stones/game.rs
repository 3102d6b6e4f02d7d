//! A game: which moves are allowed, and who wins at the end.

use super::{
    Amounts, Code, Kind, Move, Play, StonesError,
    games::{Fibonacci, Nim, Octal, Ordered, Staircase, Subtraction, Theory, Wythoff},
    variant::Variant,
};
use crate::{MAX_NUMBER, memory, number::check_range};

/// A stone game. Play is normal unless [`Game::with_play`] changes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) variant: Variant,
    pub(super) play: Play,
}

impl Game {
    fn normal(variant: Variant) -> Game {
        let play = Play::Normal;
        Game { variant, play }
    }

    /// Bash (巴什博弈): take 1 to `max` stones from one pile.
    pub fn bash(max: u64) -> Result<Game, StonesError> {
        let max = check_max(max)?;
        Ok(Game::normal(Variant::Bash { max }))
    }

    /// Nim: take any number of stones from one pile.
    pub fn nim() -> Game {
        Game::normal(Variant::Nim)
    }

    /// Ordered Nim: take any number of stones from the first pile that is not empty.
    pub fn ordered_nim() -> Game {
        Game::normal(Variant::OrderedNim)
    }

    /// A subtraction game: take one of `amounts` from one pile.
    pub fn subtraction(amounts: Amounts) -> Game {
        Game::normal(Variant::Subtraction(amounts))
    }

    /// Wythoff's game (威佐夫博弈), on two piles: take any number from one, or the same from both.
    pub fn wythoff() -> Game {
        Game::normal(Variant::Wythoff)
    }

    /// Fibonacci Nim (斐波那契博弈), on one pile: take at most twice what the last move took.
    ///
    /// `max` is the most that may be taken now. `None` is the opening, which may take any number
    /// but the whole pile.
    pub fn fibonacci(max: Option<u64>) -> Result<Game, StonesError> {
        let max = max.map(check_max).transpose()?;
        Ok(Game::normal(Variant::Fibonacci { max }))
    }

    /// Staircase Nim (阶梯 Nim): move any number of stones from one pile to the pile before it.
    /// From the first pile they leave the game.
    pub fn staircase() -> Game {
        Game::normal(Variant::Staircase)
    }

    /// An octal game: take stones from one pile, and perhaps split it, as `code` allows.
    pub fn octal(code: Code) -> Game {
        Game::normal(Variant::Octal(code))
    }

    /// The same moves, with `play` deciding who wins at the end.
    ///
    /// Misère play is solved for Bash, Nim, ordered Nim and subtraction games. For the others the
    /// solver refuses it, with [`StonesError::NoMisere`].
    pub fn with_play(self, play: Play) -> Game {
        Game { play, ..self }
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.theory().kind()
    }

    /// Refuses a game that the solver has no method for, whatever the position.
    pub fn check(&self) -> Result<(), StonesError> {
        self.theory().check_play(self.play)
    }

    /// The game's moves and its method, with no table filled yet.
    pub(super) fn theory(&self) -> Box<dyn Theory> {
        let play = self.play;
        match &self.variant {
            &Variant::Bash { max } => Box::new(Nim::new(Some(max), play)),
            Variant::Nim => Box::new(Nim::new(None, play)),
            Variant::OrderedNim => Box::new(Ordered { play }),
            Variant::Subtraction(amounts) => Box::new(Subtraction::new(amounts.clone(), play)),
            Variant::Wythoff => Box::new(Wythoff),
            &Variant::Fibonacci { max } => Box::new(Fibonacci { max }),
            Variant::Staircase => Box::new(Staircase),
            &Variant::Octal(code) => Box::new(Octal::new(code)),
        }
    }

    /// The amounts that may be taken from `piles[pile]` now, ascending and cut at `limit` of them.
    pub fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        match piles.get(pile) {
            Some(_) => self.theory().takes(piles, pile, limit),
            None => Vec::new(),
        }
    }

    /// Makes a move, or says why it is not allowed and changes nothing.
    ///
    /// A pile that is split gives way to its two parts. In Fibonacci Nim the game changes too,
    /// since each move sets the limit of the next.
    ///
    /// ```
    /// use number_bomb::stones::{Move, Game};
    ///
    /// let (mut kayles, mut piles) = (Game::octal(".77".parse()?), vec![7, 3]);
    /// kayles.apply(&mut piles, Move::take(0, 2).leaving([1, 4]))?;
    /// assert_eq!(piles, [1, 4, 3]);
    /// # Ok::<(), number_bomb::stones::StonesError>(())
    /// ```
    pub fn apply(&mut self, piles: &mut Vec<u64>, made: Move) -> Result<(), StonesError> {
        let theory = self.theory();
        theory.check_move(piles, made)?;
        if let Some([left, right]) = made.leave.filter(|parts| !parts.contains(&0)) {
            memory::reserve(piles, 1)?;
            piles[made.pile] = right;
            piles.insert(made.pile, left);
        } else {
            theory.shift(piles, made);
        }
        if let Some(variant) = theory.variant_after(made) {
            self.variant = variant;
        }
        Ok(())
    }
}

fn check_max(max: u64) -> Result<u64, StonesError> {
    match check_range(max, 0..=MAX_NUMBER)? {
        0 => Err(StonesError::ZeroMax),
        max => Ok(max),
    }
}
