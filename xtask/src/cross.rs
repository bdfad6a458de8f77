//! Runs Cargo for another platform, after getting a Rust that can build for it.

use std::path::{Path, PathBuf};
use std::{env, process::Command};

use anyhow::{Context, Result};

use crate::program::execute;

pub const WASM: &str = "wasm32-unknown-unknown";

const TARGETS: [&str; 4] = [WASM, "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// The newest Rust for which conda-forge has all of the targets.
const CONDA_RUST: &str = "1.94.0";

#[derive(clap::Args)]
pub struct Options {
    /// The platform to build for
    #[arg(value_parser = TARGETS)]
    target: String,
    /// Cargo's command and its arguments
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    execute(cargo_for(&options.target)?.args(&options.arguments))
}

/// A `cargo` that builds for `target`: the user's own if it has or can get the target, or else conda-forge's.
pub fn cargo_for(target: &str) -> Result<Command> {
    let mut cargo = Command::new("cargo");
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", target]).output()?.stdout;
    let installed = Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir();
    let prefix = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("target").join("conda-rust");
    let fetched = prefix.join("lib/rustlib").join(target).is_dir();
    if !installed && (fetched || execute(Command::new("rustup").args(["target", "add", target])).is_err()) {
        eprintln!("Rust {CONDA_RUST} from conda-forge builds for {target}, which rustup couldn't add");
        if !fetched {
            fetch_conda_rust(&prefix).with_context(|| format!("install Rust's {target} target, or micromamba"))?;
        }
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path: Vec<PathBuf> = [prefix.join("bin")].into_iter().chain(env::split_paths(&inherited)).collect();
        cargo = Command::new(prefix.join("bin/cargo"));
        cargo.env("PATH", env::join_paths(path)?).env("RUSTC", prefix.join("bin/rustc"));
    }
    cargo.env("CARGO_BUILD_TARGET", target);
    Ok(cargo)
}

fn fetch_conda_rust(prefix: &Path) -> Result<()> {
    let create = ["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"];
    let libraries = TARGETS.map(|target| format!("rust-std-{target}={CONDA_RUST}"));
    execute(Command::new("micromamba").args(create).arg(prefix).arg(format!("rust={CONDA_RUST}")).args(libraries))
}
