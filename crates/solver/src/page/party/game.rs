//! The course of one game.

use super::{Answer, Ends, Hit, Move, Span, Turn};
use crate::habits::{HabitError, HabitTable, Outlook, Seating};
use crate::memory;

/// All that the players know of a game: the turns so far, the numbers and passes left, and who is next.
///
/// ```
/// use number_bomb::habits::{Habit, HabitTable, Seating};
/// use number_bomb::page::party::{Game, Host, Move, Span};
/// use number_bomb::{Goal, Ties};
///
/// let seating = Seating::new(&[Habit::Middle, Habit::Edge], Goal::Avoid, Ties::HurtNext)?;
/// let mut game = Game::new(&seating, Span::new(1, 100)?);
/// let (host, mut table) = (Host::new(&game, 50), HabitTable::new(seating));
/// while game.hit().is_none() {
///     match game.bot_move(&mut table, 0)? {
///         Move::Call(call) => game.call(call, host.answer(call))?,
///         Move::Pass => game.pass()?,
///     }
/// }
/// assert_eq!(game.hit().map(|hit| (hit.seat, hit.call)), Some((1, 51)));
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) seating: Seating,
    opening: Span,
    left: Span,
    mover: usize,
    passes: Vec<u32>,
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
            passes: seating.passes().to_vec(),
            turns: Vec::new(),
        }
    }

    /// The seats and rules.
    pub fn seating(&self) -> &Seating {
        &self.seating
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

    /// The passes that each seat still holds.
    pub fn passes(&self) -> &[u32] {
        &self.passes
    }

    /// The turns so far, in order.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The call that ended the game, if one has.
    pub fn hit(&self) -> Option<Hit> {
        let last = self.turns.last()?;
        (last.answer == Some(Answer::Hit)).then_some(Hit {
            seat: last.seat,
            call: self.left.low,
        })
    }

    /// Records the mover's `call` and the host's `answer`, and hands the turn on.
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
        let left = Span { low, high };
        // A hit needs no odds, so it stands even where the weights were a wrong guess.
        if answer != Answer::Hit {
            self.check_possible(left)?;
        }
        self.record(Move::Call(call), Some(answer))?;
        self.left = left;
        Ok(())
    }

    /// Spends one of the mover's passes, and hands the turn on.
    pub fn pass(&mut self) -> Result<(), HabitError> {
        self.check_running()?;
        let seat = self.mover;
        let held = self.passes[seat].checked_sub(1);
        let held = held.ok_or(HabitError::NoSuchPasses)?;
        self.record(Move::Pass, None)?;
        self.passes[seat] = held;
        Ok(())
    }

    fn record(&mut self, call: Move, answer: Option<Answer>) -> Result<(), HabitError> {
        let turn = Turn {
            seat: self.mover,
            from: self.left,
            call,
            answer,
        };
        memory::push(&mut self.turns, turn)?;
        if answer != Some(Answer::Hit) {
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
        self.check_possible(left)?;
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

    /// What the mover's habit does. Where it has a choice, the random `draw` makes it.
    pub fn bot_move(&self, table: &mut HabitTable, draw: u64) -> Result<Move, HabitError> {
        let odds = self.position(table)?.odds()?;
        let moves = odds.calls.len() as u64 + u64::from(odds.habit_passes);
        let call = odds.calls.get((draw % moves) as usize);
        Ok(call.map_or(Move::Pass, |&call| Move::Call(self.left.nth(call))))
    }

    /// Each seat's chance of being hit if the mover makes the move `made`.
    pub fn chances_after(
        &self,
        table: &mut HabitTable,
        made: Move,
    ) -> Result<Vec<f64>, HabitError> {
        chances_after(self.position(table)?, self.left, made)
    }

    pub(super) fn position<'a>(
        &self,
        table: &'a mut HabitTable,
    ) -> Result<Outlook<'a>, HabitError> {
        self.check_running()?;
        self.check_table(table)?;
        table.midgame(self.left.ranks_in(self.opening), self.mover, &self.passes)
    }

    /// What the numbers of `span` weigh together: without weights, how many they are.
    pub(super) fn weight(&self, span: Span) -> u64 {
        self.seating.weights().map_or(span.size().into(), |all| {
            let from_low = all.iter().skip((span.low - self.opening.low) as usize);
            let weights = from_low.take(span.size() as usize);
            weights.map(|&weight| u64::from(weight)).sum()
        })
    }

    /// Checks that the weights let the hidden number lie in `span`.
    pub(super) fn check_possible(&self, span: Span) -> Result<(), HabitError> {
        let Span { low, high } = span;
        match self.weight(span) {
            0 => Err(HabitError::NoWeightLeft { low, high }),
            _ => Ok(()),
        }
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
            Some(Hit { call, .. }) => Err(HabitError::GameOver { call }),
            None => Ok(()),
        }
    }
}

/// Each seat's chance after the move `made` in `position`, whose numbers are `left`.
pub(super) fn chances_after(
    position: Outlook<'_>,
    left: Span,
    made: Move,
) -> Result<Vec<f64>, HabitError> {
    match made {
        Move::Call(call) => position.chances_after(left.rank(call)?),
        Move::Pass => position
            .chances_after_pass()
            .ok_or(HabitError::NoSuchPasses),
    }
}
