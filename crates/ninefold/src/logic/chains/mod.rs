//! Chains of alternating strong and weak links, the named patterns that are short chains, and colouring.
//!
//! A technique chooses its strong [`links`]. They make a [`graph`], in which one [`search`] finds the shortest chains
//! that pass the technique's test of shape. For the [`patterns`], a quick test mostly spares building the graph.

mod chain;
mod colors;
mod graph;
mod links;
mod patterns;
mod query;
mod search;

pub(super) use chain::{Chain, Ending};
pub(super) use colors::{Cluster, ColorRule, Coloring};
pub(super) use links::{ChainNode, LinkReason, StrongLink};
use query::{MAX_LINKS, Query};
pub(crate) use search::Refutation;

use super::{Board, Flow, Sink, Technique};
use crate::board::{Geometry, Layout};

/// Grouped chains of up to this many strong links come before those with almost locked sets, which are harder to see.
const MAX_LINKS_BEFORE_SETS: usize = 4;

pub(super) fn find<L: Layout>(board: &Board<L>, technique: Technique, sink: Sink<'_, L>) -> Flow {
    match technique {
        Technique::Skyscraper => patterns::skyscrapers(board, sink),
        Technique::TwoStringKite => patterns::kites(board, sink),
        Technique::TurbotFish => patterns::turbot_fish(board, sink),
        Technique::EmptyRectangle => patterns::empty_rectangles(board, sink),
        Technique::WWing => patterns::w_wings(board, sink),
        Technique::RemotePair => patterns::remote_pairs(board, sink),
        Technique::SimpleColors => colors::simple(board, sink),
        Technique::MultiColors => colors::multiple(board, sink),
        Technique::XChain => patterns::x_chains(board, sink),
        Technique::XyChain => xy_chains(board, sink),
        Technique::Aic => Query::new(technique, 2..=MAX_LINKS, |_, _| true).run(board, &plain_links(board), sink),
        _ => grouped_chains(board, sink),
    }
}

/// What X-Chains, or else chains of any plain links, refute: by the shortest, and by all others of up to `size` nodes.
pub(crate) fn refutations<L: Layout>(board: &Board<L>, technique: Technique, size: u32) -> Vec<Refutation> {
    let mut links = plain_links(board);
    links.retain(|link| technique != Technique::XChain || link.reason != LinkReason::Cell);
    Query::new(technique, 1..=MAX_LINKS, |_, _| true).refutations(board, &links, size)
}

fn xy_chains<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let links: Vec<_> = links::in_cells(board, board.bivalue_cells()).collect();
    Query::new(Technique::XyChain, 3..=MAX_LINKS, patterns::ends_on_one_digit).run(board, &links, sink)
}

fn plain_links<L: Layout>(board: &Board<L>) -> Vec<StrongLink<L>> {
    let geometry = board.geometry();
    let mut links = Vec::with_capacity(128);
    links.extend(links::in_cells(board, board.bivalue_cells()));
    geometry.each_digit().for_each(|digit| links.extend(links::in_houses(board, digit, geometry.houses())));
    links
}

fn grouped_chains<L: Layout>(board: &Board<L>, sink: Sink<'_, L>) -> Flow {
    let geometry = board.geometry();
    let query =
        |longest| Query::new(Technique::GroupedAic, 2..=longest, |_, chain| !chain.iter().all(StrongLink::is_plain));
    let mut links = plain_links(board);
    geometry.each_digit().for_each(|digit| links.extend(links::between_groups(board, digit, geometry.houses())));
    query(MAX_LINKS_BEFORE_SETS).run(board, &links, sink)?;
    links::add_sets(board, &mut links);
    query(MAX_LINKS).run(board, &links, sink)
}
