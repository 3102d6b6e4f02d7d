//! The plain solver: the game's recurrence over positions, with every call tried and no shortcut.
//!
//! It serves small games that are shown call by call, and it is the reference of the tests: each
//! fast table must give its counts and calls exactly. So it shares no arithmetic with them.
//!
//! A seat's *count* in a position is the total weight of the hidden numbers on which it is hit,
//! and its *place* is how many turns after the mover it comes. The rules are in three functions:
//! [`Positions::count_after`] says what a call does, [`Positions::concerns`] what a perfect seat
//! wants, and [`Positions::choose`] what each habit calls. Only [`Positions::index`] knows which
//! positions are alike.

#[cfg(test)]
mod tests;

use num_traits::{FromPrimitive, NumRef};

use crate::{Goal, Rules, Ties, habits::Habit};

/// The numbers in play, and the seat to call. Calls count from 1, at `low`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub low: usize,
    pub size: usize,
    pub mover: usize,
}

impl Position {
    /// The numbers from 1 to `size`.
    pub fn new(size: usize, mover: usize) -> Position {
        let low = 1;
        Position { low, size, mover }
    }
}

/// What comes of a position if every seat keeps to its habit.
#[derive(Clone, Debug)]
pub(crate) struct Outcome<N> {
    /// Each seat's count, by place.
    pub counts: Vec<N>,
    /// The calls that the mover makes, each as likely as the next, ascending.
    pub calls: Vec<usize>,
}

/// The outcome of every position up to some size, in exact numbers of the type `N`.
#[derive(Debug)]
pub(crate) struct Positions<N> {
    rules: Rules,
    habits: Vec<Habit>,
    weight: N,
    outcomes: Vec<Outcome<N>>,
}

impl<N: Clone + Ord + NumRef + FromPrimitive> Positions<N> {
    /// Solves the sizes up to `largest`, smallest first, in `largest² / 2` calls for each habit.
    ///
    /// The `habits` repeat around the table, so `[Perfect]` makes every seat perfect. Each hidden
    /// number counts for `weight`. Where chance decides a call, the counts are means: `N` must
    /// then hold fractions, or `weight` be a multiple of every denominator.
    pub fn solve(rules: Rules, habits: &[Habit], weight: N, largest: usize) -> Positions<N> {
        assert!(rules.players.get().is_multiple_of(habits.len()));
        let mut positions = Positions {
            rules,
            habits: habits.to_vec(),
            weight,
            outcomes: Vec::new(),
        };
        for size in 0..=largest {
            for mover in 0..habits.len() {
                let outcome = positions.work_out(Position::new(size, mover));
                positions.outcomes.push(outcome);
            }
        }
        positions
    }

    pub fn outcome(&self, position: Position) -> &Outcome<N> {
        &self.outcomes[self.index(position)]
    }

    /// Since all numbers weigh the same, only the size of a range matters. Seats that see the same
    /// habits after them are alike too.
    fn index(&self, position: Position) -> usize {
        position.size * self.habits.len() + position.mover % self.habits.len()
    }

    fn work_out(&self, position: Position) -> Outcome<N> {
        let calls = self.choose(position);
        let mean = |place| {
            let counts = (calls.iter()).map(|&call| self.count_after(position, call, place));
            let sum = counts.fold(N::zero(), N::add);
            sum / N::from_usize(calls.len().max(1)).expect("a count can hold a size")
        };
        let counts = (0..self.players()).map(mean).collect();
        Outcome { counts, calls }
    }

    /// What `call` leaves if the hidden number is lower, and what if it is higher.
    pub fn parts(&self, position: Position, call: usize) -> [Position; 2] {
        let mover = (position.mover + 1) % self.players();
        let part = |low, size| Position { low, size, mover };
        let Position { low, size, .. } = position;
        [part(low, call - 1), part(low + call, size - call)]
    }

    /// The recurrence. The mover is hit by the number that it calls. Any other lies in one of the
    /// two parts, where every seat has moved up one place and the mover comes last.
    pub fn count_after(&self, position: Position, call: usize, place: usize) -> N {
        let (hit, next_place) = match place {
            0 => (self.weight.clone(), self.players() - 1),
            _ => (N::zero(), place - 1),
        };
        let [lower, higher] = self.parts(position, call);
        hit + &self.outcome(lower).counts[next_place] + &self.outcome(higher).counts[next_place]
    }

    fn choose(&self, position: Position) -> Vec<usize> {
        match self.habits[position.mover % self.habits.len()] {
            _ if position.size == 0 => Vec::new(),
            Habit::Perfect => self.best_calls(position),
            Habit::Random => (1..=position.size).collect(),
            Habit::Middle => vec![position.size.div_ceil(2)],
            Habit::Edge => vec![1],
        }
    }

    /// The calls that the mover would choose from if it were perfect, ascending.
    pub fn best_calls(&self, position: Position) -> Vec<usize> {
        let mut calls: Vec<usize> = (1..=position.size).collect();
        for (place, goal) in self.concerns() {
            let count = |&call: &usize| self.count_after(position, call, place);
            let best = match goal {
                Goal::Avoid => calls.iter().map(count).min(),
                Goal::Find => calls.iter().map(count).max(),
            };
            calls.retain(|call| Some(count(call)) == best);
        }
        if self.rules.ties == Ties::Lowest {
            calls.truncate(1);
        }
        calls.shrink_to_fit();
        calls
    }

    /// The places that a perfect mover cares about, most pressing first, and its goal for each.
    fn concerns(&self) -> Vec<(usize, Goal)> {
        let own = self.rules.goal;
        let for_others = match (self.rules.ties, own) {
            (Ties::Lowest | Ties::Random, _) => return vec![(0, own)],
            (Ties::HelpNext, _) => own,
            (Ties::HurtNext, Goal::Avoid) => Goal::Find,
            (Ties::HurtNext, Goal::Find) => Goal::Avoid,
        };
        let others = (1..self.players()).map(|place| (place, for_others));
        [(0, own)].into_iter().chain(others).collect()
    }

    fn players(&self) -> usize {
        self.rules.players.get()
    }
}
