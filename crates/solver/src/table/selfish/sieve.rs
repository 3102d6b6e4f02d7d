//! Narrows the splits of each size down to the few that may be best, by their costs in one byte.
//!
//! The plain search adds the exact costs of every split. Here each cost is first rounded down to a
//! *level*. Rounding takes less than two levels from a sum, so a best split is at most one level
//! above the least sum of levels. Its cheaper part then has at most half of that bound, and only
//! such sizes need to be tried.
//!
//! The partners of one size in consecutive rows are consecutive sizes. So a size is tried against a
//! whole *block* of rows at once, in a few vector operations. That needs every partner to be known
//! before the block begins, which holds for sizes of at least a block. Splits with a smaller part
//! are tried row by row.

use crate::{
    job::Budget,
    memory::{self, OutOfMemory},
    table::simd::{Builtin, Path, Simd},
};

/// Rows in a block. Their levels fill eight of WebAssembly's vectors.
const BLOCK: usize = 128;
/// Sizes that meet a block between two looks at whether any did well.
const BATCH: usize = 32;
/// Every level is below this.
const LEVELS: u8 = u8::MAX;

pub(super) struct Sieve {
    path: Path,
    /// The least cost of level 0, and how many costs each level has.
    floor: i128,
    step: i128,
    /// The level of each size.
    levels: Vec<u8>,
    /// For each level, its sizes from `BLOCK` up to `listed`.
    lists: Vec<Vec<u32>>,
    listed: usize,
    /// The sum of the two parts in the block's first row.
    first: usize,
    block: Vec<Shortlist>,
    /// The lowest level whose sizes have not met the block.
    next_level: usize,
}

/// The splits of one row that were within its bound when they were tried.
#[derive(Clone, Default)]
struct Shortlist {
    /// One more than the least sum of levels so far.
    bound: usize,
    /// One part of each split.
    parts: Vec<u32>,
}

impl Shortlist {
    #[inline(always)]
    fn offer(&mut self, part: usize, sum: usize) -> Result<(), OutOfMemory> {
        if sum > self.bound {
            return Ok(());
        }
        if sum + 2 < self.bound {
            self.parts.clear();
        }
        self.bound = self.bound.min(sum + 1);
        memory::push(&mut self.parts, part as u32)
    }

    /// The level below which a size of this `level` needs its partner to be.
    #[inline(always)]
    fn limit(&self, level: usize) -> u8 {
        (self.bound + 1).saturating_sub(level).min(LEVELS.into()) as u8
    }
}

impl Sieve {
    /// A sieve for the sizes from 0 that have these `costs`, of which there is at least one.
    pub fn new(path: Path, costs: &[i128]) -> Result<Sieve, OutOfMemory> {
        let widen = |(least, most): (i128, i128), &cost| (least.min(cost), most.max(cost));
        let (least, most) = costs.iter().fold((0, 0), widen);
        // A fifth of the levels are left over for later costs to spread into.
        let step = (most - least) / i128::from(LEVELS / 5 * 4) + 1;
        let floor = (least + most - step * i128::from(LEVELS)) / 2;
        let mut sieve = Sieve {
            path,
            floor,
            step,
            levels: memory::collect(costs.iter().map(|cost| ((cost - floor) / step) as u8))?,
            lists: vec![Vec::new(); LEVELS.into()],
            listed: BLOCK,
            first: 0,
            block: vec![Shortlist::default(); BLOCK],
            next_level: 0,
        };
        sieve.begin_block()?;
        Ok(sieve)
    }

    /// Takes in the next size, and says whether it could. It cannot if no level has the `cost`, or
    /// for want of memory, and then a new sieve is needed.
    pub fn admit(&mut self, cost: i128) -> bool {
        let level = u8::try_from((cost - self.floor).div_euclid(self.step));
        level.is_ok_and(|level| level < LEVELS && memory::push(&mut self.levels, level).is_ok())
    }

