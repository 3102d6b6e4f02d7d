//! The course of one game.

use serde::Serialize;

use super::{Ends, Span};
use crate::habits::{HabitError, HabitTable, Outlook, Seating};
use crate::memory;
use crate::number::check_range;
use crate::rules::choices;

/// What the host says to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(rename = "HostAnswer", rename_all = "kebab-case")
)]
pub enum Answer {
    /// The hidden number is higher than the call.
    Higher,
    /// The hidden number is lower than the call.
    Lower,
    /// The call is the hidden number.
    Hit,
}

choices!(Answer { Higher => "higher", Lower => "lower", Hit => "hit" });

/// Keeps the hidden number, apart from the [`Game`], so that no bot or hint can depend on it.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    hidden: u32,
}

impl Host {
    /// Hides the number of `span` that `draw` picks, by its remainder. A uniform draw of `b` bits
    /// gives every number the same chance to within 2<sup>−b</sup>.
    pub fn new(span: Span, draw: u64) -> Host {
        Host {
            hidden: span.low + (draw % u64::from(span.size())) as u32,
        }
    }

    /// A draw near `draw` that hides `number`, for a host who chooses it. The rest of `draw` is kept,
    /// so that the number cannot be read off.
    pub fn draw_hiding(span: Span, number: u32, draw: u64) -> Result<u64, HabitError> {
        check_range(number.into(), span.low.into()..=span.high.into())?;
        let size = u64::from(span.size());
        Ok((draw / size).saturating_sub(1) * size + u64::from(number - span.low))
    }

    /// The truthful answer to `call`.
    pub fn answer(self, call: u32) -> Answer {
        match self.hidden.cmp(&call) {
            std::cmp::Ordering::Greater => Answer::Higher,
            std::cmp::Ordering::Less => Answer::Lower,
            std::cmp::Ordering::Equal => Answer::Hit,
        }
    }
}

/// A call that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Turn {
    /// Who called.
    pub seat: usize,
    /// The numbers in play before the call.
    pub from: Span,
    /// The number called.
    pub call: u32,
    /// What the host said.
    pub answer: Answer,
}

/// All that the players know of a game: the calls so far, the numbers left and whose turn it is.
///
/// ```
/// use number_bomb::habits::{Habit, HabitTable, Seating};
/// use number_bomb::page::party::{Game, Host, Span};
/// use number_bomb::{Goal, Ties};
///
/// let seating = Seating::new(&[Habit::Middle, Habit::Edge], Goal::Avoid, Ties::HurtNext)?;
/// let span = Span::new(1, 100)?;
/// let (mut game, host) = (Game::new(&seating, span), Host::new(span, 50));
/// let mut table = HabitTable::new(seating);
/// while game.hit().is_none() {
///     let call = game.bot_call(&mut table, 0)?;
///     game.call(call, host.answer(call))?;
/// }
/// assert_eq!(game.hit().map(|turn| (turn.seat, turn.call)), Some((1, 51)));
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) seating: Seating,
    opening: Span,
    left: Span,
    mover: usize,
    turns: Vec<Turn>,
}

impl Game {
    /// A game on the numbers of `opening`, with seat 0 to call.
    pub fn new(seating: &Seating, opening: Span) -> Game {
        Game {
            seating: seating.clone(),
            opening,
            left: opening,
            mover: 0,
            turns: Vec::new(),
        }
    }

    /// The numbers that were in play at the start.
    pub fn opening(&self) -> Span {
        self.opening
    }

    /// The numbers that could still be the hidden one.
    pub fn left(&self) -> Span {
        self.left
    }

    /// The seat to call, or the seat that was hit once the game is over.
    pub fn mover(&self) -> usize {
        self.mover
    }

    /// The calls so far, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The call that ended the game, if one has.
    pub fn hit(&self) -> Option<Turn> {
        let last = self.turns.last().copied();
        last.filter(|turn| turn.answer == Answer::Hit)
    }

    /// Records the mover's `call` and the host's `answer`, and passes the turn on.
    pub fn call(&mut self, call: u32, answer: Answer) -> Result<(), HabitError> {
        self.check_running()?;
        let from = self.left;
        from.rank(call)?;
        let (low, high) = match answer {
            Answer::Higher if call == from.high => return Err(HabitError::NothingHigher { call }),
            Answer::Lower if call == from.low => return Err(HabitError::NothingLower { call }),
            Answer::Higher => (call + 1, from.high),
            Answer::Lower => (from.low, call - 1),
            Answer::Hit => (call, call),
        };
        let turn = Turn {
            seat: self.mover,
            from,
            call,
            answer,
        };
        memory::push(&mut self.turns, turn)?;
        self.left = Span { low, high };
        if answer != Answer::Hit {
            self.mover = (self.mover + 1) % self.seating.players();
        }
        Ok(())
    }

    /// Records the fewest calls that explain the `bounds` a host announces: one for each end that
    /// moved, the lower first. If there were more, put the turn right with [`Game::give_turn`].
    ///
    /// Even with [`Ends::Excluded`], an end of the opening range stays in play until it is called.
    pub fn announce(&mut self, bounds: Span, ends: Ends) -> Result<(), HabitError> {
        self.check_running()?;
        let left = self.left.narrowed(bounds, ends, self.opening)?;
        memory::reserve(&mut self.turns, 2)?;
        if left.low > self.left.low {
            self.call(left.low - 1, Answer::Higher)?;
        }
        if left.high < self.left.high {
            self.call(left.high + 1, Answer::Lower)?;
        }
        Ok(())
    }

    /// Makes `seat` the next to call.
    pub fn give_turn(&mut self, seat: usize) -> Result<(), HabitError> {
        self.check_running()?;
        self.seating.check_seat(seat)?;
        self.mover = seat;
        Ok(())
    }

    /// What the mover's habit calls. Where it has a choice, the random `draw` makes it.
    pub fn bot_call(&self, table: &mut HabitTable, draw: u64) -> Result<u32, HabitError> {
        let calls = self.position(table)?.odds()?.calls;
        Ok(self.left.nth(calls[(draw % calls.len() as u64) as usize]))
    }

    /// Each seat's chance of being hit if the mover makes `call`.
    pub fn chances_after(&self, table: &mut HabitTable, call: u32) -> Result<Vec<f64>, HabitError> {
        self.position(table)?.chances_after(self.left.rank(call)?)
    }

    pub(super) fn position<'a>(
        &self,
        table: &'a mut HabitTable,
    ) -> Result<Outlook<'a>, HabitError> {
        self.check_running()?;
        self.check_table(table)?;
        table.position(self.left.size(), self.mover)
    }

    pub(super) fn check_table(&self, table: &HabitTable) -> Result<(), HabitError> {
        if *table.seating() == self.seating {
            Ok(())
        } else {
            Err(HabitError::OtherSeating)
        }
    }

    fn check_running(&self) -> Result<(), HabitError> {
        match self.hit() {
            Some(Turn { call, .. }) => Err(HabitError::GameOver { call }),
            None => Ok(()),
        }
    }
}
