//! Seats, teams, passes and weights, as people type them.
//!
//! A list is parted by commas or semicolons, Chinese ones too, or else by spaces. It may stand in
//! brackets, and end with a comma.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Habit, HabitError, Seating};
use crate::number::{excerpt, plain_char};
use crate::{UnknownChoice, parse_number};

/// Reads habits such as `perfect,random,middle`.
pub fn parse_habits(text: &str) -> Result<Vec<Habit>, UnknownChoice> {
    items(&plain(text)).map(str::parse).collect()
}

/// Reads the names of teams, such as `a,b,b`. Capitals make no difference.
pub fn parse_teams(text: &str) -> Result<Vec<String>, HabitError> {
    let name = |name: &str| match name {
        "" => Err(HabitError::EmptyItem),
        _ => Ok(name.to_lowercase()),
    };
    items(&plain(text)).map(name).collect()
}

/// Reads how many passes each seat holds, such as `1,0,1`.
pub fn parse_passes(text: &str) -> Result<Vec<u32>, HabitError> {
    items(&plain(text))
        .map(|item| whole(item, u32::MAX))
        .collect()
}

/// Reads weights such as `7:3,37:5,40-60:2`, and gives one for each of the `numbers` of a game at
/// `seating`. A number that is not named weighs 1, and an item overrides any range that holds it.
///
/// ```
/// use number_bomb::habits::{Habit::Perfect, Seating, parse_weights};
/// use number_bomb::{Goal, Ties};
///
/// let seating = Seating::new(&[Perfect; 3], Goal::Avoid, Ties::HurtNext)?;
/// assert_eq!(parse_weights("7:3, 6-8:0", 5..=9, &seating)?, [1, 0, 3, 0, 1]);
/// # Ok::<(), number_bomb::habits::HabitError>(())
/// ```
pub fn parse_weights(
    text: &str,
    numbers: RangeInclusive<u32>,
    seating: &Seating,
) -> Result<Vec<u32>, HabitError> {
    let (low, high) = numbers.into_inner();
    let width = (high.checked_sub(low)).ok_or(HabitError::BackwardRange { low, high })?;
    seating.check_room_for_weights(width.saturating_add(1))?;

    let mut text = plain(text).replace("..", "-").replace('=', ":");
    text = text.replace(['~', '〜', '–', '—', '−', '到', '至'], "-");
    for sign in [":", "-"] {
        text = Vec::from_iter(text.split(sign).map(str::trim)).join(sign);
    }
    let items = text.split([',', ' ']).filter(|item| !item.is_empty());
    let mut items: Vec<_> = items.map(Weighed::parse).collect::<Result<_, _>>()?;
    items.sort_by_key(|item| Reverse(item.last - item.first));

    let mut owners: Vec<Option<Weighed>> = vec![None; width as usize + 1];
    for item in items {
        let mut ends = [item.first, item.last].into_iter();
        if let Some(number) = ends.find(|end| !(low..=high).contains(end)) {
            return Err(HabitError::WeightOutOfRange { number, low, high });
        }
        for number in item.first..=item.last {
            let earlier = owners[(number - low) as usize].replace(item);
            if earlier.is_some_and(|wider| wider.weight != item.weight && !wider.holds(item)) {
                return Err(HabitError::WeighedTwice { number });
            }
        }
    }
    let weight = |owner: Option<Weighed>| owner.map_or(1, |item| item.weight);
    Ok(owners.into_iter().map(weight).collect())
}

/// The numbers from `first` to `last`, and what each weighs.
#[derive(Clone, Copy)]
struct Weighed {
    first: u32,
    last: u32,
    weight: u32,
}

impl Weighed {
    fn parse(item: &str) -> Result<Weighed, HabitError> {
        let (numbers, weight) = item.split_once(':').unwrap_or((item, ""));
        let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
        if [first, last, weight].contains(&"") {
            let text = excerpt(item);
            return Err(HabitError::BadWeight { text });
        }
        let (low, high) = (whole(first, u32::MAX)?, whole(last, u32::MAX)?);
        if low > high {
            return Err(HabitError::BackwardRange { low, high });
        }
        Ok(Weighed {
            first: low,
            last: high,
            weight: whole(weight, Seating::MAX_WEIGHT)?,
        })
    }

    /// Whether it has all the numbers of `other`, and more.
    fn holds(self, other: Weighed) -> bool {
        let (own, other) = ((self.first, self.last), (other.first, other.last));
        own != other && own.0 <= other.0 && other.1 <= own.1
    }
}

fn whole(text: &str, max: u32) -> Result<u32, HabitError> {
    Ok(parse_number(text, 0..=max.into())? as u32)
}

/// Leaves one spelling of each character and of the comma, and drops what surrounds a list.
fn plain(text: &str) -> String {
    let text: String = text.chars().filter_map(plain_char).collect();
    let inner = text.trim_matches([' ', '[', ']']).replace([';', '、'], ",");
    inner.strip_suffix(',').unwrap_or(&inner).to_owned()
}

fn items(plain: &str) -> impl Iterator<Item = &str> {
    let has_commas = plain.contains(',');
    let parts = plain.split(if has_commas { ',' } else { ' ' });
    (parts.map(|item| item.trim_matches([' ', '"', '\''])))
        .filter(move |item| has_commas || !item.is_empty())
}
