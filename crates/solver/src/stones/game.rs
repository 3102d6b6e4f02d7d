//! The rules: which moves are allowed, and who wins at the end.

use super::{
    Action, Amounts, Code, GameKind, Move, StonesError,
    games::{Fibonacci, Nim, Octal, Ordered, Ruleset, Staircase, Subtraction, Wythoff},
};
use crate::{MAX_NUMBER, memory, number::check_range, rules::choices};

/// The most piles that a position may have.
pub const MAX_PILES: usize = 1_000_000;

/// What becomes of the player who cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Play {
    /// That player loses.
    #[default]
    Normal,
    /// That player wins.
    Misere,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(rename = "Winner", rename_all = "kebab-case")
)]
pub enum Player {
    /// The one who moves now.
    First,
    /// The other one.
    Second,
}

choices!(Player { First => "first", Second => "second" });

impl Player {
    pub(super) fn first_if(condition: bool) -> Player {
        if condition {
            Player::First
        } else {
            Player::Second
        }
    }
}

/// A game's name with its parameters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Rule {
    Bash { max: u64 },
    Nim,
    OrderedNim,
    Subtraction(Amounts),
    Wythoff,
    Fibonacci { max: Option<u64> },
    Staircase,
    Octal(Code),
}

/// The full rules of a stone game. Play is normal unless [`Game::with_play`] changes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) rule: Rule,
    pub(super) play: Play,
}

impl Game {
    fn normal(rule: Rule) -> Game {
        let play = Play::Normal;
        Game { rule, play }
    }

    /// Bash (巴什博弈): take 1 to `max` stones from one pile.
    pub fn bash(max: u64) -> Result<Game, StonesError> {
        let max = check_max(max)?;
        Ok(Game::normal(Rule::Bash { max }))
    }

    /// Nim: take any number of stones from one pile.
    pub fn nim() -> Game {
        Game::normal(Rule::Nim)
    }

    /// Ordered Nim: take any number of stones from the first pile that is not empty.
    pub fn ordered_nim() -> Game {
        Game::normal(Rule::OrderedNim)
    }

    /// A subtraction game: take one of `amounts` from one pile.
    pub fn subtraction(amounts: Amounts) -> Game {
        Game::normal(Rule::Subtraction(amounts))
    }

    /// Wythoff's game (威佐夫博弈), on two piles: take any number from one, or the same from both.
    pub fn wythoff() -> Game {
        Game::normal(Rule::Wythoff)
    }

    /// Fibonacci Nim (斐波那契博弈), on one pile: take at most twice what the last move took.
    ///
    /// `max` is the most that may be taken now. `None` is the opening, which may take any number
    /// but the whole pile.
    pub fn fibonacci(max: Option<u64>) -> Result<Game, StonesError> {
        let max = max.map(check_max).transpose()?;
        Ok(Game::normal(Rule::Fibonacci { max }))
    }

    /// Staircase Nim (阶梯 Nim): move any number of stones from one pile to the pile before it.
    /// From the first pile they leave the game.
    pub fn staircase() -> Game {
        Game::normal(Rule::Staircase)
    }

    /// An octal game: take stones from one pile, and perhaps split it, as `code` allows.
    pub fn octal(code: Code) -> Game {
        Game::normal(Rule::Octal(code))
    }

    /// The same moves, with `play` deciding who wins at the end.
    ///
    /// Misère play is solved for Bash, Nim, ordered Nim and subtraction games. For the others the
    /// solver refuses it, with [`StonesError::NoMisere`].
    pub fn with_play(self, play: Play) -> Game {
        Game { play, ..self }
    }

    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        self.ruleset().kind()
    }

    /// Refuses rules that the solver has no method for, whatever the position.
    pub fn check(&self) -> Result<(), StonesError> {
        self.ruleset().check_play(self.play)
    }

    /// The game's moves and its method, with no table filled yet.
    pub(super) fn ruleset(&self) -> Box<dyn Ruleset> {
        let play = self.play;
        match &self.rule {
            &Rule::Bash { max } => Box::new(Nim::new(Some(max), play)),
            Rule::Nim => Box::new(Nim::new(None, play)),
            Rule::OrderedNim => Box::new(Ordered { play }),
            Rule::Subtraction(amounts) => Box::new(Subtraction::new(amounts.clone(), play)),
            Rule::Wythoff => Box::new(Wythoff),
            &Rule::Fibonacci { max } => Box::new(Fibonacci { max }),
            Rule::Staircase => Box::new(Staircase),
            &Rule::Octal(code) => Box::new(Octal::new(code)),
        }
    }

    /// The amounts that may be taken from `piles[pile]` now, ascending and cut at `limit` of them.
    pub fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        match piles.get(pile) {
            Some(_) => self.ruleset().takes(piles, pile, limit),
            None => Vec::new(),
        }
    }

    /// Makes a move, or says why it is not allowed and leaves `piles` as they are.
    ///
    /// It cannot split a pile, take from two, or change the limit in Fibonacci Nim.
    /// [`Game::play`] can.
    ///
    /// ```
    /// use number_bomb::stones::{Game, Move};
    ///
    /// let mut piles = [3, 5];
    /// assert!(Game::ordered_nim().apply(&mut piles, Move { pile: 1, take: 2 }).is_err());
    /// assert!(Game::nim().apply(&mut piles, Move { pile: 1, take: 2 }).is_ok());
    /// assert_eq!(piles, [3, 3]);
    /// ```
    pub fn apply(&self, piles: &mut [u64], made: Move) -> Result<(), StonesError> {
        let ruleset = self.ruleset();
        ruleset.check_action(piles, made.into())?;
        ruleset.shift(piles, made.into());
        Ok(())
    }

    /// Makes a move in any game, or says why it is not allowed and changes nothing.
    ///
    /// A pile that is split gives way to its two parts. In Fibonacci Nim the game changes too,
    /// since each move sets the limit of the next.
    ///
    /// ```
    /// use number_bomb::stones::{Action, Game};
    ///
    /// let (mut kayles, mut piles) = (Game::octal(".77".parse()?), vec![7, 3]);
    /// kayles.play(&mut piles, Action::take(0, 2).leaving([1, 4]))?;
    /// assert_eq!(piles, [1, 4, 3]);
    /// # Ok::<(), number_bomb::stones::StonesError>(())
    /// ```
    pub fn play(&mut self, piles: &mut Vec<u64>, action: Action) -> Result<(), StonesError> {
        let ruleset = self.ruleset();
        ruleset.check_action(piles, action)?;
        if let Some([left, right]) = action.leave.filter(|parts| !parts.contains(&0)) {
            memory::reserve(piles, 1)?;
            piles[action.pile] = right;
            piles.insert(action.pile, left);
        } else {
            ruleset.shift(piles, action);
        }
        if let Some(rule) = ruleset.rule_after(action) {
            self.rule = rule;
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
