//! Unique, hidden and avoidable rectangles, as players know them.
//!
//! Unlike those of the rating scale, a corner may have lost one of the pair to an earlier step, or
//! be filled already, as long as the puzzle itself allowed it both. So no step spoils a rectangle,
//! and a player who forgets an elimination can always find it again.

use std::ops::ControlFlow::{self, Continue};

use super::deadly::{Deadly, Escape};
use crate::logic::alternating::for_each_subset;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Sink};
use crate::logic::layout::{Array, CellSet, Layout, lowest};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::technique::Technique::{AvoidableRectangle, HiddenRectangle, UniqueRectangle};
use crate::model::Digits;
use crate::model::sets::bits;

/// The most digits in the naked set of a type 3.
const MAX_SET_DIGITS: usize = 4;

pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    let size = layout.size();
    for bottom in (1..size).filter(|_| layout.allows_uniqueness()) {
        for top in 0..bottom {
            let original = |row, column| grid.original(row * size + column);
            let shared = L::PerDigit::from_fn(|column| {
                if column < size { original(top, column) & original(bottom, column) } else { 0 }
            });
            let columns = L::bits_where(|column| L::count(shared[column]) > 1);
            for right in bits(columns) {
                for left in bits(columns & ((1 << right) - 1)) {
                    let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
                    let corners = corners.map(|(row, column)| row * size + column);
                    try_pairs(grid, corners, shared[left] & shared[right], sink)?;
                }
            }
        }
    }
    Continue(())
}

/// Tries each pair of `digits` in `corners`, which go round the rectangle.
fn try_pairs<L: Layout>(
    grid: &PencilGrid<L>,
    corners: [usize; 4],
    digits: Digits,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let marks = corners.map(|cell| grid.mark(cell));
    if L::count(digits) < 2 || marks.iter().all(|&mark| L::count(mark) > 2) {
        return Continue(());
    }
    // One diagonal would hold a, and the other b.
    let on_diagonal = [0, 1].map(|first| marks[first] & marks[first + 2] & digits);
    let layout = &grid.layout;
    let [one, other] = [0, 1].map(|i| L::Cells::only(corners[i]) | CellSet::only(corners[i + 2]));
    let can_swap = || {
        let mut houses = corners.into_iter().flat_map(|cell| layout.houses_of(cell));
        houses.all(|h| layout.cells_of(h).intersects(one) && layout.cells_of(h).intersects(other))
    };
    for a in bits(on_diagonal[0]) {
        for b in bits(on_diagonal[1] & !(1 << a)) {
            let pair = 1 << a | 1 << b;
            let is_met_again = b < a && on_diagonal[0] >> b & on_diagonal[1] >> a & 1 == 1;
            let is_roof = |&cell: &usize| grid.mark(cell) & !pair != 0;
            let roofs = L::Cells::union(corners.into_iter().filter(is_roof).map(CellSet::only));
            if !is_met_again && (1..4).contains(&roofs.len()) && can_swap() {
                let found = Deadly { cells: one | other, roofs, pair, escape: Escape::OneRoof };
                Rectangle { grid, corners, found, sink }.conclude()?;
            }
        }
    }
    Continue(())
}

struct Rectangle<'a, L: Layout> {
    grid: &'a PencilGrid<L>,
    corners: [usize; 4],
    found: Deadly<L::Cells>,
    sink: Sink<'a, L>,
}

