//! `number-bomb wave`

use std::io::Write;

use number_bomb::{
    job::Job,
    table::TableError,
    waves::{Peak, WaveSearch},
};

use super::write_json;
use crate::{
    args::WaveArgs,
    error::Error,
    run::Run,
    words::{Grouped, describe},
};

pub fn wave(args: WaveArgs, out: &mut impl Write) -> Result<(), Error> {
    let rules = args.rules.rules()?;
    let to = args.to.or(args.size).expect("one is required").get();
    let table = Run::new(rules, to, &args.threads)?.finish()?;
    let mut search = WaveSearch::new(&table, to);
    search.over(&table).finish().map_err(TableError::from)?;
    let spectrum = search.spectrum(0);
    if args.json {
        return Ok(write_json(out, &spectrum.wave)?);
    }
    let sizes = format!("from {} to {}", Grouped(to / 2 + 1), Grouped(to));
    writeln!(out, "{}\n", describe(rules))?;
    match spectrum.peaks.iter().find(|peak| peak.is_clear) {
        Some(&Peak { wave, decimals, .. }) => writeln!(
            out,
            "The strongest wave in seat {}'s offsets {sizes} is {length:.decimals$} sizes long, \
             with amplitude {amplitude:.2}.",
            rules.players,
            length = wave.length,
            amplitude = wave.amplitude,
        )?,
        None => writeln!(out, "No wave stands clear of the noise {sizes}.")?,
    }
    if let Some(period) = table.period() {
        let period = Grouped(period.period);
        writeln!(
            out,
            "These offsets have the proved period {period}, which holds a whole number of waves."
        )?;
    }
    Ok(())
}
