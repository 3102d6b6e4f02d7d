//! `number-bomb odds`

use std::io::{self, Write};

use clap::{ArgGroup, Args};
use number_bomb::{
    Goal, NumberError,
    habits::{self, HabitError, HabitTable, Odds, Outlook, Seating},
    page::{ListedOdds, SeatingTies},
    parse_number,
};

use super::write_json;
use crate::{
    args::{call_limit, calls_to_list},
    error::Error,
    memory, run,
    words::{Grouped, describe, list_calls},
};

#[derive(Debug, Args)]
#[command(
    group = ArgGroup::new("numbers").args(["size", "n"]).required(true),
    override_usage = "number-bomb odds [OPTIONS] --seats <HABITS> <SIZE>",
    after_help = "\
Examples:
  number-bomb odds --seats perfect,random,middle 100
  number-bomb odds --seats perfect,perfect,perfect --teams a,b,b 900
  number-bomb odds --seats perfect,middle,middle --weights 7:3,40-60:2 --passes 1,0,1 100 --json"
)]
pub struct OddsArgs {
    /// How many numbers are in play
    #[arg(value_parser = size, allow_negative_numbers = true)]
    size: Option<u32>,
    /// The size, under the name that it has in links and the API
    #[arg(short, long, value_name = "SIZE", value_parser = size, allow_hyphen_values = true)]
    n: Option<u32>,
    /// How each seat calls, in the order of play: perfect, random, middle or edge
    #[arg(long, value_name = "HABITS")]
    seats: String,
    /// Each seat's team, as in a,b,b. A perfect seat puts its team's total first
    #[arg(long, value_name = "NAMES")]
    teams: Option<String>,
    /// How likely numbers or ranges are to be hidden, as in 7:3,40-60:2. The others weigh 1
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    weights: Option<String>,
    /// How often each seat may pass in place of a call, as in 1,0,1
    #[arg(long, value_name = "COUNTS", allow_hyphen_values = true)]
    passes: Option<String>,
    /// Whether players avoid the hidden number or want to find it
    #[arg(long, value_name = "avoid|find", default_value_t)]
    goal: Goal,
    /// Of equal moves, whether a perfect seat takes the worst or the best for the next seats, or
    /// follows an order such as hurt2-help3
    #[arg(
        long,
        value_name = "hurt-next|help-next|ORDER",
        default_value = "hurt-next"
    )]
    ties: SeatingTies,
    /// Write one JSON object, with the fields that `odds` has in JavaScript
    #[arg(long)]
    json: bool,
    /// List at most this many calls [default: 20, or 1000 with --json]
    #[arg(long, value_name = "COUNT", value_parser = call_limit, allow_hyphen_values = true)]
    max_calls: Option<usize>,
}

fn size(text: &str) -> Result<u32, NumberError> {
    parse_number(text, 1..=HabitTable::MAX_SIZE.into()).map(|size| size as u32)
}

impl OddsArgs {
    fn seating(&self, n: u32) -> Result<Seating, Error> {
        let blame = |option| move |error| Error::InOption { option, error };
        let habits = habits::parse_habits(&self.seats).map_err(Error::UnknownHabit)?;
        let mut seating =
            Seating::new(&habits, self.goal, self.ties.0).map_err(|error| match error {
                HabitError::Ties(error) => Error::Ties(error),
                error => blame("seats")(error),
            })?;
        if let Some(text) = &self.teams {
            let teams = habits::parse_teams(text);
            seating =
                (teams.and_then(|teams| seating.with_teams(&teams))).map_err(blame("teams"))?;
        }
        if let Some(text) = &self.passes {
            let passes = habits::parse_passes(text);
            seating = (passes.and_then(|passes| seating.with_passes(&passes)))
                .map_err(blame("passes"))?;
        }
        if let Some(text) = &self.weights {
            let weights = habits::parse_weights(text, 1..=n, &seating);
            seating = (weights.and_then(|weights| seating.with_weights(&weights)))
                .map_err(blame("weights"))?;
        }
        Ok(seating)
    }
}

pub fn odds(args: OddsArgs, out: &mut impl Write) -> Result<(), Error> {
    let n = args.size.or(args.n).expect("one of the two is required");
    let mut table = HabitTable::new(args.seating(n)?);
    table.check_size(n)?;
    let needed = table.memory_at(n);
    if let Some(available) = memory::available().filter(|&available| available < needed) {
        return Err(Error::TooLittleMemory { needed, available });
    }
    run::finish_with_bar(&mut table.towards(n))?;
    let opening = table.position(n, 0)?;
    let (odds, max_calls) = (opening.odds()?, calls_to_list(args.max_calls, !args.json));
    if args.json {
        write_json(
            out,
            &ListedOdds::new(odds, max_calls, args.passes.is_some()),
        )?;
    } else {
        write_seats(out, &args, opening)?;
        write_best_moves(out, &odds, max_calls)?;
    }
    Ok(())
}

/// A row for each seat, with a column for each option that was given.
fn write_seats(out: &mut impl Write, args: &OddsArgs, opening: Outlook) -> io::Result<()> {
    let (seating, total) = (opening.seating(), Grouped(opening.total().into()));
    write!(
        out,
        "{}\n\nn = {}",
        describe(seating.rules()),
        Grouped(opening.size().into())
    )?;
    match seating.weights() {
        Some(_) => writeln!(out, ", with weights that add up to {total}")?,
        None => writeln!(out)?,
    }
    let share = |count: u32| format!("{} / {total}", Grouped(count.into()));
    let percent = |chance: f64| format!("{:.4}%", 100.0 * chance);
    let teams = (args.teams.as_ref()).and_then(|text| habits::parse_teams(text).ok());
    let columns = [
        Some(column("seat", 1..=seating.habits().len())),
        Some(column("habit", seating.habits())),
        teams.map(|names| column("team", names)),
        (args.passes.as_ref()).map(|_| column("passes", seating.passes())),
        (opening.counts()).map(|counts| column("hit", counts.into_iter().map(share))),
        Some(column("chance", opening.chances().into_iter().map(percent))),
    ];
    for row in 0..=seating.habits().len() {
        for column in columns.iter().flatten() {
            write!(out, "  {}", column[row])?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The heading and the cells, aligned to the right.
fn column(heading: &str, cells: impl IntoIterator<Item: ToString>) -> Vec<String> {
    let mut all = vec![heading.to_owned()];
    all.extend(cells.into_iter().map(|cell| cell.to_string()));
    let width = all
        .iter()
        .map(|cell| cell.chars().count())
        .fold(0, usize::max);
    all.iter().map(|cell| format!("{cell:>width$}")).collect()
}

fn write_best_moves(out: &mut impl Write, odds: &Odds, max_calls: usize) -> io::Result<()> {
    let best = &odds.best_calls;
    let listed: Vec<u64> = best
        .iter()
        .take(max_calls)
        .map(|&call| call.into())
        .collect();
    let calls = list_calls(&listed, best.len() as u64);
    match (best.len(), odds.pass) {
        (0, _) => writeln!(out, "  best move for seat 1: pass"),
        (_, true) => writeln!(out, "  best moves for seat 1: pass, or call {calls}"),
        (1, false) => writeln!(out, "  best call for seat 1: {calls}"),
        (_, false) => writeln!(out, "  best calls for seat 1: {calls}"),
    }
}
