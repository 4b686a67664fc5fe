//! Unique rectangles and longer unique loops.
//!
//! Take a loop of empty cells that all have candidates a and b, with two cells in each house that
//! it touches, an odd and an even one. If they all ended up a or b, the two digits could be swapped
//! for a second solution. The puzzle has only one, so some cell takes an *extra* digit; the cells
//! that have extras are *roofs*. Four conclusions follow, known as types 1 to 4.

use std::ops::ControlFlow::{self, Continue};

use super::subsets::Search;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Houses, Layout, Slots, lowest};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

#[derive(Clone, Copy)]
struct Loop<Cells> {
    cells: Cells,
    roofs: Cells,
    pair: Digits,
    escape: Escape,
}

#[derive(Clone, Copy)]
enum Escape {
    /// Type 1: the only roof takes an extra.
    OneRoof,
    /// Type 2: some roof takes the only extra.
    OneExtra,
    /// Type 3: a roof's extra completes a set with `others`.
    Set { hidden: bool, house: usize, others: Slots, digits: Digits },
    /// Type 4: one roof is `digit`, so neither is the other of the pair.
    Confined { house: usize, digit: usize },
}

type Visit<'a, L> = &'a mut dyn FnMut(Deduction<L>, Loop<<L as Layout>::Cells>) -> ControlFlow<()>;

/// Finds the steps by rating, then by type.
pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let mut all = Vec::new();
    search(grid, &mut |deduction, found| {
        all.push((deduction, found));
        Continue(())
    })?;
    all.sort_by_key(|(deduction, found)| (deduction.difficulty, found.escape.subtype()));
    all.iter().try_for_each(|(deduction, found)| sink(deduction, found))
}

fn search<L: Layout>(grid: &PencilGrid<L>, visit: Visit<L>) -> ControlFlow<()> {
    if !grid.layout.shape().allows_uniqueness() {
        return Continue(());
    }
    let bivalue = grid.cells_by_count()[1];
    for start in bivalue.iter() {
        let pair = grid.digits(start);
        let with_pair = bits(pair).fold(L::Cells::ALL, |cells, d| cells & grid.cells_with(d));
        // A loop through an earlier cell that has just the pair was found from there.
        let unused = with_pair & !(bivalue & CellSet::before(start));
        let open = paired_in_every_house(&grid.layout, unused, start);
        let found =
            Loop { cells: CellSet::EMPTY, roofs: CellSet::EMPTY, pair, escape: Escape::OneRoof };
        Walk { grid, start, visit }.enter(start, found, [open, open], [0, 0])?;
    }
    Continue(())
}

/// Those of `cells` that have another of them in each house, or none if `start` is not among them.
fn paired_in_every_house<L: Layout>(layout: &L, mut cells: L::Cells, start: usize) -> L::Cells {
    let is_paired = |cell, cells: L::Cells| {
        layout.houses_of(cell).all(|house| (cells & layout.cells_of(house)).has_several())
    };
    while is_paired(start, cells) {
        let before = cells;
        for cell in before.iter() {
            cells &= !L::Cells::only(cell).when(!is_paired(cell, cells));
        }
        if cells == before {
            return cells;
        }
    }
    CellSet::EMPTY
}

struct Walk<'a, L: Layout> {
    grid: &'a PencilGrid<L>,
    start: usize,
    visit: Visit<'a, L>,
}

