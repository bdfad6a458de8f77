//! Steps in a row: the route to the next digit, and the whole way to the solution.

use super::{Board, Level, Step, Technique, Uniqueness, chains, singles};
use crate::board::{CandidateSet, Grid, HouseKind, Position};
use crate::solve::{Mistake, Puzzle, Solver, Verdict};

/// When chains are taken all at once, those of up to this many nodes are worth the search.
const SWEEPING_CHAIN: u32 = 12;

/// The order in which a teacher tries the techniques.
///
/// A hidden quad comes before the naked quint beside it, so that is left out. So are mutant fish and templates, since
/// a forcing net shows the same and is easier to follow.
pub(super) const TEACHING_ORDER: [Technique; 46] = {
    use Technique::*;
    [
        FullHouse,
        HiddenSingle,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
        HiddenPair,
        NakedTriple,
        HiddenTriple,
        XWing,
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        EmptyRectangle,
        XyWing,
        XyzWing,
        WWing,
        Swordfish,
        NakedQuad,
        HiddenQuad,
        Jellyfish,
        UniqueRectangle,
        Bug,
        RemotePair,
        HiddenRectangle,
        AvoidableRectangle,
        UniqueLoop,
        FinnedXWing,
        SimpleColors,
        FinnedSwordfish,
        MultiColors,
        XChain,
        XyChain,
        FinnedJellyfish,
        Aic,
        SueDeCoq,
        AlsXz,
        AlsXyWing,
        GroupedAic,
        AlignedExclusion,
        AlsChain,
        DeathBlossom,
        ForcingChain,
        FrankenFish,
        ForcingNet,
        NestedForcingNet,
    ]
};

/// Steps, each of which applies to the board that those before it leave.
#[derive(Clone, Debug)]
pub struct Path {
    /// The board before the first step.
    pub start: Board,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

impl Path {
    /// Each step, with the board that it applies to.
    pub fn iter(&self) -> impl Iterator<Item = (Board, &Step)> {
        self.steps.iter().scan(self.start, |board, step| {
            let before = *board;
            step.apply(board);
            Some((before, step))
        })
    }

    /// The board after the last step.
    pub fn end(&self) -> Board {
        let mut board = self.start;
        self.steps.iter().for_each(|step| step.apply(&mut board));
        board
    }

    /// Drops the eliminating steps that no placement needs, directly or through other steps.
    fn prune(&mut self) {
        // A candidate counts as eliminated until a placement excludes it anyway.
        let mut eliminated = CandidateSet::EMPTY;
        let first = self.steps.iter().position(|step| step.placements.is_empty()).unwrap_or(self.steps.len());
        let mut premises = Vec::with_capacity(self.steps.len() - first);
        for step in &self.steps[first..] {
            premises.push(if eliminated.is_empty() { eliminated } else { eliminated & step.scope() });
            step.eliminations.iter().for_each(|&candidate| eliminated.insert(candidate));
            step.placements.iter().for_each(|&placed| eliminated -= CandidateSet::excluded_by(placed));
        }
        let (mut needed, mut is_kept) = (CandidateSet::EMPTY, vec![true; self.steps.len()]);
        for (index, step) in self.steps.iter().enumerate().skip(first).rev() {
            is_kept[index] = !step.placements.is_empty() || step.eliminations.iter().any(|&gone| needed.contains(gone));
            if is_kept[index] {
                needed |= premises[index - first];
            }
        }
        let mut is_kept = is_kept.into_iter();
        self.steps.retain(|_| is_kept.next().unwrap_or(true));
    }
}

impl Board {
    /// The first step of the first technique that has one.
    pub fn next_step(&self, techniques: &[Technique]) -> Option<Step> {
        techniques.iter().find_map(|&technique| self.first_step(technique))
    }

    /// The simplest route to the next digit, with only the eliminations that it needs.
    ///
    /// The techniques are tried in the order given. If they place no digit, the route is their first step alone.
    pub fn hint(&self, techniques: &[Technique]) -> Path {
        let (mut path, mut board) = (Path { start: *self, steps: Vec::new() }, *self);
        while let Some(step) = board.next_step(techniques) {
            step.apply(&mut board);
            path.steps.push(step);
            if board.empty() != self.empty() {
                path.prune();
                return path;
            }
        }
        path.steps.truncate(1);
        path
    }

