//! Tie rules that say in which order the other seats matter, and what the mover wishes each.
//!
//! The counts of all seats add up to the size. So once all but two of the other seats have decided
//! nothing, to hurt one of those two is to help the other, and the last seat has no say. That leaves
//! `(k − 1)! · 2^(k − 3)` different orders for `k` players: 2 for three, 12 for four, 96 for five.

use std::{fmt, iter, str::FromStr};

use serde::Serialize;

use crate::{
    Players, Ties, UnknownChoice,
    number::{excerpt, plain_char},
    rules::MOST_PLAYERS,
};

/// What the mover wishes one other seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Wish(i8);

impl Wish {
    /// A wish for the seat `place` places after the mover, where `place` is from 1 to 63.
    pub fn new(place: usize, helps: bool) -> Wish {
        Wish(if helps { place as i8 } else { -(place as i8) })
    }

    /// How many places after the mover the seat is.
    pub fn place(self) -> usize {
        self.0.unsigned_abs().into()
    }

    /// Whether the mover wants for that seat what it wants for itself.
    pub fn helps(self) -> bool {
        self.0 > 0
    }
}

/// Of the calls that are best for the mover, `hurt2-help3` takes the worst for seat 2, and of those
/// the best for seat 3. The mover is seat 1. The seats not named follow in turn order, hurt.
///
/// ```
/// use number_bomb::{Players, Rules, table::Table};
///
/// let rules = Rules::new(Players::new(4)?).with_ties("hurt2-help3".parse()?);
/// let mut table = Table::new(rules);
/// table.extend(1000)?;
/// assert_eq!(table.period().unwrap().period, 16);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TieOrder {
    /// The first `len` are for different seats, and the rest are blank.
    wishes: [Wish; MOST_PLAYERS - 1],
    len: u8,
}

/// Why a text is no tie rule, or why a rule does not suit a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum TiesError {
    #[error(
        "\"{text}\" is not an order; write hurt or help and a seat for each step, as in hurt2-help3"
    )]
    BadOrder { text: String },
    #[error("seat 1 is the mover; an order names the other seats, from 2 on")]
    OrderNamesMover,
    #[error("the order names seat {seat} twice")]
    SeatNamedTwice { seat: u32 },
    #[error("the order names seat {seat}, but the seats end at {players}")]
    SeatOutOfRange { seat: u32, players: u32 },
    #[error("{0}; or an order, such as hurt2-help3")]
    #[serde(untagged)]
    #[cfg_attr(feature = "ts", ts(skip))]
    Unknown(#[from] UnknownChoice),
}

impl TieOrder {
    /// Every different order for so many `players`, each in its [canonical](crate::Rules::canonical)
    /// form, so that `hurt-next` and `help-next` are among them.
    ///
    /// ```
    /// use number_bomb::{Players, TieOrder};
    ///
    /// assert_eq!(TieOrder::all(Players::new(5)?).count(), 96);
    /// # Ok::<(), number_bomb::NumberError>(())
    /// ```
    pub fn all(players: Players) -> impl Iterator<Item = Ties> {
        let mut unfinished = vec![TieOrder::of([])];
        iter::from_fn(move || {
            loop {
                let order = unfinished.pop()?;
                let mut left: Vec<usize> = order.unnamed(players).collect();
                match left.len() {
                    1 => return Some(order.canonical(players)),
                    2 => left.truncate(1),
                    _ => {}
                }
                let wishes = (left.into_iter())
                    .flat_map(|place| [false, true].map(|helps| Wish::new(place, helps)));
                unfinished.extend(wishes.rev().map(|wish| order.then(wish)));
            }
        })
    }

    /// The order of `wishes`, which are for different seats.
    pub(crate) fn of(wishes: impl IntoIterator<Item = Wish>) -> TieOrder {
        let empty = TieOrder {
            wishes: [Wish::default(); _],
            len: 0,
        };
        wishes.into_iter().fold(empty, TieOrder::then)
    }

    fn then(mut self, wish: Wish) -> TieOrder {
        self.wishes[usize::from(self.len)] = wish;
        self.len += 1;
        self
    }

    /// The wishes that are spelt out, most pressing first.
    pub(crate) fn named(&self) -> &[Wish] {
        &self.wishes[..self.len.into()]
    }

    /// Each seat that is named, counted from the mover as 1, and whether it is helped.
    pub fn steps(&self) -> impl Iterator<Item = (usize, bool)> {
        (self.named().iter()).map(|wish| (wish.place() + 1, wish.helps()))
    }

