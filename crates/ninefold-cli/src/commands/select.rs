//! `ninefold select`.

use std::{iter, mem, sync::Mutex};

use ninefold::{Proper, Rater, Rating};
use ninefold_formats::{Batch, Excerpt, Record};

use super::criteria::Criteria;
use super::repeats::{Seen, forms, solution_forms};
use crate::output::style;
use crate::pipeline::{self, BatchSize, RaterPool, Report};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Select {
    #[command(flatten)]
    criteria: Criteria,

    /// Print the records by rating, easiest first, once all are read
    #[arg(long)]
    sort: bool,

    /// Leave out each puzzle that is equivalent to an earlier one, or whose solution is
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "puzzles")]
    dedupe: Option<Sameness>,

    #[command(flatten)]
    options: pipeline::Options,
}

/// What two records must have in common, up to equivalence, for the second to be left out.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Sameness {
    Puzzles,
    Solutions,
}

/// A record that is held back for sorting.
struct HeldRecord {
    /// The rating, then the batch's number. Within a batch, records are kept in order.
    order: (Rating, u64),
    excerpt: Excerpt,
}

impl Select {
    pub fn run(&self) -> Status {
        let pool = RaterPool::new(&self.options);
        let seen = Seen::default();
        let held = Mutex::new(Vec::new());
        let held = || held.lock().expect("a panic ends the process");
        let answer = |batch: &Batch, report: &mut Report<'_>| {
            report.require_solutions(batch);
            let repeats = match self.dedupe {
                Some(Sameness::Puzzles) => seen.repeats(report.batch_number(), &forms(batch)),
                Some(Sameness::Solutions) => seen.repeats(report.batch_number(), &solution_forms(batch)),
                None => Vec::new(),
            };
            let repeats = repeats.into_iter().chain(iter::repeat(false));
            let sort_key = |rater: &mut Rater, puzzle: &Proper| self.sort_key(rater, puzzle);
            pool.answer(batch, sort_key, |answers| {
                report.optional_rows(batch, answers.into_iter().zip(repeats), |report, record, (answer, is_repeat)| {
                    let rating = match answer.wait(report) {
                        Ok(&Some(rating)) if !is_repeat => rating,
                        Ok(_) => return,
                        Err(improper) => {
                            report.error(Status::Negative, record, format!("left out: {improper}"));
                            return;
                        }
                    };
                    let excerpt = self.excerpt(record);
                    if self.sort {
                        held().push(HeldRecord { order: (rating, report.batch_number()), excerpt });
                    } else {
                        report.lead_in(excerpt.outline);
                        report.text(&style::as_it_came(&excerpt.text));
                    }
                });
            });
        };
        let options = self.options.keeping_sources();
        pipeline::run_between(&options, BatchSize::BULK, "", answer, || sorted(mem::take(&mut held())))
    }

    /// The rating to sort by, or `None` if the puzzle doesn't match. It is left at zero if no option needs it.
    fn sort_key(&self, rater: &mut Rater, puzzle: &Proper) -> Option<Rating> {
        let criteria = &self.criteria;
        if !criteria.admits_level(puzzle) {
            return None;
        }
        let needs_rating = self.sort || criteria.ratings.is_some();
        let rating = if needs_rating { criteria.admitted_rating(rater, puzzle)? } else { Rating::default() };
        criteria.admits_path(puzzle).then_some(rating)
    }

    fn excerpt(&self, record: Record<'_>) -> Excerpt {
        if self.options.is_json() { Excerpt::as_json(record) } else { Excerpt::new(record) }
    }
}

fn sorted(mut records: Vec<HeldRecord>) -> String {
    records.sort_by_key(|record| record.order);
    let (mut output, mut last) = (String::new(), None);
    for HeldRecord { excerpt: Excerpt { text, outline }, .. } in records {
        output.extend([&outline.lead_in(last.as_ref()), &text, "\n"]);
        last = Some(outline);
    }
    style::as_it_came(&output).into_owned()
}
