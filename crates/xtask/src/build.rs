//! From Rust and TypeScript to the files in `dist/`.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{
    NPM,
    setup::{self, WASM_TARGET},
};

pub fn all(sh: &Shell) -> Result<()> {
    wire_types(sh)?;
    bundles(sh)
}

/// All but [`wire_types`], which must have run.
pub fn bundles(sh: &Shell) -> Result<()> {
    setup::packages(sh)?;
    wasm(sh)?;
    sh.remove_path("dist")?;
    for bundle in ["page", "embed", "api", "pictures"] {
        cmd!(sh, "{NPM} exec -- vite build --mode {bundle}").run()?;
    }
    types(sh)
}

/// Copies the declarations of the public interface, and of nothing behind it, to `dist/`.
fn types(sh: &Shell) -> Result<()> {
    cmd!(sh, "{NPM} exec -- tsc --project tsconfig.types.json").run()?;
    for folder in ["dist/api", "dist/element"] {
        sh.create_dir(folder)?;
    }
    for file in ["api", "embed", "pictures", "element/types"] {
        sh.copy_file(
            format!("target/types/{file}.d.ts"),
            format!("dist/{file}.d.ts"),
        )?;
    }
    for file in sh.read_dir("target/types/api")? {
        sh.copy_file(file, "dist/api")?;
    }
    Ok(())
}

/// Writes the types of the solver's results and errors to `www/generated/`.
pub fn wire_types(sh: &Shell) -> Result<()> {
    // Nothing is solved here, so optimising the solver would be time lost.
    let unoptimised = "profile.dev.package.number-bomb.opt-level=0";
    let types = cmd!(
        sh,
        "cargo run --package number-bomb-wire --config {unoptimised}"
    )
    .read()?;
    Ok(sh.write_file("www/generated/wire.ts", types + "\n")?)
}

/// Writes the module and its JavaScript glue to `www/generated/`.
fn wasm(sh: &Shell) -> Result<()> {
    // A directory of its own, since the toolchain may differ from the native one.
    setup::wasm_cargo(sh)?
        .args([
            "build",
            "--package",
            "number-bomb-wasm",
            "--profile",
            "wasm",
        ])
        .args(["--target", WASM_TARGET, "--target-dir", "target/web"])
        .run()?;
    let root = sh.current_dir();
    let compiled = root.join(format!(
        "target/web/{WASM_TARGET}/wasm/number_bomb_wasm.wasm"
    ));
    let generated = root.join("www/generated");
    let optimised = generated.join("solver.wasm");
    if setup::is_newer(&optimised, &compiled) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(compiled)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(&generated)?;
    let bound = generated.join("bindings_bg.wasm");
    // Left to itself, wasm-opt merges the engine's kernels into one function, which runs slower.
    cmd!(
        sh,
        "{NPM} exec -- wasm-opt -O2 --one-caller-inline-max-function-size=200
         --strip-debug --strip-producers {bound} -o {optimised}"
    )
    .run()?;
    Ok(())
}
