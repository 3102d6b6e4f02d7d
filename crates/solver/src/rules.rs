//! Who plays, what they want, and how they choose among equal calls.

use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::{
    number::{NumberError, check_range, excerpt, parse_number},
    order::{TieOrder, TiesError, Wish},
};

pub(crate) const MOST_PLAYERS: usize = 64;

/// How many players take turns: 2 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "number"))]
pub struct Players(u8);

impl Players {
    const RANGE: std::ops::RangeInclusive<u64> = 2..=MOST_PLAYERS as u64;

    /// Checks that `count` is from 2 to 64.
    pub fn new(count: usize) -> Result<Players, NumberError> {
        check_range(count as u64, Self::RANGE).map(|count| Players(count as u8))
    }

    /// The count as a plain integer.
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

impl FromStr for Players {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Players, NumberError> {
        parse_number(text, Self::RANGE).map(|count| Players(count as u8))
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A word that names none of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("\"{text}\" is not one of: {}", choices.join(", "))]
#[serde(tag = "code", rename = "unknownChoice")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct UnknownChoice {
    pub(crate) text: String,
    pub(crate) choices: &'static [&'static str],
}

/// A word as it is looked up, forgiving case, outer spaces, and `_` or a space in place of `-`.
pub(crate) fn keyword(text: &str) -> String {
    text.trim().to_ascii_lowercase().replace(['_', ' '], "-")
}

/// Gives a field-less enum one spelling per variant, shared by `FromStr`, `Display` and serde.
macro_rules! choices {
    ($type:ident { $($spellings:tt)+ }) => {
        $crate::rules::choices!($type, pub fn name { $($spellings)+ });
    };
    ($type:ident, $visibility:vis fn name { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// The spelling used in options, links and output.
            $visibility fn name(self) -> &'static str {
                match self {
                    $($type::$variant => $name),+
                }
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownChoice;

            fn from_str(text: &str) -> Result<$type, Self::Err> {
                match $crate::rules::keyword(text).as_str() {
                    $($name => Ok($type::$variant),)+
                    _ => Err($crate::UnknownChoice {
                        text: $crate::number::excerpt(text),
                        choices: &[$($name),+],
                    }),
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}
pub(crate) use choices;

/// What a player wants of the hidden number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Goal {
    /// Calling it loses: the mover makes its own count smallest.
    #[default]
    Avoid,
    /// Calling it wins: the mover makes its own count largest.
    Find,
}

choices!(Goal { Avoid => "avoid", Find => "find" });

/// How the mover chooses among calls that are equally good for itself.
///
/// With three or more players it matters to the others which one it takes. `Lowest` and `Random`
/// ignore the other seats, and the rest rank such calls by what they do to those seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "TieRule"))]
#[cfg_attr(
    feature = "ts",
    ts(
        type = r#""hurt-next" | "help-next" | "lowest" | "random" | `${"hurt" | "help"}${number}${string}`"#
    )
)]
pub enum Ties {
    /// The call that is worst for seat 2, then for seat 3, and so on.
    #[default]
    HurtNext,
    /// The call that is best for seat 2, then for seat 3, and so on.
    HelpNext,
    /// The lowest call.
    Lowest,
    /// Each call with equal chance. A call and its mirror image count as two.
    Random,
    /// The call that is worst or best for each of the other seats, in any order.
    Order(TieOrder),
}

/// The rules that have a name, and those names.
const NAMED_TIES: [Ties; 4] = [Ties::HurtNext, Ties::HelpNext, Ties::Lowest, Ties::Random];
const TIE_NAMES: [&str; 4] = ["hurt-next", "help-next", "lowest", "random"];

impl FromStr for Ties {
    type Err = TiesError;

    fn from_str(text: &str) -> Result<Ties, TiesError> {
        match TIE_NAMES.iter().position(|&name| name == keyword(text)) {
            Some(index) => Ok(NAMED_TIES[index]),
            None if text.contains(char::is_numeric) => text.parse().map(Ties::Order),
            None => Err(TiesError::Unknown(UnknownChoice {
                text: excerpt(text),
                choices: &TIE_NAMES,
            })),
        }
    }
}

impl fmt::Display for Ties {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Ties::Order(order) = self {
            return order.fmt(f);
        }
        let mut named = NAMED_TIES.iter().zip(TIE_NAMES);
        named.try_for_each(|(ties, name)| if ties == self { f.pad(name) } else { Ok(()) })
    }
}

impl Serialize for Ties {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Ties {
    /// Whether counts and offsets can be other than whole numbers.
    pub fn has_fractions(self) -> bool {
        self == Ties::Random
    }

