//! Runs Cargo for another platform, after adding its target to Rust.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::program::execute;

pub const WASM: &str = "wasm32-unknown-unknown";

const TARGETS: [&str; 4] = [WASM, "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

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

/// A `cargo` that builds for `target`, which rustup adds if it is missing.
pub fn cargo_for(target: &str) -> Result<Command> {
    let libraries = Command::new("rustc").args(["--print", "target-libdir", "--target", target]).output()?.stdout;
    if !Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir() {
        execute(Command::new("rustup").args(["target", "add", target]))
            .with_context(|| format!("install Rust's {target} target"))?;
    }
    let mut cargo = Command::new("cargo");
    cargo.env("CARGO_BUILD_TARGET", target);
    Ok(cargo)
}
