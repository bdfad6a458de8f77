//! Builds the browser game, and serves it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

/// The newest Rust for which conda-forge has the target.
const CONDA_RUST: &str = "1.94.0";

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub struct Options {
    /// Leave the site in web/dist, and don't serve it
    #[arg(long)]
    build_only: bool,
}

pub fn run(options: &Options) -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    Command::new(NPM).arg("--version").output().context("the browser game needs Node.js 20.19 or later, with npm")?;
    // One waits on the network and the other on the processor.
    let (packages, engine) = rayon::join(install_packages, build_engine);
    packages.and(engine)?;
    npm(&["run", "build"])?;
    if options.build_only { Ok(()) } else { npm(&["run", "serve"]) }
}

fn build_engine() -> Result<()> {
    let build = ["build", "--locked", "--package", "ninefold-wasm", "--profile", "web", "--target", TARGET];
    execute(wasm_cargo()?.args(build).args(["--target-dir", "target/wasm"]))?;
    let wasm = format!("target/wasm/{TARGET}/web/ninefold_wasm.wasm");
    let bindgen = ["run", "--locked", "--manifest-path", "xtask/bindgen/Cargo.toml", "--target-dir", "target/bindgen"];
    execute(Command::new("cargo").args(bindgen).args(["--", &wasm, "web/src/engine/wasm"]))
}

/// A `cargo` that can build for the browser: the user's own if it has or can get the target, or else conda-forge's.
fn wasm_cargo() -> Result<Command> {
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    if Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir() {
        return Ok(Command::new("cargo"));
    }
    let prefix = env::current_dir()?.join("target/wasm-toolchain");
    if !prefix.join("lib/rustlib").join(TARGET).is_dir() {
        if execute(Command::new("rustup").args(["target", "add", TARGET])).is_ok() {
            return Ok(Command::new("cargo"));
        }
        eprintln!("rustup can't add {TARGET}, so Rust {CONDA_RUST} comes from conda-forge instead");
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        let create = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
        execute(Command::new("micromamba").args(create).arg(&prefix).args(packages))
            .with_context(|| format!("install Rust's {TARGET} target, or micromamba"))?;
    }
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path: Vec<PathBuf> = [prefix.join("bin")].into_iter().chain(env::split_paths(&inherited)).collect();
    let mut cargo = Command::new(prefix.join("bin/cargo"));
    cargo.env("PATH", env::join_paths(path)?).env("RUSTC", prefix.join("bin/rustc"));
    Ok(cargo)
}

/// Installs the locked packages, unless that has been done for this lock file.
fn install_packages() -> Result<()> {
    let (lock, installed) = (fs::read("web/package-lock.json")?, "web/node_modules/.installed-lock.json");
    if fs::read(installed).ok().as_ref() != Some(&lock) {
        npm(&["ci", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

fn npm(arguments: &[&str]) -> Result<()> {
    execute(Command::new(NPM).args(arguments).current_dir("web"))
}

fn execute(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("can't run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}
