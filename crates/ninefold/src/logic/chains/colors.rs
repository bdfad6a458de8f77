//! Colouring: the places of a digit that strong links connect fall into two colours, of which exactly one is true.

use super::links::Conjugates;
use crate::board::{AnyCellSet, Candidate, Digit, Geometry, HouseSet, Layout};
use crate::logic::{Argument, Board, Evidence, Flow, Role, Sink, Step, Strength, Technique, Truth};

/// Places that strong links connect.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cluster<L: Layout> {
    pub(crate) colors: [L::CellSet; 2],
    /// The cells that see each colour.
    pub(crate) seen: [L::CellSet; 2],
    /// The houses of its links.
    pub(crate) houses: HouseSet,
}

impl<L: Layout> Cluster<L> {
    fn cells(&self) -> L::CellSet {
        self.colors[0] | self.colors[1]
    }

    /// The cluster, and the same with its colours swapped.
    fn both_ways(self) -> [Self; 2] {
        let swap = |[first, second]: [L::CellSet; 2]| [second, first];
        [self, Self { colors: swap(self.colors), seen: swap(self.seen), ..self }]
    }

    /// Takes in a link that touches it. An empty cluster takes any.
    fn absorb(&mut self, geometry: &impl Geometry<L>, pair: Conjugates) -> bool {
        let fits =
            |[a, b]: &[_; 2]| self.houses.is_empty() || self.colors[0].contains(*a) || self.colors[1].contains(*b);
        let Some(cells) = pair.both_ways().into_iter().find(fits) else { return false };
        for (color, cell) in cells.into_iter().enumerate() {
            self.colors[color].insert(cell);
            self.seen[color] |= geometry.peers(cell);
        }
        self.houses.insert(pair.house);
        true
    }
}

/// Why colours remove something.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ColorRule<L: Layout> {
    /// The targets see both colours.
    Trap,
    /// Two cells of the first colour see each other.
    Wrap,
    /// The first colours of the two clusters see each other, and the targets see both second colours.
    Wing(Cluster<L>),
    /// The first colour sees both colours of this other cluster.
    Clash(Cluster<L>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Coloring<L: Layout> {
    pub(crate) digit: Digit,
    pub(crate) cluster: Cluster<L>,
    pub(crate) rule: ColorRule<L>,
}

impl<L: Layout> Coloring<L> {
    fn clusters(&self) -> impl Iterator<Item = Cluster<L>> {
        let other = if let ColorRule::Wing(other) | ColorRule::Clash(other) = self.rule { Some(other) } else { None };
        std::iter::once(self.cluster).chain(other)
    }

    fn houses(&self) -> HouseSet {
        self.clusters().map(|cluster| cluster.houses).collect()
    }

    /// The cells that can't hold the digit.
    #[inline]
    fn targets(&self) -> L::CellSet {
        let Cluster { colors: [first, _], seen, .. } = self.cluster;
        let outside = |cells: L::CellSet| self.clusters().fold(cells, |cells, cluster| cells - cluster.cells());
        match self.rule {
            ColorRule::Trap => outside(seen[0] & seen[1]),
            ColorRule::Wrap if first.intersects(seen[0]) => first,
            ColorRule::Wing(other) if first.intersects(other.seen[0]) => outside(seen[1] & other.seen[1]),
            ColorRule::Clash(other) if other.seen.iter().all(|&seen| first.intersects(seen)) => first,
            _ => L::CellSet::EMPTY,
        }
    }
}

/// Emits the colourings that `propose` makes of each digit's clusters and that remove something, the smallest first.
fn find<L: Layout>(
    board: &Board<L>,
    technique: Technique,
    sink: Sink<'_, L>,
    propose: impl Fn(&[Cluster<L>], &mut dyn FnMut(Cluster<L>, ColorRule<L>)),
) -> Flow {
    let geometry = board.geometry();
    let (mut pairs, mut clusters, mut found) = (Vec::with_capacity(27), Vec::with_capacity(8), Vec::new());
    for digit in geometry.each_digit() {
        pairs.extend(Conjugates::all(geometry, board.cells(digit), geometry.houses()));
        clusters.clear();
        while !pairs.is_empty() {
            let mut cluster = Cluster::default();
            loop {
                let pairs_before = pairs.len();
                pairs.retain(|&pair| !cluster.absorb(geometry, pair));
                if pairs.len() == pairs_before {
                    break;
                }
            }
            // A ring of odd length can't be coloured. It occurs only on a board that has no solution.
            if !cluster.colors[0].intersects(cluster.colors[1]) {
                clusters.push(cluster);
            }
        }
        propose(&clusters, &mut |cluster, rule| {
            let coloring = Coloring { digit, cluster, rule };
            if coloring.targets().intersects(board.cells(digit)) {
                found.push(coloring);
            }
        });
    }
    found.sort_by_key(|coloring| coloring.houses().len());
    let step =
        |coloring: Coloring<L>| Step::clearing(technique, board, (coloring.targets(), coloring.digit.into()), coloring);
    found.into_iter().map(step).try_for_each(sink)
}

pub(super) fn simple<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    find(board, Technique::SimpleColors, sink, |clusters, propose| {
        // A lone link is no more than pointing or claiming.
        for &cluster in clusters.iter().filter(|cluster| cluster.cells().len() > 2) {
            cluster.both_ways().into_iter().for_each(|cluster| propose(cluster, ColorRule::Wrap));
            propose(cluster, ColorRule::Trap);
        }
    })
}

pub(super) fn multiple<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    find(board, Technique::MultiColors, sink, |clusters, propose| {
        for (index, one) in clusters.iter().enumerate() {
            for other in &clusters[..index] {
                for one in one.both_ways() {
                    for other in other.both_ways().into_iter().filter(|other| one.colors[0].intersects(other.seen[0])) {
                        propose(one, ColorRule::Clash(other));
                        propose(other, ColorRule::Clash(one));
                        propose(one, ColorRule::Wing(other));
                    }
                }
            }
        }
    })
}

impl<L: Layout> Argument<L> for Coloring<L> {
    fn truths(&self, truths: &mut Vec<Truth<L>>) {
        truths.extend(self.houses().iter().map(|house| Truth::House(house, self.digit)));
    }

    fn draw(&self, board: &Board<L>, evidence: &mut Evidence) {
        for (index, cells) in self.clusters().flat_map(|cluster| cluster.colors).enumerate() {
            evidence.mark_digits(board, cells, self.digit, Role::set(index));
        }
        let mut drawn = Vec::new();
        for pair in Conjugates::all(board.geometry(), board.cells(self.digit), self.houses()) {
            // Two cells may be linked in both a line and a box.
            if !drawn.contains(&pair.cells) {
                drawn.push(pair.cells);
                let [from, to] = pair.cells.map(|cell| [Candidate::new(cell, self.digit)]);
                evidence.link(from, Strength::Strong, to);
            }
        }
    }
}
