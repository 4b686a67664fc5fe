//! All the terms and links of a board that one kind of chain may use.

use arrayvec::ArrayVec;

use super::sets::AlmostLockedSet;
use super::terms::{Basis, Term, links_in_houses};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::memory;
use crate::model::Result;
use crate::model::sets::bits;
use crate::run::Watch;

/// How many sets or terms are linked between two checks of the watch. A large board can have very many.
const ITEMS_PER_CHECK: usize = 256;

/// The links that a kind of chain may use, besides weak links between cells that see each other.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    /// Strong links between the two places for a digit in a house.
    pub(super) houses: bool,
    /// The same, where a place is a group.
    pub(super) groups: bool,
    /// Strong links in almost locked sets of up to this many cells.
    pub(super) max_set_cells: usize,
    /// Weak links between two digits of a cell.
    pub(super) cell_mates: bool,
}

/// Terms of which any two have a strong link.
pub(super) struct Clique<Cells> {
    pub(super) basis: Basis<Cells>,
    pub(super) terms: ArrayVec<u32, 9>,
    /// How many cells it brings into a chain.
    pub(super) weight: u32,
}

/// A list of numbers for each term.
#[derive(Default)]
pub(super) struct Lists {
    items: Vec<u32>,
    ends: Vec<u32>,
}

impl Lists {
    pub(super) fn of(&self, term: usize) -> impl Iterator<Item = usize> {
        let start = term.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.items[start as usize..self.ends[term] as usize].iter().map(|&item| item as usize)
    }
}

pub(super) struct Network<L: Layout> {
    pub(super) terms: Vec<Term<L::Cells>>,
    pub(super) cliques: Vec<Clique<L::Cells>>,
    /// The cliques that each term is in.
    pub(super) cliques_of: Lists,
    /// The terms that each term has a weak link to.
    pub(super) weak: Lists,
}

impl<L: Layout> Network<L> {
    pub(super) fn new(grid: &PencilGrid<L>, allowed: Allowed, watch: &mut Watch) -> Result<Self> {
        let layout = &grid.layout;
        let mut terms = Terms::new(layout)?;
        let mut cliques = Vec::new();
        for digit in (0..layout.size()).filter(|_| allowed.houses) {
            links_in_houses(grid, digit, allowed.groups, |link| {
                let ends = [link.from, link.to].map(|end| terms.number(digit, end.cells));
                let terms = ends.into_iter().collect::<Result<_>>()?;
                let weight = link.cells().len() as u32;
                memory::extend(&mut cliques, [Clique { basis: link.basis, terms, weight }])
            })?;
        }
        for (count, set) in (1_usize..).zip(AlmostLockedSet::all(grid, allowed.max_set_cells)?) {
            if count.is_multiple_of(ITEMS_PER_CHECK) {
                watch.check()?;
            }
            // A digit that conflicts with nothing can neither end a chain nor lead on from it.
            let places = |digit| grid.cells_with(digit) & set.cells;
            let is_useful = |&digit: &usize| {
                !set.conflicts[digit].is_empty()
                    || allowed.cell_mates && !places(digit).has_several()
            };
            let digits = bits(set.digits).filter(is_useful);
            if digits.clone().count() > 1 {
                let members = digits.map(|digit| terms.number(digit, places(digit)));
                let terms = members.collect::<Result<_>>()?;
                let weight = set.cells.len() as u32;
                memory::extend(
                    &mut cliques,
                    [Clique { basis: Basis::Set(set.cells), terms, weight }],
                )?;
            }
        }
        let cliques_of = memberships(&cliques, terms.all.len())?;
        let weak = terms.weak_links(grid, allowed.cell_mates, watch)?;
        Ok(Self { terms: terms.all, cliques, cliques_of, weak })
    }
}

fn memberships<C>(cliques: &[Clique<C>], term_count: usize) -> Result<Lists> {
    let members = || (0..).zip(cliques).flat_map(|(at, it)| it.terms.iter().map(move |&t| (t, at)));
    let mut ends = memory::filled(0, term_count)?;
    members().for_each(|(term, _)| ends[term as usize] += 1);
    let total = ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
    let mut items = memory::filled(0, total as usize)?;
    for (term, clique) in members() {
        items[ends[term as usize] as usize] = clique;
        ends[term as usize] += 1;
    }
    Ok(Lists { items, ends })
}

/// Numbers the terms as they are met.
struct Terms<'a, L: Layout> {
    layout: &'a L,
    all: Vec<Term<L::Cells>>,
    /// For each cell and digit, the latest term that starts there.
    latest: Vec<Option<u32>>,
    /// For each term, the one before it that starts in the same place.
    previous: Vec<Option<u32>>,
}

impl<'a, L: Layout> Terms<'a, L> {
    fn new(layout: &'a L) -> Result<Self> {
        let latest = memory::filled(None, layout.cell_count() * layout.size())?;
        Ok(Self { layout, all: Vec::new(), latest, previous: Vec::new() })
    }

    fn starting_at(&self, cell: usize, digit: usize) -> impl Iterator<Item = u32> {
        let latest = self.latest[cell * self.layout.size() + digit];
        std::iter::successors(latest, |&term| self.previous[term as usize])
    }

    fn find(&self, digit: usize, cells: L::Cells) -> Option<u32> {
        self.starting_at(cells.first(), digit).find(|&term| self.all[term as usize].cells == cells)
    }

    fn number(&mut self, digit: usize, cells: L::Cells) -> Result<u32> {
        if let Some(known) = self.find(digit, cells) {
            return Ok(known);
        }
        let number = self.all.len() as u32;
        let latest = &mut self.latest[cells.first() * self.layout.size() + digit];
        memory::extend(&mut self.previous, [latest.replace(number)])?;
        memory::extend(&mut self.all, [Term::new(self.layout, digit, cells)])?;
        Ok(number)
    }

    fn weak_links(
        &self,
        grid: &PencilGrid<L>,
        with_cell_mates: bool,
        watch: &mut Watch,
    ) -> Result<Lists> {
        let mut weak = Lists::default();
        for (count, term) in (1_usize..).zip(&self.all) {
            if count.is_multiple_of(ITEMS_PER_CHECK) {
                watch.check()?;
            }
            for peer in (term.peers & grid.cells_with(term.digit)).iter() {
                let starting = self.starting_at(peer, term.digit);
                let seen = starting.filter(|&other| term.sees(&self.all[other as usize]));
                memory::extend(&mut weak.items, seen)?;
            }
            if with_cell_mates && !term.is_group() {
                let others = bits(grid.digits(term.cells.first()) & !(1 << term.digit));
                memory::extend(&mut weak.items, others.filter_map(|d| self.find(d, term.cells)))?;
            }
            memory::extend(&mut weak.ends, [weak.items.len() as u32])?;
        }
        Ok(weak)
    }
}
