//! `number-bomb solve`

use std::io::{self, Write};

use number_bomb::table::Solution;

use super::write_json;
use crate::{
    args::{SolveArgs, calls_to_list},
    error::Error,
    run::Run,
    words::{Grouped, describe, list_calls, write_count},
};

pub fn solve(args: SolveArgs, out: &mut impl Write) -> Result<(), Error> {
    let (rules, sizes) = (args.rules.rules()?, [args.sizes, args.n].concat());
    let max_calls = calls_to_list(args.max_calls, !args.json);
    let largest = sizes.iter().map(|n| n.get()).max().unwrap_or(0);
    let mut run = Run::new(rules, largest, &args.threads)?;
    if rules.ties.has_fractions() {
        // They may overflow at any row, which must be known before anything is written.
        run.cover(largest)?;
        run.clear_bar();
    }
    if !args.json {
        writeln!(out, "{}", describe(rules))?;
    }
    for n in sizes {
        out.flush()?;
        run.cover(n.get())?;
        run.clear_bar();
        let solution = run
            .table()
            .solution(n, max_calls)
            .expect("the size is covered");
        if args.json {
            write_json(out, &solution)?;
        } else {
            write_text(out, &solution)?;
        }
    }
    Ok(())
}

fn write_text(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let n = Grouped(solution.n).to_string();
    let share = |&count| format!("{} / {n}", write_count(count));
    let shares: Vec<String> = solution.counts.iter().map(share).collect();
    let width = (shares.iter().map(String::len)).fold(2 * n.len() + 3, usize::max);
    let offset_width = (solution
        .offsets
        .iter()
        .map(|offset| offset.to_string().len()))
    .fold(9, usize::max);
    writeln!(out, "\nn = {n}")?;
    writeln!(
        out,
        "  seat  {:>width$}  {:>9}  {:>offset_width$}",
        "hit", "chance", "offset"
    )?;
    for (index, share) in shares.iter().enumerate() {
        let (seat, offset) = (index + 1, solution.offsets[index].to_string());
        let percent = 100.0 * solution.counts[index].to_f64() / solution.n as f64;
        writeln!(
            out,
            "  {seat:>4}  {share:>width$}  {percent:>8.4}%  {offset:>offset_width$}"
        )?;
    }
    let label = if solution.call_count == 1 {
        "call"
    } else {
        "calls"
    };
    let calls = list_calls(&solution.calls, solution.call_count);
    writeln!(out, "  best {label} for seat 1: {calls}")
}
