//! Runs `number-bomb stones` as a student's shell would. In the inputs, `/` is a line break.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Stdio},
};

fn start(options: &str) -> Child {
    let mut command = crate::command(&format!("stones {options}"));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    piped.stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn run(options: &str, input: &[u8]) -> (Option<i32>, String, String) {
    let mut child = start(options);
    let input: Vec<u8> = input
        .iter()
        .map(|&byte| if byte == b'/' { b'\n' } else { byte })
        .collect();
    // A command that refuses its options is gone before it reads.
    let _ = child.stdin.take().unwrap().write_all(&input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().replace('\n', "/");
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn each_game_and_layout_is_answered() {
    for (options, input, expected) in [
        ("--game bash --layout pairs", "2/12 5/7 7", "second/first/"),
        ("--game nim --layout single", "3/2 5 7/", "second/"),
        (
            "--game subtraction --layout sets",
            "2 3 4/2/1 7/2 3 6/0",
            "second/first/",
        ),
        ("--game bash --max 3 --misere", "4\r/5\r/", "first/second/"),
        (
            "--game ordered-nim --layout contest",
            "2/2/1 5/2/5 1",
            "second/first/",
        ),
        ("--game subtraction --set 1,3,4", "7/1e18", "second/first/"),
        ("--game wythoff", "4 7/4 8", "second/first/"),
        ("--game fibonacci", "21/20", "second/first/"),
        ("--game fibonacci --max 1", "20/22", "second/first/"),
        ("--game nim --layout lines", "2/7 7", "first/second/"),
        (
            "--game nim --layout count,piles,until-0",
            "2/7 7/3/1 4 6/0",
            "second/first/",
        ),
        (
            "--game staircase --layout cases,count,ground,piles",
            "1/2/0 1",
            "first/",
        ),
        (
            "--game subtraction --layout count,pile,amounts",
            "2 5/2 3",
            "second/",
        ),
        ("--game staircase", "2 9 2/2 2", "second/first/"),
        ("--game octal --code .77", "1 4/1 5", "second/first/"),
    ] {
        assert_eq!(
            run(options, input.as_bytes()),
            (Some(0), expected.into(), "".into()),
            "{options}"
        );
    }
}

#[test]
fn json_has_every_winning_move() {
    let expected = concat!(
        r#"{"winner":"first","moves":[{"pile":0,"take":1},{"pile":0,"take":2,"both":true},"#,
        r#"{"pile":1,"take":1}],"moveCount":3}/{"winner":"second","moves":[],"moveCount":0}/"#,
    );
    assert_eq!(run("--game wythoff --json", b"2 2/1 2").1, expected);
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (options, input, answered, cause) in [
        (
            "--game nim",
            &b"1 1//3 four"[..],
            "second/",
            "line 3: \"four\" is not a number",
        ),
        (
            "--game nim",
            b"1/\xff\xfe",
            "first/",
            "line 2: the text is not UTF-8",
        ),
        ("--game nim", b"1 2\0", "", "\"2\u{fffd}\" is not a number"),
        (
            "--game nim",
            b"3/3/3 4 5/2/2 2/3/1 2 3",
            "",
            "--layout contest, or --layout lines",
        ),
        ("--game staircase", b"3,,3", "", "line 1: a cell is blank"),
        (
            "--game nim --layout count",
            b"1",
            "",
            "each \"count\" needs",
        ),
        ("--game nim", b"", "", "no positions"),
        (
            "--game wythoff --layout lines",
            b"1 2 3",
            "",
            "line 1: the number of piles must be 2",
        ),
        (
            "--game wythoff --misere",
            b"1 2",
            "",
            "misère play is not solved here for wythoff",
        ),
        ("--game bash", b"1", "", "needs --max, or --layout pairs"),
        (
            "--game bash --layout sets",
            b"1",
            "",
            "cannot hold positions of bash",
        ),
        ("--game nim --max 3", b"1", "", "--max has no use"),
        (
            "--game nim --layout pairs",
            b"1/1 1",
            "",
            "cannot hold positions of nim",
        ),
        (
            "--game octal --code .79",
            b"1",
            "",
            "\"9\" is not an octal digit",
        ),
    ] {
        let (code, out, error) = run(options, input);
        assert_eq!((code, &*out), (Some(2), answered), "{options}");
        assert!(error.contains(cause), "{options}: {error}");
    }
}

#[test]
fn a_line_past_the_limit_is_refused_before_it_ends() {
    let mut child = start("--game nim --layout lines");
    let (mut input, piece) = (child.stdin.take().unwrap(), "1 ".repeat(100_000));
    let written = (0..40).try_for_each(|_| input.write_all(piece.as_bytes()));
    drop(input);
    let error = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(
        error.contains("line 1: there are too many numbers"),
        "{error}"
    );
    assert!(written.is_err(), "the whole line was read");
}

#[test]
fn a_character_may_straddle_two_reads() {
    let line = "３ ".repeat(20_000);
    assert_eq!(
        run("--game nim", format!("0 0 1{line}").as_bytes()).1,
        "first/"
    );
}

#[test]
fn each_answer_comes_before_the_next_position_is_read() {
    let mut child = start("--game nim");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (position, answer) in [("1 2 3", "second"), ("1 2", "first")] {
        writeln!(input, "{position}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