    /// Whether equal calls are ranked by the other seats' counts.
    pub(crate) fn is_ranked(self) -> bool {
        match self {
            Ties::HurtNext | Ties::HelpNext | Ties::Order(_) => true,
            Ties::Lowest | Ties::Random => false,
        }
    }

    /// The wishes that [can decide](TieOrder::deciding) a tie, most pressing first.
    pub(crate) fn deciding(self, players: Players) -> Vec<Wish> {
        let in_turn = |helps| (1..players.get() - 1).map(move |place| Wish::new(place, helps));
        match self {
            Ties::HurtNext => in_turn(false).collect(),
            Ties::HelpNext => in_turn(true).collect(),
            Ties::Lowest | Ties::Random => Vec::new(),
            Ties::Order(order) => order.deciding(players),
        }
    }
}

/// Everything that decides best play, apart from the size. Every combination is a valid game,
/// unless its tie order names a seat that is not at the table.
///
/// ```
/// use number_bomb::{Goal, Players, Rules, Ties};
///
/// let rules = Rules::new(Players::new(4)?).with_ties(Ties::Lowest);
/// assert_eq!((rules.goal, rules.ties), (Goal::Avoid, Ties::Lowest));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rules {
    /// How many players take turns.
    pub players: Players,
    /// Whether the hidden number is feared or wanted.
    pub goal: Goal,
    /// How equal calls are told apart.
    pub ties: Ties,
}

impl Rules {
    /// The party game's rules: [`Goal::Avoid`] and [`Ties::HurtNext`].
    pub fn new(players: Players) -> Rules {
        Rules {
            players,
            goal: Goal::default(),
            ties: Ties::default(),
        }
    }

    /// The same rules with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Rules {
        Rules { goal, ..self }
    }

    /// The same rules with another tie rule.
    #[must_use]
    pub fn with_ties(self, ties: Ties) -> Rules {
        Rules { ties, ..self }
    }

    /// The same rules in the one form that all their spellings share. An order that means
    /// `hurt-next` or `help-next` takes that name, and any other is cut to the steps that it needs.
    ///
    /// ```
    /// use number_bomb::{Players, Rules};
    ///
    /// let four = Rules::new(Players::new(4)?);
    /// for (typed, meant) in [("hurt2", "hurt-next"), ("help3-help4", "help3")] {
    ///     assert_eq!(four.with_ties(typed.parse()?).canonical()?.ties.to_string(), meant);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The order names a seat that is not at the table.
    pub fn canonical(self) -> Result<Rules, TiesError> {
        self.check()?;
        Ok(match self.ties {
            Ties::Order(order) => self.with_ties(order.canonical(self.players)),
            _ => self,
        })
    }

    pub(crate) fn check(&self) -> Result<(), TiesError> {
        match &self.ties {
            Ties::Order(order) => order.check(self.players),
            _ => Ok(()),
        }
    }

    /// `1` if the mover wants its own count small, `-1` if large.
    pub(crate) fn sign(&self) -> i64 {
        match self.goal {
            Goal::Avoid => 1,
            Goal::Find => -1,
        }
    }

    /// What decides between calls that are equally good for the mover, most pressing first: a seat,
    /// by its place after the mover, and the sign under which the mover wants its count small.
    pub(crate) fn tie_breaks(&self) -> Vec<(usize, i64)> {
        let sign = |wish: Wish| self.sign() * if wish.helps() { 1 } else { -1 };
        let wishes = self.ties.deciding(self.players).into_iter();
        wishes.map(|wish| (wish.place(), sign(wish))).collect()
    }

    /// The stride by which corners are told: see `docs/algorithm.md`. Any stride is exact. These
    /// follow the staircases on which counts rise, and leave twelve players a small share of the
    /// corners that a stride of 1 would. The table of a tie order goes on to measure its own.
    pub(crate) fn corner_stride(self) -> usize {
        match (self.goal, self.ties) {
            (Goal::Avoid, Ties::HelpNext) => self.players.get() - 1,
            (Goal::Find, Ties::HurtNext) => self.players.get(),
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_forgive_ordinary_spellings() {
        for text in ["help-next", " Help-Next ", "help_next", "HELP NEXT"] {
            assert_eq!(text.parse(), Ok(Ties::HelpNext));
        }
    }

    #[test]
    fn an_unknown_choice_lists_the_known_ones() {
        let error = "win".parse::<Goal>().unwrap_err();
        assert_eq!(error.to_string(), "\"win\" is not one of: avoid, find");
    }

    #[test]
    fn players_are_two_to_sixty_four() {
        let accepted: Vec<_> = (0..300).filter(|&k| Players::new(k).is_ok()).collect();
        assert_eq!(accepted, (2..=64).collect::<Vec<_>>());
        assert_eq!("６４".parse(), Players::new(64));
    }
}
