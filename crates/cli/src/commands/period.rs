//! `number-bomb period`

use std::io::Write;

use number_bomb::table::Table;

use super::write_json;
use crate::{
    args::PeriodArgs,
    error::Error,
    run::Run,
    words::{Grouped, describe},
};

/// The last size to compute, unless the user or the rules say otherwise.
const USUAL_SEARCH: u64 = 100_000;

pub fn period(args: PeriodArgs, out: &mut impl Write) -> Result<(), Error> {
    let rules = args.rules.rules()?;
    let to = (args.to).map_or(USUAL_SEARCH.min(Table::limit(rules)), |to| to.get());
    let (period, to) = match Run::new(rules, to, &args.threads).and_then(Run::finish) {
        Err(Error::FractionOverflow { limit }) if args.to.is_none() => (None, limit),
        table => (table?.period(), to),
    };
    if args.json {
        return Ok(write_json(out, &period)?);
    }
    writeln!(out, "{}\n", describe(rules))?;
    match period {
        Some(period) => writeln!(
            out,
            "The offsets repeat with period {} from n = {}, as the rows up to {} prove.",
            Grouped(period.period),
            Grouped(period.start),
            Grouped(period.last_row_needed()),
        )?,
        None => writeln!(out, "No period up to {}.", Grouped(to))?,
    }
    Ok(())
}
