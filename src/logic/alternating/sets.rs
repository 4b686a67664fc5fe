//! Almost locked sets.
//!
//! These are n cells of a house with n + 1 candidates between them. The cells lack just one of
//! those digits, so any two of the digits have a strong link.

use crate::logic::candidates::Candidates;
use crate::logic::layout::{Layout, Slots};
use crate::logic::pencil_grid::PencilGrid;
use crate::memory;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

/// The most cells of a set on a board past 9×9, which has too many larger ones to search.
const MAX_CELLS_ON_LARGE_BOARD: usize = 5;

pub(in crate::logic) struct AlmostLockedSet<L: Layout> {
    pub(in crate::logic) cells: L::Cells,
    pub(in crate::logic) digits: Digits,
    /// For each of its digits, the candidates elsewhere that see all its places for that digit.
    pub(in crate::logic) conflicts: Candidates<L>,
}

impl<L: Layout> AlmostLockedSet<L> {
    /// Every set of up to `max_cells`, the smallest first.
    pub(in crate::logic) fn all(grid: &PencilGrid<L>, max_cells: usize) -> Result<Vec<Self>> {
        let layout = &grid.layout;
        let max_cells = max_cells.min(if layout.size() > 9 { MAX_CELLS_ON_LARGE_BOARD } else { 8 });
        let mut found = Vec::new();
        let mut in_house = Vec::new();
        for house in 0..layout.house_count() {
            let (options, pool) = (grid.digits_by_slot(house), grid.empty_slots(house));
            for_each_subset::<L>(&options, pool, max_cells + 1, &mut |slots, digits| {
                in_house
                    .extend((L::count(digits) == L::count(slots) + 1).then_some((slots, digits)));
            });
            let sets =
                in_house.drain(..).map(|(slots, digits)| (layout.cells_at(house, slots), digits));
            let is_new = |&(cells, _): &(L::Cells, Digits)| {
                layout.shared_houses(cells).next() == Some(house)
            };
            memory::extend(&mut found, sets.filter(is_new))?;
        }
        let mut sets = memory::with_capacity(found.len())?;
        for count in 2..=max_cells + 1 {
            let of_size = found.iter().filter(|&&(_, digits)| L::count(digits) == count);
            sets.extend(of_size.map(|&(cells, digits)| Self::new(grid, cells, digits)));
        }
        Ok(sets)
    }

    fn new(grid: &PencilGrid<L>, cells: L::Cells, digits: Digits) -> Self {
        Self { cells, digits, conflicts: grid.seeing_all(cells, digits) }
    }
}

/// Visits each subset of `pool` that is not empty and has up to `max_digits` between its `options`.
pub(in crate::logic) fn for_each_subset<L: Layout>(
    options: &L::PerDigit<Digits>,
    pool: Slots,
    max_digits: usize,
    visit: &mut impl FnMut(Slots, Digits),
) {
    fn extend<L: Layout>(
        options: &L::PerDigit<Digits>,
        pool: Slots,
        max_digits: usize,
        (slots, digits): (Slots, Digits),
        visit: &mut impl FnMut(Slots, Digits),
    ) {
        for top in bits(pool) {
            let larger = (slots | 1 << top, digits | options[top]);
            if L::count(larger.1) <= max_digits {
                visit(larger.0, larger.1);
                extend::<L>(options, pool & ((1 << top) - 1), max_digits, larger, visit);
            }
        }
    }
    extend::<L>(options, pool, max_digits, (0, 0), visit);
}
