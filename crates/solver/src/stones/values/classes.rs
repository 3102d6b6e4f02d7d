//! Which piles of an octal game are rare, and which common ones are worth trying first.
//!
//! A pile's *key* is its value and one more bit, for the parity of its size. It is *common* if its
//! key has an odd number of ones under a mask, and *rare* if not. The key that a split would give a
//! pile is the xor of its parts' keys, so two common parts never lead to a common key.
//!
//! Any mask gives the right values, and one that leaves few piles rare gives them fast.

use crate::{
    memory,
    stones::{Code, StonesError},
};

/// How many piles of each key are kept as samples. They are enough for nearly all of .16 and .56.
const ROUNDS: i32 = 64;

/// A pile that may be one part of a split.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) size: u32,
    pub(super) value: u32,
}

#[derive(Debug)]
pub(super) struct Classes {
    /// The parity of the amounts whose taking may split a pile, if they all have the same.
    parity: Option<usize>,
    mask: usize,
    /// For each key, how many piles have it. Its length is a power of two.
    counts: Vec<i32>,
    /// The first piles of each key, each after the number of those before it.
    firsts: Vec<(u8, Part)>,
    rare: Vec<Part>,
    samples: Vec<Part>,
}

impl Classes {
    pub(super) fn new(code: &Code) -> Classes {
        let splits_at = |parity| code.splitting().any(|take| take % 2 == parity);
        Classes {
            parity: (0..2).find(|&parity| !splits_at(1 - parity)),
            mask: 0,
            counts: vec![0; 2],
            firsts: Vec::new(),
            rare: Vec::new(),
            samples: Vec::new(),
        }
    }

    /// A power of two above every value so far.
    pub(super) fn span(&self) -> usize {
        self.counts.len() / 2
    }

    /// Every rare pile, ascending.
    pub(super) fn rare(&self) -> &[Part] {
        &self.rare
    }

    /// Common piles in rounds, each of which has one pile of every key.
    pub(super) fn samples(&self) -> &[Part] {
        &self.samples
    }

    /// Parts of `a` and `b` come from a pile of `a + b + take`, so it is the parity of
    /// `size + take` that adds by xor. With amounts of both parities nothing does, and the bit is 0.
    fn key(&self, size: usize, value: usize) -> usize {
        value << 1 | self.parity.map_or(0, |parity| (size + parity) % 2)
    }

    pub(super) fn is_common(&self, size: usize, value: usize) -> bool {
        (self.key(size, value) & self.mask).count_ones() % 2 == 1
    }

    /// Records the next pile. A failure changes nothing.
    pub(super) fn add(&mut self, size: usize, value: u16) -> Result<(), StonesError> {
        memory::reserve(&mut self.rare, 1)?;
        memory::reserve(&mut self.firsts, 1)?;
        let key = self.key(size, value.into());
        if key >= self.counts.len() {
            self.counts.resize((key + 1).next_power_of_two(), 0);
        }
        let part = Part {
            size: size as u32,
            value: value.into(),
        };
        if !self.is_common(size, value.into()) {
            self.rare.push(part);
        }
        if self.counts[key] < ROUNDS {
            self.firsts.push((self.counts[key] as u8, part));
        }
        self.counts[key] += 1;
        Ok(())
    }

    /// Chooses the mask under which the fewest of `values` are rare, and then the samples among the
    /// piles below `limit`. After a failure the classes are still right.
    pub(super) fn tune(&mut self, values: &[u16], limit: usize) -> Result<(), StonesError> {
        // The Walsh–Hadamard transform of the counts gives, for every mask at once, the number of
        // rare piles less the number of common ones.
        let mut excess = memory::collect(self.counts.iter().copied())?;
        for bit in (0..excess.len().ilog2()).map(|place| 1 << place) {
            for low in (0..excess.len()).filter(|low| low & bit == 0) {
                let (even, odd) = (excess[low], excess[low | bit]);
                (excess[low], excess[low | bit]) = (even + odd, even - odd);
            }
        }
        let best = (0..excess.len()).min_by_key(|&mask| excess[mask]);
        if let Some(mask) = best.filter(|&mask| excess[mask] < excess[self.mask]) {
            // There are fewer of them than before, so they need no more room.
            self.mask = mask;
            self.rare.clear();
            for (size, &value) in values.iter().enumerate().skip(1) {
                if !self.is_common(size, value.into()) {
                    self.rare.push(Part {
                        size: size as u32,
                        value: value.into(),
                    });
                }
            }
        }

        self.firsts
            .sort_unstable_by_key(|&(round, part)| (round, part.size));
        let is_sample = |&Part { size, value }: &Part| {
            (size as usize) < limit && self.is_common(size as usize, value as usize)
        };
        let samples = self.firsts.iter().map(|&(_, part)| part).filter(is_sample);
        // For a rare pile they are tried in vain, so they stay few beside its splits.
        self.samples = memory::collect(samples.take(values.len() / 16))?;
        Ok(())
    }
}
