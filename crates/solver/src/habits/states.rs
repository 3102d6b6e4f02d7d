//! What a position holds beside its range: whose turn it is, and who still has passes.

use super::{Habit, HabitError, Seating};
use crate::Goal;

/// The seat to move, and the passes held.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub(super) mover: usize,
    /// A number with one digit for each seat, in the base that the seat's own passes need. Spending
    /// a pass makes it smaller.
    pub(super) passes: usize,
}

impl State {
    /// Its place in [`States::all`] for the same `movers`.
    pub(super) fn index(self, movers: usize) -> usize {
        self.passes * movers + self.mover % movers
    }
}

/// A move is given by how many numbers lie below its call, or is this.
pub(super) const PASS: usize = u32::MAX as usize;

/// The states of one seating.
#[derive(Clone, Debug)]
pub(super) struct States {
    /// What one pass of each seat adds to [`State::passes`], and last how many values that takes.
    units: Vec<usize>,
}

impl States {
    pub(super) fn new(seating: &Seating) -> States {
        let mut units = vec![1];
        for (seat, &passes) in seating.passes().iter().enumerate() {
            units.push(units[seat] * (passes as usize + 1));
        }
        States { units }
    }

    /// The state in which each seat still holds so many `passes`.
    pub(super) fn find(&self, mover: usize, passes: &[u32]) -> Result<State, HabitError> {
        let mut digits = passes.iter().zip(self.units.windows(2));
        let fits = |(&held, unit): (&u32, &[usize])| (held as usize) < unit[1] / unit[0];
        if passes.len() != self.players() || !digits.all(fits) {
            return Err(HabitError::NoSuchPasses);
        }
        let values = (passes.iter().zip(&self.units)).map(|(&held, unit)| held as usize * unit);
        let passes = values.sum();
        Ok(State { mover, passes })
    }

    /// The states of the first so many `movers`, each after any that a pass can lead to.
    pub(super) fn all(&self, movers: usize) -> impl Iterator<Item = State> + use<> {
        let with = move |passes| (0..movers).map(move |mover| State { mover, passes });
        (0..self.units[self.players()]).flat_map(with)
    }

    pub(super) fn after_call(&self, state: State) -> State {
        let mover = (state.mover + 1) % self.players();
        State { mover, ..state }
    }

    /// `None` if the mover holds no pass.
    pub(super) fn after_pass(&self, state: State) -> Option<State> {
        let (unit, next_unit) = (self.units[state.mover], self.units[state.mover + 1]);
        (next_unit > unit && state.passes % next_unit >= unit).then(|| State {
            passes: state.passes - unit,
            ..self.after_call(state)
        })
    }

    /// Whether a mover that is not perfect passes: just when it would surely be hit, and lose.
    pub(super) fn must_pass(&self, seating: &Seating, state: State, size: usize) -> bool {
        size == 1
            && seating.habits()[state.mover] != Habit::Perfect
            && seating.rules().goal == Goal::Avoid
            && self.after_pass(state).is_some()
    }

    fn players(&self) -> usize {
        self.units.len() - 1
    }
}
