//! A killer cage on a board in play, and the ways to fill it.

use crate::logic::candidates::Candidates;
use crate::logic::layout::{CellSet, Layout};
use crate::logic::pencil_grid::PencilGrid;
use crate::model::sets::bits;
use crate::model::{Constraint, Digits, digit_bit};

#[derive(Clone, Copy)]
pub(super) struct Cage<Cells> {
    pub(super) cells: Cells,
    pub(super) sum: usize,
}

/// The shape's cages that have a sum.
pub(super) fn cages<L: Layout>(layout: &L) -> impl Iterator<Item = Cage<L::Cells>> {
    layout.shape().constraints().iter().filter_map(|constraint| match *constraint {
        Constraint::Cage { ref cells, sum: Some(sum) } => {
            Some(Cage { cells: layout.set_of(cells.iter().copied()), sum: sum.into() })
        }
        _ => None,
    })
}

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
pub(super) struct Fillings<L: Layout> {
    pub(super) open: L::Cells,
    /// What the empty cells add up to.
    pub(super) rest: usize,
    /// The sets of digits that they can hold.
    pub(super) combinations: Vec<Digits>,
    /// The candidates that are in some filling.
    pub(super) used: Candidates<L>,
}

impl<L: Layout> Fillings<L> {
    /// Those that have all the `required` digits.
    pub(super) fn of(grid: &PencilGrid<L>, cage: Cage<L::Cells>, required: Digits) -> Self {
        let (open, filled) = open_and_filled(grid, cage.cells);
        let rest = cage.sum - filled;
        let mut search = Search {
            grid,
            required,
            known: vec![None; 1 << grid.layout.size()],
            fillings: Self { open, rest, combinations: Vec::new(), used: Candidates::none() },
        };
        search.completes(open, 0, rest);
        search.fillings.combinations.sort_by_key(|digits| !digits.reverse_bits());
        search.fillings
    }

    /// The candidates of the cage that are in no filling.
    pub(super) fn unused(&self, grid: &PencilGrid<L>) -> Candidates<L> {
        grid.select(self.open, !0).without(&self.used)
    }
}

struct Search<'a, L: Layout> {
    grid: &'a PencilGrid<L>,
    required: Digits,
    /// For each set of digits in the first cells, whether the others can complete it.
    known: Vec<Option<bool>>,
    fillings: Fillings<L>,
}

impl<L: Layout> Search<'_, L> {
    /// Whether `cells` can add up to `rest` without the digits that are `taken`.
    fn completes(&mut self, cells: L::Cells, taken: Digits, rest: usize) -> bool {
        if let Some(known) = self.known[usize::from(taken)] {
            return known;
        }
        let mut completes = cells.is_empty() && rest == 0 && self.required & !taken == 0;
        self.fillings.combinations.extend(completes.then_some(taken));
        if let Some(cell) = cells.iter().next() {
            for digit in bits(self.grid.digits(cell) & !taken).take_while(|&digit| digit < rest) {
                let more = taken | digit_bit(digit as u8 + 1);
                if self.completes(cells.without_first(), more, rest - digit - 1) {
                    self.fillings.used[digit] |= CellSet::only(cell);
                    completes = true;
                }
            }
        }
        self.known[usize::from(taken)] = Some(completes);
        completes
    }
}
