//! Threads, and the fast ways to a table's rows and calls, change no output.

use serde_json::Value;

use crate::{json_lines, run, stdout};

#[test]
fn every_command_gives_the_same_with_any_number_of_threads() {
    for line in [
        "solve --players 4 300000",
        "table --players 5 --ties help-next --from 299000 --to 300000",
        "period --players 4 --to 20000",
        "wave --players 4 --to 20000",
    ] {
        let alone = stdout(&format!("{line} --threads 1"));
        assert_eq!(stdout(&format!("{line} --threads 3")), alone, "{line}");
        assert_eq!(stdout(line), alone, "{line}");
    }
}

#[test]
fn a_bad_number_of_threads_is_refused_by_name() {
    for threads in ["0", "-1", "many", "1e6"] {
        let output = run(&format!("solve --players 4 100 --threads {threads}"));
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("--threads"));
    }
}

#[test]
fn the_calls_in_a_table_are_those_of_each_size() {
    let sizes: Vec<String> = (19_930..=20_000).map(|n| n.to_string()).collect();
    for rules in [
        "-p 3",
        "-p 4",
        "-p 24",
        "-p 24 --ties help-next",
        "-p 4 --ties lowest",
    ] {
        let table = format!("table {rules} --from 19930 --to 20000 --calls --format jsonl");
        let each = format!("solve {rules} --json {}", sizes.join(" "));
        assert_eq!(json_lines(&table), json_lines(&each), "{rules}");
    }
}

#[test]
fn plain_csv_has_the_rows_of_the_other_formats() {
    for line in [
        "-p 4 --to 700",
        "-p 7 --seat 2 --from 300 --to 900",
        "-p 5 --ties lowest --to 700",
        "-p 3 --from 999999999999999400 --to 1e18",
    ] {
        let cells = |row: &Value| {
            let lists = ["counts", "offsets"].map(|name| row[name].as_array().unwrap());
            let values = std::iter::once(&row["n"]).chain(lists.into_iter().flatten());
            values.map(Value::to_string).collect::<Vec<_>>().join(",")
        };
        let rows = json_lines(&format!("table {line} --format jsonl"));
        let csv = stdout(&format!("table {line}"));
        assert!(csv.lines().skip(1).eq(rows.iter().map(cells)), "{line}");
    }
}
