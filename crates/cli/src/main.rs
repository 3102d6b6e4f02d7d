//! The `number-bomb` command: results on standard output, progress and errors on standard error.

mod args;
mod commands;
mod error;
mod forecast;
mod memory;
mod run;
mod words;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use args::{Cli, Command};
use error::Error;

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all it wants.
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the exit code is all that is left to say.
            let _ = writeln!(io::stderr(), "error: {error}");
            error.exit_code()
        }
    }
}

fn run(command: Command) -> Result<(), Error> {
    let out = &mut commands::buffered(io::stdout().lock());
    match command {
        Command::Solve(args) => commands::solve(args, out),
        Command::Table(args) => commands::table(args, out),
        Command::Period(args) => commands::period(args, out),
        Command::Wave(args) => commands::wave(args, out),
        Command::Odds(args) => commands::odds(args, out),
        Command::Stones(args) => commands::stones(args, out),
    }?;
    Ok(out.flush()?)
}
