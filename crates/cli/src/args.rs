//! The commands, their options and their help.

use std::{num::NonZeroUsize, path::PathBuf};

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};
use number_bomb::{Goal, NumberError, Players, Rules, Size, Ties, TiesError, parse_number};

/// Exact odds and best calls for the number bomb (数字炸弹).
///
/// One of n numbers is hidden. Players call a number in turn, and whoever calls
/// the hidden one is hit. After a miss the range shrinks to the side that holds it.
#[derive(Debug, Parser)]
#[command(name = "number-bomb", version, after_help = EXAMPLES, verbatim_doc_comment)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

const EXAMPLES: &str = "\
Examples:
  number-bomb solve --players 4 100
  number-bomb table --players 4 --from 1 --to 1e6 > four.csv
  number-bomb period --players 3
  number-bomb wave --players 4 --to 1e6
  number-bomb odds --seats perfect,random,middle 100
  echo 3 6 9 | number-bomb stones --game nim

Numbers may be written as 10000, 10,000, 1e4, 10^4 or 1万.";

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Each seat's chance and every best call, at one or more sizes
    #[command(after_help = "\
Examples:
  number-bomb solve --players 4 100
  number-bomb solve --players 4 462 99906 --json
  number-bomb solve --players 3 --ties help-next 10^18")]
    Solve(SolveArgs),

    /// Each seat's count and offset over a range of sizes, written as they are computed
    #[command(after_help = "\
A count is how many of the n hidden numbers end with that seat hit.
An offset is players × count − n, so 0 is a fair share.

Examples:
  number-bomb table --players 3 --to 40 --calls
  number-bomb table --players 4 --to 1e6 > four.csv
  number-bomb table --players 5 --from 1000 --to 2000 --format jsonl
  number-bomb table --players 4 --to 1e6 --output four.npy
  number-bomb table --players 3 --to 10000 --format bfile --seat 1")]
    Table(TableArgs),

    /// Look for a period of the offsets, and prove it
    #[command(after_help = "\
Examples:
  number-bomb period --players 3
  number-bomb period --players 4 --ties hurt2-help3
  number-bomb period --players 4 --to 1e7 --json")]
    Period(PeriodArgs),

    /// Find the strongest wave in the last seat's offsets, over the second half of the sizes
    #[command(after_help = "\
A wave is only seen in the sizes computed. Unlike a period, it proves nothing.

Examples:
  number-bomb wave --players 4 --to 4e7
  number-bomb wave --players 3 --ties random --to 1e5 --json")]
    Wave(WaveArgs),

    /// Each seat's chance at a table with imperfect seats, teams, weights or passes
    Odds(crate::commands::OddsArgs),

    /// Who wins each position of a stone game on standard input: "first" or "second". Also
    /// writes random cases, to test a program with
    Stones(crate::commands::StonesArgs),
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// How many players take turns, from 2 to 64
    #[arg(short, long, value_name = "K", allow_hyphen_values = true)]
    players: Players,
    /// Whether players avoid the hidden number or want to find it
    #[arg(long, value_name = "avoid|find", default_value_t)]
    goal: Goal,
    /// Of equal calls, whether a player takes the worst or the best for the next seats, the
    /// lowest, or one at random. The order hurt2-help3 takes the worst for seat 2, then the best
    /// for seat 3, where the mover is seat 1
    #[arg(
        long,
        value_name = "hurt-next|help-next|lowest|random|ORDER",
        default_value_t
    )]
    ties: Ties,
    // Known only so that the refusal can say where they belong.
    #[arg(long, hide = true, value_parser = needs_odds)]
    teams: Option<()>,
    #[arg(long, hide = true, value_parser = needs_odds)]
    weights: Option<()>,
    #[arg(long, hide = true, value_parser = needs_odds)]
    passes: Option<()>,
}

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules, TiesError> {
        Rules::new(self.players)
            .with_goal(self.goal)
            .with_ties(self.ties)
            .canonical()
    }
}

