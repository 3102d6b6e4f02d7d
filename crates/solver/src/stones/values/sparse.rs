//! Grundy values of an octal game, by the sparse-space method.
//!
//! The plain method takes the least value that no move leads to, and a pile of `n` can be split in
//! about `n / 2` ways, so a table takes quadratic time.
//!
//! In many games the piles fall into two [`Classes`], a great many common ones and a few rare ones,
//! such that a split leads to a common value only if one part is rare. Those few splits therefore
//! show which common values are excluded. The other splits are tried only until the least value not
//! yet seen is a common one. Only for a pile that is itself rare are they all tried. See Gangolli
//! and Plambeck, "A note on periodicity in some octal games" (1989).
//!
//! The order of those other splits matters. Most piles share a handful of values, so splits taken
//! as they come give the same few xors again and again, and the last rare value takes hundreds of
//! them. So the first to be tried have a sample as one part: a pile of each value in turn. A round
//! of samples leads to each rare value about once.
//!
//! Last, what a split leads to depends only on the stones that are left to split. Where the amounts
//! that may split a pile follow one another, as 1 and 2 do in Kayles, the same splits serve several
//! piles in a row, and are tried for the first of them alone.

use super::classes::{Classes, Part};
use crate::{
    job::Budget,
    memory,
    stones::{Code, StonesError},
};

/// The table ends before a value reaches this. The xor of two values then stays below it too.
const VALUE_LIMIT: usize = 1 << 15;

/// The most look-ups that filling a table may take. It leaves room for every game with three
/// digits whose period is known.
const MAX_LOOKUPS: u64 = 12_000_000_000;

/// How many samples are tried between two looks at the least value not yet seen. From 16 to 32 the
/// times for .16 and .56 hardly differ.
const STRIDE: usize = 24;
/// The same for the splits that follow, of which a pile that gets so far mostly needs very many.
const LONG_STRIDE: usize = 256;

/// From this many rare parts on, it pays to gather small values in the bits of a word.
const MANY_PARTS: usize = 256;

/// For each value, the first pile that is not known to have a move to it. So nothing is cleared
/// from one pile to the next. Any `u16` is an index, and the loops need no bounds checks.
type Seen = [u32; 1 << 16];

#[derive(Debug)]
pub(super) struct Sparse {
    code: Code,
    /// The amounts whose taking may split a pile.
    splitting: Vec<usize>,
    /// Whether they follow one another.
    is_run: bool,
    /// For how many of them the next pile must try the splits with a rare part. The piles before it
    /// have tried the others.
    untried: usize,
    classes: Classes,
    seen: Vec<u32>,
    lookups: u64,
}

impl Sparse {
    pub(super) fn new(code: Code) -> Sparse {
        let splitting: Vec<usize> = code.splitting().collect();
        Sparse {
            code,
            is_run: splitting.windows(2).all(|pair| pair[0] + 1 == pair[1]),
            untried: splitting.len(),
            splitting,
            classes: Classes::new(&code),
            seen: Vec::new(),
            lookups: 0,
        }
    }

    /// The length of the stretch at the end of a table that proves a period by occurring twice.
    ///
    /// By Guy and Smith's theorem, with `t` the most stones that a move takes, values that agree
    /// `p` apart for `s <= n < 2s + p + t` do so for ever if `s >= 1`. A table of `2(s + p) + t`
    /// values holds all of these, and its stretch from `s + p` on then occurs at `s` too.
    pub(super) fn window(&self, length: usize) -> usize {
        length + 1 - length.saturating_sub(self.code.largest() as usize) / 2
    }

