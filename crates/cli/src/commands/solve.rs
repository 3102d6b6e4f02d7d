//! `number-bomb solve`

use std::io::{self, Write};

use number_bomb::table::Solution;

use super::write_json;
use crate::{
    args::{SolveArgs, calls_to_list},
    error::Error,
    job::Job,
    words::{Grouped, describe, list_calls},
};

pub fn solve(args: SolveArgs, out: &mut impl Write) -> Result<(), Error> {
    let (rules, sizes) = (args.rules.rules(), [args.sizes, args.n].concat());
    let max_calls = calls_to_list(args.max_calls, !args.json);
    let mut job = Job::new(rules, sizes.iter().map(|n| n.get()).max().unwrap_or(0))?;
    if !args.json {
        writeln!(out, "{}", describe(rules))?;
    }
    for n in sizes {
        out.flush()?;
        job.cover(n.get())?;
        job.clear_bar();
        let solution = job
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
    let width = (2 * n.len() + 3).max("hit".len());
    writeln!(out, "\nn = {n}")?;
    writeln!(
        out,
        "  seat  {:>width$}  {:>9}  {:>9}",
        "hit", "chance", "offset"
    )?;
    for (seat, (&count, offset)) in (1..).zip(solution.counts.iter().zip(&solution.offsets)) {
        let share = format!("{} / {n}", Grouped(count));
        let percent = 100.0 * count as f64 / solution.n as f64;
        writeln!(
            out,
            "  {seat:>4}  {share:>width$}  {percent:>8.4}%  {offset:>9}"
        )?;
    }
    let label = if solution.call_count == 1 {
        "call"
    } else {
        "calls"
    };
    writeln!(out, "  best {label} for seat 1: {}", list_calls(solution))
}
