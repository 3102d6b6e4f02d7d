//! Why a table cannot grow.

use serde::Serialize;

/// Why a [`Table`](super::Table) cannot reach a size. It keeps the rows it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum TableError {
    /// The size needs too much memory or time, and a short look found no period.
    #[error("{n} is beyond reach: no period was found for these rules, and their limit is {limit}")]
    BeyondReach {
        /// The size asked for.
        n: u64,
        /// The largest size that is computed row by row.
        limit: u64,
    },
    /// An allocation failed.
    #[error("out of memory: could not get {bytes} more bytes; try a smaller size")]
    OutOfMemory {
        /// The size of the failed request.
        bytes: u64,
    },
}

/// Makes room for `extra` more items, or says how much memory was refused.
#[inline]
pub(super) fn reserve<T>(items: &mut Vec<T>, extra: usize) -> Result<(), TableError> {
    items
        .try_reserve(extra)
        .map_err(|_| TableError::OutOfMemory {
            bytes: (items.len() as u64 + extra as u64).saturating_mul(size_of::<T>() as u64),
        })
}

/// `len` copies of `item`, or how much memory was refused.
pub(super) fn filled<T: Clone>(len: usize, item: T) -> Result<Vec<T>, TableError> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    items.resize(len, item);
    Ok(items)
}
