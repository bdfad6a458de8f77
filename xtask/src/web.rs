//! Builds the browser game, and serves it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::cross::{WASM, cargo_for};
use crate::program::execute;

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The commit of release 0.2.0, from whose site the browser tests try an update.
const RELEASE: &str = "34d27d5faa6df23eb59a1c352fdafb5f485f2af9";

#[derive(clap::Args)]
pub struct Options {
    /// Leave the site in web/dist, and don't serve it
    #[arg(long)]
    build_only: bool,
    /// Build the site of release 0.2.0 instead, in target/released, for the test of an update
    #[arg(long)]
    released: bool,
}

pub fn run(options: &Options) -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let needs = "the browser game needs npm, and Node.js 26 or later";
    Command::new(NPM).arg("--version").output().context(needs)?;
    let bindgen_target = env::current_dir()?.join("target/bindgen");
    if options.released {
        enter_release()?;
    }
    // These run side by side, since one waits for the network and the other for the processor.
    let (packages, engine) = rayon::join(install_packages, || build_engine(&bindgen_target));
    packages.and(engine)?;
    npm(&["run", "build"])?;
    if options.build_only { Ok(()) } else { npm(&["run", "serve"]) }
}

/// Checks out the release, and makes its folder the current one.
fn enter_release() -> Result<()> {
    let folder = "target/released";
    if !Path::new(folder).exists() {
        execute(Command::new("git").args(["clone", "--quiet", "--no-checkout", ".", folder]))?;
    }
    env::set_current_dir(folder)?;
    execute(Command::new("git").args(["checkout", "--quiet", "--detach", RELEASE]))
        .context("the release is built from the repository's history, which a shallow clone lacks")
}

fn build_engine(bindgen_target: &Path) -> Result<()> {
    let build = ["build", "--locked", "--package", "ninefold-wasm", "--profile", "web"];
    execute(cargo_for(WASM)?.args(build).args(["--target-dir", "target/wasm"]))?;
    let wasm = format!("target/wasm/{WASM}/web/ninefold_wasm.wasm");
    let bindgen = ["run", "--locked", "--manifest-path", "xtask/bindgen/Cargo.toml", "--target-dir"];
    execute(Command::new("cargo").args(bindgen).arg(bindgen_target).args(["--", &wasm, "web/src/engine/wasm"]))
}

/// Installs the locked packages, unless that has been done for this lock file.
fn install_packages() -> Result<()> {
    let lock = fs::read("web/package-lock.json")?;
    let installed = "web/node_modules/.installed-lock.json";
    if fs::read(installed).ok().as_ref() != Some(&lock) {
        npm(&["ci", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

fn npm(arguments: &[&str]) -> Result<()> {
    execute(Command::new(NPM).args(arguments).current_dir("web"))
}
