//! The other tie rules, waves, and the formats for other programs.

use crate::{json_lines, run, stdout};
use serde_json::json;

#[test]
fn random_ties_come_as_floats_and_as_fractions() {
    let solution = &json_lines("solve --players 3 --ties random 100 --json")[0];
    assert_eq!(solution["fractions"], json!(["898/27", "905/27", "299/9"]));
    assert_eq!(solution["counts"][0], 898.0 / 27.0);
    let table = "table --players 3 --ties random --from 100 --to 100";
    assert_eq!(
        &json_lines(&format!("{table} --calls --format jsonl"))[0],
        solution
    );
    let (count, offset) = (299.0 / 9.0, -1.0 / 3.0);
    assert_eq!(
        stdout(&format!("{table} --seat 3")),
        format!("n,count_3,offset_3,numerator_3,denominator_3\n100,{count},{offset},299,9\n")
    );
    assert!(stdout("solve --players 3 --ties random 100").contains("(898/27) / 100   33.2593%"));
}

#[test]
fn whole_counts_stay_exact_among_fractions() {
    let n = "999999999999999997";
    let (more, less) = ("499999999999999999", "499999999999999998");
    let csv = stdout(&format!("table -p 2 --ties random --from {n} --to {n}"));
    let row = format!("{n},{more},{less},1,-1,{more},{less},1,1");
    assert_eq!(csv.lines().nth(1), Some(&*row));
}

#[test]
fn the_search_for_a_period_goes_as_far_as_the_rules_reach() {
    for (players, last) in [(13, "30,000"), (24, "28")] {
        let said = stdout(&format!("period -p {players} --ties random"));
        assert!(
            said.ends_with(&format!("No period up to {last}.\n")),
            "{said}"
        );
    }
}

#[test]
fn a_wave_fits_a_period_exactly() {
    let line = "wave -p 24 --ties lowest --to 3000";
    assert!(stdout(line).contains("is 552 sizes long"));
    assert_eq!(json_lines(&format!("{line} --json"))[0]["length"], 552.0);
}

#[test]
fn the_lowest_call_has_a_period() {
    let period = json_lines("period --players 4 --ties lowest --json");
    assert_eq!(period, [json!({ "start": 2, "period": 12 })]);
    let solution = &json_lines("solve --players 4 --ties lowest 10^18 --json")[0];
    assert_eq!(solution["callCount"], 1);
}

#[test]
fn a_wave_is_reported_or_denied() {
    assert!(stdout("wave --players 4 --to 1e6").contains("is 20.80013 sizes long"));
    let wave = &json_lines("wave --players 4 1e5 --json")[0];
    assert_eq!(wave.as_object().unwrap().len(), 2);
    assert_eq!(wave["length"].as_f64().unwrap().round(), 21.0);
    let none = "wave --players 4 --goal find --ties help-next --n 1e5";
    assert!(stdout(none).contains("No wave stands clear of the noise from 50,001 to 100,000."));
    assert_eq!(stdout(&format!("{none} --json")), "null\n");
}

#[test]
fn a_b_file_has_one_seat() {
    assert_eq!(
        stdout("table --players 3 --from 10 --to 11 --format bfile"),
        "10 4\n11 5\n"
    );
    assert_eq!(
        stdout("table --players 3 --from 11 --to 11 --format bfile --seat 3"),
        "11 2\n"
    );
}

#[test]
fn an_array_holds_the_numbers_of_the_csv() {
    for (ties, kind) in [("hurt-next", "<i8"), ("random", "<f8")] {
        let line = format!("table --players 3 --ties {ties} --from 5 --to 104");
        let file = run(&format!("{line} --format npy")).stdout;
        let (header, data) =
            file.split_at(10 + usize::from(u16::from_le_bytes([file[8], file[9]])));
        assert!(header.starts_with(b"\x93NUMPY\x01\x00") && header.ends_with(b" \n"));
        assert_eq!(
            str::from_utf8(&header[10..]).unwrap().trim(),
            format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': (100, 7)}}")
        );
        let number = |&bytes: &[u8; 8]| match kind {
            "<i8" => i64::from_le_bytes(bytes) as f64,
            _ => f64::from_le_bytes(bytes),
        };
        let csv = stdout(&line);
        let cells = csv.lines().skip(1).flat_map(|row| row.split(',').take(7));
        let expected: Vec<f64> = cells.map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(
            data.as_chunks().0.iter().map(number).collect::<Vec<_>>(),
            expected
        );
    }
}

#[test]
fn what_cannot_be_done_is_refused_before_any_output() {
    for (line, cause) in [
        ("solve --players 3 --ties random 1e7", "limit is 3,000,000"),
        (
            "solve --players 24 --ties random 10 100",
            "too long after n = 28",
        ),
        (
            "table --players 24 --ties random --to 100",
            "too long after n = 28",
        ),
        (
            "table --players 3 --to 9 --seat 4",
            "past the last of 3 players",
        ),
        (
            "table --players 3 --to 9 --format npy --calls",
            "cannot hold --calls",
        ),
        (
            "table --players 3 --to 9 --format bfile --ties random",
            "fractions",
        ),
        (
            "table -p 2 --ties random --from 9007199254740993 --to 9007199254740993 --format npy",
            "sizes past 2^53",
        ),
        (
            "period --players 24 --ties random --to 100",
            "too long after n = 28",
        ),
        ("wave --players 4", "--to"),
    ] {
        let output = run(line);
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{line}"
        );
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{line}"
        );
    }
}
