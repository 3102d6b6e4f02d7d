//! The allowance that keeps each step of a long job short.

/// How many table look-ups, or their like, a step may still make.
pub(super) struct Work(u64);

impl Work {
    /// Even an allowance of 0 makes some progress.
    pub(super) fn new(allowance: u64) -> Work {
        Work(allowance.max(1))
    }

    pub(super) fn spend(&mut self, cost: usize) {
        self.0 = self.0.saturating_sub(cost as u64);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Pays for as many of `wanted` items as it can, and for at least one. Returns how many.
    pub(super) fn buy(&mut self, wanted: usize, price: usize) -> usize {
        let count = (self.0 / price as u64).max(1).min(wanted as u64);
        self.0 = self.0.saturating_sub(count * price as u64);
        count as usize
    }
}
