//! `number-bomb period`

use std::io::Write;

use super::write_json;
use crate::{
    args::PeriodArgs,
    error::Error,
    run::Run,
    words::{Grouped, describe},
};

pub fn period(args: PeriodArgs, out: &mut impl Write) -> Result<(), Error> {
    let (rules, to) = (args.rules.rules(), args.to.get());
    let period = Run::new(rules, to, &args.threads)?.finish()?.period();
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
