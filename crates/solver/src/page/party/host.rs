//! The hidden number, and the draw that picks it.

use super::{Answer, Game, Span};
use crate::habits::HabitError;
use crate::number::check_range;

/// Keeps the hidden number, apart from the [`Game`], so that no bot or hint can depend on it.
#[derive(Clone, Copy, Debug)]
pub struct Host {
    hidden: u32,
}

impl Host {
    /// Hides the number of `game` that `draw` picks. Each number, from the lowest up, owns as many
    /// remainders of the draw as it weighs, so a uniform draw of `b` bits gives every number its
    /// chance to within its weight times 2<sup>−b</sup>.
    pub fn new(game: &Game, draw: u64) -> Host {
        let opening = game.opening();
        let remainder = draw % game.weight(opening);
        let below = game.seating.weights().map_or(remainder as usize, |all| {
            let sums = all.iter().scan(0, |sum, &weight| {
                *sum += u64::from(weight);
                Some(*sum)
            });
            sums.take_while(|&sum| sum <= remainder).count()
        });
        Host {
            hidden: opening.low + below as u32,
        }
    }

    /// A draw near `draw` that hides `number`, for a host who chooses it. The rest of `draw` is kept,
    /// so that the number cannot be read off.
    pub fn draw_hiding(game: &Game, number: u32, draw: u64) -> Result<u64, HabitError> {
        let Span { low, high } = game.opening();
        check_range(number.into(), low.into()..=high.into())?;
        game.check_possible(Span::new(number, number)?)?;
        let total = game.weight(game.opening());
        let last_owned = game.weight(Span::new(low, number)?) - 1;
        Ok((draw / total).saturating_sub(1) * total + last_owned)
    }

    /// The truthful answer to `call`.
    pub fn answer(self, call: u32) -> Answer {
        match self.hidden.cmp(&call) {
            std::cmp::Ordering::Greater => Answer::Higher,
            std::cmp::Ordering::Less => Answer::Lower,
            std::cmp::Ordering::Equal => Answer::Hit,
        }
    }
}
