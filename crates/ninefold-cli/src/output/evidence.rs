//! A step drawn on the candidate grid, from its evidence alone. Each colour comes with a sign, so none is needed.

use std::fmt;

use anstyle::{AnsiColor, Style};
use ninefold::game::StepView;
use ninefold::logic::{Evidence, Role};
use ninefold::{Board, Candidate, CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, Step};

use super::prose::{self, HEADING};
use super::style;

/// What is said of a candidate. Where several apply, the first in this order is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Placed,
    Removed,
    Role(Role),
}

impl Mark {
    /// Its sign, its colour, and its line of the legend.
    fn look(self) -> (char, Style, &'static str) {
        use AnsiColor::*;
        let (sign, colour, meaning) = match self {
            Self::Placed => ('=', Green, "is placed"),
            Self::Removed => ('-', Red, "is removed"),
            Self::Role(Role::Base) => ('*', Green, "the pattern"),
            Self::Role(Role::Cover) => ('/', Blue, "used up by the pattern"),
            Self::Role(Role::Reason) => ('#', Yellow, "rules others out"),
            Self::Role(Role::Pivot) => ('@', Magenta, "the pivot"),
            Self::Role(Role::Extra) => ('^', Yellow, "extra to the pattern"),
            Self::Role(Role::Assumed) => ('?', Magenta, "assumed"),
            Self::Role(Role::On) => ('+', Green, "then true"),
            Self::Role(Role::Off) => ('~', Blue, "then false"),
            Self::Role(Role::SetA) => ('a', Green, "set or colour A"),
            Self::Role(Role::SetB) => ('b', Blue, "set or colour B"),
            Self::Role(Role::SetC) => ('c', Yellow, "set or colour C"),
            Self::Role(Role::SetD) => ('d', Magenta, "set or colour D"),
        };
        let style = colour.on_default().bold();
        (sign, if matches!(self, Self::Role(_)) { style } else { style.invert() }, meaning)
    }

    fn paint(self, text: impl fmt::Display) -> Styled {
        let (sign, style, _) = self.look();
        Styled { style, text: format!("{sign}{text}") }
    }
}

/// Some text in one style. `{}` prints it with ANSI codes, and the terminal game draws it as a span.
pub struct Styled {
    pub style: Style,
    pub text: String,
}

impl Styled {
    fn plain(text: String) -> Self {
        Self { style: Style::new(), text }
    }
}

impl fmt::Display for Styled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}{1}{0:#}", self.style, self.text)
    }
}

/// A step's signs and colours.
pub struct Drawing<'a> {
    view: &'a StepView,
    evidence: &'a Evidence,
    /// The layers are in the order of the marks. No candidate is in two layers, and a filled cell counts as its digit.
    layers: Vec<(Mark, CandidateSet)>,
}

/// A step under a heading that starts with `label`: its drawing, then its argument.
pub fn drawn_step(label: &str, board: &Board, step: &Step) -> String {
    let heading = format!("{HEADING}{label}{}{HEADING:#}", step.name(board));
    let mut text = format!("{heading}\n{}\n\n{}", picture(board, step), prose::wrap(&step.text(board)));
    if let Some(notation) = step.notation(board) {
        text += "\n";
        text += &prose::wrap(&format!("{}{notation}", prose::INDENT));
    }
    text
}

/// The labelled grid and its legend. A filled cell is `[5]`, and `12*34-5` has 3 and 4 in the pattern, and loses its 5.
fn picture(board: &Board, step: &Step) -> String {
    let view = StepView::new(board, step);
    let drawing = Drawing::new(&view);
    let entries: Vec<_> = drawing.legend().iter().map(|(sign, meaning)| format!("    {sign} {meaning}")).collect();
    let legend = format!("    [ ] is a filled cell. A sign holds for the digits after it:\n{}", entries.join("\n"));
    format!("{}\n{}", prose::with_width_note(drawing.grid()), prose::wrap(&legend))
}

