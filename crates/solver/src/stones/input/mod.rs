//! From text to answers: `paste` reads lines of numbers, `divide` cuts them into positions as the
//! layout says, and `checker` solves those one by one.

mod batch;
mod cases;
mod checker;
mod divide;
mod layout;
mod lines;
mod paste;
mod review;

pub use batch::Batch;
pub use checker::{Answer, Checked, Checker};
pub use layout::{InputLayout, Layout};
pub use paste::parse_list;
pub use review::{Reading, Review, ReviewReport};