impl<L: Layout> Walk<'_, L> {
    /// Adds `cell` to the walk. `open` holds the cells that may still be entered and `houses` those
    /// already touched: first for the parity of `cell`, then for the other.
    fn enter(
        &mut self,
        cell: usize,
        mut found: Loop<L::Cells>,
        open: [L::Cells; 2],
        houses: [Houses; 2],
    ) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        found.cells |= CellSet::only(cell);
        let mut shut = found.cells;
        if grid.digits(cell) != found.pair {
            found.roofs |= CellSet::only(cell);
        }
        if found.roofs.has_several() {
            // A third roof is allowed only if all have the same single extra.
            let digits = grid.digits_in(found.roofs);
            shut |= grid.cells_with_any(if L::count(digits) > 3 { !found.pair } else { !digits });
        }
        let touched = layout.houses_of(cell).fold(houses[0], |set, house| set | 1 << house);
        if touched == houses[1] {
            return if layout.sees(cell, self.start) { self.conclude(found) } else { Continue(()) };
        }
        let open = [open[1] & !shut, open[0] & !shut & !layout.peers(cell)];
        // Each house that holds one cell so far needs a second, of the other parity.
        let has_room =
            |lone: Houses, open| bits(lone).all(|house| layout.cells_of(house).intersects(open));
        if !has_room(touched & !houses[1], open[0]) || !has_room(houses[1] & !touched, open[1]) {
            return Continue(());
        }
        layout
            .peers_in_order(cell, open[0])
            .try_for_each(|next| self.enter(next, found, open, [houses[1], touched]))
    }

    #[cold]
    fn conclude(&mut self, found: Loop<L::Cells>) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        let Loop { roofs, pair, .. } = found;
        let extras = grid.digits_in(roofs) & !pair;
        if roofs.len() == 1 {
            return self.offer(found, Escape::OneRoof, 0, grid.select(roofs, pair));
        }
        if L::count(extras) == 1 {
            self.offer(
                found,
                Escape::OneExtra,
                0,
                grid.select(layout.common_peers(roofs), extras),
            )?;
        }
        if roofs.len() != 2 {
            return Continue(());
        }
        for n in (L::count(extras)..=4).filter(|_| L::count(extras) > 1) {
            for house in layout.shared_houses(roofs) {
                self.naked_sets(found, house, n, extras)?;
                self.hidden_sets(found, house, n, extras)?;
            }
        }
        let confined = bits(pair).find_map(|digit| {
            let only_roofs =
                |&house: &usize| grid.cells_with(digit) & layout.cells_of(house) == roofs;
            Some((layout.shared_houses(roofs).find(only_roofs)?, digit))
        });
        let Some((house, digit)) = confined else { return Continue(()) };
        let removed = grid.select(roofs, pair & !(1 << digit));
        self.offer(found, Escape::Confined { house, digit }, 0, removed)
    }

    fn naked_sets(
        &mut self,
        base: Loop<L::Cells>,
        house: usize,
        n: usize,
        extras: Digits,
    ) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        if grid.empty_count(house) < 2 * n {
            return Continue(());
        }
        let in_both = base.roofs.iter().fold(extras, |digits, roof| digits & grid.digits(roof));
        let pool = grid.empty_slots(house) & !layout.slots_of(house, base.roofs);
        let found = &mut |others, digits| {
            if grid.digits_in(layout.cells_at(house, others)) | in_both != digits {
                return Continue(());
            }
            let removed = grid.select(layout.cells_at(house, pool & !others), digits);
            self.offer(base, Escape::Set { hidden: false, house, others, digits }, n - 1, removed)
        };
        Search::<L> { options: &grid.digits_by_slot(house), n, found }.choose(
            pool,
            n - 1,
            0,
            extras,
        )
    }

    fn hidden_sets(
        &mut self,
        base: Loop<L::Cells>,
        house: usize,
        n: usize,
        extras: Digits,
    ) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        if grid.empty_count(house) <= 2 * n {
            return Continue(());
        }
        let options = grid.places(house);
        let pool = L::bits_where(|digit| options[digit] != 0) & !base.pair & !extras;
        let found = &mut |digits: Digits, slots: Slots| {
            let others = slots & !layout.slots_of(house, base.roofs);
            let removed = grid.select(layout.cells_at(house, others), !digits);
            self.offer(base, Escape::Set { hidden: true, house, others, digits }, n - 2, removed)
        };
        let pair_slots = grid.slots_with(house, base.pair);
        Search::<L> { options, n: n + 1, found }.choose(pool, n - 2, base.pair, pair_slots)
    }

    fn offer(
        &mut self,
        base: Loop<L::Cells>,
        escape: Escape,
        added: usize,
        removed: Candidates<L>,
    ) -> ControlFlow<()> {
        if removed.is_empty() {
            return Continue(());
        }
        let (technique, for_length) = match base.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let deduction = Deduction::removing(technique, removed).harder_by(for_length + added);
        (self.visit)(deduction, Loop { escape, ..base })
    }
}

impl Escape {
    fn subtype(self) -> &'static str {
        match self {
            Self::OneRoof => "type 1",
            Self::OneExtra => "type 2",
            Self::Set { .. } => "type 3",
            Self::Confined { .. } => "type 4",
        }
    }
}

impl<L: Layout> Pattern<L> for Loop<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        let house = match self.escape {
            Escape::OneRoof | Escape::OneExtra => CellSet::EMPTY,
            Escape::Set { house, .. } | Escape::Confined { house, .. } => layout.cells_of(house),
        };
        Candidates::product(self.cells | house, !0)
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        draft.subtype = Some(self.escape.subtype());
        for cell in self.cells.iter() {
            let role = if self.roofs.contains(cell) { Role::Roof } else { Role::Floor };
            draft.add_part(role, [], CellSet::only(cell), self.pair);
        }
        let roofs = draft.cells(self.roofs, Joiner::Or);
        let extras = draft::digits(draft.grid.digits_in(self.roofs) & !self.pair, Joiner::Or);
        let consequence = match self.escape {
            Escape::OneRoof => message!("loop.one-roof", roofs, extras),
            Escape::OneExtra => message!("loop.one-extra", roofs, extras),
            Escape::Set { hidden, house, others, digits } => {
                let others = layout.cells_at(house, others);
                draft.add_part(Role::Set, [house], others, digits);
                let house = layout.house(house);
                let others = draft.cells(others, Joiner::And);
                let digits = draft::digits(digits, Joiner::And);
                if hidden {
                    let roofs = draft.cells(self.roofs, Joiner::And);
                    let pair = draft::digits(self.pair, Joiner::Or);
                    message!("loop.hidden-set", roofs, pair, house, others, digits)
                } else {
                    message!("loop.naked-set", roofs, extras, house, others, digits)
                }
            }
            Escape::Confined { house, digit } => {
                draft.add_houses(Role::Base, [house]);
                let other = draft::digit(lowest(self.pair & !(1 << digit)));
                let digit = draft::digit(digit);
                message!("loop.confined", roofs, house = layout.house(house), digit, other)
            }
        };
        let pair = draft::digits(self.pair, Joiner::And);
        let swap =
            message!("loop", cells = draft.cells(self.cells, Joiner::And), pair = pair.clone());
        Ok(draft.finish(message!("nudge.pair", pair), Joiner::Sentences.join([swap, consequence])))
    }
}
