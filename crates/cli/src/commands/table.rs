//! `number-bomb table`

use std::io::{self, IsTerminal, Write};

use number_bomb::{
    Size,
    table::{Solution, Table},
};
use serde::Serialize;

use super::write_json;
use crate::{
    args::{Format, TableArgs, calls_to_list},
    error::Error,
    job::Job,
    words::{describe, list_calls},
};

pub fn table(args: TableArgs, out: &mut impl Write) -> Result<(), Error> {
    let (rules, from, to) = (args.rules.rules(), args.from.get(), args.to.get());
    if from > to {
        return Err(Error::EmptyRange { from, to });
    }
    let on_terminal = io::stdout().is_terminal();
    let format = args.format.unwrap_or(if on_terminal {
        Format::Text
    } else {
        Format::Csv
    });
    let layout = Layout {
        format,
        max_calls: args
            .calls
            .then(|| calls_to_list(args.max_calls, format == Format::Text)),
        // Wide enough for any offset, which is less than players × n, and for the headings.
        width: (to.ilog10() as usize + 3).max("offset_64".len()),
    };

    let mut job = Job::new(rules, to)?;
    layout.write_heading(out, job.table())?;
    for n in from..=to {
        if !job.table().covers(n) {
            out.flush()?;
            job.cover(n)?;
            if on_terminal {
                job.clear_bar();
            }
        }
        layout.write_row(out, job.table(), n)?;
    }
    Ok(())
}

struct Layout {
    format: Format,
    /// `None` leaves the calls out.
    max_calls: Option<usize>,
    /// The width of a column of text.
    width: usize,
}

#[derive(Serialize)]
struct Row {
    n: u64,
    counts: Vec<u64>,
    offsets: Vec<i64>,
}

impl Layout {
    fn write_heading(&self, out: &mut impl Write, table: &Table) -> io::Result<()> {
        match self.format {
            Format::Jsonl => return Ok(()),
            Format::Text => write!(
                out,
                "{}\n\n{:>2$}",
                describe(table.rules()),
                "n",
                self.width
            )?,
            Format::Csv => write!(out, "n")?,
        }
        for name in ["count", "offset"] {
            for seat in 1..=table.rules().players.get() {
                self.write_cell(out, format!("{name}_{seat}"))?;
            }
        }
        match (self.max_calls, self.format) {
            (None, _) => writeln!(out),
            (_, Format::Text) => writeln!(out, "  best calls"),
            _ => writeln!(out, ",call_count,calls"),
        }
    }

    fn write_row(&self, out: &mut impl Write, table: &Table, n: u64) -> io::Result<()> {
        let (counts, offsets) = table
            .counts(n)
            .zip(table.offsets(n))
            .expect("the size is covered");
        let solution = self
            .max_calls
            .and_then(|max| table.solution(Size::new(n).ok()?, max));
        match (self.format, &solution) {
            (Format::Jsonl, Some(solution)) => return write_json(out, solution),
            (Format::Jsonl, None) => return write_json(out, &Row { n, counts, offsets }),
            (Format::Text, _) => write!(out, "{n:>0$}", self.width)?,
            (Format::Csv, _) => write!(out, "{n}")?,
        }
        counts
            .iter()
            .try_for_each(|count| self.write_cell(out, count))?;
        offsets
            .iter()
            .try_for_each(|offset| self.write_cell(out, offset))?;
        if let Some(solution) = solution {
            self.write_calls(out, &solution)?;
        }
        writeln!(out)
    }

    /// Writes any cell but the first of its row.
    fn write_cell(&self, out: &mut impl Write, value: impl std::fmt::Display) -> io::Result<()> {
        match self.format {
            Format::Text => write!(out, " {value:>0$}", self.width),
            _ => write!(out, ",{value}"),
        }
    }

    fn write_calls(&self, out: &mut impl Write, solution: &Solution) -> io::Result<()> {
        if self.format == Format::Text {
            return write!(out, "  {}", list_calls(solution));
        }
        let calls: Vec<String> = solution.calls.iter().map(u64::to_string).collect();
        write!(out, ",{},{}", solution.call_count, calls.join(" "))
    }
}
