//! A chain, and what it rules out.

use super::terms::{Basis, StrongLink, Term};
use crate::logic::candidates::Candidates;
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;

/// Strong links, each of which has a weak link to the next.
#[derive(Clone)]
pub(in crate::logic) struct Chain<Cells> {
    pub(in crate::logic) links: Vec<StrongLink<Cells>>,
    /// Whether the last also has a weak link to the first.
    pub(in crate::logic) is_loop: bool,
}

impl<C: CellSet> Chain<C> {
    pub(in crate::logic) fn open(links: impl Into<Vec<StrongLink<C>>>) -> Self {
        Self { links: links.into(), is_loop: false }
    }

    /// If it leaves a set and comes back to it, the loop through that set. Otherwise itself.
    pub(super) fn joined(mut self) -> Self {
        if self.links[0].basis == self.links[self.links.len() - 1].basis
            && matches!(self.links[0].basis, Basis::Set(_))
            && let Some(last) = self.links.pop()
        {
            self.links[0].from = last.from;
            self.is_loop = true;
        }
        self
    }

    /// The two terms of which one is true.
    pub(in crate::logic) fn ends(&self) -> [Term<C>; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// The terms that each weak link joins.
    pub(super) fn weak_links(&self) -> impl Iterator<Item = [Term<C>; 2]> {
        let following = self.links[1..].iter().chain(self.is_loop.then_some(&self.links[0]));
        self.links.iter().zip(following).map(|(link, next)| [link.to, next.from])
    }

    /// The cells of each almost locked set that has several.
    pub(super) fn large_sets(&self) -> impl Iterator<Item = C> {
        let is_set = |link: &&StrongLink<C>| matches!(link.basis, Basis::Set(_));
        self.links.iter().filter(is_set).map(StrongLink::cells).filter(|cells| cells.has_several())
    }

    /// How much a player has to take in: its links, and between chains of one length, its cells.
    pub(in crate::logic) fn size(&self) -> usize {
        let cells: usize = self.links.iter().map(|link| link.cells().len()).sum();
        (self.links.len() << 8) + cells
    }

    pub(in crate::logic) fn premises<L: Layout<Cells = C>>(&self, layout: &L) -> Candidates<L> {
        self.links.iter().fold(Candidates::none(), |premises, link| match link.basis {
            Basis::House(house) => {
                premises | Candidates::product(layout.cells_of(house), 1 << link.to.digit)
            }
            Basis::Set(cells) => premises | Candidates::product(cells, !0),
        })
    }

    /// The candidates that it shows to be false.
    pub(in crate::logic) fn victims<L: Layout<Cells = C>>(
        &self,
        grid: &PencilGrid<L>,
    ) -> Candidates<L> {
        let between = |[one, other]: [Term<C>; 2]| one.conflicts(grid) & other.conflicts(grid);
        if !self.is_loop {
            return between(self.ends());
        }
        // Round a loop, exactly one term of each link is true, so a set holds all its other digits.
        let mut victims = self.weak_links().map(between).fold(Candidates::none(), |a, b| a | b);
        for link in self.links.iter().filter(|link| matches!(link.basis, Basis::Set(_))) {
            let linked = 1 << link.from.digit | 1 << link.to.digit;
            victims =
                victims | grid.seeing_all(link.cells(), grid.digits_in(link.cells()) & !linked);
        }
        victims
    }

    /// For a chain that starts and ends in sets: the victims of every digit that could be its ends.
    pub(in crate::logic) fn victims_of_end_sets<L: Layout<Cells = C>>(
        &self,
        grid: &PencilGrid<L>,
    ) -> Candidates<L> {
        let (first, last) = (self.links[0], self.links[self.links.len() - 1]);
        let shared = grid.digits_in(first.cells()) & grid.digits_in(last.cells());
        let inner = 1 << first.to.digit | 1 << last.from.digit;
        grid.seeing_all(first.cells() | last.cells(), shared & !inner)
    }
}
