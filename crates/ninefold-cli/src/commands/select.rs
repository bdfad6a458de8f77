//! `ninefold select`.

use std::{
    io::{self, IsTerminal},
    mem,
    sync::Mutex,
};

use ninefold::{Puzzle, Rater, Rating};
use ninefold_formats::{Batch, Format, Record};

use super::criteria::Criteria;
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

    #[command(flatten)]
    options: pipeline::Options,
}

/// A record that is held back for sorting.
struct Kept {
    /// The rating, then the batch's number. Within a batch, records are kept in order.
    order: (Rating, u64),
    header: String,
    text: String,
}

impl Select {
    pub fn run(&self) -> Status {
        let (crew, kept, is_terminal) = (Crew::new(&self.options), Mutex::new(Vec::new()), io::stdout().is_terminal());
        let kept = || kept.lock().expect("a panic ends the process");
        let answer = |batch: &Batch, report: &mut Report<'_>| {
            let mut last_header = None;
            crew.answer(
                batch,
                |rater, puzzle| self.sort_key(rater, puzzle),
                |answers| {
                    report.some_rows(batch, answers, |report, record, answer| {
                        let Ok(&Some(rating)) = answer.wait(report) else { return };
                        let [mut header, text] =
                            self.texts(record).map(|text| if is_terminal { printable_lines(&text) } else { text });
                        header += if header.is_empty() { "" } else { "\n" };
                        if self.sort {
                            return kept().push(Kept { order: (rating, report.batch_number()), header, text });
                        }
                        if last_header.as_ref() != Some(&header) {
                            report.header(last_header.insert(header).clone());
                        }
                        report.text(&text);
                    });
                },
            );
        };
        let options = self.options.keeping_sources();
        pipeline::run_between(&options, BatchSize::BULK, "", answer, || sorted(mem::take(&mut kept())))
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

    /// The record's column names, if it has any, and its text. Neither ends in a line break.
    fn texts(&self, record: Record<'_>) -> [String; 2] {
        let format = match record.source() {
            _ if self.options.is_json() => Format::Json,
            Some(source) => return [record.header().unwrap_or_default().into(), source.into()],
            None if record.marks().is_some() => Format::Sukaku,
            None => Format::Line,
        };
        [String::new(), format.document(&record.into()).expect("the format holds such a puzzle").trim_end().into()]
    }
}

fn printable_lines(text: &str) -> String {
    text.lines().map(style::printable).collect::<Vec<_>>().join("\n")
}

fn sorted(mut records: Vec<Kept>) -> String {
    records.sort_by_key(|record| record.order);
    let (mut output, mut last_header) = (String::new(), String::new());
    for Kept { header, text, .. } in records {
        output.extend([if header == last_header { "" } else { &header }, &text, "\n"]);
        last_header = header;
    }
    output
}
