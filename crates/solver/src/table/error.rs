//! Why a table cannot grow.

use serde::Serialize;

use crate::{TiesError, memory::OutOfMemory};

/// Why a [`Table`](super::Table) cannot reach a size. It keeps the rows it has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum TableError {
    /// The size needs too much memory or time, and a short look found no period.
    #[error("{n} is beyond reach: no period was found for these rules, and their limit is {limit}")]
    BeyondReach {
        /// The size asked for.
        n: u64,
        /// The largest size that is computed row by row.
        limit: u64,
    },
    /// Under the tie rule `random`, the counts' common denominator would pass 10<sup>24</sup>.
    #[error(
        "the exact fractions grow too long after n = {limit}; try a smaller size, or fewer players"
    )]
    FractionOverflow {
        /// The largest size that these rules reach.
        limit: u64,
    },
    /// An allocation failed.
    #[error("{}", OutOfMemory { bytes: *bytes })]
    OutOfMemory {
        /// The size of the failed request.
        bytes: u64,
    },
    /// The tie order names a seat that is not at the table.
    #[error(transparent)]
    #[serde(untagged)]
    Ties(#[from] TiesError),
}

impl From<OutOfMemory> for TableError {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> TableError {
        TableError::OutOfMemory { bytes }
    }
}
