//! From lines of numbers to answers: `divide` cuts them into positions as the layout says, `cases`
//! gives each its game, and `batch` solves them one by one. `rivals` finds the other layouts that
//! a text fits.

mod batch;
mod cases;
mod divide;
mod paste;
mod rivals;

pub use batch::{Batch, BatchAnswer, Checked};
pub use paste::{Paste, PasteReport, Reading};
