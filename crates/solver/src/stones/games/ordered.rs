//! Ordered Nim in closed form.
//!
//! Whoever opens a pile of two or more chooses who opens the next one, by emptying it or by
//! leaving one stone, and so wins. A pile of one offers no choice and passes the lead.

use std::task::Poll;

use super::{Step, Theory, one_to, require_plain};
use crate::{
    job::Budget,
    stones::{
        Kind, Move, Play, Player, StonesError, Verdict,
        reason::{Lead, Plan, Reason},
    },
};

#[derive(Debug)]
pub(in crate::stones) struct Ordered {
    pub(in crate::stones) play: Play,
}

/// The first pile that is not empty.
fn front(piles: &[u64]) -> Option<usize> {
    piles.iter().position(|&size| size > 0)
}

/// Whether every pile before `pile` is empty.
fn is_open(piles: &[u64], pile: usize) -> bool {
    piles[..pile].iter().rev().all(|&size| size == 0)
}

/// How many piles of one stone come first. In normal play the last pile never counts.
fn leading_ones(piles: &[u64], play: Play) -> usize {
    let mut ones = 0;
    for &size in piles {
        match size {
            0 => {}
            1 => ones += 1,
            _ => return ones,
        }
    }
    ones.saturating_sub(usize::from(play == Play::Normal))
}

fn mover_wins(piles: &[u64], play: Play) -> bool {
    match front(piles) {
        Some(_) => leading_ones(piles, play).is_multiple_of(2),
        None => play == Play::Misere,
    }
}

/// The best way to open `piles[pile]`. It reads no further than the next pile of two or more.
fn plan(piles: &[u64], pile: usize, play: Play) -> Plan {
    if piles[pile] == 1 {
        Plan::Forced
    } else if mover_wins(&piles[pile + 1..], play) {
        Plan::LeaveOne
    } else {
        Plan::TakeAll
    }
}

/// The lead at each pile that is not empty.
fn leads(piles: &[u64], play: Play) -> Vec<Lead> {
    let mut leads = Vec::new();
    let mut first_opens = true;
    for pile in (0..piles.len()).filter(|&pile| piles[pile] > 0) {
        let (opener, plan) = (Player::first_if(first_opens), plan(piles, pile, play));
        leads.push(Lead { pile, opener, plan });
        first_opens ^= plan != Plan::LeaveOne;
    }
    leads
}

impl Theory for Ordered {
    fn kind(&self) -> Kind {
        Kind::OrderedNim
    }

    fn solves_misere(&self) -> bool {
        true
    }

    fn takes(&self, piles: &[u64], pile: usize, limit: usize) -> Vec<u64> {
        one_to(if is_open(piles, pile) { piles[pile] } else { 0 }, limit)
    }

    fn allow(&self, piles: &[u64], made: Move) -> Result<(), StonesError> {
        match is_open(piles, made.pile) {
            true => require_plain(made),
            false => Err(StonesError::PileOutOfTurn),
        }
    }

    fn solve(&mut self, piles: &[u64], verdict: &mut Verdict, _: &mut Budget) -> Step {
        let wins = mover_wins(piles, self.play);
        verdict.set_winner(wins);
        if wins && let Some(pile) = front(piles) {
            let take = piles[pile] - u64::from(plan(piles, pile, self.play) == Plan::LeaveOne);
            verdict.add(Move::take(pile, take))?;
        }
        Poll::Ready(Ok(()))
    }

    fn reason(&self, piles: &[u64]) -> Reason {
        Reason::Lead {
            ones: leading_ones(piles, self.play),
            leads: leads(piles, self.play),
        }
    }
}
