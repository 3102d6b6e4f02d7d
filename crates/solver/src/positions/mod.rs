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

/// Stands in a list of calls for spending a pass.
pub(crate) const PASS: usize = 0;

/// The numbers in play, the seat to call and the passes held. Calls count from 1, at `low`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub low: usize,
    pub size: usize,
    pub mover: usize,
    /// A number with one digit for each seat: see [`Positions::one_pass`].
    pub passes: usize,
}

impl Position {
    /// The numbers from 1 to `size`, with no passes.
    pub fn new(size: usize, mover: usize) -> Position {
        let (low, passes) = (1, 0);
        Position {
            low,
            size,
            mover,
            passes,
        }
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

/// What a game may add to its rules. An empty list adds nothing.
#[derive(Debug, Default)]
pub(crate) struct Extras {
    /// Each seat's team.
    pub teams: Vec<usize>,
    /// Each number's weight, from 1 on.
    pub weights: Vec<u32>,
    /// The passes that each seat starts with.
    pub passes: Vec<u32>,
}

/// The outcome of every position up to some size, in exact numbers of the type `N`.
#[derive(Debug)]
pub(crate) struct Positions<N> {
    rules: Rules,
    habits: Vec<Habit>,
    extras: Extras,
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
        Positions::solve_with(rules, habits, Extras::default(), weight, largest)
    }

    /// The same with `extras`, for which `habits` must name every seat.
    pub fn solve_with(
        rules: Rules,
        habits: &[Habit],
        extras: Extras,
        weight: N,
        largest: usize,
    ) -> Positions<N> {
        assert!(rules.players.get().is_multiple_of(habits.len()));
        let mut positions = Positions {
            rules,
            habits: habits.to_vec(),
            extras,
            weight,
            outcomes: Vec::new(),
        };
        for size in 0..=largest {
            for low in 1..=positions.lows(size) {
                for passes in 0..positions.one_pass(habits.len()) {
                    for mover in 0..habits.len() {
                        let outcome = positions.work_out(Position {
                            low,
                            size,
                            mover,
                            passes,
                        });
                        positions.outcomes.push(outcome);
                    }
                }
            }
        }
        positions
    }

    pub fn outcome(&self, position: Position) -> &Outcome<N> {
        &self.outcomes[self.index(position)]
    }

    /// Where all numbers weigh the same, only the size of a range matters. Seats that see the same
    /// habits after them are alike too.
    fn index(&self, position: Position) -> usize {
        let Position {
            low,
            size,
            mover,
            passes,
        } = position;
        let movers = self.habits.len();
        let range = match self.extras.weights.len() {
            0 => size,
            // The smaller sizes have n + 1 lows, then n, and so on.
            n => size * (2 * n + 3 - size) / 2 + low - 1,
        };
        (range * self.one_pass(movers) + passes) * movers + mover % movers
    }

    /// How many ranges of `size` numbers differ.
    fn lows(&self, size: usize) -> usize {
        match self.extras.weights.len() {
            0 => 1,
            n => n + 1 - size,
        }
    }

    /// What one pass of `seat` adds to [`Position::passes`].
    pub fn one_pass(&self, seat: usize) -> usize {
        let earlier = self.extras.passes.iter().take(seat);
        earlier.map(|&passes| passes as usize + 1).product()
    }

    /// The passes that `seat` holds.
    pub fn passes(&self, position: Position, seat: usize) -> usize {
        position.passes % self.one_pass(seat + 1) / self.one_pass(seat)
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
        let part = |low, size| Position {
            low,
            size,
            mover,
            ..position
        };
        let Position { low, size, .. } = position;
        [part(low, call - 1), part(low + call, size - call)]
    }

    /// The recurrence. The mover is hit by the number that it calls. Any other lies in one of the
    /// two parts, where every seat has moved up one place and the mover comes last. A pass moves the
    /// seats up too, and leaves the range whole.
    pub fn count_after(&self, position: Position, call: usize, place: usize) -> N {
        let next_place = (place + self.players() - 1) % self.players();
        let count = |position| &self.outcome(position).counts[next_place];
        if call == PASS {
            let mover = (position.mover + 1) % self.players();
            let passes = position.passes - self.one_pass(position.mover);
            return count(Position {
                mover,
                passes,
                ..position
            })
            .clone();
        }
        let hit = match self.extras.weights.get(position.low + call - 2) {
            _ if place > 0 => N::zero(),
            Some(&weight) => N::from_u32(weight).expect("a count can hold a weight") * &self.weight,
            None => self.weight.clone(),
        };
        let [lower, higher] = self.parts(position, call);
        hit + count(lower) + count(higher)
    }

    fn choose(&self, position: Position) -> Vec<usize> {
        let would_lose = position.size == 1 && self.rules.goal == Goal::Avoid;
        match self.habits[position.mover % self.habits.len()] {
            _ if position.size == 0 => Vec::new(),
            Habit::Perfect => self.best_calls(position),
            _ if would_lose && self.passes(position, position.mover) > 0 => vec![PASS],
            Habit::Random => (1..=position.size).collect(),
            Habit::Middle => vec![position.size.div_ceil(2)],
            Habit::Edge => vec![1],
        }
    }

    /// The calls that the mover would choose from if it were perfect, ascending.
    pub fn best_calls(&self, position: Position) -> Vec<usize> {
        let pass = (self.passes(position, position.mover) > 0).then_some(PASS);
        let mut calls: Vec<usize> = pass.into_iter().chain(1..=position.size).collect();
        for (places, goal) in self.concerns(position.mover) {
            let count = |&call: &usize| {
                let counts = (places.iter()).map(|&place| self.count_after(position, call, place));
                counts.reduce(N::add)
            };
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

    /// The places whose joint count a perfect `mover` cares about, most pressing first, and its goal
    /// for each: its team, itself, and then the others one by one.
    fn concerns(&self, mover: usize) -> Vec<(Vec<usize>, Goal)> {
        let (own, teams) = (self.rules.goal, &self.extras.teams);
        let is_ally = |place: &usize| teams[(mover + place) % teams.len()] == teams[mover];
        let team: Vec<usize> = (0..teams.len()).filter(is_ally).collect();
        let mut concerns = vec![(team, own), (vec![0], own)];
        concerns.retain(|(places, _)| !places.is_empty());
        let against = match own {
            Goal::Avoid => Goal::Find,
            Goal::Find => Goal::Avoid,
        };
        let (named, for_the_rest) = match &self.rules.ties {
            Ties::Lowest | Ties::Random => return concerns,
            Ties::HurtNext => (&[][..], against),
            Ties::HelpNext => (&[][..], own),
            Ties::Order(order) => (order.named(), against),
        };
        for wish in named {
            concerns.push((vec![wish.place()], if wish.helps() { own } else { against }));
        }
        // A seat that has had its say changes nothing the second time.
        concerns.extend((1..self.players()).map(|place| (vec![place], for_the_rest)));
        concerns
    }

    fn players(&self) -> usize {
        self.rules.players.get()
    }
}
