//! One function for each command.

mod odds;
mod period;
mod solve;
mod stones;
mod table;
mod wave;

use std::io::{self, BufWriter, Write};

pub use odds::{OddsArgs, odds};
pub use period::period;
pub use solve::solve;
pub use stones::{BadInput, StonesArgs, stones};
pub use table::table;
pub use wave::wave;

pub fn buffered<W: Write>(out: W) -> BufWriter<W> {
    BufWriter::with_capacity(1 << 16, out)
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
