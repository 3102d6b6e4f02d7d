//! Who sits where, how each of them calls, and what they all know of the game.

use super::{HabitError, limits};
use crate::number::check_range;
use crate::rules::choices;
use crate::{Goal, Players, Rules, Ties};

/// How a seat chooses its call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Habit {
    /// A best call under the goal and the tie rule, knowing every other seat's habit.
    Perfect,
    /// Any number left, each as likely as the next.
    Random,
    /// The middle number, or the lower of two middle ones. The upper would give the same chances.
    Middle,
    /// The lowest number left.
    Edge,
}

choices!(Habit { Perfect => "perfect", Random => "random", Middle => "middle", Edge => "edge" });

/// The habits of 2 to 64 seats in the order of play, and the rules that the perfect ones follow.
/// It may also have teams, weights and passes, all of which the perfect seats know.
///
/// ```
/// use number_bomb::habits::{Habit::Perfect, Seating, odds};
/// use number_bomb::{Goal, Ties};
///
/// let three = Seating::new(&[Perfect; 3], Goal::Avoid, Ties::HurtNext)?;
/// let alone = odds(three.clone().with_teams(&["a", "b", "b"])?, 100)?;
/// assert_eq!(alone.chances, [0.45, 0.33, 0.22]);
/// assert_eq!(odds(three.with_passes(&[1, 0, 0])?, 100)?.chances[0], 0.15);
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seating {
    habits: Vec<Habit>,
    rules: Rules,
    /// The places whose counts a perfect mover ranks by, its own first, each with the sign under
    /// which it wants that count small.
    pub(super) concerns: Vec<(usize, i64)>,
    teams: Vec<usize>,
    /// For each seat, a bit for each seat of its team.
    sides: Vec<u64>,
    weights: Option<Vec<u32>>,
    passes: Vec<u32>,
    holdings: usize,
}

impl Seating {
    /// The greatest weight of one number.
    pub const MAX_WEIGHT: u32 = 1_000_000;
    /// The most passes that one seat may hold.
    pub const MAX_PASSES: u32 = 9;

    /// Checks that there are 2 to 64 `habits`, and that `ties` is `hurt-next`, `help-next` or an
    /// order of those seats.
    pub fn new(habits: &[Habit], goal: Goal, ties: Ties) -> Result<Seating, HabitError> {
        let players = Players::new(habits.len())?;
        if !ties.is_ranked() {
            return Err(HabitError::UnsupportedTies { ties });
        }
        let rules = Rules::new(players).with_goal(goal).with_ties(ties);
        Ok(Seating {
            habits: habits.to_vec(),
            rules: rules.canonical()?,
            concerns: [vec![(0, rules.sign())], rules.tie_breaks()].concat(),
            teams: (0..habits.len()).collect(),
            sides: (0..habits.len()).map(|seat| 1 << seat).collect(),
            weights: None,
            passes: vec![0; habits.len()],
            holdings: 1,
        })
    }

    /// Puts seats with equal `names` in one team. A perfect seat first does best for its team's total,
    /// then for itself, and then follows the tie rule. Other habits ignore teams.
    pub fn with_teams<T: PartialEq>(mut self, names: &[T]) -> Result<Seating, HabitError> {
        HabitError::check_length(names, self.players())?;
        let mut teams = 0;
        for (seat, name) in names.iter().enumerate() {
            let allies = (0..names.len()).filter(|&other| other == seat || names[other] == *name);
            self.sides[seat] = allies.map(|ally| 1 << ally).sum();
            let first = self.sides[seat].trailing_zeros() as usize;
            self.teams[seat] = if first < seat {
                self.teams[first]
            } else {
                teams
            };
            teams += usize::from(first == seat);
        }
        Ok(self)
    }

    /// Hides each number with a chance in proportion to its weight. There is one for each number of
    /// the game, from the lowest up. A number that weighs 0 can still be called.
    pub fn with_weights(mut self, weights: &[u32]) -> Result<Seating, HabitError> {
        self.check_room_for_weights(weights.len().try_into().unwrap_or(u32::MAX))?;
        let heaviest = weights.iter().copied().max().unwrap_or(0);
        if check_range(heaviest.into(), 0..=Self::MAX_WEIGHT.into())? == 0 {
            return Err(HabitError::NoWeight);
        }
        self.weights = Some(weights.to_vec());
        Ok(self)
    }

