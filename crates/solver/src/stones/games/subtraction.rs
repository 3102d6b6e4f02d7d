//! Positions of a subtraction game: which table answers them, and their winning moves.

use std::task::{Poll, ready};

use super::{
    Step, Theory,
    misere::{Search, live_piles},
    require_plain,
};
use crate::{
    job::Budget,
    stones::{
        Amounts, Kind, Move, Play, StonesError, Verdict,
        reason::{Columns, Reason},
        values::{Measure, Sequence},
    },
};

/// How a position is decided.
#[derive(Debug)]
enum Method {
    /// Normal play: by the xor of the piles' Grundy values, once they are known.
    Xor(Option<u16>),
    /// At most one pile has a move: by that pile's own wins and losses.
    Alone,
    /// Misère play with these live piles: by search.
    Search(Vec<u64>),
}

/// The tables of one game, which are kept from one position to the next.
#[derive(Debug)]
pub(in crate::stones) struct Subtraction {
    amounts: Amounts,
    play: Play,
    grundy: Sequence,
    outcomes: Sequence,
    search: Option<Search>,
    method: Method,
    largest: u64,
    /// How many piles have a move.
    live: usize,
    /// The first pile whose moves have not been tried.
    cursor: usize,
}

impl Subtraction {
    pub(in crate::stones) fn new(amounts: Amounts, play: Play) -> Subtraction {
        Subtraction {
            grundy: Sequence::subtraction(amounts.clone(), Measure::Grundy),
            outcomes: Sequence::subtraction(amounts.clone(), Measure::Outcome(play)),
            amounts,
            play,
            search: None,
            method: Method::Alone,
            largest: 0,
            live: 0,
            cursor: 0,
        }
    }

    /// Fills the table that the position needs.
    fn prepare(&mut self, piles: &[u64], budget: &mut Budget) -> Step {
        match (&self.method, &mut self.search) {
            (Method::Xor(None), _) => match ready!(self.grundy.extend(self.largest, budget)) {
                Ok(()) => {
                    let xor = piles.iter().fold(0, |xor, &size| xor ^ self.value(size));
                    self.method = Method::Xor(Some(xor));
                }
                // Wins and losses may repeat within reach though the values do not.
                Err(StonesError::PileOutOfReach { .. }) if self.live == 1 => {
                    self.method = Method::Alone;
                    return self.prepare(piles, budget);
                }
                Err(error) => return Poll::Ready(Err(error)),
            },
            (Method::Alone, _) if self.live > 0 => {
                return self.outcomes.extend(self.largest, budget);
            }
            (Method::Search(_), Some(search)) => ready!(search.advance(&self.amounts, budget)),
            _ => {}
        }
        Poll::Ready(Ok(()))
    }

    /// The Grundy value of a pile that the table covers.
    fn value(&self, size: u64) -> u16 {
        self.grundy.get(size).unwrap_or(0)
    }

    /// Whether the opponent loses once a pile of `size` is cut down to `left`.
    fn loses_after(&self, size: u64, left: u64) -> bool {
        match (&self.method, &self.search) {
            (&Method::Xor(Some(xor)), _) => self.value(left) == xor ^ self.value(size),
            (Method::Search(live), Some(search)) => {
                !search.wins_after(live, live.partition_point(|&other| other > size), left)
            }
            _ => self.outcomes.get(left) == Some(0),
        }
    }
}

impl Theory for Subtraction {
    fn kind(&self) -> Kind {
        Kind::Subtraction
    }

    fn solves_misere(&self) -> bool {
        true
    }

    fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        let amounts = self.amounts.up_to(piles[pile]);
        amounts[..limit.min(amounts.len())].to_vec()
    }

    fn allow(&self, _: &[u64], made: Move) -> Result<(), StonesError> {
        let take = made.take;
        match self.amounts.up_to(take).last() == Some(&take) {
            true => require_plain(made),
            false => Err(StonesError::TakeNotInSet { take }),
        }
    }

    fn sequence(&self) -> Option<Sequence> {
        let measure = match self.play {
            Play::Normal => Measure::Grundy,
            Play::Misere => Measure::Outcome(Play::Misere),
        };
        Some(Sequence::subtraction(self.amounts.clone(), measure))
    }

    fn start(&mut self, piles: &[u64]) -> Result<(), StonesError> {
        let least = self.amounts.least();
        let live = piles.iter().filter(|&&size| size >= least).count();
        self.method = match self.play {
            _ if live == 0 => Method::Alone,
            Play::Normal => Method::Xor(None),
            Play::Misere if live == 1 => Method::Alone,
            Play::Misere => {
                let live = live_piles(piles, &self.amounts)?;
                if !self.search.as_ref().is_some_and(|old| old.covers(&live)) {
                    self.search = Some(Search::new(live.clone())?);
                }
                Method::Search(live)
            }
        };
        self.largest = piles.iter().copied().max().unwrap_or(0);
        (self.live, self.cursor) = (live, 0);
        Ok(())
    }

    fn progress(&self) -> f64 {
        match (&self.method, &self.search) {
            (Method::Xor(_), _) => self.grundy.progress(),
            (Method::Search(_), Some(search)) => search.progress(),
            _ => self.outcomes.progress(),
        }
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, budget: &mut Budget) -> Step {
        ready!(self.prepare(piles, budget))?;
        let known = match self.method {
            Method::Xor(Some(xor)) => Some(xor != 0),
            _ if self.live == 0 => Some(self.play == Play::Misere),
            // Only a winning move shows that the mover wins.
            _ => None,
        };
        let first_wins = |verdict: &Verdict| known.unwrap_or(verdict.move_count > 0);
        while known != Some(false)
            && let Some(&size) = piles.get(self.cursor)
        {
            if first_wins(verdict) && !verdict.wants_moves() {
                break;
            } else if budget.is_spent() {
                return Poll::Pending;
            }
            let takes = self.amounts.up_to(size);
            // A look-up through the period divides, and costs as much as several plain ones.
            budget.spend(8 * takes.len() + 1);
            for &take in takes {
                if self.loses_after(size, size - take) {
                    verdict.add(Move::take(self.cursor, take))?;
                }
            }
            self.cursor += 1;
        }
        verdict.set_winner(first_wins(verdict));
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        match self.method {
            Method::Xor(_) => {
                let values = piles.iter().map(|&size| self.value(size).into());
                Reason::Xor(Columns::new(values.collect(), self.play))
            }
            Method::Alone => Reason::OnePile,
            Method::Search(_) => Reason::Search,
        }
    }
}
