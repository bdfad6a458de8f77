//! Finds the signs that a puzzle is a variant, so that it is refused by name and never solved as a classic one.

use ninefold::{Cell, Snapshot, Solver, Verdict};
use serde_json::Value;

use super::lost::is_missing_value;
use super::names::{Role, role};
use super::variants::{CAGES, REGIONS, Rule, lookup};
use crate::Cause;
use crate::batch::RawLabels;

/// The words in which people state the classic rules. Rules with any other word are taken for a variant's.
const CLASSIC_WORDS: &str = "1 2 3 4 5 6 7 8 9 3x3 9x9 a all also an and appear applie apply are be block board bold \
    box boxe by can cell classic column complete contain default digit duplicate each empty every exactly fill from \
    grid ha have hold in into is it must nine no none normal not number of once one only or ordinary outlined place \
    plain region regular repeat repeated repeating repetition row rule s so square standard subgrid such sudoku that \
    the thickly through time to traditional unique use usual vanilla with within without";

/// Something that says a puzzle has another rule.
#[derive(Clone, Debug)]
pub(super) struct VariantSign {
    rule: String,
    /// An unsure sign, such as prose or an everyday word, refuses only a puzzle that is not proper as a classic one.
    /// A further rule can't give a proper puzzle another solution, and a classic file must not be refused for a word.
    is_sure: bool,
}

impl VariantSign {
    fn unsure(rule: impl Into<String>) -> Self {
        Self { rule: rule.into(), is_sure: false }
    }

    pub(super) fn is_sure(&self) -> bool {
        self.is_sure
    }

    pub(super) fn cause(&self) -> Cause {
        Cause::Variant(self.rule.clone())
    }

    /// The snapshot, unless the sign refuses it.
    pub(super) fn screen(&self, snapshot: Result<Snapshot, Cause>) -> Result<Snapshot, Cause> {
        let is_proper = |snapshot: &Snapshot| matches!(Solver::Fast.solve(snapshot.sudoku()), Verdict::Unique(_));
        snapshot.ok().filter(|snapshot| !self.is_sure && is_proper(snapshot)).ok_or_else(|| self.cause())
    }
}

impl Rule {
    /// What the field says of a variant, if anything. `value` is a string's own text, or else JSON.
    pub(super) fn sign(self, name: &str, value: &str) -> Option<VariantSign> {
        let value = value.trim();
        // Any other number is a count or an index in a column that only happens to have this name.
        let is_number =
            value.len() < 20 && value.parse::<f64>().is_ok_and(|number| number != 1.0 || self != Self::Named);
        if is_number || is_off(value) {
            return None;
        }
        let sure = |sign: VariantSign| VariantSign { is_sure: true, ..sign };
        let prose = || {
            unusual_sentence(value).map(|sentence| named_in(sentence).unwrap_or(VariantSign::unsure(quoted(sentence))))
        };
        match self {
            Self::Words => variant_of(value).map(sure).or_else(prose),
            Self::Type => variant_of(value).or_else(|| named_in(value)),
            Self::Constraints => {
                prose().map(|sign| types_in(value).map_or(sign, |types| sure(VariantSign::unsure(types))))
            }
            Self::Regions => irregular_regions(value),
            Self::Box => {
                let shape = serde_json::from_str::<[u8; 2]>(value).ok().filter(|shape| *shape != [3, 3]);
                shape.map(|[rows, columns]| sure(VariantSign::unsure(format!("boxes of {rows}x{columns}"))))
            }
            Self::Named => {
                variant_of(name).map(|sign| if value == "true" || names_cells(value) { sure(sign) } else { sign })
            }
        }
    }
}

/// Whether the value is missing, empty or false, or holds nothing but such values.
fn is_off(value: &str) -> bool {
    fn is_empty(value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().all(is_empty),
            Value::Object(members) => members.values().all(is_empty),
            _ => value.is_null() || *value == false || *value == "",
        }
    }
    is_missing_value(value)
        || ["false", "no", "none"].iter().any(|off| off.eq_ignore_ascii_case(value))
        || !value.contains(char::is_alphanumeric)
        || (value.starts_with(['[', '{']) && serde_json::from_str(value).is_ok_and(|value| is_empty(&value)))
}

fn names_cells(value: &str) -> bool {
    words(value).any(|word| word.parse::<Cell>().is_ok())
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.trim().chars().take(200).collect::<String>())
}

/// The first sentence that says more than the classic rules do.
fn unusual_sentence(rules: &str) -> Option<&str> {
    let is_classic = |word: &str| {
        let word = word.to_lowercase();
        CLASSIC_WORDS.split(' ').any(|classic| word == classic || word.strip_suffix('s') == Some(classic))
    };
    rules.split_inclusive(['.', '!', '\n']).find(|sentence| !words(sentence).all(is_classic))
}

/// The variant that has this name, such as `Anti-Knight`.
fn variant_of(name: &str) -> Option<VariantSign> {
    let name = words(name).collect::<String>().to_lowercase();
    let (rule, is_sure) = lookup(name.strip_suffix('s').unwrap_or(&name))?;
    Some(VariantSign { rule: rule.into(), is_sure })
}

