//! Solving, tables and periods, with their errors and exit codes.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::{command, json_lines, run, stdout};
use serde_json::json;

#[test]
fn solve_answers_several_sizes_in_the_order_given() {
    let rows = json_lines("solve --players 4 99906 462 --json");
    assert_eq!(rows.len(), 2);
    assert_eq!(rows[0]["offsets"], json!([-22, -22, 10, 34]));
    let expected = json!({
        "n": 462, "counts": [117, 122, 119, 104], "offsets": [6, 26, 14, -46],
        "calls": [168, 295], "callCount": 2,
    });
    assert_eq!(rows[1], expected);
}

#[test]
fn the_readable_answer_states_the_tie_rule() {
    let expected = "\
3 players. Whoever calls the hidden number loses (avoid).
Of equal calls, a player takes the worst for the next seat, and so on round (hurt-next).

n = 11
  seat      hit     chance     offset
     1   5 / 11   45.4545%          4
     2   4 / 11   36.3636%          1
     3   2 / 11   18.1818%         -5
";
    let text = stdout("solve --players 3 11");
    assert!(text.starts_with(expected), "{text}");
    assert!(text.contains("best calls for seat 1: "), "{text}");
}

#[test]
fn the_rules_change_the_answer() {
    let counts =
        |rules: &str| json_lines(&format!("solve -p 4 100 --json {rules}"))[0]["counts"].clone();
    assert_eq!(counts(""), json!([22, 14, 28, 36]));
    assert_eq!(counts("--ties help-next"), json!([23, 23, 26, 28]));
    assert_eq!(counts("--goal find"), json!([25, 25, 25, 25]));
}

#[test]
fn every_spelling_of_a_size_gives_one_answer() {
    let rows = json_lines("solve --players 4 --json 10000 10,000 10_000 1e4 10^4 1万 １００００");
    assert_eq!(
        rows,
        vec![json_lines("solve --players 4 --json --n 10000").remove(0); 7]
    );
}

#[test]
fn huge_sizes_are_written_exactly() {
    let row = &json_lines("solve --players 3 10^18 --json")[0];
    let counts = row["counts"].as_array().unwrap().iter();
    assert_eq!(
        counts.map(|count| count.as_u64().unwrap()).sum::<u64>(),
        10u64.pow(18)
    );

    let row = &json_lines("solve --players 2 10^18 --json")[0];
    assert_eq!(row["calls"].as_array().unwrap().len(), 1000);
    assert!(row["callCount"].as_u64().unwrap() > 1 << 53);
    assert!(stdout("solve --players 2 10^18 --max-calls 2").ends_with(" more\n"));
}

#[test]
fn table_formats_agree_with_solve() {
    let solved = json_lines("solve --players 3 10 11 12 --json");
    let range = "table --players 3 --from 10 --to 12";
    assert_eq!(
        json_lines(&format!("{range} --format jsonl --calls")),
        solved
    );
    let expected = json!({ "n": 11, "counts": [5, 4, 2], "offsets": [4, 1, -5] });
    assert_eq!(json_lines(&format!("{range} --format jsonl"))[1], expected);

    let csv = stdout(range);
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines.len(), 4);
    assert_eq!(
        lines[0],
        "n,count_1,count_2,count_3,offset_1,offset_2,offset_3"
    );
    assert_eq!(lines[2], "11,5,4,2,4,1,-5");

    let text = stdout(&format!("{range} --format text"));
    assert!(text.contains("(hurt-next)"));
    assert!(
        text.lines()
            .any(|line| line.split_whitespace().eq(lines[2].split(',')))
    );

    let with_calls = stdout("table --players 4 --from 462 --to 462 --calls");
    assert!(with_calls.ends_with(",call_count,calls\n462,117,122,119,104,6,26,14,-46,2,168 295\n"));
}

