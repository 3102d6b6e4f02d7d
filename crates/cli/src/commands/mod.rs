//! One function for each command.

mod period;
mod solve;
mod stones;
mod table;
mod wave;

use std::io::{self, Write};

pub use period::period;
pub use solve::solve;
pub use stones::{BadInput, StonesArgs, stones};
pub use table::table;
pub use wave::wave;

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
