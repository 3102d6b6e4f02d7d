//! Who plays, what they want, and how they choose among equal calls.

use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::number::{NumberError, check_range, parse_number};

/// How many players take turns: 2 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "number"))]
pub struct Players(u8);

impl Players {
    const RANGE: std::ops::RangeInclusive<u64> = 2..=64;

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

/// Gives a field-less enum one spelling per variant, shared by `FromStr`, `Display` and serde.
/// Parsing forgives case, outer spaces, and `_` or a space in place of `-`.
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
                match text.trim().to_ascii_lowercase().replace(['_', ' '], "-").as_str() {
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
/// With three or more players it matters to the others which one it takes. The first two rules
/// rank such calls by what they do to the other seats, and the last two ignore those seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[cfg_attr(feature = "ts", ts(rename = "TieRule", rename_all = "kebab-case"))]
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
}

// `name` is private, so that a rule with parameters, which has no fixed spelling, can join these.
choices!(Ties, fn name {
    HurtNext => "hurt-next",
    HelpNext => "help-next",
    Lowest => "lowest",
    Random => "random",
});

impl Ties {
    /// Whether counts and offsets can be other than whole numbers.
    pub fn has_fractions(self) -> bool {
        self == Ties::Random
    }

    /// Whether equal calls are ranked by the other seats' counts.
    pub(crate) fn is_ranked(self) -> bool {
        match self {
            Ties::HurtNext | Ties::HelpNext => true,
            Ties::Lowest | Ties::Random => false,
        }
    }
}

/// Everything that decides best play, apart from the size. Every combination is a valid game.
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

    /// `1` if the mover wants the count of `seat` small, `-1` if large. The mover is seat 0.
    ///
    /// Under a [ranked](Ties::is_ranked) tie rule, the best call has the lexicographically least
    /// signed counts. Under any other, only the mover's own sign means anything.
    pub(crate) fn sign(self, seat: usize) -> i64 {
        let own = match self.goal {
            Goal::Avoid => 1,
            Goal::Find => -1,
        };
        if seat == 0 || self.ties == Ties::HelpNext {
            own
        } else {
            -own
        }
    }

    /// The stride by which corners are told: see `docs/algorithm.md`. Any stride is exact. These
    /// follow the staircases on which counts rise, and leave twelve players a small share of the
    /// corners that a stride of 1 would.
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
