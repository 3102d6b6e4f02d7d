//! Has Lean check the proof in `proof/`.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::setup;

/// The axioms of Lean's own logic. A `sorry` or a `native_decide` would show up as one more.
const STANDARD_AXIOMS: [&str; 3] = ["propext", "Classical.choice", "Quot.sound"];

/// Asks Lean whether `proof` proves `Statement`, and what it assumes.
const AUDIT: &str = "import Proof
example : Statement := proof
#print axioms proof";

/// What `npm run test:proof` runs.
pub fn check(sh: &Shell) -> Result<()> {
    let toolchain = sh.read_file("proof/lean-toolchain")?;
    let (_, version) = toolchain
        .trim()
        .split_once(":v")
        .context("proof/lean-toolchain names no version")?;
    let lake = setup::lean(sh, version)?.join("lake");

    let _inside = sh.push_dir("proof");
    cmd!(sh, "{lake} build").run()?;

    let audit = cmd!(sh, "{lake} env lean --stdin").stdin(AUDIT);
    let audit = audit.ignore_status().output()?;
    let report = String::from_utf8_lossy(&audit.stdout);
    print!("{report}");
    eprint!("{}", String::from_utf8_lossy(&audit.stderr));
    ensure!(audit.status.success(), "`proof` does not prove `Statement`");

    let (_, axioms) = report
        .split_once("depends on axioms: [")
        .context("Lean printed no list of axioms")?;
    for axiom in axioms.trim_end().trim_end_matches(']').split(',') {
        let axiom = axiom.trim();
        ensure!(
            STANDARD_AXIOMS.contains(&axiom),
            "The proof assumes `{axiom}`, which is not one of Lean's standard axioms."
        );
    }
    println!("Lean {version} accepts the proof of proof/Statement.lean, on its standard axioms.");
    Ok(())
}
