//! Every check, in two lanes that run side by side.

use std::{
    io::{Write, stderr},
    thread,
    time::Instant,
};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{
    NPM, build,
    setup::{self, WASM_TARGET},
};

/// The least work for a build from nothing. Plain `cargo test` stays incremental, for small edits.
const IN_ONE_PIECE: [&str; 2] = [
    "--config=profile.dev.package.number-bomb.incremental=false",
    "--config=profile.dev.package.number-bomb.codegen-units=1",
];

/// What `npm test` runs.
pub fn all(sh: &Shell) -> Result<()> {
    // These come first since they use apt, rustup or `target/debug`, which serve one command at a time.
    setup::contest_tools(sh)?;
    setup::linters(sh)?;
    let wasm_lints = setup::wasm_cargo(sh)?;
    let wasm_tests = setup::wasm_cargo(sh)?;
    build::wire_types(sh)?;

    let root = sh.current_dir();
    thread::scope(|scope| {
        let web = scope.spawn(move || {
            let sh = Shell::new()?;
            sh.change_dir(root);
            web(&sh)
        });
        let rust = rust(sh, wasm_lints, wasm_tests);
        web.join().expect("the lane does not panic").and(rust)
    })
}

/// What `npm run test:release` runs: the checks that build everything again, or install much.
pub fn release(sh: &Shell) -> Result<()> {
    setup::browsers(sh)?;
    setup::webkit(sh);
    build::all(sh)?;
    cmd!(sh, "cargo package --package number-bomb --allow-dirty").run()?;
    node_tests(sh, "tests/release")
}

fn rust(sh: &Shell, wasm_lints: Cmd, wasm_tests: Cmd) -> Result<()> {
    quietly(cmd!(sh, "cargo fmt --all --check"))?;
    quietly(cmd!(sh, "cargo test").args(IN_ONE_PIECE))?;
    quietly(cmd!(
        sh,
        "cargo clippy --workspace --all-targets -- -D warnings"
    ))?;
    // The simd128 kernels exist only in wasm, so they are linted and meet the reference there.
    let lints = [
        "clippy",
        "--package",
        "number-bomb-wasm",
        "--target",
        WASM_TARGET,
    ];
    quietly(wasm_lints.args(lints).args(["--", "-D", "warnings"]))?;
    let tests = ["test", "--package", "number-bomb", "--lib"];
    let wasm_tests = wasm_tests.args(tests).args(IN_ONE_PIECE);
    quietly(wasm_tests.args(["--target", WASM_TARGET]))
}

fn web(sh: &Shell) -> Result<()> {
    setup::browsers(sh)?;
    build::bundles(sh)?;
    cmd!(sh, "{NPM} run lint:web").run()?;
    cmd!(sh, "{NPM} run --if-present test:unit").run()?;
    node_tests(sh, "tests/api")?;
    node_tests(sh, "tests/packages")?;
    cmd!(sh, "{NPM} exec -- playwright test").run()?;
    Ok(())
}

fn node_tests(sh: &Shell, folder: &str) -> Result<()> {
    let mut files = sh.read_dir(folder)?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    let flags = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
    Ok(cmd!(sh, "node {flags...} {files...}").run()?)
}

/// Prints a command's output in one piece when it ends, so that it is not mixed with the other
/// lane's.
fn quietly(command: Cmd) -> Result<()> {
    let (name, started) = (command.to_string(), Instant::now());
    let output = command.ignore_status().output()?;
    let heading = format!("\n$ {name} ({} s)\n", started.elapsed().as_secs());
    stderr().write_all(&[heading.as_bytes(), &output.stderr, &output.stdout].concat())?;
    ensure!(output.status.success(), "`{name}` failed: see above");
    Ok(())
}
