//! `ninefold generate`.

use std::{
    io::{self, IsTerminal},
    ops::RangeInclusive,
};

use ninefold::generate::{Generated, Generator, Impossible, Order};
use ninefold::logic::{Description, Explanation};
use ninefold::{Board, Cell, CellSet, Level, Rater, Rating, Symmetry};

use super::{choice::one_of, criteria::Criteria, pattern, seed::Seed};
use crate::output::json::{self, GridText};
use crate::output::{self, style};
use crate::pipeline::{Threads, numbers};
use crate::status::Status;

#[derive(clap::Args)]
#[command(mut_arg("levels", |levels| levels.help("These levels, separated by commas: -n puzzles of each")))]
pub struct Generate {
    /// How many puzzles to make, of each level
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: u64,

    #[command(flatten)]
    criteria: Criteria,

    /// A number of givens in this range: 24-28, 26 alone, 30- for at least that, or -23 for at most
    #[arg(long, value_name = "A-B", allow_hyphen_values = true, value_parser = givens_range)]
    givens: Option<RangeInclusive<usize>>,

    /// The symmetry of the givens [default: half-turn, or the pattern's own]
    #[arg(long, ignore_case = true, value_parser = one_of(&Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,

    /// Give exactly these cells: 81 symbols, or a file of them, with . or 0 for a blank and x or a digit for a given
    #[arg(long, value_parser = pattern::read)]
    pattern: Option<CellSet>,

    #[command(flatten)]
    seed: Seed,

    /// Leave out the seed's first K puzzles, of each level
    #[arg(long, value_name = "K", default_value = "0")]
    skip: u64,

    /// Print one JSON object for each puzzle, with its solution and level
    #[arg(long)]
    json: bool,

    /// Add the steps that solve it to each object
    #[arg(long, requires = "json")]
    steps: bool,

    /// Add its rating to each object
    #[arg(long, requires = "json")]
    rate: bool,

    #[command(flatten)]
    threads: Threads,
}

#[derive(serde::Serialize)]
struct Row {
    puzzle: GridText,
    solution: GridText,
    level: Level,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Description>>,
}

impl Generate {
    pub fn run(&self) -> Status {
        let Some(end) = self.skip.checked_add(self.count) else {
            return output::fail("`--skip` and `-n` add up to more puzzles than a seed has");
        };
        let seed = self.seed.given_or_fresh();
        let generators = self.levels().into_iter().map(|level| Generator::new(self.order(level)?, seed));
        let generators = match generators.collect::<Result<Vec<_>, _>>() {
            Ok(generators) => generators,
            Err(impossible) => return output::fail(&impossible.to_string()),
        };
        self.seed.report(seed);
        let is_drawn = self.count == 1 && generators.len() == 1 && io::stdout().is_terminal();
        numbers::run(&generators, self.skip..end, self.threads.count(), |generator, numbers, rows| {
            let mut rater = self.rate.then(Rater::default);
            for generated in generator.puzzles(numbers) {
                let generated = generated.map_err(|gave_up| gave_up.to_string())?;
                let rating = rater.as_mut().map(|rater| rater.rate_proper(&generated.proper()).rating);
                rows.push(|text| self.write(text, &generated, rating, is_drawn));
            }
            Ok(())
        })
    }

    /// A level that is named twice counts once, since its puzzles would be the same.
    fn levels(&self) -> Vec<Option<Level>> {
        let named = &self.criteria.levels;
        let distinct = named.iter().enumerate().filter(|&(place, level)| !named[..place].contains(level));
        if named.is_empty() { vec![None] } else { distinct.map(|(_, &level)| Some(level)).collect() }
    }

    fn order(&self, level: Option<Level>) -> Result<Order, Impossible> {
        Ok(Order {
            level,
            ratings: self.criteria.ratings.clone(),
            techniques: self.criteria.techniques.clone(),
            givens: self.givens.clone(),
            ..Order::laid_out(self.symmetry, self.pattern)?
        })
    }

    fn write(&self, text: &mut Vec<u8>, generated: &Generated, rating: Option<Rating>, is_drawn: bool) {
        let (puzzle, solution) = (&generated.puzzle(), &generated.solution());
        if self.json {
            let explanation = self.steps.then(|| Explanation::of(Board::of_proper(&generated.proper())));
            let level = explanation.as_ref().map_or_else(|| generated.level(), |explanation| explanation.level);
            let steps = explanation.as_ref().map(|explanation| super::explain::descriptions(&explanation.path));
            let row = Row { puzzle: GridText::of(puzzle), solution: GridText::of(solution), level, rating, steps };
            json::write(text, &row);
        } else if is_drawn {
            let caption = format!("Level: {}. {} givens.\n{puzzle}", generated.level(), puzzle.givens().len());
            text.extend(style::picture(puzzle, &caption).as_bytes());
        } else {
            text.extend(puzzle.to_line());
        }
    }
}

fn givens_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    super::criteria::range(text, 0..=Cell::COUNT)
}
