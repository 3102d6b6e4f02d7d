//! `number-bomb table`

mod layout;

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    ops::RangeInclusive,
};

use number_bomb::table::CallList;

use super::buffered;
use crate::{args::TableArgs, error::Error, forecast::Output, run::Run};
use layout::Layout;

/// The most rows that are written between two looks at the progress bar.
const BATCH: u64 = 256;

pub fn table(args: TableArgs, out: &mut impl Write) -> Result<(), Error> {
    let (from, to) = (args.from.get(), args.to.get());
    if from > to {
        return Err(Error::EmptyRange { from, to });
    }
    let on_terminal = args.output.is_none() && io::stdout().is_terminal();
    let layout = Layout::new(&args, on_terminal)?;
    let mut run = Run::new(layout.rules, to, &args.threads)?;
    let list = CallList::new(&(from..=to));
    if args.calls {
        run.claim_memory(list.memory_estimate(to))?;
    }
    if io::stderr().is_terminal() {
        let searches = (args.calls && run.table().period().is_none()).then_some(layout.rules);
        run.expect(Output::new(
            from..=to,
            layout.time_a_row(run.table())?,
            searches,
        ));
    }
    if layout.has_fractions() {
        // They may overflow at any row, which must be known before anything is written.
        run.cover(to)?;
        run.clear_bar();
    }
    // Only now, so that a table that is refused does not empty the file.
    let Some(path) = args.output else {
        return write_rows(out, &layout, run, list, from..=to, on_terminal);
    };
    let file = File::create(&path).map_err(|error| Error::File { path, error })?;
    write_rows(
        &mut buffered(file),
        &layout,
        run,
        list,
        from..=to,
        on_terminal,
    )
}

fn write_rows(
    out: &mut impl Write,
    layout: &Layout,
    mut run: Run,
    mut list: CallList,
    sizes: RangeInclusive<u64>,
    on_terminal: bool,
) -> Result<(), Error> {
    layout.write_heading(out, sizes.end() - sizes.start() + 1)?;
    let (mut n, to) = sizes.into_inner();
    while n <= to {
        if !run.table().covers(n) {
            out.flush()?;
            run.cover(n)?;
            if on_terminal {
                run.clear_bar();
            }
        }
        let table = run.table();
        let covered = if table.covers(to) { to } else { table.reach() };
        let last = covered.min(n + BATCH - 1);
        layout.write_rows(out, table, &mut list, n..=last)?;
        run.wrote(last);
        // On a terminal the rows themselves show the progress.
        if !on_terminal {
            run.show(last);
        }
        n = last + 1;
    }
    Ok(out.flush()?)
}
