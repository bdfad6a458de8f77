//! The names of the variants, and of the fields that may state one.

use std::{collections::HashMap, sync::LazyLock};

/// How a message names each rule, the words that name nothing else, and those that are everyday words too. They are in
/// lower case, with no punctuation and no plural's `s`.
const VARIANTS: &[(&str, &[&str], &[&str])] = &[
    (CAGES, &["cage", "killercage", "sumdoku"], &["killer"]),
    (REGIONS, &["jigsaw", "squiggly", "nonomino"], &["irregular"]),
    (DIAGONALS, &["diagonal"], &["x"]),
    ("windoku windows", &["windoku"], &["hyper", "window"]),
    ("anti-knight", &["antiknight"], &["knight"]),
    ("anti-king", &["antiking"], &["king"]),
    ("thermometers", &["thermo", "thermometer"], &[]),
    ("arrows", &[], &["arrow"]),
    ("sandwich sums", &["sandwichsum"], &["sandwich"]),
    ("little killer sums", &["littlekiller", "littlekillersum"], &[]),
    ("kropki dots", &["kropki"], &["difference", "ratio"]),
    ("XV sums", &["xv"], &[]),
    ("inequalities", &["greaterthan", "inequality", "inequalitie"], &[]),
    ("consecutive digits", &["nonconsecutive"], &["consecutive"]),
    ("odd and even cells", &["oddeven", "evenodd"], &["odd", "even"]),
    ("extra regions", &["extraregion", "disjointgroup"], &["disjoint", "colour", "color"]),
    ("renban lines", &["renban"], &[]),
    ("whisper lines", &["germanwhisper"], &["whisper"]),
    ("other lines", &["palindrome", "betweenline", "regionsumline"], &[]),
    ("quadruples", &["quadruple"], &[]),
    ("clones", &[], &["clone"]),
    ("overlapping grids", &[], &["samurai"]),
];

pub(super) const CAGES: &str = "killer cages";
pub(super) const REGIONS: &str = "jigsaw regions";
pub(super) const DIAGONALS: &str = "diagonals";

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
            // These are coordinates and styles far more often than they are rules.
            b"x" | b"colour" | b"color" => return None,
            _ => lookup(str::from_utf8(name).ok()?).map(|_| Self::Named)?,
        })
    }
}

/// The rule that a word of [`VARIANTS`] stands for, and whether the word means nothing else.
pub(super) fn lookup(word: &str) -> Option<(&'static str, bool)> {
    // Every unknown key of every record is looked up.
    static BY_WORD: LazyLock<HashMap<&str, (&str, bool)>> = LazyLock::new(|| {
        let mut by_word = HashMap::new();
        for &(rule, own, everyday) in VARIANTS {
            for word in own.iter().chain(everyday) {
                by_word.entry(*word).or_insert((rule, own.contains(word)));
            }
        }
        by_word
    });
    BY_WORD.get(word).copied()
}
