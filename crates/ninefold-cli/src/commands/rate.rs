//! `ninefold rate`.

use std::{collections::BTreeMap, sync::Mutex};

use ninefold::{Board, Level, Proper, Rater, Rating, Ratings, Verdict, logic::Improper};
use ninefold_formats::{Batch, Record};
use serde::Serialize;

use crate::output::{json, style};
use crate::pipeline::{self, BatchSize, Form, RaterPool, Report};
use crate::status::Status;

/// The length of a histogram's longest bar.
const BAR_WIDTH: u64 = 50;

#[derive(clap::Args)]
pub struct Rate {
    /// Add the pearl and diamond ratings, as ED=rating/pearl/diamond
    #[arg(long)]
    full: bool,

    /// End each row with the record's id, title and comment, after a #
    #[arg(long, conflicts_with_all = ["summary", "json"])]
    comments: bool,

    /// Print only a histogram of all the ratings and levels
    #[arg(long, conflicts_with = "full")]
    summary: bool,

    #[command(flatten)]
    options: pipeline::Options,
}

/// The row of an improper puzzle, whose level and rating are null.
#[derive(Serialize)]
struct UnratedRow {
    level: Option<Level>,
    rating: Option<Rating>,
    status: &'static str,
}

#[derive(Serialize)]
struct SummaryRow<'a> {
    levels: BTreeMap<&'static str, u64>,
    ratings: BTreeMap<String, u64>,
    total: u64,
    unrated: &'a BTreeMap<&'static str, u64>,
}

impl Rate {
    pub fn run(&self) -> Status {
        let pool = RaterPool::new(&self.options);
        if self.summary {
            return self.summarize(&pool);
        }
        pipeline::run(&self.options, BatchSize::BULK, |batch, report| {
            let needs_level = report.form() != Form::Line;
            let rate =
                |rater: &mut Rater, puzzle: &Proper| (rater.rate_proper(puzzle), needs_level.then(|| level(puzzle)));
            pool.answer(batch, rate, |answers| {
                report.rows(batch, answers, |report, record, answer| {
                    match answer.wait(report) {
                        Ok((ratings, None)) => self.write_line(report, record, ratings),
                        Ok((ratings, Some(level))) if report.form() == Form::Json => {
                            self.write_json(report, record, ratings, *level)
                        }
                        Ok((ratings, Some(level))) => self.draw(report, record, ratings, *level),
                        Err(improper) => refuse(report, record, status_name(improper)),
                    }
                    if self.comments
                        && let Some(labels) = style::labels(record)
                    {
                        report.text(&format!(" # {labels}"));
                    }
                });
            });
        })
    }

    fn write_line(&self, report: &mut Report<'_>, record: Record<'_>, ratings: &Ratings) {
        write_puzzle(report, record);
        report.text(if self.full { " ED=" } else { " " });
        report.number(ratings.rating);
        if self.full {
            for rating in [ratings.pearl, ratings.diamond] {
                report.text("/");
                report.number(rating);
            }
        }
    }

    fn write_json(&self, report: &mut Report<'_>, record: Record<'_>, ratings: &Ratings, level: Level) {
        report.json_fields(record, |fields| {
            fields.add("status", "unique");
            fields.add("rating", ratings.rating);
            if self.full {
                fields.add("pearl", ratings.pearl);
                fields.add("diamond", ratings.diamond);
            }
            fields.add("level", level);
            fields.add("technique", ratings.hardest);
        });
    }

    fn draw(&self, report: &mut Report<'_>, record: Record<'_>, ratings: &Ratings, level: Level) {
        let Ratings { rating, pearl, diamond, hardest } = ratings;
        let full = if self.full { format!(" ED={rating}/{pearl}/{diamond}") } else { String::new() };
        let caption = format!("Rating: {rating} ({}).{full}\nLevel: {level}.", hardest.name());
        report.text(&style::picture(record.givens(), &caption));
    }

    fn summarize(&self, pool: &RaterPool) -> Status {
        let summary = Mutex::new(Summary::default());
        let summary = || summary.lock().expect("a panic ends the process");
        let rate = |rater: &mut Rater, puzzle: &Proper| (rater.rate_proper(puzzle).rating, level(puzzle));
        let answer = |batch: &Batch, report: &mut Report<'_>| {
            pool.answer(batch, rate, |answers| {
                report.optional_rows(batch, answers, |report, _, answer| {
                    let answer = answer.wait(report);
                    summary().add(answer.copied().map_err(status_name));
                });
            });
        };
        let footer = || if self.options.is_json() { summary().json() } else { summary().text() };
        pipeline::run_between(&self.options, BatchSize::BULK, "", answer, footer)
    }
}

fn level(puzzle: &Proper) -> Level {
    Board::of_proper(puzzle).level()
}

fn status_name(improper: Improper) -> &'static str {
    Verdict::from(improper).name()
}

fn write_puzzle(report: &mut Report<'_>, record: Record<'_>) {
    match record.marks() {
        Some(marks) => report.text(&ninefold_formats::sukaku(marks)),
        None => report.grid(record.givens()),
    }
}

fn refuse(report: &mut Report<'_>, record: Record<'_>, verdict: &'static str) {
    match report.form() {
        Form::Line => {
            write_puzzle(report, record);
            report.text(&format!(" {verdict}"));
        }
        Form::Json => report.json(record, UnratedRow { level: None, rating: None, status: verdict }),
        Form::Picture => report.text(&style::diagnosis(record.puzzle())),
    }
}

/// How many puzzles have each rating and each level, and how many have neither, by their verdict.
#[derive(Default)]
struct Summary {
    total: u64,
    ratings: BTreeMap<Rating, u64>,
    levels: BTreeMap<Level, u64>,
    unrated: BTreeMap<&'static str, u64>,
}

impl Summary {
    fn add(&mut self, answer: Result<(Rating, Level), &'static str>) {
        self.total += 1;
        match answer {
            Ok((rating, level)) => {
                *self.ratings.entry(rating).or_default() += 1;
                *self.levels.entry(level).or_default() += 1;
            }
            Err(verdict) => *self.unrated.entry(verdict).or_default() += 1,
        }
    }

    fn json(&self) -> String {
        json::line(&SummaryRow {
            levels: self.levels.iter().map(|(level, &count)| (level.name(), count)).collect(),
            ratings: self.ratings.iter().map(|(rating, &count)| (rating.to_string(), count)).collect(),
            total: self.total,
            unrated: &self.unrated,
        })
    }

    fn text(&self) -> String {
        let total = format!("{:<8} {:>9}\n", "Total", self.total);
        [
            histogram("Rating", &self.ratings),
            histogram("Level", &self.levels),
            histogram("Unrated", &self.unrated),
            total,
        ]
        .concat()
    }
}

fn histogram(heading: &str, counts: &BTreeMap<impl ToString, u64>) -> String {
    let Some(most) = counts.values().max() else { return String::new() };
    let rows = counts.iter().map(|(name, count)| {
        format!("{:<8} {count:>9} {}\n", name.to_string(), "#".repeat((count * BAR_WIDTH).div_ceil(*most) as usize))
    });
    format!("{heading:<8} {:>9}\n{}\n", "Puzzles", rows.collect::<String>())
}
