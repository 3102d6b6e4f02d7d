//! The formats that a table's rows are written in.

use std::{
    io::{self, Write},
    ops::{Range, RangeInclusive},
    time::Instant,
};

use clap::ValueEnum;
use number_bomb::{
    Rules,
    table::{CallList, Fraction, Table},
};
use serde::Serialize;

use crate::{
    args::{Format, TableArgs, calls_to_list},
    commands::write_json,
    error::Error,
    words::{describe, list_calls},
};

/// Up to here a 64-bit float holds every whole number.
const EXACT_IN_FLOAT: u64 = 1 << f64::MANTISSA_DIGITS;

pub struct Layout {
    pub rules: Rules,
    format: Format,
    /// The seats to write, from 0.
    seats: Range<usize>,
    /// `None` leaves the calls out.
    max_calls: Option<usize>,
    /// The width of a column of text.
    width: usize,
}

/// A line of JSON.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    n: u64,
    counts: &'a [Fraction],
    offsets: &'a [Fraction],
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<&'a [u64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call_count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fractions: Option<Vec<String>>,
}

impl Layout {
    pub fn new(args: &TableArgs, on_terminal: bool) -> Result<Layout, Error> {
        let rules = args.rules.rules()?;
        let (players, has_fractions) = (rules.players.get(), rules.ties.has_fractions());
        let extension = args
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        let named = extension.and_then(|name| Format::from_str(name, true).ok());
        let format = (args.format.or(named)).unwrap_or(if on_terminal {
            Format::Text
        } else {
            Format::Csv
        });
        let refuse = |format, what| Err(Error::WrongFormat { format, what });
        match format {
            Format::Npy if args.calls => return refuse("npy", "--calls"),
            Format::Npy if has_fractions && args.to.get() > EXACT_IN_FLOAT => {
                return refuse(
                    "npy",
                    "sizes past 2^53 in the floats of --ties random; use csv",
                );
            }
            Format::Npy if on_terminal => return Err(Error::BinaryOnTerminal),
            Format::Bfile if args.calls => return refuse("bfile", "--calls"),
            Format::Bfile if has_fractions => {
                return refuse("bfile", "the fractions of --ties random");
            }
            _ => {}
        }
        let seats = match args.seat {
            Some(seat) if seat > players => return Err(Error::NoSuchSeat { seat, players }),
            Some(seat) => seat - 1..seat,
            None => 0..players,
        };
        // Wide enough for any whole offset, which is less than players × n, and for the headings.
        let width = (args.to.get().ilog10() as usize + 3).max("offset_64".len());
        Ok(Layout {
            rules,
            format,
            seats,
            max_calls: (args.calls).then(|| calls_to_list(args.max_calls, format == Format::Text)),
            width: if has_fractions { width + 4 } else { width },
        })
    }

    pub fn has_fractions(&self) -> bool {
        self.rules.ties.has_fractions()
    }

    pub fn write_heading(&self, out: &mut impl Write, rows: u64) -> io::Result<()> {
        let mut names = vec!["count", "offset"];
        match self.format {
            Format::Jsonl | Format::Bfile => return Ok(()),
            Format::Npy => return self.write_npy_header(out, rows),
            Format::Text => write!(out, "{}\n\n{:>2$}", describe(self.rules), "n", self.width)?,
            Format::Csv => {
                if self.has_fractions() {
                    names.extend(["numerator", "denominator"]);
                }
                write!(out, "n")?;
            }
        }
        for name in names {
            for seat in self.seats.clone() {
                self.write_cell(out, format!("{name}_{}", seat + 1))?;
            }
        }
        match (self.max_calls, self.format) {
            (None, _) => writeln!(out),
            (_, Format::Text) => writeln!(out, "  best calls"),
            _ => writeln!(out, ",call_count,calls"),
        }
    }

    /// Version 1.0 of NumPy's format. The header's length is fixed, at a multiple of 64.
    fn write_npy_header(&self, out: &mut impl Write, rows: u64) -> io::Result<()> {
        let kind = if self.has_fractions() { 'f' } else { 'i' };
        let shape = format!("({rows}, {})", 1 + 2 * self.seats.len());
        let header = format!("{{'descr': '<{kind}8', 'fortran_order': False, 'shape': {shape}}}");
        out.write_all(b"\x93NUMPY\x01\x00")?;
        out.write_all(&118u16.to_le_bytes())?;
        writeln!(out, "{header:117}")
    }