#[test]
fn table_streams_and_ends_quietly_on_a_closed_pipe() {
    // Neither table could be finished in the time that a test may take.
    for line in [
        "table --players 3 --to 10^18",
        "table --players 5 --goal find --ties help-next --to 5e6",
    ] {
        let mut child = command(line)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let first_row = BufReader::new(child.stdout.take().unwrap()).lines().nth(1);
        assert!(first_row.unwrap().unwrap().starts_with("1,1,0,0,"));
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn period_is_proved_or_said_to_be_missing() {
    assert_eq!(
        stdout("period --players 3 --json"),
        "{\"start\":511,\"period\":36}\n"
    );
    assert_eq!(stdout("period --players 3 --to 1093 --json"), "null\n");
    assert!(
        stdout("period --players 3").contains("period 36 from n = 511, as the rows up to 1,094")
    );
    assert!(stdout("period --players 4 --to 2e4").ends_with("No period up to 20,000.\n"));
}

#[test]
fn an_order_is_said_in_words_and_in_its_shortest_spelling() {
    for (ties, words) in [
        (
            "hurt2-hurt4",
            "the worst for seat 2, then the best for seat 3 (hurt2-help3)",
        ),
        (
            "help3-hurt2",
            "the best for seat 3, then the worst for each other seat in turn (help3)",
        ),
    ] {
        let output = stdout(&format!("period --players 4 --ties {ties}"));
        assert!(
            output.contains(words) && output.contains("period 16 from n = 1,"),
            "{output}"
        );
    }
    assert_eq!(
        stdout("solve -p 4 --ties hurt2 100"),
        stdout("solve -p 4 100")
    );
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (line, cause) in [
        ("solve --players 4 -5", "negative"),
        ("solve --players -4 5", "negative"),
        ("table --players 4 --from -1,000 --to 5", "negative"),
        ("period --players 4 --to -1e3", "negative"),
        ("solve --players 4 0", "at least 1"),
        ("solve --players 4 2.5", "not a whole number"),
        ("solve --players 4 1,00", "badly grouped"),
        ("solve --players 4 many", "not a number"),
        ("solve --players 4 1e19", "too large"),
        ("solve --players 1 10", "at least 2"),
        ("solve --players 65 10", "the limit is 64"),
        ("solve --players 4 --goal win 10", "avoid, find"),
        ("solve --players 4 --ties fair 10", "hurt-next, help-next"),
        ("solve --players 4 --ties hurt2-help2 10", "seat 2 twice"),
        ("solve --players 4 --ties help1 10", "seat 1 is the mover"),
        (
            "table --players 4 --ties hurt5 --to 9",
            "--ties: the order names seat 5",
        ),
        (
            "odds --seats edge,edge --ties hurt3 9",
            "--ties: the order names seat 3",
        ),
        ("solve --players 4", "SIZE"),
        ("solve 10", "--players"),
        ("solve --players 4 10 1e15", "beyond reach"),
        ("table --players 4 --to 1e15", "beyond reach"),
        (
            "table --players 4 --from 9 --to 3",
            "--from 9 is past --to 3",
        ),
        ("table --players 4 --to 3 --format xml", "csv"),
    ] {
        let output = run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{line}");
        assert!(message.contains(cause), "{line}: {message}");
        assert!(output.stdout.is_empty(), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_allocation_is_a_message() {
    let script = "ulimit -v 60000; exec \"$0\" solve --players 64 1e6 --json";
    let shell = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_number-bomb")])
        .output();
    let output = shell.unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("memory"),
        "{output:?}"
    );
}

#[test]
fn the_examples_in_the_help_run() {
    let help = ["", "solve", "table", "period", "wave", "odds"]
        .map(|name| stdout(&format!("{name} --help")))
        .concat();
    let examples: Vec<&str> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  number-bomb "))
        .collect();
    assert!(examples.len() >= 8, "{help}");
    for example in examples {
        // The longest ones are shortened, and the file to write is left off.
        let example = example
            .replace("--output", ">")
            .split('>')
            .next()
            .unwrap()
            .replace("1e6", "1e3")
            .replace("1e5", "1e3")
            .replace("e7", "e3");
        let output = run(&example);
        assert!(
            output.status.success() && !output.stdout.is_empty(),
            "{example}"
        );
    }
}