/// A variant that the text speaks of, as `Killer 7`, `Tuesday (diagonal)` and `SudokuX.aspx` do. An everyday word counts
/// only beside `Sudoku`, but `killer` always does.
fn named_in(text: &str) -> Option<VariantSign> {
    let text = text.to_lowercase().replace("sudoku", " sudoku ").replace("anti-", "anti");
    let words: Vec<&str> = words(&text).collect();
    let beside_sudoku = words.windows(2).find_map(|pair| match *pair {
        ["sudoku", name] | [name, "sudoku"] => variant_of(name),
        _ => None,
    });
    let alone = || words.iter().filter_map(|word| variant_of(word)).find(|sign| sign.is_sure || sign.rule == CAGES);
    beside_sudoku.or_else(alone).map(|sign| VariantSign::unsure(sign.rule))
}

/// The different types in a JSON list of constraints.
fn types_in(list: &str) -> Option<String> {
    let constraints: Vec<Value> = serde_json::from_str(list).ok()?;
    let mut types: Vec<&str> = constraints.iter().filter_map(|one| one.as_str().or(one["type"].as_str())).collect();
    types.sort_unstable();
    types.dedup();
    let names: Vec<String> =
        types.iter().take(8).map(|name| variant_of(name).map_or_else(|| quoted(name), |sign| sign.rule)).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// Regions that are not the boxes. A short value is something else, such as a continent, and a long one lists the cells
/// of regions that may be the boxes after all.
fn irregular_regions(value: &str) -> Option<VariantSign> {
    let labels: Vec<char> = value.chars().filter(|&symbol| symbol.is_alphanumeric() || symbol == '.').collect();
    if labels.len() != Cell::COUNT {
        return (labels.len() > Cell::COUNT).then(|| VariantSign::unsure(REGIONS));
    }
    let box_of = |index: usize| (index / 27, index % 9 / 3);
    let differ = |first: usize, second: usize| (labels[first] == labels[second]) != (box_of(first) == box_of(second));
    let are_irregular = (0..Cell::COUNT).any(|first| (0..first).any(|second| differ(first, second)));
    are_irregular.then(|| VariantSign { rule: REGIONS.into(), is_sure: true })
}

/// What a link says of a variant: surely by its parameters or a page such as `SudokuX`, and perhaps by a folder.
pub(super) fn of_link(link: &str) -> Option<VariantSign> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    let by_parameter = pairs.find_map(|(name, value)| match role(name)? {
        Role::Rule(rule) => rule.sign(name, value),
        _ => None,
    });
    let address = link.split_once("://").map_or(link, |(_, rest)| rest).split(['?', ' ']).next().unwrap_or_default();
    let (_host, path) = address.split_once('/').unwrap_or_default();
    let by_page = || named_in(path.rsplit('/').next()?).map(|sign| VariantSign { is_sure: true, ..sign });
    let by_folder = || path.split(['/', '.']).filter(|part| part.len() > 1).find_map(variant_of);
    by_parameter.or_else(by_page).or_else(by_folder).or_else(|| named_in(address))
}

/// Why a line is refused, if it is one of the codes and links that other programs have for variants.
pub(super) fn of_code(text: &str) -> Option<Cause> {
    let variant = |rule: &str| Some(Cause::Variant(rule.into()));
    if text.starts_with("3x3:") && text.get(4..8).is_some_and(|flags| flags.contains(":k:")) {
        return variant(CAGES);
    }
    if let Some(cells) = text.strip_prefix("SumoCueV1") {
        return variant(if cells.contains('J') { REGIONS } else { CAGES });
    }
    if text.len() <= Cell::COUNT / 2 && !text.contains("://") {
        return None;
    }
    if (text.starts_with('.') || text.contains("?q=.")) && text.contains("~R") {
        return Some(Cause::Foreign("the codes of Interactive Sudoku Solver"));
    }
    let address = text.split_once("://").filter(|(scheme, _)| !scheme.contains(' '))?.1;
    let hosts = [
        ("f-puzzles.com/?", "the links of f-puzzles"),
        ("sudokupad.app/", "the links of SudokuPad"),
        ("app.crackingthecryptic.com/", "the links of SudokuPad"),
        ("sudokumaker.app/?", "the links of SudokuMaker"),
    ];
    let is_at = |host: &str| address.split_once(host).is_some_and(|(_, rest)| !rest.is_empty());
    match hosts.into_iter().find(|(host, _)| is_at(host)) {
        Some((_, name)) => Some(Cause::Foreign(name)),
        None if address.contains("bd=") => of_link(text).filter(VariantSign::is_sure).map(|sign| sign.cause()),
        None => None,
    }
}

/// A variant that the title, id or comment speaks of. It is never sure, since people also call a hard puzzle a killer.
#[inline]
pub(super) fn of_labels(labels: &RawLabels<'_>) -> Option<VariantSign> {
    // `Sudoku` and the commonest names have a `k`, a `j` or `iag`, which spares ids and ratings the search.
    let may_name = |text: &&str| {
        let has_diagonal = || text.as_bytes().windows(3).any(|three| three.eq_ignore_ascii_case(b"iag"));
        text.len() >= 6 && (text.bytes().any(|byte| matches!(byte | 0x20, b'j' | b'k')) || has_diagonal())
    };
    [labels.title, labels.id, labels.comment].into_iter().filter(may_name).find_map(named_in)
}

/// The snapshot, unless there is a sign that refuses it.
#[inline]
pub(super) fn screened(snapshot: Result<Snapshot, Cause>, sign: Option<&VariantSign>) -> Result<Snapshot, Cause> {
    match sign {
        Some(sign) => sign.screen(snapshot),
        None => snapshot,
    }
}

/// The size that a field named `size` gives, unless it is 9 or no size of Sudoku.
pub(super) fn other_size(value: &str) -> Option<Cause> {
    value.trim().parse().ok().filter(|size| matches!(size, 4..=8 | 10..=25)).map(Cause::Size)
}