    /// One part of each of some splits of the next size, among which are all its best splits. They
    /// are in no order, and a split may come twice.
    pub fn candidates(&mut self, budget: &mut Budget) -> Result<&[u32], OutOfMemory> {
        let rest = self.levels.len() - 1;
        if rest == self.first + BLOCK {
            self.begin_block()?;
        }
        let row = rest - self.first;
        self.try_small_parts(row)?;
        budget.spend(BLOCK);
        while self.next_level < self.lists.len() && 2 * self.next_level <= self.block[row].bound {
            match self.path {
                Path::Builtin => self.try_level(Builtin, row),
                #[cfg(target_arch = "x86_64")]
                Path::Avx2(avx2) => self.try_level(avx2, row),
            }?;
            budget.spend(4 * self.lists[self.next_level].len());
            self.next_level += 1;
        }
        Ok(&self.block[row].parts)
    }

    fn begin_block(&mut self) -> Result<(), OutOfMemory> {
        while let Some(&level) = self.levels.get(self.listed) {
            memory::push(&mut self.lists[usize::from(level)], self.listed as u32)?;
            self.listed += 1;
        }
        for shortlist in &mut self.block {
            shortlist.bound = 2 * usize::from(LEVELS);
            shortlist.parts.clear();
        }
        (self.first, self.next_level) = (self.levels.len() - 1, 0);
        Ok(())
    }

    /// Tries the splits of the next size that have a part smaller than a block.
    fn try_small_parts(&mut self, row: usize) -> Result<(), OutOfMemory> {
        let count = BLOCK.min(self.levels.len().div_ceil(2));
        let (parts, partners) = (
            &self.levels[..count],
            &self.levels[self.levels.len() - count..],
        );
        let sums =
            (parts.iter().zip(partners.iter().rev())).map(|(&a, &b)| i16::from(a) + i16::from(b));
        // Finding the least takes no branch, and often shows that none is within the bound.
        let (least, shortlist) = (sums.clone().fold(i16::MAX, i16::min), &mut self.block[row]);
        if least as usize <= shortlist.bound {
            for (part, sum) in sums.enumerate().filter(|&(_, sum)| sum <= least + 1) {
                shortlist.offer(part, sum as usize)?;
            }
        }
        Ok(())
    }

    /// Tries the sizes of the next level against the block's rows, from the row `from` on.
    fn try_level(&mut self, simd: impl Simd, from: usize) -> Result<(), OutOfMemory> {
        let (level, block) = (self.next_level, &mut self.block[..]);
        if self.lists[level].is_empty() {
            return Ok(());
        }
        let partners = |size: u32| -> &[u8; BLOCK] {
            let levels = self.levels[self.first - size as usize..].first_chunk();
            levels.expect("a listed size is at least a block")
        };
        let mut limits = [0; BLOCK];
        for row in from..BLOCK {
            limits[row] = block[row].limit(level);
        }
        for batch in self.lists[level].chunks(BATCH) {
            let least = simd.enable(
                #[inline(always)]
                || {
                    let mut least = limits;
                    for &size in batch {
                        simd.lower_bytes(&mut least, partners(size));
                    }
                    least
                },
            );
            if least == limits {
                continue;
            }
            for row in from..BLOCK {
                if least[row] < limits[row] {
                    for &size in batch {
                        let sum = level + usize::from(partners(size)[row]);
                        block[row].offer(size as usize, sum)?;
                    }
                    limits[row] = block[row].limit(level);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(24))]

        /// A narrow spread makes ties, a wide one rounds, and a slope outgrows the scale.
        #[test]
        fn no_best_split_is_lost(
            noise in vec(-1000..1000i128, 1..12 * BLOCK),
            spread in select(&[3, 100, 1000][..]),
            slope in -1..=1i128,
            path in select(vec![Path::Builtin, Path::fastest()]),
        ) {
            let costs: Vec<i128> = (0..).zip(noise).map(|(n, x)| x % spread + slope * n).collect();
            let mut sieve = Sieve::new(path, &costs[..1]).unwrap();
            for rest in 0..costs.len() - 1 {
                let found = sieve.candidates(&mut Budget::new(1)).unwrap();
                let sum = |part: usize| costs[part] + costs[rest - part];
                let least = (0..=rest).map(sum).min().unwrap();
                for part in (0..=rest).filter(|&part| sum(part) == least) {
                    let parts = [part as u32, (rest - part) as u32];
                    prop_assert!(parts.iter().any(|part| found.contains(part)), "{parts:?}");
                }
                if !sieve.admit(costs[rest + 1]) {
                    sieve = Sieve::new(path, &costs[..rest + 2]).unwrap();
                }
            }
        }
    }
}
