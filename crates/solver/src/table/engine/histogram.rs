//! Counts of costs, class by class.

use super::wave::CLASSES;
use crate::memory::filled;
use crate::table::error::TableError;

/// Quantiles are given in these parts of a unit of cost.
pub(super) const PARTS: i32 = 16;
/// How many costs are told apart: enough for a key, and for the best sum of a row that has one.
const COSTS: usize = 528;
const LEAST: i32 = -(COSTS as i32) / 2;

pub(super) struct Histogram(Vec<u32>);

impl Histogram {
    pub fn new() -> Result<Histogram, TableError> {
        Ok(Histogram(filled(CLASSES * COSTS, 0)?))
    }

    #[inline(always)]
    pub fn count(&mut self, class: usize, cost: i32) -> &mut u32 {
        &mut self.0[class * COSTS + (cost - LEAST) as usize]
    }

    /// The cost, in [`PARTS`], that `share` 1024ths of a class are within, if it has any. The items
    /// of cost `c` count as spread from `c` to `c + 1`.
    pub fn quantile(&self, class: usize, share: u32) -> Option<i32> {
        let counts = &self.0[class * COSTS..][..COSTS];
        let mut left = counts.iter().sum::<u32>() * share / 1024;
        for (cost, &count) in (LEAST..).zip(counts) {
            if left < count {
                return Some(cost * PARTS + (left * PARTS as u32 / count) as i32);
            }
            left -= count;
        }
        None
    }

    /// Lets old counts fade.
    pub fn halve(&mut self) {
        self.0.iter_mut().for_each(|count| *count /= 2);
    }

    /// Turns each count into the sum of those before it, as a counting sort needs. Returns where
    /// each class begins, and the total.
    pub fn accumulate(&mut self) -> [u32; CLASSES + 1] {
        let mut total = 0;
        for count in &mut self.0 {
            (*count, total) = (total, total + *count);
        }
        std::array::from_fn(|class| *self.0.get(class * COSTS).unwrap_or(&total))
    }
}
