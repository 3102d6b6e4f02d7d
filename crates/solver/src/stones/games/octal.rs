//! Positions of an octal game: the xor of their Grundy values, and the moves that make it 0.

use std::task::{Poll, ready};

use super::{Step, Theory};
use crate::{
    job::Budget,
    memory,
    stones::{
        Code, Kind, Move, Play, Repetition, StonesError, Verdict,
        reason::{Columns, Reason},
        values::Sequence,
    },
};

#[derive(Debug)]
pub(in crate::stones) struct Octal {
    code: Code,
    grundy: Sequence,
    largest: u64,
    /// The xor of the piles' values, once the table covers them.
    xor: Option<u16>,
    /// The next move to try: its pile, its amount, and the smaller of the parts that it leaves.
    pile: usize,
    take: u64,
    part: u64,
    /// The winning smaller parts for this pile and amount that lie in the first period.
    recurring: Vec<u64>,
}

impl Octal {
    pub(in crate::stones) fn new(code: Code) -> Octal {
        Octal {
            code,
            grundy: Sequence::octal(code),
            largest: 0,
            xor: None,
            pile: 0,
            take: 1,
            part: 0,
            recurring: Vec::new(),
        }
    }

    /// The Grundy value of a pile that the table covers.
    fn value(&self, size: u64) -> u16 {
        self.grundy.get(size).unwrap_or(0)
    }

    /// Adds the ways to take `self.take` from a pile of `size` that leave the value `target`.
    ///
    /// Once both parts lie in the period, their values repeat as the cut moves along the pile. So
    /// only one period of cuts is tried, and the rest are counted, however large the pile.
    fn try_cuts(
        &mut self,
        size: u64,
        target: u16,
        verdict: &mut Verdict,
        budget: &mut Budget,
    ) -> Step {
        let (plain, rest) = (Move::take(self.pile, self.take), size - self.take);
        let cut = |part| plain.leaving([part, rest - part]);
        if self.part == 0 {
            if self.code.allows_whole(size, self.take) && self.value(rest) == target {
                verdict.add(cut(0))?;
            }
            self.part = 1;
            self.recurring.clear();
        }

        let half = self.code.splits(size, self.take);
        let (start, period) = match self.grundy.period() {
            Some(Repetition { start, period }) => (start.max(1) as u64, period as u64),
            None => (half + 1, 1),
        };
        while self.part <= half.min(start + period - 1) && verdict.wants_moves() {
            if budget.is_spent() {
                return Poll::Pending;
            }
            budget.spend(16);
            if self.value(self.part) ^ self.value(rest - self.part) == target {
                verdict.add(cut(self.part))?;
                if self.part >= start {
                    memory::push(&mut self.recurring, self.part)?;
                }
            }
            self.part += 1;
        }

        let later: u64 = self
            .recurring
            .iter()
            .map(|part| (half - part) / period)
            .sum();
        let (listed, each_lap) = (later.min(verdict.room()), self.recurring.len() as u64);
        for index in 0..listed {
            let first = self.recurring[(index % each_lap) as usize];
            verdict.add(cut(first + (1 + index / each_lap) * period))?;
        }
        verdict.count_unlisted(later - listed);
        Poll::Ready(Ok(()))
    }
}

impl Theory for Octal {
    fn kind(&self) -> Kind {
        Kind::Octal
    }

    fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        let (code, size) = (&self.code, piles[pile]);
        let is_legal = |&take: &u64| code.allows_whole(size, take) || code.splits(size, take) > 0;
        (1..code.largest() + 1)
            .filter(is_legal)
            .take(limit)
            .collect()
    }

    fn ways(&self, piles: &[u64], plain: Move, limit: usize) -> Vec<Move> {
        let (size, take) = (piles[plain.pile], plain.take);
        let parts =
            u64::from(!self.code.allows_whole(size, take))..self.code.splits(size, take) + 1;
        let cut = |part| plain.leaving([part, size - take - part]);
        parts.take(limit).map(cut).collect()
    }

    fn allow(&self, piles: &[u64], made: Move) -> Result<(), StonesError> {
        let (take, rest) = (made.take, piles[made.pile] - made.take);
        let [left, right] = made.leave.unwrap_or([0, rest]);
        let parts = u32::from(left > 0) + u32::from(right > 0);
        if made.both {
            Err(StonesError::ForeignMove)
        } else if left.checked_add(right) != Some(rest) {
            Err(StonesError::WrongParts { rest })
        } else if !(0..3).any(|parts| self.code.allows(take, parts)) {
            Err(StonesError::TakeNotInCode { take })
        } else if !self.code.allows(take, parts) {
            Err(StonesError::PartsNotInCode { take, parts })
        } else {
            Ok(())
        }
    }

    fn sequence(&self) -> Option<Sequence> {
        Some(Sequence::octal(self.code))
    }

    fn start(&mut self, piles: &[u64]) -> Result<(), StonesError> {
        self.largest = piles.iter().copied().max().unwrap_or(0);
        (self.xor, self.pile, self.take, self.part) = (None, 0, 1, 0);
        Ok(())
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, budget: &mut Budget) -> Step {
        ready!(self.grundy.extend(self.largest, budget))?;
        let sum = || piles.iter().fold(0, |xor, &size| xor ^ self.value(size));
        let xor = self.xor.unwrap_or_else(sum);
        self.xor = Some(xor);
        verdict.set_winner(xor != 0);
        while xor != 0
            && verdict.wants_moves()
            && let Some(&size) = piles.get(self.pile)
        {
            if budget.is_spent() {
                return Poll::Pending;
            } else if self.take > size.min(self.code.largest()) {
                (self.pile, self.take) = (self.pile + 1, 1);
            } else {
                ready!(self.try_cuts(size, xor ^ self.value(size), verdict, budget))?;
                (self.take, self.part) = (self.take + 1, 0);
            }
            budget.spend(16);
        }
        Poll::Ready(Ok(()))
    }

    fn progress(&self) -> f64 {
        self.grundy.progress()
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        let values = piles.iter().map(|&size| self.value(size).into());
        Reason::Xor(Columns::new(values.collect(), Play::Normal))
    }
}
