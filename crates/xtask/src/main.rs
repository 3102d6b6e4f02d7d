//! The steps behind `npm start`, `npm run build`, `npm test` and the slower `npm run test:…`.
//!
//! They are written in Rust because they must run before any npm package is installed.

mod build;
mod proof;
mod setup;
mod test;

use std::{env, path::Path};

use anyhow::{Result, bail};
use xshell::Shell;

/// npm's launchers are batch files on Windows.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    match env::args().nth(1).as_deref() {
        Some("build") => build::all(&sh),
        Some("browsers") => setup::browsers(&sh),
        Some("test") => test::all(&sh),
        Some("test-proof") => proof::check(&sh),
        Some("test-release") => test::release(&sh),
        _ => bail!("usage: cargo xtask build | browsers | test | test-proof | test-release"),
    }
}
