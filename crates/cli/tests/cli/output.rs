//! `table --output`

use std::{fs, path::Path, process::Output};

use crate::{command, run};

fn write(line: &str, file: &Path) -> Output {
    command(line).arg("--output").arg(file).output().unwrap()
}

#[test]
fn the_file_holds_what_a_pipe_gets_in_the_format_of_its_name() {
    let (line, folder) = (
        "table -p 4 --to 500",
        Path::new(env!("CARGO_TARGET_TMPDIR")),
    );
    for (name, option, format) in [
        ("four.npy", "", "npy"),
        ("four.JSONL", "", "jsonl"),
        ("four", "", "csv"),
        ("four.csv", "--format bfile", "bfile"),
    ] {
        let output = write(&format!("{line} {option}"), &folder.join(name));
        assert!(
            output.status.success() && output.stdout.is_empty(),
            "{name}"
        );
        let piped = run(&format!("{line} --format {format}")).stdout;
        assert_eq!(fs::read(folder.join(name)).unwrap(), piped, "{name}");
    }
}

#[test]
fn a_refused_table_leaves_the_file_alone() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("kept.npy");
    fs::write(&file, "earlier work").unwrap();
    for line in [
        "table -p 4 --to 9 --calls",
        "table -p 24 --ties random --to 99",
    ] {
        assert_eq!(write(line, &file).status.code(), Some(2), "{line}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "earlier work");
    }
    let output = write("table -p 4 --to 9", &file.join("inside.csv"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("inside.csv"));
}
