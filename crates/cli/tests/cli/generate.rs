//! `number-bomb stones --generate`

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{command, run, stdout};

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The cases, and their answers by way of a file called `name`.
pub fn with_answers(name: &str, options: &str) -> (String, String) {
    let path = scratch(&format!("{name}.answers"));
    let mut command = command(&format!("stones {options} --answers"));
    let output = command.arg(&path).output().unwrap();
    assert!(output.status.success(), "{options}: {output:?}");
    let cases = String::from_utf8(output.stdout).unwrap();
    (cases, fs::read_to_string(path).unwrap())
}

#[test]
fn the_answers_are_those_that_reading_the_cases_gives() {
    for (rules, layout) in [
        ("--game bash", "pairs"),
        ("--game bash --max 3 --misere", "contest"),
        ("--game fibonacci --max 4", "cases,pile"),
        ("--game subtraction", "sets"),
        ("--game subtraction --set 2,5,7", "contest"),
    ] {
        let options = format!("{rules} --words Yes，No");
        let (cases, answers) = with_answers("usual", &format!("{options} --generate 50"));
        assert!(answers.contains("Yes\nNo\n"), "{rules}");
        let path = scratch("usual.in");
        fs::write(&path, cases).unwrap();
        let mut reader = command(&format!("stones {options} --layout {layout}"));
        let read = reader
            .stdin(fs::File::open(path).unwrap())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&read.stdout), answers, "{rules}");
    }
}

#[test]
fn the_seed_and_the_sizes_decide_the_cases() {
    let cases = |options| stdout(&format!("stones -g nim -l lines --generate 1e2 {options}"));
    assert_eq!(cases(""), cases("--seed 1"));
    assert_ne!(cases(""), cases("--seed 2"));
    let small = cases("--largest 9 --most-piles 3");
    assert_eq!(small.lines().map(str::len).max(), Some("9 9 9".len()));
    assert_eq!(small.split_whitespace().max(), Some("9"));
}

#[test]
fn bad_options_are_refused_before_anything_is_written() {
    for (options, message) in [
        ("-g nim --generate 0", "'--generate <N>'"),
        ("-g nim --generate -5", "'--generate <N>'"),
        ("-g nim --generate 5 --seed x", "'--seed <S>'"),
        ("-g nim --generate 5 --largest 1e19", "'--largest <SIZE>'"),
        (
            "-g nim --generate 5 --most-piles 1e7",
            "the limit is 1000000",
        ),
        ("-g nim --seed 5", "--generate <N>"),
        ("-g nim --generate 5 --json", "cannot be used with"),
        ("-g nim --generate 5 --max 3", "--max has no use"),
        ("-g nim --generate 5 --words a,b", "--answers"),
        ("-g nim --words Yes", "two different words"),
        ("-g nim --generate 5 -l single", "holds one case"),
        ("-g nim --generate 5 -l pairs", "cannot hold"),
        ("-g octal --generate 5", "needs --code"),
        ("-g bash --generate 5 -l contest", "needs --max"),
        ("-g wythoff --generate 5 -l pile", "must be 2"),
        ("-g wythoff --generate 5 --misere", "misère play is not"),
        ("-g wythoff --generate 5 --most-piles 3", "has no use"),
        (
            "-g subtraction --misere --generate 5 --largest 1e3",
            "smaller --largest",
        ),
        (
            "-g subtraction --set 1e17 --generate 5 --largest 1e18",
            "smaller --largest",
        ),
    ] {
        let output = run(&format!("stones {options}"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(message), "{options}: {said}");
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{options}"
        );
    }
}