impl<L: Layout> Rectangle<'_, L> {
    fn conclude(&mut self) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        let Deadly { roofs, pair, .. } = self.found;
        if !roofs.has_several() {
            return self.offer(Escape::OneRoof, grid.select(roofs, pair));
        }
        let extras = grid.digits_in(roofs) & !pair;
        let are_adjacent = roofs.len() == 2 && layout.shared_houses(roofs).next().is_some();
        if L::count(extras) == 1 {
            let escape = if are_adjacent { Escape::OneExtra } else { Escape::ScatteredExtra };
            self.offer(escape, grid.select(layout.common_peers(roofs), extras))?;
        }
        for house in layout.shared_houses(roofs).filter(|_| are_adjacent) {
            for digit in bits(pair).filter(|&digit| Self::is_confined(grid, roofs, digit, house)) {
                let removed = grid.select(roofs, pair ^ 1 << digit);
                self.offer(Escape::Confined { house, digit }, removed)?;
            }
            if L::count(extras) > 1 {
                self.naked_sets(house, extras)?;
            }
        }
        bits(pair).try_for_each(|digit| self.strong_links(digit))
    }

    fn is_confined(grid: &PencilGrid<L>, cells: L::Cells, digit: usize, house: usize) -> bool {
        !(grid.cells_with(digit) & grid.layout.cells_of(house)).intersects(!cells)
    }

    /// Type 3: the roofs count as one cell that has the extras.
    fn naked_sets(&mut self, house: usize, extras: Digits) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        let pool = grid.empty_slots(house) & !layout.slots_of(house, self.found.roofs);
        let mut sets = Vec::new();
        for_each_subset::<L>(
            &grid.digits_by_slot(house),
            pool,
            MAX_SET_DIGITS,
            &mut |others, own| {
                if L::count(own | extras) == L::count(others) + 1
                    && L::count(own) > L::count(others)
                {
                    sets.push((others, own | extras));
                }
            },
        );
        sets.into_iter().try_for_each(|(others, digits)| {
            let seeing_all = layout.common_peers(layout.cells_at(house, others) | self.found.roofs);
            let escape = Escape::Set { hidden: false, house, others, digits };
            self.offer(escape, grid.select(seeing_all, digits))
        })
    }

    /// Type 6 and the hidden rectangle, where `digit` is confined to the rectangle in two of its sides.
    fn strong_links(&mut self, digit: usize) -> ControlFlow<()> {
        let (grid, layout) = (self.grid, &self.grid.layout);
        let Deadly { cells, roofs, pair, .. } = self.found;
        let other = lowest(pair ^ 1 << digit);
        let has =
            |corner: usize, digit: usize| grid.mark(self.corners[corner % 4]) >> digit & 1 == 1;
        // Side i runs from corner i to the next, so the even sides are rows.
        let sides = [0, 1, 2, 3].map(|side| {
            let cell = layout.cell(self.corners[side]);
            let house = match side % 2 {
                0 => layout.rows().start + cell.row(),
                _ => layout.columns().start + cell.column(),
            };
            let is_open = has(side, digit) || has(side + 1, digit);
            (is_open && Self::is_confined(grid, cells, digit, house)).then_some(house)
        });
        let is_roof = [0, 1, 2, 3].map(|corner| roofs.contains(self.corners[corner]));
        let has_other = [0, 1, 2, 3].map(|corner| has(corner, other));
        for side in 0..4 {
            let [next, opposite] = [(side + 1) % 4, (side + 2) % 4];
            let are_diagonal = roofs.len() == 2 && is_roof[0] == is_roof[2];
            if let (Some(one), Some(two)) = (sides[side], sides[opposite])
                && side < 2
                && are_diagonal
            {
                let escape = Escape::XWing { houses: [one, two], digit };
                self.offer(escape, grid.select(roofs, 1 << digit))?;
            }
            if let (Some(one), Some(two)) = (sides[side], sides[next])
                && has_other[next]
                && !is_roof[(side + 3) % 4]
            {
                let corner = self.corners[next];
                let escape = Escape::Hidden { houses: [one, two], digit, corner };
                self.offer(escape, grid.select(CellSet::only(corner), 1 << other))?;
            }
        }
        Continue(())
    }

    fn offer(&mut self, escape: Escape, removed: Candidates<L>) -> ControlFlow<()> {
        let technique = match escape {
            _ if self.corners.iter().any(|&cell| self.grid.digits(cell) == 0) => AvoidableRectangle,
            Escape::Hidden { .. } => HiddenRectangle,
            _ => UniqueRectangle,
        };
        let deduction = Deduction::removing(technique, removed);
        let deduction = match escape {
            Escape::OneRoof | Escape::Hidden { .. } => deduction.deciding(self.grid),
            _ => deduction,
        };
        deduction.offer(&Deadly { escape, ..self.found }, self.sink)
    }
}
