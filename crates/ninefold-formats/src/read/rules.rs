//! Finds the signs that a puzzle is a variant, so that it is refused by name and never solved as a classic one.

use ninefold::{Cell, Solver, Verdict};
use serde_json::Value;

use super::lost::is_missing_value;
use super::names::{Role, role};
use crate::Cause;
use crate::batch::Labels;
use crate::board::Board;

/// The words for each variant, and how a message names its rule.
const VARIANTS: [(&[&str], &str); 14] = [
    (&["killer", "cage", "cages", "sumdoku"], CAGES),
    (&["jigsaw", "irregular", "squiggly", "nonomino"], REGIONS),
    (&["x", "diagonal", "diagonals"], DIAGONALS),
    (&["windoku", "hyper", "window", "windows"], "windoku windows"),
    (&["antiknight", "knight"], "anti-knight"),
    (&["antiking", "king"], "anti-king"),
    (&["thermo", "thermometer"], "thermometers"),
    (&["arrow"], "arrows"),
    (&["sandwich"], "sandwich sums"),
    (&["kropki"], "kropki dots"),
    (&["consecutive", "nonconsecutive"], "consecutive digits"),
    (&["oddeven", "evenodd"], "odd and even cells"),
    (&["colour", "color", "disjoint"], "disjoint groups"),
    (&["samurai"], "overlapping grids"),
];

pub(super) const CAGES: &str = "killer cages";
pub(super) const REGIONS: &str = "jigsaw regions";
pub(super) const DIAGONALS: &str = "diagonals";

/// These words name a variant even without "Sudoku" beside them.
const PLAIN_NAMES: [&str; 6] = ["jigsaw", "windoku", "antiknight", "antiking", "sumdoku", "kropki"];

/// The words in which people state the classic rules. Rules with any other word are taken for a variant's.
const CLASSIC_WORDS: &str = "1 2 3 4 5 6 7 8 9 3x3 9x9 a all also an and appear applie apply are be block board bold \
    box boxe by can cell classic column complete contain default digit duplicate each empty every exactly fill from \
    grid ha have hold in into is it must nine no none normal not number of once one only or ordinary outlined place \
    plain region regular repeat repeated repeating repetition row rule s so square standard subgrid such sudoku that \
    the thickly through time to traditional unique use usual vanilla with within without";

/// What a field that may state a rule holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// The name of the variant, or its rules in prose.
    Words,
    /// A word of any meaning, which may name a variant.
    Type,
    /// A list of rules, each with its type.
    Constraints,
    /// The region of each cell.
    Regions,
    /// The rows and columns of a box.
    Box,
    /// A switch or a list of cells, for the rule that the field is named after.
    Named,
}

impl Rule {
    /// The name is in lower case, and has no punctuation and no plural's `s`.
    pub(super) fn of_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"variant" | b"rule" | b"ruleset" => Self::Words,
            b"type" | b"kind" | b"mode" | b"puzzletype" | b"gametype" | b"specifictype" | b"category" => Self::Type,
            b"constraint" => Self::Constraints,
            b"region" | b"jigmap" => Self::Regions,
            b"box" => Self::Box,
            b"cage" | b"killer" | b"killercage" | b"jigsaw" | b"diagonal" | b"windoku" | b"window" | b"hyper"
            | b"antiknight" | b"antiking" | b"nonconsecutive" | b"disjointgroup" | b"extraregion" | b"thermo"
            | b"thermometer" | b"arrow" | b"kropki" | b"difference" | b"ratio" | b"xv" | b"odd" | b"even"
            | b"sandwich" | b"sandwichsum" | b"littlekillersum" | b"palindrome" | b"renban" | b"whisper"
            | b"quadruple" | b"clone" | b"betweenline" | b"regionsumline" | b"inequalitie" => Self::Named,
            _ => return None,
        })
    }

    /// Why the field makes its puzzle a variant, if it does. `value` is a string's own text, or else JSON.
    pub(super) fn refusal(self, name: &str, value: &str) -> Option<Cause> {
        let value = value.trim();
        let is_off = is_missing_value(value) || ["false", "no"].iter().any(|off| off.eq_ignore_ascii_case(value));
        // Any other number is a count or an index in a column that only happens to have this name.
        let is_number =
            value.len() < 20 && value.parse::<f64>().is_ok_and(|number| number != 1.0 || self != Self::Named);
        if is_off || is_number || !value.contains(char::is_alphanumeric) {
            return None;
        }
        let rule = match self {
            Self::Words => unusual_sentence(value)
                .map(|sentence| variant_of(sentence).map_or_else(|| quoted(sentence), String::from)),
            Self::Type => variant_of(value).or_else(|| named_in(value)).map(String::from),
            Self::Constraints => {
                unusual_sentence(value).map(|sentence| types_in(value).unwrap_or_else(|| quoted(sentence)))
            }
            Self::Regions => are_irregular(value).then(|| REGIONS.into()),
            Self::Box => {
                (value.starts_with('[') && !words(value).eq(["3", "3"])).then(|| format!("boxes of {}", quoted(value)))
            }
            Self::Named => Some(variant_of(name).unwrap_or(name).into()),
        };
        rule.map(Cause::Variant)
    }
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

