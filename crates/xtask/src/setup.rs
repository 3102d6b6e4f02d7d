//! Installs whatever is missing, or says what to install.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use which::which;
use xshell::{Cmd, Shell, cmd};

use crate::NPM;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// The same as in `.cargo/config.toml`.
const WASM_FLAGS: [&str; 2] = [
    "-Ctarget-feature=+simd128",
    "--cfg=getrandom_backend=\"unsupported\"",
];

/// The oldest Rust that conda-forge pairs with a wasm standard library and that builds this project.
const CONDA_RUST: &str = "1.96.0";

/// Debian's Chinese fonts, which go with every browser.
const FONTS: &str = "fonts-noto-cjk";

/// `cargo`, from a toolchain that can build for [`WASM_TARGET`].
pub fn wasm_cargo(sh: &Shell) -> Result<Cmd<'_>> {
    let prefix = sh.current_dir().join(".toolchain");
    let bin = prefix.join("bin");
    if has_target(sh, WASM_TARGET)? || (!bin.exists() && add_target(sh, WASM_TARGET)) {
        return Ok(with_simd(cmd!(sh, "cargo")));
    }
    if !bin.exists() {
        if which("micromamba").is_err() {
            bail!(
                "Rust's {WASM_TARGET} target is missing. Install it with \
                 `rustup target add {WASM_TARGET}`, or install micromamba and try again."
            );
        }
        cmd!(
            sh,
            "micromamba create --yes --prefix {prefix} --channel conda-forge
             rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}"
        )
        .run()?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
    Ok(with_simd(cmd!(sh, "{bin}/cargo").env("PATH", path)))
}

fn has_target(sh: &Shell, target: &str) -> Result<bool> {
    let library = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
    Ok(Path::new(&library).exists())
}

fn add_target(sh: &Shell, target: &str) -> bool {
    cmd!(sh, "rustup target add {target}").run().is_ok()
}

fn with_simd(mut cargo: Cmd) -> Cmd {
    // Cargo takes its flags from one place alone, and these come before `.cargo/config.toml`.
    for (name, separator) in [("CARGO_ENCODED_RUSTFLAGS", "\x1f"), ("RUSTFLAGS", " ")] {
        if let Ok(flags) = env::var(name) {
            let flags = format!("{flags}{separator}{}", WASM_FLAGS.join(separator));
            cargo = cargo.env(name, flags.trim_start_matches(separator));
        }
    }
    cargo
}

/// The folder of Lean's programs, which come from conda-forge.
pub fn lean(sh: &Shell, version: &str) -> Result<PathBuf> {
    let prefix = sh.current_dir().join(".lean");
    // Written last, so that an interrupted install starts again.
    let stamp = prefix.join("installed");
    if sh.read_file(&stamp).ok().as_deref() != Some(version) {
        if which("micromamba").is_err() {
            bail!(
                "micromamba is missing, and is needed to install Lean {version} from conda-forge. \
                 Install it and try again, or run `lake build` in proof/ with a Lean of your own."
            );
        }
        sh.remove_path(&prefix)?;
        cmd!(
            sh,
            "micromamba create --yes --prefix {prefix} --override-channels --channel conda-forge
             lean4={version}"
        )
        .run()?;
        sh.write_file(stamp, version)?;
    }
    Ok(prefix.join("bin"))
}

/// Installs the npm packages, unless they are newer than the lock file.
pub fn packages(sh: &Shell) -> Result<()> {
    let root = sh.current_dir();
    if !is_newer(
        &root.join("node_modules/.package-lock.json"),
        &root.join("package-lock.json"),
    ) {
        // Without `--ignore-scripts`, the `prepare` script would start this build again. The
        // other flags undo what an outer `npm pack --dry-run` or `npm install -g` passes down.
        cmd!(
            sh,
            "{NPM} ci --ignore-scripts --include=dev --no-dry-run --no-global"
        )
        .run()?;
    }
    Ok(())
}

pub fn is_newer(file: &Path, than: &Path) -> bool {
    let modified = |path| fs::metadata(path).and_then(|meta| meta.modified()).ok();
    modified(file).is_some_and(|time| Some(time) >= modified(than))
}

pub fn linters(sh: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let probe = cmd!(sh, "cargo {command} --version").ignore_stderr();
        if probe.read().is_err() && cmd!(sh, "rustup component add {component}").run().is_err() {
            bail!("{component} is missing. Install it with your Rust toolchain and try again.");
        }
    }
    Ok(())
}

/// Checks for the browsers that `tests/support/browsers.js` looks for, and installs Debian's.
pub fn browsers(sh: &Shell) -> Result<()> {
    let missing = cmd!(sh, "node tests/support/missing-browsers.js").read()?;
    let missing: Vec<_> = missing.split_whitespace().collect();
    if missing.is_empty() {
        return Ok(());
    }
    if apt_install(sh, &[&missing[..], &[FONTS]].concat()).is_err() {
        bail!(
            "The browser tests need {list}. On Debian: sudo apt-get install {list}. Elsewhere, \
             install them and put them on PATH, or name them in CHROMIUM_PATH, FIREFOX_PATH and \
             PYTHON_PATH.",
            list = missing.join(" ")
        );
    }
    Ok(())
}

/// Checks for what compiles and runs the files of `programs/`, and installs Debian's.
pub fn contest_tools(sh: &Shell) -> Result<()> {
    let python = if cfg!(windows) { "python" } else { "python3" };
    for (setting, command, package) in [("CXX", "c++", "g++"), ("PYTHON_PATH", python, "python3")] {
        let is_there = env::var_os(setting).is_some() || which(command).is_ok();
        if !is_there && apt_install(sh, &[package]).is_err() {
            bail!(
                "The tests of the contest programs need {package}. On Debian: sudo apt-get install \
                 {package}. Elsewhere, put {command} on PATH, or name it in {setting}."
            );
        }
    }
    Ok(())
}

/// Installs Debian's WebKit and a display for it. Where that fails, its test says what it skips.
pub fn webkit(sh: &Shell) {
    if which("WebKitWebDriver").is_err() || which("xvfb-run").is_err() {
        apt_install(sh, &["webkit2gtk-driver", "xvfb", "xauth", FONTS]).ok();
    }
}

/// Installs only as root, so that nobody is asked for a password by a test command.
fn apt_install(sh: &Shell, packages: &[&str]) -> Result<()> {
    let apt: PathBuf = which("apt-get")?;
    if cmd!(sh, "id -u").read()? != "0" {
        bail!("not root");
    }
    cmd!(sh, "{apt} update -qq").run()?;
    cmd!(sh, "{apt} install -qq --yes {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?;
    Ok(())
}
