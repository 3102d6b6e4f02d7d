//! The table of best play for every size.