    /// Gives each seat so many `passes`, each to be spent in place of a call. For a perfect seat that is
    /// one more move. Any other passes just when one number is left, and hitting it loses.
    pub fn with_passes(mut self, passes: &[u32]) -> Result<Seating, HabitError> {
        HabitError::check_length(passes, self.players())?;
        let max = Self::MAX_PASSES;
        if passes.iter().any(|&held| held > max) {
            return Err(HabitError::TooManyPasses { max });
        }
        let holdings =
            (passes.iter()).fold(1u64, |all, &held| all.saturating_mul(u64::from(held) + 1));
        if holdings > limits::MAX_COUNTS_PER_RANGE / self.players().pow(2) as u64 {
            return Err(HabitError::TooManyPassesInAll);
        }
        (self.passes, self.holdings) = (passes.to_vec(), holdings as usize);
        Ok(self)
    }

    /// Each seat's team, numbered from 0 as they first appear. Without teams, each has its own.
    pub fn teams(&self) -> &[usize] {
        &self.teams
    }

    /// Each number's weight, unless all are as likely.
    pub fn weights(&self) -> Option<&[u32]> {
        self.weights.as_deref()
    }

    /// The passes that each seat holds at the start.
    pub fn passes(&self) -> &[u32] {
        &self.passes
    }

    /// The most numbers that a table takes for these seats. That is 100,000 for up to 20 seats and at
    /// least 10,000 for any, but at most 10,000 with passes and 2,000 with weights.
    pub fn max_size(&self) -> u32 {
        limits::max_size(self, self.weights.is_some())
    }

    pub(super) fn check_room_for_weights(&self, size: u32) -> Result<(), HabitError> {
        limits::check(size, limits::max_size(self, true))
    }

    /// The team of `seat`, with a bit for each member, if it has both allies and opponents.
    pub(crate) fn side(&self, seat: usize) -> Option<u64> {
        let side = self.sides[seat];
        (2..self.players() as u32)
            .contains(&side.count_ones())
            .then_some(side)
    }

    /// The sum of `chances` over the team of `seat`, if that has opponents, or else its own chance.
    pub(crate) fn team_total(&self, seat: usize, chances: &[f64]) -> f64 {
        let side = self.side(seat).unwrap_or(1 << seat);
        let members = (0..self.players()).filter(|member| side >> member & 1 == 1);
        members.map(|member| chances[member]).sum()
    }

    /// In how many ways passes can be held during a game.
    pub(super) fn holdings(&self) -> usize {
        self.holdings
    }

    /// Each seat's habit.
    pub fn habits(&self) -> &[Habit] {
        &self.habits
    }

    /// The number of seats, the goal and the tie rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn players(&self) -> usize {
        self.habits.len()
    }

    pub(crate) fn has_random_seat(&self) -> bool {
        self.habits.contains(&Habit::Random)
    }

    pub(crate) fn check_seat(&self, seat: usize) -> Result<(), HabitError> {
        let players = self.players();
        if seat < players {
            Ok(())
        } else {
            Err(HabitError::NoSuchSeat { players })
        }
    }

    /// The fewest seats after which the table looks the same: the habits repeat, allies are still
    /// allies, and nobody has a pass.
    pub(super) fn cycle(&self) -> usize {
        let players = self.players();
        let repeats = |step: usize| {
            let turned =
                |side: u64| (side << step | side >> (players - step)) & u64::MAX >> (64 - players);
            self.habits[step..] == self.habits[..players - step]
                && (0..players)
                    .all(|seat| turned(self.sides[seat]) == self.sides[(seat + step) % players])
        };
        (1..players)
            .filter(|&step| self.holdings == 1 && players.is_multiple_of(step))
            .find(|&step| repeats(step))
            .unwrap_or(players)
    }

    /// How much worse `chance` is than `other` for the seat that has it; negative if it is better.
    pub(crate) fn worse_by(&self, chance: f64, other: f64) -> f64 {
        let difference = (chance - other) * self.rules.sign() as f64;
        if difference.abs() <= super::ranking::TOLERANCE {
            0.0
        } else {
            difference
        }
    }
}
