//! The strong links of a board: pairs of statements of which at least one is true.

use crate::board::generic::CandidateSet;
use crate::board::{AnyCellSet, Candidate, Cell, Digit, Geometry, House, HouseSet, Layout};
use crate::logic::{Board, als};

/// The statement that one of these cells holds the digit. With several cells, it is a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChainNode<L: Layout> {
    pub(crate) cells: L::CellSet,
    pub(crate) digit: Digit,
}

impl<L: Layout> ChainNode<L> {
    fn at(cell: Cell, digit: Digit) -> Self {
        Self { cells: cell.into(), digit }
    }

    pub(super) fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    /// All that is false if it is true.
    pub(crate) fn excluded(self, geometry: &impl Geometry<L>) -> CandidateSet<L> {
        match self.cells.single() {
            Some(cell) => geometry.excluded_by(Candidate::new(cell, self.digit)),
            None => CandidateSet::product(geometry.common_peers(self.cells), self.digit),
        }
    }

    /// Whether a weak link joins the two.
    pub(super) fn excludes(self, geometry: &impl Geometry<L>, other: Self) -> bool {
        other.cells.is_subset(self.excluded(geometry)[other.digit])
    }
}

/// Why the ends of a strong link can't both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkReason<L: Layout> {
    /// They are the only candidates of their cell.
    Cell,
    /// They are all the places of their digit in this house.
    House(House),
    /// These cells are an almost locked set: they share a house, and have one more digit than they can hold.
    Set(L::CellSet),
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StrongLink<L: Layout> {
    pub(crate) off: ChainNode<L>,
    pub(crate) on: ChainNode<L>,
    pub(crate) reason: LinkReason<L>,
}

impl<L: Layout> StrongLink<L> {
    /// The same link, read from its other end.
    pub(crate) fn reversed(self) -> Self {
        Self { off: self.on, on: self.off, ..self }
    }

    pub(crate) fn cells(&self) -> L::CellSet {
        self.off.cells | self.on.cells
    }

    pub(crate) fn house(&self) -> Option<House> {
        if let LinkReason::House(house) = self.reason { Some(house) } else { None }
    }

    pub(crate) fn set(&self) -> Option<L::CellSet> {
        if let LinkReason::Set(cells) = self.reason { Some(cells) } else { None }
    }

    /// Whether it needs neither a group nor a set.
    pub(super) fn is_plain(&self) -> bool {
        self.set().is_none() && self.off.cells.single().is_some() && self.on.cells.single().is_some()
    }
}

/// A house in which a digit has exactly two places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conjugates {
    pub(super) house: House,
    pub(super) cells: [Cell; 2],
}

impl Conjugates {
    /// Those in some houses, for a digit with these places.
    #[inline]
    pub(super) fn all<L: Layout>(
        geometry: &impl Geometry<L>,
        places: L::CellSet,
        houses: HouseSet,
    ) -> impl Iterator<Item = Self> {
        let mut paired = 0;
        for kind in geometry.kinds().filter(|kind| houses.intersects(kind.houses())) {
            for house in geometry.each_house(kind) {
                paired |= u32::from(L::count(geometry.places_in(places, house)) == 2) << house.index();
            }
        }
        (houses & HouseSet::from_bits(paired)).iter().filter_map(move |house| {
            let mut cells = (places & geometry.cells_of(house)).iter();
            Some(Self { house, cells: [cells.next()?, cells.next()?] })
        })
    }

    /// Its cells in both orders.
    #[inline]
    pub(super) fn both_ways(self) -> [[Cell; 2]; 2] {
        [self.cells, [self.cells[1], self.cells[0]]]
    }
}

/// The links inside cells that have two candidates.
pub(super) fn in_cells<L: Layout>(board: &Board<L>, cells: L::CellSet) -> impl Iterator<Item = StrongLink<L>> {
    cells.iter().filter_map(|cell| {
        let mut nodes = board.digits(cell).iter().map(|digit| ChainNode::at(cell, digit));
        Some(StrongLink { off: nodes.next()?, on: nodes.next()?, reason: LinkReason::Cell })
    })
}

/// The links between the only two places of a digit in a house.
pub(super) fn in_houses<L: Layout>(
    board: &Board<L>,
    digit: Digit,
    houses: HouseSet,
) -> impl Iterator<Item = StrongLink<L>> {
    Conjugates::all(board.geometry(), board.cells(digit), houses).map(move |Conjugates { house, cells }| {
        let [off, on] = cells.map(|cell| ChainNode::at(cell, digit));
        StrongLink { off, on, reason: LinkReason::House(house) }
    })
}

/// The links in houses where a digit has three places or more, which fall into two mini-lines.
pub(super) fn between_groups<L: Layout>(
    board: &Board<L>,
    digit: Digit,
    houses: HouseSet,
) -> impl Iterator<Item = StrongLink<L>> {
    let geometry = board.geometry();
    let places = move |house| (house, geometry.places_in(board.cells(digit), house));
    houses.iter().map(places).filter(|(_, places)| L::count(*places) > 2).flat_map(move |(house, places)| {
        let lines = geometry.crossings(house);
        // A link joins the places in one crossing to the rest, if those all lie in another. Each split is kept once.
        lines.iter().enumerate().filter_map(move |(index, &line)| {
            let (part, rest) = (places & line, places & !line);
            let is_split = part != 0 && rest != 0 && lines.iter().any(|&other| rest & !other == 0);
            let is_repeat = lines[..index].iter().any(|&other| [part, rest].contains(&(places & other)));
            let node = |places| ChainNode { cells: geometry.cells_at(house, places), digit };
            (is_split && !is_repeat).then(|| StrongLink {
                off: node(part),
                on: node(rest),
                reason: LinkReason::House(house),
            })
        })
    })
}

/// Adds the links between any two digits of an almost locked set, those of the smallest sets first.
pub(super) fn add_sets<L: Layout>(board: &Board<L>, links: &mut Vec<StrongLink<L>>) {
    let geometry = board.geometry();
    let mut nodes = Vec::with_capacity(geometry.size());
    for set in als::sets::all(board).into_iter().filter(|set| set.cells.single().is_none()) {
        nodes.clear();
        for on in set.digits.iter().map(|digit| ChainNode { cells: set.cells & board.cells(digit), digit }) {
            if geometry.common_peers(on.cells).intersects(board.cells(on.digit)) {
                links.extend(nodes.iter().map(|&off| StrongLink { off, on, reason: LinkReason::Set(set.cells) }));
                nodes.push(on);
            }
        }
    }
}
