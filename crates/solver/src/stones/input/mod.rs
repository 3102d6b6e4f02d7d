//! From lines of numbers to answers: `divide` cuts them into positions as the layout says, `cases`
//! gives each its game, and `batch` solves them one by one.

mod batch;
mod cases;
mod divide;
mod paste;

pub use batch::{Batch, BatchAnswer, Checked};
pub use paste::{Paste, PasteReport, Reading};
