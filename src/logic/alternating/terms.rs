//! The terms of a chain, and the strong links between them.

use crate::logic::candidates::Candidates;
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::model::Result;
use crate::model::sets::bits;

/// "`digit` is in one of `cells`". With several cells it is a *group*.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) struct Term<Cells> {
    pub(in crate::logic) digit: usize,
    pub(in crate::logic) cells: Cells,
    /// The cells that see all of `cells`.
    pub(in crate::logic) peers: Cells,
}

impl<C: CellSet> Term<C> {
    pub(in crate::logic) fn new(layout: &impl Layout<Cells = C>, digit: usize, cells: C) -> Self {
        Self { digit, cells, peers: layout.common_peers(cells) }
    }

    pub(in crate::logic) fn is_group(&self) -> bool {
        self.cells.has_several()
    }

    /// Whether the two have one digit, and each cell of one sees each of the other.
    pub(in crate::logic) fn sees(&self, other: &Self) -> bool {
        self.digit == other.digit && !other.cells.intersects(!self.peers)
    }

    /// The candidates that are false if it is true.
    pub(super) fn conflicts<L: Layout<Cells = C>>(&self, grid: &PencilGrid<L>) -> Candidates<L> {
        let mut conflicts = grid.select(self.cells.when(!self.is_group()), !0);
        conflicts[self.digit] = grid.cells_with(self.digit) & self.peers;
        conflicts
    }
}

/// Why at least one of two terms is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Basis<Cells> {
    /// They are all the places for their digit in this house.
    House(usize),
    /// They are two digits of the almost locked set in these cells, which may be just one.
    Set(Cells),
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub(in crate::logic) struct StrongLink<Cells> {
    pub(in crate::logic) from: Term<Cells>,
    pub(in crate::logic) to: Term<Cells>,
    pub(in crate::logic) basis: Basis<Cells>,
}

impl<C: CellSet> StrongLink<C> {
    /// The link between two digits of the almost locked set in `cells`.
    pub(in crate::logic) fn in_set<L: Layout<Cells = C>>(
        grid: &PencilGrid<L>,
        cells: C,
        digits: [usize; 2],
    ) -> Self {
        let [from, to] = digits.map(|d| Term::new(&grid.layout, d, grid.cells_with(d) & cells));
        Self { from, to, basis: Basis::Set(cells) }
    }

    pub(in crate::logic) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, basis: self.basis }
    }

    pub(in crate::logic) fn has_group(&self) -> bool {
        self.from.is_group() || self.to.is_group()
    }

    /// Its cells. For a set that is all of them, whatever their digits.
    pub(in crate::logic) fn cells(&self) -> C {
        match self.basis {
            Basis::House(_) => self.from.cells | self.to.cells,
            Basis::Set(cells) => cells,
        }
    }
}

/// Visits each way to split the places for `digit` in a house into two terms, in one direction.
/// A group is the places that lie in one other house.
pub(in crate::logic) fn links_in_houses<L: Layout>(
    grid: &PencilGrid<L>,
    digit: usize,
    with_groups: bool,
    mut visit: impl FnMut(StrongLink<L::Cells>) -> Result<()>,
) -> Result<()> {
    let layout = &grid.layout;
    for house in 0..layout.house_count() {
        let count = L::count(grid.places(house)[digit]);
        let places = grid.cells_with(digit) & layout.cells_of(house);
        let mut split = |part: L::Cells| {
            let [from, to] = [part, places ^ part].map(|cells| Term::new(layout, digit, cells));
            visit(StrongLink { from, to, basis: Basis::House(house) })
        };
        if count == 2 {
            split(CellSet::only(places.first()))?;
        } else if count > 2 && with_groups {
            let touched = places.iter().flat_map(|cell| layout.houses_of(cell));
            for crossing in bits(touched.fold(0_u64, |set, other| set | 1 << other)) {
                let part = places & layout.cells_of(crossing);
                let rest = places ^ part;
                if !part.has_several() || rest.is_empty() {
                    continue;
                }
                // If the rest is all that a later house holds, the split is found from there.
                let is_exact = |other| places & layout.cells_of(other) == rest;
                let mut others = layout.shared_houses(rest).filter(|&other| other != house);
                if !rest.has_several() || others.any(|other| other < crossing || !is_exact(other)) {
                    split(part)?;
                }
            }
        }
    }
    Ok(())
}
