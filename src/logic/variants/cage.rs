//! A killer cage on a board in play, and the ways to fill it.

use arrayvec::ArrayVec;

use crate::logic::candidates::Candidates;
use crate::logic::layout::{Cage, CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::model::sets::bits;
use crate::model::{Digits, MAX_MARKED_SIZE, narrow_to_sum};

/// The empty ones among `cells`, and the sum of the digits in the others.
pub(super) fn open_and_filled<L: Layout>(
    grid: &PencilGrid<L>,
    cells: L::Cells,
) -> (L::Cells, usize) {
    cells.iter().fold((CellSet::EMPTY, 0), |(open, sum), cell| match grid.values()[cell] {
        0 => (open | CellSet::only(cell), sum),
        value => (open, sum + usize::from(value)),
    })
}

/// Every way to give the empty cells of a cage different candidates that make up its sum.
pub(super) struct Fillings {
    /// The empty cells, and the candidates of each that are in some filling.
    cells: ArrayVec<usize, MAX_MARKED_SIZE>,
    used: ArrayVec<Digits, MAX_MARKED_SIZE>,
    /// What the empty cells add up to.
    pub(super) rest: usize,
}

impl Fillings {
    /// Those that have all the `required` digits. `see` gets each set of digits that some filling has.
    pub(super) fn of<L: Layout>(
        grid: &PencilGrid<L>,
        cage: Cage<L::Cells>,
        required: Digits,
        see: impl FnMut(Digits),
    ) -> Self {
        let mut found = Self { cells: ArrayVec::new(), used: ArrayVec::new(), rest: cage.sum };
        for cell in cage.cells.iter() {
            found.rest -= usize::from(grid.values()[cell]);
            if grid.values()[cell] == 0 {
                found.cells.push(cell);
                found.used.push(grid.digits(cell));
            }
        }
        let has_required = |set: Digits| required & !set == 0;
        narrow_to_sum(grid.layout.size(), &mut found.used, found.rest, has_required, see);
        found
    }

    /// The candidates of the cage that are in no filling, if it has such.
    pub(super) fn unused<L: Layout>(&self, grid: &PencilGrid<L>) -> Option<Candidates<L>> {
        let mut unused = None;
        for (&cell, used) in self.cells.iter().zip(&self.used) {
            for digit in bits(grid.digits(cell) & !used) {
                unused.get_or_insert_with(Candidates::none)[digit] |= L::Cells::only(cell);
            }
        }
        unused
    }

    /// A cell that has the same digit in every filling, and that digit.
    pub(super) fn single(&self) -> Option<(usize, usize)> {
        let (&cell, used) =
            self.cells.iter().zip(&self.used).find(|(_, used)| used.is_power_of_two())?;
        Some((cell, used.trailing_zeros() as usize))
    }
}
