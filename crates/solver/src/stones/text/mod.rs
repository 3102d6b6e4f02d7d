//! From text to lines of numbers.

mod gap;
mod lines;
mod reader;

pub use reader::parse_list;
pub(super) use {
    lines::{Line, Lines},
    reader::{Reader, parse_set},
};