    fn names(&self, place: usize) -> bool {
        self.named().iter().any(|wish| wish.place() == place)
    }

    fn unnamed(&self, players: Players) -> impl Iterator<Item = usize> {
        (1..players.get()).filter(|&place| !self.names(place))
    }

    /// Checks that every seat named is at the table.
    pub(crate) fn check(&self, players: Players) -> Result<(), TiesError> {
        match self.steps().find(|&(seat, _)| seat > players.get()) {
            Some((seat, _)) => Err(TiesError::SeatOutOfRange {
                seat: seat as u32,
                players: players.get() as u32,
            }),
            None => Ok(()),
        }
    }

    /// The `players − 2` wishes that can decide a tie. The last is for the earlier of the two seats
    /// that are left, so orders that mean the same give the same list, and the next seat is in it.
    pub(crate) fn deciding(&self, players: Players) -> Vec<Wish> {
        let named = (self.named().iter().copied()).filter(|wish| wish.place() < players.get());
        let rest = self.unnamed(players).map(|place| Wish::new(place, false));
        let mut wishes: Vec<Wish> = named.chain(rest).collect();
        if let [.., one, other] = &mut wishes[..]
            && other.place() < one.place()
        {
            *one = Wish::new(other.place(), !one.helps());
        }
        wishes.pop();
        wishes
    }

    /// The rule's name if it has one, and otherwise the fewest of its deciding wishes that say it.
    pub(crate) fn canonical(&self, players: Players) -> Ties {
        let wishes = self.deciding(players);
        let is_named = |ties: &Ties| ties.deciding(players) == wishes;
        let name = [Ties::HurtNext, Ties::HelpNext].into_iter().find(is_named);
        name.unwrap_or_else(|| {
            let mut starts = (1..=wishes.len()).map(|len| TieOrder::of(wishes[..len].to_vec()));
            let shortest = starts.find(|start| start.deciding(players) == wishes);
            Ties::Order(shortest.unwrap_or(*self))
        })
    }
}

/// Forgives case and full-width letters, and takes `-`, `_`, commas and spaces between any words.
impl FromStr for TieOrder {
    type Err = TiesError;

    fn from_str(text: &str) -> Result<TieOrder, TiesError> {
        const GAPS: [char; 4] = ['-', '_', ',', ' '];
        let bad = || TiesError::BadOrder {
            text: excerpt(text),
        };
        let plain: String = text.chars().filter_map(plain_char).collect();
        let plain = plain.to_ascii_lowercase();
        let (mut rest, mut order) = (plain.trim_matches(GAPS), TieOrder::of([]));
        while !rest.is_empty() || order.len == 0 {
            let (helps, after) = match rest.split_at_checked(4) {
                Some(("hurt", after)) => (false, after.trim_start_matches(GAPS)),
                Some(("help", after)) => (true, after.trim_start_matches(GAPS)),
                _ => return Err(bad()),
            };
            let digits = after.bytes().take_while(u8::is_ascii_digit).count();
            let seat: u32 = after[..digits].parse().map_err(|_| bad())?;
            let players = MOST_PLAYERS as u32;
            order = match seat {
                0 | 1 => return Err(TiesError::OrderNamesMover),
                _ if seat > players => return Err(TiesError::SeatOutOfRange { seat, players }),
                _ if order.names(seat as usize - 1) => {
                    return Err(TiesError::SeatNamedTwice { seat });
                }
                _ => order.then(Wish::new(seat as usize - 1, helps)),
            };
            rest = after[digits..].trim_start_matches(GAPS);
        }
        Ok(order)
    }
}

impl fmt::Display for TieOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |(seat, helps)| format!("{}{seat}", if helps { "help" } else { "hurt" });
        f.pad(&self.steps().map(word).collect::<Vec<_>>().join("-"))
    }
}

impl fmt::Debug for TieOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Any order for so many `players`, of any length, in any of its spellings.
#[cfg(test)]
pub(crate) fn any_order(players: usize) -> impl proptest::strategy::Strategy<Value = Ties> {
    use proptest::prelude::*;

    let places = Just((1..players).collect::<Vec<_>>()).prop_shuffle();
    let aims = prop::collection::vec(any::<bool>(), 1..players);
    (places, aims).prop_map(|(places, aims)| {
        let wishes = iter::zip(places, aims).map(|(place, helps)| Wish::new(place, helps));
        Ties::Order(TieOrder::of(wishes))
    })
}