impl<'a> Drawing<'a> {
    pub fn new(view: &'a StepView) -> Self {
        let (step, evidence) = (&view.step, &view.step.evidence);
        let mut marks = std::collections::BTreeMap::<Mark, CandidateSet>::new();
        let mut add = |mark, candidates: CandidateSet| *marks.entry(mark).or_insert(CandidateSet::EMPTY) |= candidates;
        add(Mark::Placed, step.placements.iter().copied().collect());
        add(Mark::Removed, step.eliminations.iter().copied().collect());
        for marked in &evidence.candidates {
            add(Mark::Role(marked.role), CandidateSet::product(marked.at.cell, marked.at.digit));
        }
        // A cell's role goes to all its digits, unless some have roles of their own.
        let detailed = evidence.candidates.iter().map(|marked| &marked.at).chain(&step.placements);
        let detailed: CellSet = detailed.map(|candidate| candidate.cell).collect();
        for marked in evidence.cells.iter().filter(|marked| !detailed.contains(marked.at)) {
            let digits = view.values.get(marked.at).map_or(view.notes[marked.at.index()], DigitSet::of);
            add(Mark::Role(marked.role), CandidateSet::product(marked.at, digits));
        }
        // A role that only a house has still needs its line in the legend.
        for marked in &evidence.houses {
            add(Mark::Role(marked.role), CandidateSet::EMPTY);
        }

        let mut taken = CandidateSet::EMPTY;
        let layer = |(mark, candidates)| {
            let fresh = candidates - taken;
            taken |= fresh;
            (mark, fresh)
        };
        Self { view, evidence, layers: marks.into_iter().map(layer).collect() }
    }

    /// The digit with its sign and colour, if it has a part in the step.
    pub fn marked(&self, candidate: Candidate) -> Option<Styled> {
        let (mark, _) = self.layers.iter().find(|(_, candidates)| candidates.contains(candidate))?;
        Some(mark.paint(candidate.digit))
    }

    /// A cell's digit, or its candidates grouped by their signs.
    pub fn cell(&self, cell: Cell) -> Vec<Styled> {
        let groups = self.layers.iter().rev().map(|(mark, candidates)| (*mark, candidates.digits_in(cell)));
        let groups: Vec<_> = groups.filter(|(_, digits)| !digits.is_empty()).collect();
        if let Some(digit) = self.view.values.get(cell) {
            let style = style::digit_style(&self.view.values, cell).unwrap_or_default();
            let marked = groups.iter().find(|(_, digits)| digits.contains(digit));
            let text = format!("[{digit}]");
            return vec![match marked {
                Some((mark, _)) => mark.paint(text),
                None => Styled { style, text },
            }];
        }
        let plain = groups.iter().fold(self.view.notes[cell.index()], |plain, &(_, digits)| plain - digits);
        let marked = groups.iter().map(|(mark, digits)| mark.paint(digits));
        std::iter::once(Styled::plain(plain.to_string())).chain(marked).collect()
    }

    /// `r1` or `c1`, with the sign of its role if it has one.
    pub fn label(&self, line: House) -> Styled {
        let name = format!("{}{}", if line.kind() == HouseKind::Row { 'r' } else { 'c' }, line.number());
        match self.evidence.houses.iter().find(|marked| marked.at == line) {
            Some(marked) => Mark::Role(marked.role).paint(name),
            None => Styled { style: style::FRAME, text: name },
        }
    }

    /// How many characters a cell needs, so that its column's label fits too.
    pub fn width(&self, cell: Cell) -> usize {
        let content: usize = self.cell(cell).iter().map(|span| span.text.len()).sum();
        content.max(self.label(cell.column()).text.len())
    }

    fn grid(&self) -> String {
        use textwrap::core::display_width;
        let width = |cell: Cell| self.width(cell);
        let label = |line: House| self.label(line).to_string();
        let content = |cell: Cell| self.cell(cell).iter().map(Styled::to_string).collect::<String>();
        let padded = |text: String, width: usize| " ".repeat(width - display_width(&text)) + &text;
        let filled = |text: String, cell| format!("{text}{}", " ".repeat(width(cell) - display_width(&text)));

        // The column labels are a row of the same layout, without its borders.
        let header = style::paint(width, |cell| filled(label(cell.column()), cell));
        let mut text = format!("    {}", header.lines().nth(1).unwrap_or_default().replace('|', " "));
        let mut rows = HouseKind::Row.houses().iter();
        for line in style::paint(width, |cell| filled(content(cell), cell)).lines() {
            let row = if line.contains('|') { rows.next() } else { None };
            text += &format!("\n{} {line}", padded(row.map(label).unwrap_or_default(), 3));
        }
        text
    }

    /// Each sign that the drawing uses, with its meaning.
    pub fn legend(&self) -> Vec<(Styled, String)> {
        let entry = |&(mark, candidates): &(Mark, CandidateSet)| {
            let houses = self.evidence.houses.iter().filter(|marked| Mark::Role(marked.role) == mark);
            let houses = houses.map(|marked| marked.at.to_string()).collect::<Vec<_>>().join(", ");
            let colon = if houses.is_empty() { "" } else { ": " };
            let is_used = !candidates.is_empty() || !houses.is_empty();
            is_used.then(|| (mark.paint(""), format!("{}{colon}{houses}", mark.look().2)))
        };
        let (effects, roles) = self.layers.split_at(self.layers.partition_point(|(mark, _)| *mark <= Mark::Removed));
        roles.iter().chain(effects).filter_map(entry).collect()
    }
}
