//! `ninefold select`.

use std::{
    io::{self, IsTerminal},
    iter, mem,
    sync::{LazyLock, Mutex},
};

use ninefold::{Puzzle, Rater, Rating};
use ninefold_formats::{Batch, Format, Record};

use super::criteria::Criteria;
use super::repeats::{Seen, forms};
use crate::output::style;
use crate::pipeline::{self, BatchSize, Crew, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Select {
    #[command(flatten)]
    criteria: Criteria,

    /// Print the records by rating, easiest first, once all are read
    #[arg(long)]
    sort: bool,

    /// Leave out each puzzle that is equivalent to an earlier one
    #[arg(long)]
    dedupe: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

/// A record that is held back for sorting.
struct Held {
    /// The rating, then the batch's number. Within a batch, records are kept in order.
    order: (Rating, u64),
    header: String,
    text: String,
}

impl Select {
    pub fn run(&self) -> Status {
        let (crew, seen, held) = (Crew::new(&self.options), Seen::default(), Mutex::new(Vec::new()));
        let held = || held.lock().expect("a panic ends the process");
        let answer = |batch: &Batch, report: &mut Report<'_>| {
            let repeats = if self.dedupe { seen.repeats(report.batch_number(), &forms(batch)) } else { Vec::new() };
            let repeats = repeats.into_iter().chain(iter::repeat(false));
            let sort_key = |rater: &mut Rater, puzzle: Puzzle<'_>| self.sort_key(rater, puzzle);
            let mut last_header = None;
            crew.answer(batch, sort_key, |answers| {
                report.some_rows(batch, answers.into_iter().zip(repeats), |report, record, (answer, is_repeat)| {
                    let rating = match answer.wait(report) {
                        Ok(&Some(rating)) if !is_repeat => rating,
                        Ok(_) => return,
                        Err(improper) => {
                            return report.complain(Status::Negative, record, format!("left out: {improper}"));
                        }
                    };
                    let [header, text] = self.texts(record);
                    if self.sort {
                        return held().push(Held { order: (rating, report.batch_number()), header, text });
                    }
                    if last_header.as_ref() != Some(&header) {
                        report.header(last_header.insert(header).clone());
                    }
                    report.text(&text);
                });
            });
        };
        let options = self.options.keeping_sources();
        pipeline::run_between(&options, BatchSize::BULK, "", answer, || sorted(mem::take(&mut held())))
    }

    /// `None` unless the puzzle matches. It is rated only if that is needed.
    fn sort_key(&self, rater: &mut Rater, puzzle: Puzzle<'_>) -> Option<Rating> {
        let criteria = &self.criteria;
        if !criteria.admits_level(puzzle) {
            return None;
        }
        let needs_rating = self.sort || criteria.ratings.is_some();
        let rating = if needs_rating { criteria.admitted_rating(rater, puzzle)? } else { Rating::default() };
        criteria.admits_path(puzzle).then_some(rating)
    }

    /// The record's line of column names, if it has one, and its text without the last line break.
    fn texts(&self, record: Record<'_>) -> [String; 2] {
        let format = match record.source() {
            _ if self.options.is_json() => Format::Json,
            Some(source) => {
                return [record.header().map(|header| shown(header) + "\n").unwrap_or_default(), shown(source)];
            }
            None if record.marks().is_some() => Format::Sukaku,
            None => Format::Line,
        };
        [String::new(), format.document(&record.into()).expect("the format holds such a puzzle").trim_end().into()]
    }
}

/// The text as it came, unless a terminal would obey its control characters.
fn shown(text: &str) -> String {
    static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
    if *IS_TERMINAL { style::printable_lines(text) } else { text.into() }
}

fn sorted(mut records: Vec<Held>) -> String {
    records.sort_by_key(|record| record.order);
    let (mut output, mut last_header) = (String::new(), String::new());
    for Held { header, text, .. } in records {
        output.extend([if header == last_header { "" } else { &header }, &text, "\n"]);
        last_header = header;
    }
    output
}