    /// The seconds that one of the first rows takes to write, to memory.
    pub fn time_a_row(&self, table: &Table) -> Result<f64, Error> {
        let (last, started) = (table.reach().min(1000), Instant::now());
        let (out, list) = (&mut Vec::new(), &mut CallList::new(&(1..=last)));
        self.write_rows(out, table, list, 1..=last)?;
        Ok(started.elapsed().as_secs_f64() / last as f64)
    }

    /// Writes the rows of some `sizes` that the table covers.
    pub fn write_rows(
        &self,
        out: &mut impl Write,
        table: &Table,
        list: &mut CallList,
        sizes: RangeInclusive<u64>,
    ) -> Result<(), Error> {
        if self.format == Format::Csv && self.max_calls.is_none() && !self.has_fractions() {
            return Ok(self.write_whole_csv(out, table, sizes)?);
        }
        for n in sizes {
            let calls = self.max_calls.map(|max| list.calls(table, n, max));
            self.write_values(out, table, n, calls.transpose()?)?;
        }
        Ok(())
    }

    /// The usual output, with the offsets read a column at a time.
    fn write_whole_csv(
        &self,
        out: &mut impl Write,
        table: &Table,
        sizes: RangeInclusive<u64>,
    ) -> io::Result<()> {
        let (rows, players) = (sizes.clone().count(), self.rules.players.get() as u64);
        let mut columns = vec![0; rows * self.seats.len()];
        for (seat, column) in self.seats.clone().zip(columns.chunks_mut(rows)) {
            table.read_offsets(seat, *sizes.start(), column);
        }
        for (row, n) in sizes.enumerate() {
            let offsets = || (row..columns.len()).step_by(rows).map(|cell| columns[cell]);
            write_digits(out, n)?;
            for offset in offsets() {
                out.write_all(b",")?;
                write_digits(out, n.wrapping_add_signed(offset.into()) / players)?;
            }
            for offset in offsets() {
                out.write_all(b",")?;
                write_digits(out, offset)?;
            }
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    /// `calls` are the best calls to list, and how many there are.
    fn write_values(
        &self,
        out: &mut impl Write,
        table: &Table,
        n: u64,
        calls: Option<(Vec<u64>, u64)>,
    ) -> io::Result<()> {
        let row = table.counts(n).zip(table.offsets(n));
        let (counts, offsets) = row.expect("the size is covered");
        let (counts, offsets) = (&counts[self.seats.clone()], &offsets[self.seats.clone()]);
        let mut values = counts.iter().chain(offsets);
        match self.format {
            Format::Bfile => return writeln!(out, "{n} {}", counts[0]),
            Format::Npy => {
                let mut row = std::iter::once(Fraction::from(n as i64)).chain(values.copied());
                return row.try_for_each(|value| match value.to_integer() {
                    Some(whole) if !self.has_fractions() => out.write_all(&whole.to_le_bytes()),
                    _ => out.write_all(&value.to_f64().to_le_bytes()),
                });
            }
            Format::Jsonl => {
                let written = || counts.iter().map(Fraction::to_string).collect();
                let row = Row {
                    n,
                    counts,
                    offsets,
                    calls: calls.as_ref().map(|(calls, _)| &calls[..]),
                    call_count: calls.as_ref().map(|&(_, count)| count),
                    fractions: self.has_fractions().then(written),
                };
                return write_json(out, &row);
            }
            Format::Text => write!(out, "{n:>0$}", self.width)?,
            Format::Csv => write!(out, "{n}")?,
        }
        if self.format == Format::Csv && self.has_fractions() {
            // Never as `4/3`, which a spreadsheet takes for a date.
            values.try_for_each(|value| match value.to_integer() {
                Some(whole) => self.write_cell(out, whole),
                None => self.write_cell(out, value.to_f64()),
            })?;
            for part in [Fraction::numerator, Fraction::denominator] {
                (counts.iter()).try_for_each(|&count| self.write_cell(out, part(count)))?;
            }
        } else {
            values.try_for_each(|value| self.write_cell(out, value))?;
        }
        if let Some((calls, count)) = calls {
            self.write_calls(out, &calls, count)?;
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

    fn write_calls(&self, out: &mut impl Write, calls: &[u64], count: u64) -> io::Result<()> {
        if self.format == Format::Text {
            return write!(out, "  {}", list_calls(calls, count));
        }
        write!(out, ",{count},")?;
        for (place, &call) in calls.iter().enumerate() {
            if place > 0 {
                out.write_all(b" ")?;
            }
            write_digits(out, call)?;
        }
        Ok(())
    }
}

/// A table is little but whole numbers, for which `write!` is slow.
#[inline(always)]
fn write_digits(out: &mut impl Write, whole: impl itoa::Integer) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(whole).as_bytes())
}