#[derive(Debug, Args)]
pub struct ThreadArgs {
    /// Use at most this many threads, which changes no result [default: one for each core]
    #[arg(long = "threads", value_name = "N", value_parser = thread_count, allow_hyphen_values = true)]
    pub most: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
#[command(
    group = ArgGroup::new("size").args(["sizes", "n"]).required(true),
    override_usage = "number-bomb solve [OPTIONS] --players <K> <SIZE>..."
)]
pub struct SolveArgs {
    /// How many numbers are in play. Several sizes share one computation
    #[arg(value_name = "SIZE", allow_negative_numbers = true)]
    pub sizes: Vec<Size>,
    /// A size, under the name that it has in links and the API
    #[arg(short, long, value_name = "SIZE", allow_hyphen_values = true)]
    pub n: Vec<Size>,
    /// Write one JSON object a line: n, counts, offsets, calls, callCount, and with random ties fractions
    #[arg(long)]
    pub json: bool,
    /// List at most this many best calls [default: 20, or 1000 with --json]
    #[arg(long, value_name = "COUNT", value_parser = call_limit, allow_hyphen_values = true)]
    pub max_calls: Option<usize>,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Debug, Args)]
pub struct TableArgs {
    /// The first size
    #[arg(
        long,
        value_name = "SIZE",
        default_value = "1",
        allow_hyphen_values = true
    )]
    pub from: Size,
    /// The last size
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    pub to: Size,
    /// How rows are written [default: text on a terminal, a file's extension, or else csv]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write this seat alone, counted from 1 [default: every seat, or 1 in a b-file]
    #[arg(long, value_name = "S", value_parser = seat, allow_hyphen_values = true)]
    pub seat: Option<usize>,
    /// Add each size's best calls
    #[arg(long)]
    pub calls: bool,
    /// List at most this many best calls a row [default: 20 as text, 1000 otherwise]
    #[arg(long, value_name = "COUNT", value_parser = call_limit, allow_hyphen_values = true, requires = "calls")]
    pub max_calls: Option<usize>,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Debug, Args)]
pub struct PeriodArgs {
    /// The last size to compute [default: 100,000, or as far as the rules reach]
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    pub to: Option<Size>,
    /// Write {"start":…,"period":…}, or null if there is no period up to the last size
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Debug, Args)]
pub struct WaveArgs {
    /// The last size to compute
    #[arg(
        short = 'n',
        long,
        visible_alias = "n",
        value_name = "SIZE",
        allow_hyphen_values = true,
        required_unless_present = "size"
    )]
    pub to: Option<Size>,
    /// The same, without its name
    #[arg(
        value_name = "SIZE",
        conflicts_with = "to",
        allow_negative_numbers = true
    )]
    pub size: Option<Size>,
    /// Write {"length":…,"amplitude":…}, or null if no wave stands clear of the noise
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Aligned columns
    Text,
    /// Columns with a heading
    Csv,
    /// One JSON object a line
    Jsonl,
    /// An array for numpy.load, with n, the counts and the offsets
    Npy,
    /// One seat's counts, as in an OEIS b-file
    Bfile,
}

/// How many calls to list: what was asked for, or else a default to suit the reader.
pub fn calls_to_list(asked: Option<usize>, for_people: bool) -> usize {
    asked.unwrap_or(if for_people { 20 } else { 1000 })
}

/// The list is held in memory, and a periodic size can have 10¹⁸ best calls.
pub fn call_limit(text: &str) -> Result<usize, NumberError> {
    parse_number(text, 0..=10_000_000).map(|count| count as usize)
}

fn needs_odds(_: &str) -> Result<(), &'static str> {
    Err("only `number-bomb odds` takes teams, weights and passes")
}

fn thread_count(text: &str) -> Result<NonZeroUsize, NumberError> {
    let count = parse_number(text, 1..=1024)? as usize;
    Ok(NonZeroUsize::new(count).expect("the range leaves out 0"))
}

fn seat(text: &str) -> Result<usize, NumberError> {
    parse_number(text, 1..=64).map(|seat| seat as usize)
}
