//! Times our ways of doing a job, puzzle by puzzle, beside peers. A peer's time to start up is taken off its total.

use std::{io::Write, path::Path, time::Duration};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::{
    Bench,
    chart::{Bar, ratio},
    peer::Peer,
    table::{NO_RESULT, Table, microseconds, print_failures, speedup},
};
use crate::program::{Program, Run};

const TIMEOUT_SECONDS: u64 = 600;

/// The work for one row of the table.
pub struct Job<'a> {
    pub name: &'a str,
    /// How many puzzles there are to answer, or to make.
    pub count: usize,
    /// How many the peers get. It takes the place of `{count}` in a command.
    pub peer_count: usize,
    /// The puzzles, one a line, if the job has any to read.
    pub input: &'a [u8],
    /// A quick puzzle to time a peer's start-up on, where the first of the input would take too long.
    pub warm_up: Option<&'a [u8]>,
    /// Fails unless a peer has done the job for so many of the first puzzles.
    pub check_peer: &'a dyn Fn(&Run, usize) -> Result<()>,
}

/// Does a job once, given its input file, checks the answers, and says how long the work took.
pub type Contender<'a> = &'a dyn Fn(&Path) -> Result<Duration>;

/// A peer's best times for one job.
#[derive(Clone, Copy)]
struct PeerTimes {
    /// The time for a single puzzle, which counts as start-up.
    start_up: Duration,
    whole: Duration,
}

/// A table that grows by a row for each job.
pub struct Comparison<'a> {
    bench: &'a Bench<'a>,
    title: &'static str,
    peers: &'a [Peer],
    table: Table,
    failures: Vec<String>,
}

impl<'a> Comparison<'a> {
    /// `ours` names the contenders that each job will have: any library call first, and the chart's command last.
    pub fn new(bench: &'a Bench<'a>, title: &'static str, peers: &'a [Peer], ours: &[&str]) -> Self {
        let theirs = peers.iter().map(|peer| peer.name.as_str());
        let header = ["Set", "Puzzles"].into_iter().chain(theirs).chain(ours.iter().flat_map(|&name| [name, "Ratio"]));
        Self { bench, title, peers, table: Table::new(header), failures: Vec::new() }
    }

    /// Everyone takes a turn in each pass, so that a slow spell of the machine falls on all alike.
    pub fn run(&mut self, job: &Job<'_>, ours: &[Contender<'_>]) -> Result<()> {
        eprintln!("Timing {}", job.name);
        let first_line = job.input.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        let (one, all) = (file_of(job.warm_up.unwrap_or(first_line))?, file_of(job.input)?);
        let mut our_times = vec![Duration::MAX; ours.len()];
        let untimed = PeerTimes { start_up: Duration::MAX, whole: Duration::MAX };
        let mut their_times: Vec<Result<PeerTimes>> = self.peers.iter().map(|_| Ok(untimed)).collect();
        for _ in self.bench.passes_for_row() {
            for (peer, outcome) in self.peers.iter().zip(&mut their_times) {
                // A peer that has failed once is not run again.
                let Ok(best) = *outcome else { continue };
                let time = |input: &NamedTempFile, count| self.time_peer(&peer.program, job, input.path(), count);
                *outcome = time(&one, 1).and_then(|start_up| {
                    let whole = time(&all, job.peer_count)?;
                    Ok(PeerTimes { start_up: best.start_up.min(start_up), whole: best.whole.min(whole) })
                });
            }
            for (contender, best) in ours.iter().zip(&mut our_times) {
                *best = contender(all.path()).context(job.name.to_owned())?.min(*best);
            }
        }
        self.add_row(job, their_times, &our_times);
        Ok(())
    }

    fn time_peer(&self, program: &Program, job: &Job<'_>, input: &Path, count: usize) -> Result<Duration> {
        let run = run_to_success(self.bench, &program.for_row(job.name, count), input)?;
        (job.check_peer)(&run, count).map(|()| run.elapsed)
    }

    fn add_row(&mut self, job: &Job<'_>, their_times: Vec<Result<PeerTimes>>, our_times: &[Duration]) {
        let mut theirs = Vec::new();
        for (peer, outcome) in self.peers.iter().zip(their_times) {
            let net = outcome.and_then(|PeerTimes { start_up, whole }| {
                ensure!(job.peer_count > 1 && whole > start_up, "too few puzzles to tell work from start-up");
                let timed = job.peer_count - usize::from(job.warm_up.is_none());
                Ok((whole - start_up).mul_f64(job.count as f64 / timed as f64))
            });
            if let Err(error) = &net {
                self.failures.push(format!("- {} on {}: {error:#}", peer.name, job.name));
            }
            theirs.push(net.ok());
        }
        let fastest = theirs.iter().flatten().min();
        let each = |time| microseconds(time, job.count);
        let mut figures = vec![job.count.to_string()];
        figures.extend(theirs.iter().map(|time| time.map_or(NO_RESULT.into(), each)));
        for &time in our_times {
            figures.extend([each(time), fastest.map_or("-".into(), |&fastest| speedup(fastest, time))]);
        }
        self.table.push(job.name, figures);

        let mut ratios = our_times.iter().filter_map(|&time| ratio(theirs.iter().copied(), time));
        let name = job.name.trim_start_matches("band-").into();
        let bar = ratios.next_back().map(|command| Bar { group: self.title, name, command, library: ratios.next() });
        self.bench.bars.borrow_mut().extend(bar);
    }

    pub fn print(&self) {
        let units = "microseconds a puzzle, and ratio to the fastest peer without its start-up";
        self.table.print(&format!("{}: {units}", self.title));
        print_failures(&self.failures);
    }
}

/// Runs a program, ours or a peer, that must exit with status 0.
pub fn run_to_success(bench: &Bench<'_>, program: &Program, input: &Path) -> Result<Run> {
    let run = program.run(input, bench.timeout_or(TIMEOUT_SECONDS))?;
    ensure!(run.exit_code == 0, "exit status {}: {}", run.exit_code, run.stderr);
    Ok(run)
}

fn file_of(text: &[u8]) -> Result<NamedTempFile> {
    let mut file = NamedTempFile::with_suffix(".txt")?;
    file.write_all(text)?;
    Ok(file)
}
