//! Compiles and runs the files of `programs/` against the solver, as the docs tell a student to.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use number_bomb::stones::Kind;

use crate::generate::{scratch, with_answers};

const GAMES: [Kind; 8] = [
    Kind::Bash,
    Kind::Nim,
    Kind::OrderedNim,
    Kind::Staircase,
    Kind::Wythoff,
    Kind::Fibonacci,
    Kind::Subtraction,
    Kind::Octal,
];

/// The program that `setting` names, or else `usual`.
fn tool(setting: &str, usual: &str) -> Command {
    Command::new(env::var_os(setting).unwrap_or(usual.into()))
}

fn python() -> Command {
    tool(
        "PYTHON_PATH",
        if cfg!(windows) { "python" } else { "python3" },
    )
}

fn source(game: Kind, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../programs/{game}.{extension}"))
}

fn output(command: &mut Command) -> String {
    let output = (command.output()).unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}

/// How many of 1,000 cases `program` gets wrong.
fn mistakes(program: &mut Command, name: &str, options: &str) -> usize {
    let (input, expected) = with_answers(name, &format!("--generate 1000 {options}"));
    let path = scratch(&format!("{name}.in"));
    fs::write(&path, input).unwrap();
    let found = output(program.stdin(File::open(path).unwrap()));
    assert_eq!(found.lines().count(), 1000, "{name}");
    let pairs = found.lines().zip(expected.lines());
    pairs.filter(|(found, expected)| found != expected).count()
}

/// Each game at the largest piles that its programs say they take.
fn options(game: Kind) -> String {
    match game {
        Kind::Subtraction => format!("--game {game} --largest 10000"),
        Kind::Octal => format!("--game {game} --code .77"),
        _ => format!("--game {game}"),
    }
}

#[test]
fn the_cpp_programs_agree_with_the_solver() {
    for game in GAMES {
        let (name, flags) = (
            format!("{game}-cpp"),
            ["-std=c++11", "-Wall", "-Werror", "-o"],
        );
        let program = scratch(&name);
        output(
            tool("CXX", "c++")
                .args(flags)
                .arg(&program)
                .arg(source(game, "cpp")),
        );
        assert_eq!(
            mistakes(&mut Command::new(program), &name, &options(game)),
            0,
            "{game}"
        );
    }
}

#[test]
fn the_python_programs_agree_with_the_solver() {
    for game in GAMES {
        let (name, source) = (format!("{game}-python"), source(game, "py"));
        assert_eq!(
            mistakes(python().arg(source), &name, &options(game)),
            0,
            "{game}"
        );
    }
}

#[test]
fn the_usual_mistakes_are_caught() {
    let wrong = |game: Kind, right: &str, mistake: &str, sizes: &str| {
        let text = fs::read_to_string(source(game, "py")).unwrap();
        assert!(text.contains(right), "{right}");
        let options = format!("{} {sizes}", options(game));
        mistakes(
            python().args(["-c", &text.replace(right, mistake)]),
            "mistake",
            &options,
        )
    };
    let (exact, float) = ("(d + isqrt(5 * d * d)) // 2", "int(d * (1 + 5**0.5) / 2)");
    assert!(wrong(Kind::Wythoff, exact, float, "") > 100);
    assert_eq!(wrong(Kind::Wythoff, exact, float, "--largest 1e6"), 0);
    assert!(wrong(Kind::OrderedNim, "n - 1", "n", "") > 10);
    assert!(wrong(Kind::Staircase, "[::2]", "[::-2]", "") > 100);
    assert!(wrong(Kind::Bash, "map(int,", "map(float,", "") > 10);
}
