//! The unique rectangles and longer unique loops of the rating scale.
//!
//! A loop is a deadly pattern of empty cells that all still have both of its digits.

use std::ops::ControlFlow::{self, Break, Continue};

use super::deadly::{Deadly, Escape};
use super::subsets::Search;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Context, Deduction, Sink};
use crate::logic::layout::{CellSet, Houses, Layout, Slots};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::sorting::sorted_by;
use crate::logic::technique::Technique;
use crate::memory;
use crate::model::sets::bits;
use crate::model::{Digits, Result};
use crate::run::Watch;

/// How often a walk asks whether it should stop. A large board can have very many paths.
const CELLS_PER_CHECK: u64 = 1024;

type Visit<'a, L> = &'a mut dyn FnMut(Deduction<L>, Deadly<<L as Layout>::Cells>) -> Result<()>;

/// Finds the steps by rating, then by type.
pub(in crate::logic) fn find<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    let mut all = Vec::new();
    let keep = &mut |deduction, found| memory::extend(&mut all, [(deduction, found)]);
    search(grid, context.watch, keep)?;
    let order = |(deduction, found): &(Deduction<L>, Deadly<_>)| {
        usize::from(deduction.difficulty.tenths()) << 8 | found.escape.number()
    };
    Ok(sorted_by(&all, order).try_for_each(|(deduction, found)| sink(deduction, found)))
}

fn search<L: Layout>(grid: &PencilGrid<L>, watch: &mut Watch, visit: Visit<L>) -> Result<()> {
    if !grid.layout.allows_uniqueness() {
        return Ok(());
    }
    let bivalue = grid.cells_by_count()[1];
    for start in bivalue.iter() {
        let pair = grid.digits(start);
        let with_pair = bits(pair).fold(L::Cells::ALL, |cells, d| cells & grid.cells_with(d));
        // A loop through an earlier cell that has just the pair was found from there.
        let unused = with_pair & !(bivalue & CellSet::before(start));
        let open = paired_in_every_house(&grid.layout, unused, start);
        let found =
            Deadly { cells: CellSet::EMPTY, roofs: CellSet::EMPTY, pair, escape: Escape::OneRoof };
        let mut walk = Walk { grid, start, visit, watch, entered: 0, outcome: Ok(()) };
        _ = walk.enter(start, found, [open, open], [0, 0]);
        walk.outcome?;
    }
    Ok(())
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

struct Walk<'a, 'w, L: Layout> {
    grid: &'a PencilGrid<L>,
    start: usize,
    visit: Visit<'a, L>,
    watch: &'a mut Watch<'w>,
    entered: u64,
    /// The error that stopped it, if one did.
    outcome: Result<()>,
}

impl<L: Layout> Walk<'_, '_, L> {
    fn stop_on_error(&mut self, outcome: Result<()>) -> ControlFlow<()> {
        self.outcome = outcome;
        if self.outcome.is_ok() { Continue(()) } else { Break(()) }
    }

    /// Adds `cell` to the walk. `open` holds the cells that may still be entered and `houses` those
    /// already touched: first for the parity of `cell`, then for the other.
    fn enter(
        &mut self,
        cell: usize,
        mut found: Deadly<L::Cells>,
        open: [L::Cells; 2],
        houses: [Houses; 2],
    ) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        self.entered += 1;
        if self.entered.is_multiple_of(CELLS_PER_CHECK) {
            let checked = self.watch.check();
            self.stop_on_error(checked)?;
        }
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
    fn conclude(&mut self, found: Deadly<L::Cells>) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        let Deadly { roofs, pair, .. } = found;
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
        base: Deadly<L::Cells>,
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
        base: Deadly<L::Cells>,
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
        base: Deadly<L::Cells>,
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
        let kept = (self.visit)(deduction, Deadly { escape, ..base });
        self.stop_on_error(kept)
    }
}