    /// Every step that the techniques can take, tried in the order given, without pruning.
    pub fn walk(mut self, techniques: &[Technique]) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            let step = if self.empty().is_empty() { None } else { self.next_step(techniques) }?;
            step.apply(&mut self);
            Some(step)
        })
    }

    /// The start of a puzzle that is known to have one solution.
    pub fn of_proper(puzzle: Puzzle<'_>) -> Self {
        match puzzle {
            Puzzle::Givens(grid) => Self::from_grid(&grid.puzzle(), Uniqueness::OfGivens),
            Puzzle::Marks(_) => Self::new(&puzzle.position(), Uniqueness::OfCandidates),
        }
    }

    /// Whether full houses and hidden singles in boxes finish a board that has plenty of digits.
    fn suits_beginners(mut self) -> bool {
        if 81 - self.empty().len() < Level::BEGINNER_GIVENS {
            return false;
        }
        loop {
            let last_cells = singles::last_cells(&self);
            if !(singles::place_naked(&mut self, last_cells) | singles::place_hidden(&mut self, &[HouseKind::Box])) {
                return self.empty().is_empty();
            }
        }
    }

    /// Whether plain chains and the techniques up to the medium level finish the board, which is then at most expert.
    ///
    /// These never spoil one another, so all chains are taken at once, and none is traced.
    pub(crate) fn yields_to_chains(mut self) -> bool {
        let medium = &Technique::up_to(Level::Medium)[Technique::up_to(Level::Easy).len()..];
        loop {
            singles::place_all(&mut self);
            if self.empty().is_empty() {
                return true;
            }
            let refuted = chains::refutations(&self, Technique::Aic, SWEEPING_CHAIN);
            for chains::Refutation { candidate, .. } in refuted.iter().filter(|refuted| refuted.is_on) {
                self.remove(candidate.cell, candidate.digit);
            }
            if refuted.is_empty() {
                let Some(step) = self.next_step(medium) else { return false };
                step.apply(&mut self);
            }
        }
    }

    /// The level of a board that has one solution, or `None` as soon as it is known to be above `highest`.
    pub fn level_up_to(mut self, highest: Level) -> Option<Level> {
        if self.suits_beginners() {
            return Some(Level::Beginner);
        }
        let mut level = Level::Easy;
        let techniques = &Technique::up_to(highest.min(Level::Expert));
        loop {
            singles::place_all(&mut self);
            if self.empty().is_empty() {
                return Some(level).filter(|&level| level <= highest);
            }
            let Some(step) = self.next_step(techniques.get(3..).unwrap_or_default()) else {
                return (highest == Level::Evil).then_some(highest);
            };
            if step.technique.level() == Level::Expert && level < Level::Expert && self.yields_to_chains() {
                return Some(Level::Expert);
            }
            level = level.max(step.technique.level());
            step.apply(&mut self);
        }
    }
}

impl Technique {
    /// The techniques that a teacher tries for a puzzle of this level, in order. At [`Level::Evil`] they never fail.
    pub fn up_to(level: Level) -> &'static [Self] {
        &TEACHING_ORDER[..TEACHING_ORDER.partition_point(|technique| technique.level() <= level.max(Level::Easy))]
    }
}

/// The puzzle has no solution or several. [`Diagnosis`](crate::Diagnosis) says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Improper {
    /// No solution.
    #[error("the puzzle has no solution")]
    None,
    /// Two solutions or more.
    #[error("the puzzle has more than one solution")]
    Multiple,
}

impl Verdict {
    /// The only solution, or else what is wrong.
    pub const fn proper(&self) -> Result<&Grid, Improper> {
        match self {
            Self::Unique(solution) => Ok(solution),
            Self::None => Err(Improper::None),
            Self::Multiple => Err(Improper::Multiple),
        }
    }
}

/// How a proper puzzle is solved by reasoning.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// From the givens to the full grid, the simplest steps first, and without those that the rest doesn't need.
    pub path: Path,
    /// The lowest tier that solves it.
    pub level: Level,
}

impl Explanation {
    /// Explains a board that has one solution. The solution itself is never looked at.
    pub fn of(start: Board) -> Self {
        let mut path = Path { start, steps: Vec::with_capacity(start.empty().len() + 16) };
        path.steps.extend(start.walk(&TEACHING_ORDER));
        let hardest = path.steps.iter().map(|step| step.technique.level()).max();
        let level = hardest.filter(|&level| level > Level::Easy || !start.suits_beginners()).unwrap_or(Level::Beginner);
        path.prune();
        Self { path, level }
    }
}

/// Explains a puzzle from its givens to its solution.
pub fn explain<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Explanation, Improper> {
    let puzzle = puzzle.into();
    Solver::Fast.solve(puzzle).proper().map(|_| Explanation::of(Board::of_proper(puzzle)))
}

/// A puzzle's level. This is far quicker than [`explain`].
pub fn level<'a>(puzzle: impl Into<Puzzle<'a>>) -> Result<Level, Improper> {
    let puzzle = puzzle.into();
    Solver::Fast
        .solve(puzzle)
        .proper()
        .map(|_| Board::of_proper(puzzle).level_up_to(Level::Evil).unwrap_or(Level::Evil))
}

/// What a player should hear next.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Hint {
    /// These must be undone first.
    Mistakes(Vec<Mistake>),
    /// The route to the next digit. It has no step if the grid is full, or if the chosen techniques find none.
    Route(Path),
}

impl Hint {
    /// The board to reason on, once the player's position is known to have no mistake.
    pub fn board(puzzle: Puzzle<'_>, position: &Position) -> Result<Result<Board, Vec<Mistake>>, Improper> {
        let mistakes = Mistake::all(position, Solver::Fast.solve(puzzle).proper()?);
        let uniqueness =
            if matches!(puzzle, Puzzle::Givens(_)) { Uniqueness::OfGivens } else { Uniqueness::OfCandidates };
        Ok(if mistakes.is_empty() { Ok(Board::new(position, uniqueness)) } else { Err(mistakes) })
    }
}

/// The hint for a player who has reached `position` in `puzzle`.
pub fn hint<'a>(puzzle: impl Into<Puzzle<'a>>, position: &Position) -> Result<Hint, Improper> {
    Ok(Hint::board(puzzle.into(), position)?
        .map_or_else(Hint::Mistakes, |board| Hint::Route(board.hint(&TEACHING_ORDER))))
}
