//! Builds the browser game, and serves it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::cross::{WASM, cargo_for};
use crate::program::execute;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub struct Options {
    /// Leave the site in web/dist, and don't serve it
    #[arg(long)]
    build_only: bool,
}

pub fn run(options: &Options) -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let needs = "the browser game needs npm, and Node.js 20.19+, 22.13+ or 24 and later";
    Command::new(NPM).arg("--version").output().context(needs)?;
    // One waits on the network and the other on the processor.
    let (packages, engine) = rayon::join(install_packages, build_engine);
    packages.and(engine)?;
    npm(&["run", "build"])?;
    if options.build_only { Ok(()) } else { npm(&["run", "serve"]) }
}

fn build_engine() -> Result<()> {
    let build = ["build", "--locked", "--package", "ninefold-wasm", "--profile", "web"];
    execute(cargo_for(WASM)?.args(build).args(["--target-dir", "target/wasm"]))?;
    let wasm = format!("target/wasm/{WASM}/web/ninefold_wasm.wasm");
    let bindgen = ["run", "--locked", "--manifest-path", "xtask/bindgen/Cargo.toml", "--target-dir", "target/bindgen"];
    execute(Command::new("cargo").args(bindgen).args(["--", &wasm, "web/src/engine/wasm"]))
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
