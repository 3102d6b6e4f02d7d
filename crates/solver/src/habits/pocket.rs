//! A rule short enough to remember at a party.
//!
//! "Call the `step`-th number from either end. When fewer than twice that are left, call the middle."
//! Every step is tried, which makes up to 500 tables. So each keeps one seat's count alone, where a
//! [`HabitTable`] would keep all twelve.

use serde::Serialize;

use super::table::middle_split;
use super::{Habit, HabitError, HabitTable, Seating};
use crate::number::check_range;
use crate::rules::choices;
use crate::{Goal, Ties, memory};

/// Steps whose chances are closer than this are as good as each other, and the least is taken.
const SAME_CHANCE: f64 = 1e-12;

/// How everyone else at the table calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Friends {
    /// Any number left, each as likely as the next.
    Random,
    /// The middle number.
    Middle,
}

choices!(Friends { Random => "random", Middle => "middle" });

/// The best rule of the form "call the `step`-th number from either end, and the middle when fewer
/// than twice that are left", where calling the hidden number loses.
///
/// Every chance is a chance of losing, averaged over the seats that one might get. A fair share is
/// one in the number of players.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct PocketRule {
    /// How many play, the one who keeps to the rule included.
    pub players: usize,
    /// How many numbers are in play at the start.
    pub size: u32,
    /// How the others call.
    pub friends: Friends,
    /// The least step whose chance is within 10⁻¹² of the lowest.
    pub step: u32,
    /// The chance of one who keeps to the rule.
    pub chance: f64,
    /// The chance of one who plays perfectly.
    pub best_chance: f64,
    /// The chance of one who always calls the middle.
    pub middle_chance: f64,
}

impl PocketRule {
    /// The most players that a rule is found for.
    pub const MAX_PLAYERS: usize = 12;
    /// The most numbers that a rule is found for.
    pub const MAX_SIZE: u32 = 1000;
}

/// The pocket rule for 2 to 12 `players` on 1 to 1,000 numbers. It takes about
/// `players × size² / 2` steps: some milliseconds at most.
///
/// ```
/// use number_bomb::habits::{Friends, pocket_rule};
///
/// let rule = pocket_rule(3, 100, Friends::Random)?;
/// assert_eq!(rule.step, 3);
/// assert_eq!(format!("{:.4}", rule.chance), "0.2731");
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
pub fn pocket_rule(players: usize, size: u32, friends: Friends) -> Result<PocketRule, HabitError> {
    check_range(players as u64, 2..=PocketRule::MAX_PLAYERS as u64)?;
    check_range(size.into(), 1..=PocketRule::MAX_SIZE.into())?;

    // From half the size on, every step is "always the middle".
    let mut counts = memory::filled(size as usize + 1, [0.0; PocketRule::MAX_PLAYERS])?;
    let mut chances = memory::filled(size.div_ceil(2) as usize, 0.0)?;
    for (below, chance) in chances.iter_mut().enumerate() {
        *chance = mean_chance(players, friends, below, &mut counts);
    }
    let lowest = chances.iter().copied().fold(f64::INFINITY, f64::min);
    let worse = |chance: &&f64| **chance > lowest + SAME_CHANCE;
    let below = chances.iter().take_while(worse).count();
    Ok(PocketRule {
        players,
        size,
        friends,
        step: below as u32 + 1,
        chance: chances[below],
        best_chance: best_chance(players, size, friends)?,
        middle_chance: chances[chances.len() - 1],
    })
}

/// The chance, averaged over the seats, of one who leaves `below` numbers under each call while
/// there is room. It sets `counts[size][wait]` to that player's count with `wait` calls before
/// their own, for every size that `counts` holds.
fn mean_chance(
    players: usize,
    friends: Friends,
    below: usize,
    counts: &mut [[f64; PocketRule::MAX_PLAYERS]],
) -> f64 {
    let largest = counts.len() - 1;
    // The sum of each count over the smaller sizes, which a random call leaves once on either side.
    let mut totals = [0.0; PocketRule::MAX_PLAYERS];
    for size in 1..=largest {
        let middle = middle_split(size);
        let split =
            |below: usize, wait: usize| counts[below][wait] + counts[size - 1 - below][wait];
        let mut row = [0.0; PocketRule::MAX_PLAYERS];
        row[0] = 1.0 + split(below.min(middle), players - 1);
        for wait in 1..players {
            row[wait] = match friends {
                Friends::Random => 2.0 * totals[wait - 1] / size as f64,
                Friends::Middle => split(middle, wait - 1),
            };
        }
        for (total, count) in totals.iter_mut().zip(row) {
            *total += count;
        }
        counts[size] = row;
    }
    counts[largest].iter().sum::<f64>() / (players * largest) as f64
}

/// The chance of a perfect player, averaged over the seats. With only one, no tie rule changes it.
fn best_chance(players: usize, size: u32, friends: Friends) -> Result<f64, HabitError> {
    let friend = match friends {
        Friends::Random => Habit::Random,
        Friends::Middle => Habit::Middle,
    };
    let mut habits = [friend; PocketRule::MAX_PLAYERS];
    habits[0] = Habit::Perfect;
    let seating = Seating::new(&habits[..players], Goal::Avoid, Ties::HurtNext)?;
    let mut table = HabitTable::new(seating);
    let mut total = 0.0;
    for first in 0..players {
        total += table.position(size, first)?.chances()[0];
    }
    Ok(total / players as f64)
}
