//! Running a program, ours or a peer, from an input file to an output file.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

const INPUT: &str = "{input}";
const COUNT: &str = "{count}";
const ROW: &str = "{row}";
const OUTPUT: &str = "{output}";

/// Builds `ninefold` with the profile that this program was built with, and says where it is.
pub fn build_ninefold() -> Result<PathBuf> {
    let this = std::env::current_exe()?;
    let profile =
        this.parent().and_then(Path::file_name).context("no profile")?.to_string_lossy().replace("debug", "dev");
    eprintln!("Building ninefold with the {profile} profile");
    // Naming both packages gives their dependencies the same features, so CI builds one engine for the two.
    let packages = ["--package", "ninefold-cli", "--package", "xtask"];
    let build = escargot::CargoBuild::new().args(packages).bin("ninefold").args(["--profile", &profile]);
    Ok(build.run().context("can't build ninefold")?.path().to_owned())
}

/// Runs a tool on this program's own streams, and fails if it does.
pub fn execute(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("can't run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// A command line in which `{input}` and `{output}` stand for files. Standard input or output takes the place of
/// one that is left out. No shell runs it, so that no shell is timed.
#[derive(Clone)]
pub struct Program {
    path: PathBuf,
    arguments: Vec<String>,
}

/// What a program did before it exited.
pub struct Run {
    pub exit_code: i32,
    pub elapsed: Duration,
    pub output: String,
    pub stderr: String,
}

impl Program {
    pub fn new(path: &Path, arguments: &[&str]) -> Self {
        Self { path: path.to_owned(), arguments: arguments.iter().map(|&word| word.into()).collect() }
    }

    /// The program at `path`, given these arguments and then the input file.
    pub fn on_file(path: &Path, arguments: &[&str]) -> Self {
        Self::new(path, &[arguments, &[INPUT]].concat())
    }

    /// Splits a command line by the shell's rules of quoting.
    pub fn parse(command: &str) -> Result<Self> {
        let words = shlex::split(command).context("the command has an unclosed quote")?;
        let (path, arguments) = words.split_first().context("the command is empty")?;
        Ok(Self { path: path.into(), arguments: arguments.to_vec() })
    }

    /// The same command, with a table row's name in place of any `{row}`, and its number of puzzles for `{count}`.
    pub fn for_row(&self, name: &str, count: usize) -> Self {
        let arguments = self
            .arguments
            .iter()
            .map(|argument| argument.replace(COUNT, &count.to_string()).replace(ROW, name))
            .collect();
        Self { path: self.path.clone(), arguments }
    }

    /// Fails if the program can't start, dies of a signal or outlasts `timeout`.
    pub fn run(&self, input: &Path, timeout: Duration) -> Result<Run> {
        // Each run gets a new folder, so that it neither pays for truncating an earlier output nor is judged by one.
        let folder = tempfile::tempdir()?;
        let [output, stderr] = ["output.txt", "stderr.txt"].map(|name| folder.path().join(name));
        let mentions = |placeholder| self.arguments.iter().any(|argument| argument.contains(placeholder));
        let fill = |argument: &String| {
            argument.replace(INPUT, &input.to_string_lossy()).replace(OUTPUT, &output.to_string_lossy())
        };
        let mut command = Command::new(&self.path);
        command
            .args(self.arguments.iter().map(fill))
            .stdin(if mentions(INPUT) { Stdio::null() } else { File::open(input)?.into() })
            .stdout(if mentions(OUTPUT) { Stdio::null() } else { File::create(&output)?.into() })
            .stderr(File::create(&stderr)?);

        let start = Instant::now();
        let mut child = command.spawn().with_context(|| format!("can't start {}", self.path.display()))?;
        let Some(status) = child.wait_timeout(timeout)? else {
            child.kill()?;
            child.wait()?;
            bail!("still running after {timeout:?}");
        };
        let elapsed = start.elapsed();
        let exit_code = status.code().with_context(|| format!("ended by {status}"))?;
        let output = String::from_utf8_lossy(&fs::read(output).context("no readable output")?).into_owned();
        Ok(Run { exit_code, elapsed, output, stderr: String::from_utf8_lossy(&fs::read(stderr)?).into_owned() })
    }
}

impl Run {
    pub fn lines(&self) -> Vec<&str> {
        self.output.lines().collect()
    }
}
