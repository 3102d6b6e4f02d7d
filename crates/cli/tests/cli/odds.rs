//! Tables with habits, teams, weights and passes.

use crate::{json_lines, run, stdout};
use serde_json::json;

const THREE: &str = "odds --seats perfect,perfect,perfect";

#[test]
fn two_allies_leave_the_third_seat_four_ninths() {
    let said = stdout(&format!("{THREE} --teams a,b,b 900"));
    assert!(
        said.contains("1  perfect     a  400 / 900  44.4444%"),
        "{said}"
    );
    let odds = &json_lines(&format!("{THREE} --teams a,b,b -n 900 --json"))[0];
    assert_eq!(odds["chances"][0], 4.0 / 9.0);
    assert_eq!(odds.get("pass"), None);
}

#[test]
fn a_pass_can_be_the_only_best_move() {
    let line = format!("{THREE} --passes 1,0,0 1");
    assert!(stdout(&line).ends_with("best move for seat 1: pass\n"));
    let odds = &json_lines(&format!("{line} --json"))[0];
    assert_eq!([&odds["pass"], &odds["calls"]], [&json!(true), &json!([])]);
    assert_eq!(odds["chances"], json!([0.0, 1.0, 0.0]));
}

#[test]
fn weights_are_counted_and_a_random_seat_has_only_a_chance() {
    let said = stdout("odds --seats edge,edge --weights 2:5 3");
    assert!(
        said.contains("add up to 7") && said.contains("2 / 7"),
        "{said}"
    );
    let said = stdout("odds --seats random,edge 3");
    assert!(said.contains("1  random  55.5556%"), "{said}");
}

#[test]
fn bad_input_is_named_and_nothing_is_written() {
    for (line, cause) in [
        (format!("{THREE},clever 9"), "--seats: \"clever\""),
        (
            format!("{THREE} --teams a,b 9"),
            "--teams: the list has 2 items, and needs 3",
        ),
        (
            format!("{THREE} --passes 10,0,0 9"),
            "--passes: a seat may hold at most 9",
        ),
        (
            format!("{THREE} --weights 7:-1 9"),
            "--weights: \"-1\" is negative",
        ),
        (format!("{THREE} --weights 10:2 9"), "from 1 to 9"),
        (format!("{THREE} --weights 1-9:0 9"), "every weight is 0"),
        (
            format!("{THREE} --weights 7:3 2001"),
            "the limit for these seats is 2000",
        ),
        (
            format!("{THREE} --passes 1,0,0 10001"),
            "the limit for these seats is 10000",
        ),
        (format!("{THREE} --ties lowest 9"), "hurt-next"),
        ("solve -p 3 --teams a,b,b 9".into(), "number-bomb odds"),
        ("table -p 3 --weights 7:3 --to 9".into(), "number-bomb odds"),
        ("period -p 3 --passes 1,0,0".into(), "number-bomb odds"),
    ] {
        let output = run(&line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(cause), "{line}: {said}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}
