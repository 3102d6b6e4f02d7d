//! The steps behind `npm start`, `npm run build` and `npm test`.
//!
//! They are written in Rust because they must run before any npm package is installed.

mod build;
mod setup;

use std::{env, path::Path};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

/// npm's launchers are batch files on Windows.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    match env::args().nth(1).as_deref() {
        Some("build") => build::all(&sh),
        Some("browsers") => setup::browsers(&sh),
        Some("test") => test(&sh),
        _ => bail!("usage: cargo xtask build | browsers | test"),
    }
}

fn test(sh: &Shell) -> Result<()> {
    setup::linters(sh)?;
    setup::browsers(sh)?;
    build::all(sh)?;
    cmd!(sh, "{NPM} run lint").run()?;
    let wasm_lints = ["--target", setup::WASM_TARGET, "--", "-D", "warnings"];
    setup::wasm_cargo(sh, "clippy")?
        .args(["--package", "number-bomb-wasm"])
        .args(wasm_lints)
        .run()?;
    cmd!(sh, "cargo test --workspace --exclude xtask --exclude number-bomb-wasm --exclude number-bomb-wire").run()?;
    cmd!(sh, "cargo package --package number-bomb --allow-dirty").run()?;
    for folder in ["tests/api", "tests/packages"] {
        let files = sh.read_dir(folder)?;
        let files = files.iter().filter(|file| file.is_file());
        cmd!(sh, "node --test --test-concurrency=1 {files...}").run()?;
    }
    cmd!(sh, "{NPM} exec -- playwright test").run()?;
    Ok(())
}