    /// How much of the work allowed has been done, from 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.lookups.min(MAX_LOOKUPS) as f64 / MAX_LOOKUPS as f64
    }

    /// Whether the table can grow no more.
    pub(super) fn is_exhausted(&self) -> bool {
        self.lookups >= MAX_LOOKUPS || self.classes.span() > VALUE_LIMIT
    }

    /// Sorts the piles afresh, which pays whenever the table has grown by a share of its length.
    pub(super) fn tune(&mut self, values: &[u16]) -> Result<(), StonesError> {
        // Whatever is taken from a pile yet to come, a smaller sample leaves a second part.
        let limit = values.len().saturating_sub(self.code.largest() as usize);
        self.untried = self.splitting.len();
        self.classes.tune(values, limit)
    }

    /// Adds values until there are `length`, the budget is spent or the table is exhausted.
    pub(super) fn fill(
        &mut self,
        values: &mut Vec<u16>,
        length: usize,
        budget: &mut Budget,
    ) -> Result<(), StonesError> {
        if self.seen.is_empty() {
            self.seen = memory::filled(1 << 16, 0)?;
        }
        while values.len() < length && !budget.is_spent() && !self.is_exhausted() {
            let (value, lookups) = self.next_value(values);
            // The empty pile is no part of a split.
            if !values.is_empty() {
                self.classes.add(values.len(), value as u16)?;
            }
            values.push(value as u16);
            self.lookups += lookups as u64;
            budget.spend(lookups);
        }
        Ok(())
    }

    /// The value of the pile of `values.len()`, and about how many look-ups it took.
    fn next_value(&mut self, values: &[u16]) -> (usize, usize) {
        let (size, classes) = (values.len(), &self.classes);
        let seen: &mut Seen = self
            .seen
            .as_mut_slice()
            .try_into()
            .expect("`fill` sized it");
        let largest = size.min(self.code.largest() as usize);
        let mut lookups = 16 + largest;
        let splits = |take: &usize| {
            let later = if self.is_run {
                self.splitting[self.splitting.len() - 1] - take
            } else {
                0
            };
            Splits {
                values: &values[..size.saturating_sub(*take)],
                until: (size + 1 + later) as u32,
            }
        };

        // The splits that serve the most piles come last, since each mark replaces the one before.
        for splits in self.splitting[..self.untried].iter().rev().map(splits) {
            // All but the last few rare piles are small enough to be a part.
            let rare = classes.rare();
            let is_too_large = |part: &&Part| part.size as usize >= splits.values.len();
            let too_large = rare.iter().rev().take_while(is_too_large).count();
            let parts = &rare[..rare.len() - too_large];
            lookups += if classes.span() <= 64 && parts.len() >= MANY_PARTS {
                splits.mark_small_values(parts, seen)
            } else {
                splits.mark_parts(parts, seen)
            };
        }
        if self.is_run {
            self.untried = self.untried.min(1);
        }
        for take in 1..largest + 1 {
            if self.code.allows_whole(size as u64, take as u64) {
                let until = &mut seen[usize::from(values[size - take])];
                *until = (*until).max(size as u32 + 1);
            }
        }

        // Every common value that a move leads to has now been seen.
        let (mut least, mut samples, mut from) = (0, classes.samples().chunks(STRIDE), 1);
        loop {
            while seen[least] > size as u32 {
                least += 1;
            }
            if classes.is_common(size, least) || from > size / 2 {
                return (least, lookups);
            } else if let Some(parts) = samples.next() {
                for splits in self.splitting[..self.untried].iter().map(splits) {
                    lookups += splits.mark_parts(parts, seen);
                }
            } else {
                for splits in self.splitting.iter().map(splits) {
                    lookups += splits.mark_stride(from, seen);
                }
                from += LONG_STRIDE;
            }
        }
    }
}

/// The ways to split what one amount leaves of a pile. Its methods return how many they tried.
struct Splits<'a> {
    /// A value for each pile below the size that is left.
    values: &'a [u16],
    /// The first of the larger piles that no amount leaves at that size.
    until: u32,
}

impl Splits<'_> {
    /// What the split into `part` and the rest leads to.
    #[inline(always)]
    fn value(&self, part: &Part) -> u16 {
        // In 32 bits, each field is read by the instruction that uses it.
        let other = self.values[(self.values.len() as u32 - part.size) as usize];
        (part.value ^ u32::from(other)) as u16
    }

    /// As [`Splits::mark_parts`], where all values are below 64. Each is marked only once.
    fn mark_small_values(&self, parts: &[Part], seen: &mut Seen) -> usize {
        let add = |bits: u64, part| bits | 1 << (self.value(part) % 64);
        let (groups, last) = parts.as_chunks::<4>();
        let mut words = [last.iter().fold(0, add), 0, 0, 0];
        for group in groups {
            words = std::array::from_fn(|lane| add(words[lane], &group[lane]));
        }
        let mut bits = words.into_iter().fold(0, |all, bits| all | bits);
        while bits != 0 {
            seen[bits.trailing_zeros() as usize] = self.until;
            bits &= bits - 1;
        }
        parts.len()
    }

    /// Marks the splits into one of `parts` and the rest. No value may have a later mark.
    fn mark_parts(&self, parts: &[Part], seen: &mut Seen) -> usize {
        let (until, xor) = (self.until, |part| self.value(part));
        // Reading eight before marking any takes about a quarter off the time.
        let (groups, last) = parts.as_chunks::<8>();
        for group in groups {
            for value in group.each_ref().map(xor) {
                seen[usize::from(value)] = until;
            }
        }
        for part in last {
            seen[usize::from(xor(part))] = until;
        }
        parts.len()
    }

    /// Marks a stride of splits, with smaller parts from `from` on.
    fn mark_stride(&self, from: usize, seen: &mut Seen) -> usize {
        let Splits { values, until } = *self;
        let to = (values.len() / 2 + 1).min(from + LONG_STRIDE);
        if from < to {
            let others = values[values.len() + 1 - to..=values.len() - from]
                .iter()
                .rev();
            for (value, other) in values[from..to].iter().zip(others) {
                let mark = &mut seen[usize::from(value ^ other)];
                if *mark < until {
                    *mark = until;
                }
            }
        }
        to.saturating_sub(from)
    }
}
