//! Grundy values of an octal game, by the sparse-space method.
//!
//! The plain method takes the least value that no move leads to, and a pile of `n` can be split in
//! about `n / 2` ways, so a table takes quadratic time.
//!
//! In many games a bit mask sorts the values into two classes. A value is *common* if it has an odd
//! number of ones under the mask and *rare* if not, and only a few piles have rare values. The xor
//! of two common values is rare, so a split leads to a common value only if one part is rare. Those
//! few splits therefore show which common values are excluded. The other splits are tried only
//! until the least value not yet seen is a common one, which is usually soon. Only for a pile whose
//! own value is rare are they all tried.
//!
//! Any mask gives the right values, and a good one gives them fast. See Gangolli and Plambeck,
//! "A note on periodicity in some octal games" (1989).

use crate::{
    job::Budget,
    memory,
    stones::{Code, StonesError},
};

/// The table ends before a value reaches this. The xor of two values then stays below it too.
const VALUE_LIMIT: usize = 1 << 15;

/// The most look-ups that filling a table may take. It leaves room for .354, which needs the most
/// of all the games with three digits whose period is known.
const MAX_LOOKUPS: u64 = 12_000_000_000;

/// How many splits are tried between two looks at the least value not yet seen. From 16 to 64 the
/// times for .354 hardly differ.
const STRIDE: usize = 32;

/// Whether each value has been seen. Any `u16` is an index, so the loops need no bounds checks.
type Seen = [bool; 1 << 16];

#[derive(Debug)]
pub(super) struct Sparse {
    code: Code,
    /// A power of two above every value so far.
    span: usize,
    mask: usize,
    /// The piles with rare values, ascending, each with its value.
    rare: Vec<(u32, u16)>,
    /// For each value, how many piles have it.
    counts: Vec<i32>,
    seen: Vec<bool>,
    lookups: u64,
}

impl Sparse {
    pub(super) fn new(code: Code) -> Sparse {
        Sparse {
            code,
            span: 1,
            mask: 0,
            rare: Vec::new(),
            counts: Vec::new(),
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
        self.lookups >= MAX_LOOKUPS || self.span > VALUE_LIMIT
    }

    fn is_common(&self, value: usize) -> bool {
        (value & self.mask).count_ones() % 2 == 1
    }

    /// Chooses the mask under which the fewest of `values` are rare. A failure changes nothing.
    pub(super) fn tune(&mut self, values: &[u16]) -> Result<(), StonesError> {
        // The Walsh–Hadamard transform of the counts gives, for every mask at once, the number of
        // rare piles less the number of common ones.
        let mut excess = self.counts.clone();
        for bit in (0..excess.len().max(1).ilog2()).map(|place| 1 << place) {
            for low in (0..excess.len()).filter(|low| low & bit == 0) {
                let (even, odd) = (excess[low], excess[low | bit]);
                (excess[low], excess[low | bit]) = (even + odd, even - odd);
            }
        }
        let best = (0..excess.len()).min_by_key(|&mask| excess[mask]);
        if let Some(mask) = best.filter(|&mask| excess[mask] < excess[self.mask]) {
            let more = ((values.len() as i32 + excess[mask]) / 2) as usize;
            let more = more.saturating_sub(self.rare.len());
            memory::reserve(&mut self.rare, more)?;
            self.mask = mask;
            self.rare.clear();
            for (size, &value) in values.iter().enumerate().skip(1) {
                if !self.is_common(value.into()) {
                    self.rare.push((size as u32, value));
                }
            }
        }
        Ok(())
    }

    /// Adds values until there are `length`, the budget is spent or the table is exhausted.
    pub(super) fn fill(
        &mut self,
        values: &mut Vec<u16>,
        length: usize,
        budget: &mut Budget,
    ) -> Result<(), StonesError> {
        if self.seen.is_empty() {
            memory::reserve_exact(&mut self.seen, size_of::<Seen>())?;
            self.seen.resize(size_of::<Seen>(), false);
        }
        while values.len() < length && !budget.is_spent() && !self.is_exhausted() {
            memory::reserve(&mut self.rare, 1)?;
            let (value, lookups) = self.next_value(values);
            if !self.is_common(value) && !values.is_empty() {
                self.rare.push((values.len() as u32, value as u16));
            }
            self.span = self.span.max((value + 1).next_power_of_two());
            self.counts.resize(self.span, 0);
            self.counts[value] += 1;
            values.push(value as u16);
            self.lookups += lookups as u64;
            budget.spend(lookups);
        }
        Ok(())
    }

    /// The value of the pile of `values.len()`, and about how many look-ups it took.
    fn next_value(&mut self, values: &[u16]) -> (usize, usize) {
        let (size, code, mask) = (values.len(), &self.code, self.mask);
        let seen: &mut Seen = self
            .seen
            .as_mut_slice()
            .try_into()
            .expect("`fill` sized it");
        seen[..self.span].fill(false);
        let takes = 1..size.min(code.largest() as usize) + 1;
        let mut lookups = 16 + takes.len();

        for take in takes.clone() {
            let rest = size - take;
            if code.allows_whole(size as u64, take as u64) {
                seen[usize::from(values[rest])] = true;
            }
            if code.allows(take as u64, 2) {
                // All but the last few rare piles are small enough to be a part.
                let too_large = self
                    .rare
                    .iter()
                    .rev()
                    .take_while(|rare| rare.0 as usize >= rest);
                let parts = &self.rare[..self.rare.len() - too_large.count()];
                for &(part, value) in parts {
                    seen[usize::from(value ^ values[rest - part as usize])] = true;
                }
                lookups += parts.len();
            }
        }

        // Every common value that a move leads to has now been seen.
        let (mut least, mut from) = (0, 1);
        loop {
            while seen[least] {
                least += 1;
            }
            if (least & mask).count_ones() % 2 == 1 || from > size / 2 {
                return (least, lookups);
            }
            for take in takes.clone() {
                let to = (code.splits(size as u64, take as u64) as usize + 1).min(from + STRIDE);
                if from < to {
                    let rest = size - take;
                    let others = values[rest + 1 - to..=rest - from].iter().rev();
                    for (value, other) in values[from..to].iter().zip(others) {
                        seen[usize::from(value ^ other)] = true;
                    }
                    lookups += to - from;
                }
            }
            from += STRIDE;
        }
    }
}