/// The rule of the variant that has this name, such as `Anti-Knight`.
fn variant_of(name: &str) -> Option<&'static str> {
    let name = words(name).collect::<String>().to_lowercase();
    VARIANTS.iter().find(|(names, _)| names.contains(&name.as_str())).map(|&(_, rule)| rule)
}

/// The rule of a variant that the text speaks of, as `Killer Sudoku no. 7` and `SudokuX.aspx` do.
fn named_in(text: &str) -> Option<&'static str> {
    let text = text.to_lowercase().replace("sudoku", " sudoku ").replace("anti-", "anti");
    let words: Vec<&str> = words(&text).collect();
    let beside_sudoku = words.windows(2).filter_map(|pair| match *pair {
        ["sudoku", name] | [name, "sudoku"] => Some(name),
        _ => None,
    });
    beside_sudoku.chain(words.iter().copied().filter(|word| PLAIN_NAMES.contains(word))).find_map(variant_of)
}

/// The different types in a JSON list of constraints.
fn types_in(list: &str) -> Option<String> {
    let constraints: Vec<Value> = serde_json::from_str(list).ok()?;
    let mut types: Vec<&str> = constraints.iter().filter_map(|one| one.as_str().or(one["type"].as_str())).collect();
    types.sort_unstable();
    types.dedup();
    let names: Vec<String> =
        types.iter().take(8).map(|name| variant_of(name).map_or_else(|| quoted(name), String::from)).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// Whether the value lays out regions that are not the boxes. A short one is something else, such as a continent.
fn are_irregular(value: &str) -> bool {
    let labels: Vec<char> = value.chars().filter(|&symbol| symbol.is_alphanumeric() || symbol == '.').collect();
    if labels.len() != Cell::COUNT {
        return labels.len() > Cell::COUNT;
    }
    let box_of = |index: usize| (index / 27, index % 9 / 3);
    let differ = |first: usize, second: usize| (labels[first] == labels[second]) != (box_of(first) == box_of(second));
    (0..Cell::COUNT).any(|first| (0..first).any(|second| differ(first, second)))
}

/// Why a link is to a variant, by the name of its page or by its parameters.
pub(super) fn of_link(link: &str) -> Option<Cause> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    let by_parameter = pairs.find_map(|(name, value)| match role(name)? {
        Role::Rule(rule) => rule.refusal(name, value),
        _ => None,
    });
    let address = link.split_once("://").map_or(link, |(_, rest)| rest).split(['?', ' ']).next().unwrap_or_default();
    let by_folder = || address.split(['/', '.']).filter(|part| part.len() > 1).find_map(variant_of);
    by_parameter.or_else(|| named_in(address).or_else(by_folder).map(|rule| Cause::Variant(rule.into())))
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
        None => of_link(text).filter(|_| address.contains("bd=")),
    }
}

/// Why a puzzle is refused, if its title or comment names a variant and it is no proper classic puzzle.
/// A proper one is read, since people also call a hard puzzle a killer.
#[inline]
pub(super) fn of_labels(board: &Board, labels: &Labels<'_>) -> Option<Cause> {
    // Each name that `named_in` knows has a `k` or a `j`, which spares ids and ratings the search.
    let may_name = |text: &&str| text.len() >= 6 && text.bytes().any(|byte| matches!(byte | 0x20, b'j' | b'k'));
    let rule = [labels.title, labels.id, labels.comment].into_iter().filter(may_name).find_map(named_in)?;
    (!matches!(Solver::Fast.solve(board.puzzle()), Verdict::Unique(_))).then(|| Cause::Variant(rule.into()))
}

/// The size that a field named `size` gives, unless it is 9 or no size of Sudoku.
pub(super) fn other_size(value: &str) -> Option<Cause> {
    value.trim().parse().ok().filter(|size| matches!(size, 4..=8 | 10..=25)).map(Cause::Size)
}
