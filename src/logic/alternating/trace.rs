//! The chains of one length from one term: a breadth-first search that keeps the fewest cells.

use std::ops::Range;

use super::network::Network;
use super::terms::StrongLink;
use crate::logic::layout::Layout;
use crate::model::Result;

/// A term that the search has shown to be true, or to be false.
#[derive(Clone, Copy)]
struct Visit {
    term: usize,
    /// The clique that makes it true, or none if it is false.
    clique: Option<usize>,
    /// The visit that it follows from. The first follows from itself.
    parent: usize,
    weight: u32,
}

#[derive(Default)]
pub(super) struct Trace {
    visits: Vec<Visit>,
    /// For each term as false and as true, its latest visit.
    latest: Vec<[Option<usize>; 2]>,
}

impl Trace {
    /// Follows `length` strong links from `start`, and returns the visits that end there. A term
    /// is reached once, unless that is by fewer than `min_length` links.
    pub(super) fn follow<L: Layout>(
        &mut self,
        network: &Network<L>,
        start: usize,
        length: usize,
        min_length: usize,
    ) -> Result<Range<usize>> {
        self.visits.clear();
        self.visits.push(Visit { term: start, clique: None, parent: 0, weight: 0 });
        self.latest.clear();
        self.latest.try_reserve(network.terms.len())?;
        self.latest.resize(network.terms.len(), [None; 2]);
        let mut level = 0..1;
        for links in 1..=length {
            self.visits.try_reserve(2 * network.terms.len())?;
            if links <= min_length {
                self.latest.fill([None; 2]);
            }
            if links > 1 {
                level = self.expand(level, |trace, parent, first| {
                    let Visit { term, weight, .. } = trace.visits[parent];
                    for term in network.weak.of(term).filter(|_| term != start) {
                        trace.reach(Visit { term, clique: None, parent, weight }, first);
                    }
                });
            }
            level = self.expand(level, |trace, parent, first| {
                let Visit { term: from, weight, .. } = trace.visits[parent];
                for clique in network.cliques_of.of(from) {
                    let weight = weight + network.cliques[clique].weight;
                    let terms = network.cliques[clique].terms.iter().map(|&term| term as usize);
                    for term in terms.filter(|&term| term != from) {
                        trace.reach(Visit { term, clique: Some(clique), parent, weight }, first);
                    }
                }
            });
        }
        Ok(level)
    }

    /// Calls `extend` with each visit of `level` and the start of the next level, which it returns.
    fn expand(
        &mut self,
        level: Range<usize>,
        extend: impl Fn(&mut Self, usize, usize),
    ) -> Range<usize> {
        level.clone().for_each(|parent| extend(self, parent, level.end));
        level.end..self.visits.len()
    }

    #[inline]
    fn reach(&mut self, visit: Visit, level_start: usize) {
        let is_true = usize::from(visit.clique.is_some());
        let earlier = self.latest[visit.term][is_true];
        let is_better =
            |index: usize| index >= level_start && visit.weight < self.visits[index].weight;
        if !earlier.is_none_or(is_better) || self.repeats(visit) {
            return;
        }
        match earlier {
            Some(index) => self.visits[index] = visit,
            None => {
                self.latest[visit.term][is_true] = Some(self.visits.len());
                self.visits.push(visit);
            }
        }
    }

    /// Whether the path to `visit` has its term or its clique already. It may end where it
    /// began, by the same clique.
    fn repeats(&self, visit: Visit) -> bool {
        let returns = visit.clique.is_some() && visit.term == self.term(0);
        self.path(visit.parent).any(|index| {
            let earlier = self.visits[index];
            let is_same_clique = visit.clique.is_some() && earlier.clique == visit.clique;
            (earlier.term == visit.term || is_same_clique) && !(returns && earlier.parent == 0)
        })
    }

    /// The visits from `end` back to the start.
    fn path(&self, end: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(end), |&index| (index != 0).then(|| self.visits[index].parent))
    }

    pub(super) fn term(&self, visit: usize) -> usize {
        self.visits[visit].term
    }

    /// The strong links from the start to the visit `end`.
    pub(super) fn links<L: Layout>(
        &self,
        network: &Network<L>,
        end: usize,
    ) -> Vec<StrongLink<L::Cells>> {
        let link = |index: usize| {
            let Visit { term, clique, parent, .. } = self.visits[index];
            let (from, to) = (network.terms[self.term(parent)], network.terms[term]);
            Some(StrongLink { from, to, basis: network.cliques[clique?].basis })
        };
        let mut links: Vec<_> = self.path(end).filter_map(link).collect();
        links.reverse();
        links
    }
}
