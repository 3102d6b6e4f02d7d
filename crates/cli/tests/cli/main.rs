//! Runs the built command as a user would.

mod commands;
#[cfg(target_os = "linux")]
mod container;
mod generate;
mod odds;
mod output;
mod programs;
mod research;
mod speed;
mod stones;

use std::process::{Command, Output};

use serde_json::Value;

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_number-bomb"));
    command.args(line.split_whitespace());
    command
}

fn run(line: &str) -> Output {
    command(line).output().unwrap()
}

/// The output of a run that succeeds and, away from a terminal, shows no progress.
fn stdout(line: &str) -> String {
    let output = run(line);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{line}");
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

fn json_lines(line: &str) -> Vec<Value> {
    stdout(line)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
