//! The candidates of a position, kept by cell, by house and by digit so that each technique reads
//! the view that suits it.

use super::candidates::Candidates;
use super::layout::{Array, CellSet, Layout, Slots, lowest};
use crate::model::sets::bits;
use crate::model::{Board, Digits, digit_bit};

/// A filled cell has no candidates, and a digit no places in a house that holds it.
#[derive(Clone)]
pub(super) struct PencilGrid<L: Layout> {
    pub(super) layout: L,
    /// The digit of each cell from 1, or 0.
    values: L::PerCell<u8>,
    digits: L::PerCell<Digits>,
    places: L::PerHouse<L::PerDigit<Slots>>,
    candidates: Candidates<L>,
    empty_slots: L::PerHouse<Slots>,
    /// The candidates that the puzzle itself leaves, before any step or entry.
    original: L::PerCell<Digits>,
}

impl<L: Layout> PencilGrid<L> {
    /// All the candidates that the cells' `values` allow. They must not clash.
    pub(super) fn new(layout: &L, values: &[u8]) -> Self {
        let mut grid = Self {
            layout: layout.clone(),
            values: Array::filled(0),
            digits: Array::filled(0),
            places: Array::filled(Array::filled(0)),
            candidates: Candidates::none(),
            empty_slots: Array::filled(0),
            original: Array::filled(0),
        };
        let values = &values[..layout.cell_count()];
        grid.values.as_mut_slice()[..values.len()].copy_from_slice(values);
        let mut held = L::PerHouse::<Digits>::filled(0);
        for (cell, &value) in values.iter().enumerate() {
            for member in layout.memberships(cell) {
                held[member.house()] |= digit_bit(value);
                grid.empty_slots[member.house()] |= Slots::from(value == 0) << member.slot();
            }
        }
        for cell in (0..values.len()).filter(|&cell| values[cell] == 0) {
            let in_houses = layout.houses_of(cell).map(|house| held[house]);
            let in_peers = layout.further_peers(cell).iter().map(|peer| digit_bit(values[peer]));
            let digits = in_houses.chain(in_peers).fold(layout.all_digits(), |left, d| left & !d);
            grid.digits[cell] = digits;
            for digit in bits(digits) {
                grid.candidates[digit] |= CellSet::only(cell);
                for member in layout.memberships(cell) {
                    grid.places[member.house()][digit] |= 1 << member.slot();
                }
            }
        }
        grid.original = grid.digits;
        grid
    }

    /// The start of a puzzle that has a solution. Among pencil marks, a lone one fills its cell.
    pub(super) fn of(layout: &L, puzzle: &Board) -> Self {
        let Some(marks) = puzzle.marks() else { return Self::new(layout, puzzle.cells()) };
        let value = |&set: &Digits| if L::count(set) == 1 { lowest(set) as u8 + 1 } else { 0 };
        let mut grid = Self::new(layout, &Vec::from_iter(marks.iter().map(value)));
        grid.keep_only(marks);
        grid.original = grid.digits;
        grid
    }

    /// The same grid with these digits placed, which must be candidates or there already.
    pub(super) fn with_entries(mut self, entries: &[u8]) -> Self {
        for (cell, &entry) in entries.iter().enumerate() {
            if entry != 0 && self.values[cell] == 0 {
                self.place(cell, usize::from(entry - 1));
            }
        }
        self
    }

    /// Removes the candidates that `marks` lack, except in the cells that have no marks.
    pub(super) fn keep_only(&mut self, marks: &[Digits]) {
        for (cell, &kept) in marks.iter().enumerate().filter(|(_, kept)| **kept != 0) {
            bits(self.digits[cell] & !kept).for_each(|digit| self.remove(cell, digit));
        }
    }

    pub(super) fn remove(&mut self, cell: usize, digit: usize) {
        self.digits[cell] &= !(1 << digit);
        self.candidates[digit] &= !L::Cells::only(cell);
        for member in self.layout.memberships(cell) {
            self.places[member.house()][digit] &= !(1 << member.slot());
        }
    }

    pub(super) fn remove_all(&mut self, removed: &Candidates<L>) {
        for (digit, cells) in removed.by_digit().enumerate() {
            cells.iter().for_each(|cell| self.remove(cell, digit));
        }
    }

    pub(super) fn place(&mut self, cell: usize, digit: usize) {
        self.values[cell] = digit as u8 + 1;
        bits(self.digits[cell]).for_each(|other| self.remove(cell, other));
        let peers = self.candidates[digit] & self.layout.peers(cell);
        peers.iter().for_each(|peer| self.remove(peer, digit));
        for member in self.layout.memberships(cell) {
            self.empty_slots[member.house()] &= !(1 << member.slot());
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.layout.rows().fold(0, |all, row| all | self.empty_slots[row]) == 0
    }

    /// The candidates of `cell`.
    pub(super) fn digits(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    /// The candidates of all of `cells` together.
    pub(super) fn digits_in(&self, cells: L::Cells) -> Digits {
        cells.iter().fold(0, |digits, cell| digits | self.digits[cell])
    }

    /// The candidates of each cell of `house`.
    pub(super) fn digits_by_slot(&self, house: usize) -> L::PerDigit<Digits> {
        let layout = &self.layout;
        Array::from_fn(|slot| {
            if slot < layout.size() { self.digits[layout.cell_at(house, slot)] } else { 0 }
        })
    }

    /// The slots of `house` where any of `digits` may go.
    pub(super) fn slots_with(&self, house: usize, digits: Digits) -> Slots {
        bits(digits).fold(0, |slots, digit| slots | self.places[house][digit])
    }

    /// For each digit, the slots of `house` where it may go.
    pub(super) fn places(&self, house: usize) -> &L::PerDigit<Slots> {
        &self.places[house]
    }

    pub(super) fn candidates(&self) -> &Candidates<L> {
        &self.candidates
    }

    /// The candidates that `cell` had at the start of the puzzle. A given has none.
    pub(super) fn original(&self, cell: usize) -> Digits {
        self.original[cell]
    }

    /// The candidates of `cell`, or its own digit if it is filled.
    pub(super) fn mark(&self, cell: usize) -> Digits {
        self.digits[cell] | digit_bit(self.values[cell])
    }

    /// The cells where `digit` may go.
    pub(super) fn cells_with(&self, digit: usize) -> L::Cells {
        self.candidates[digit]
    }

    /// The cells where any of `digits` may go.
    pub(super) fn cells_with_any(&self, digits: Digits) -> L::Cells {
        CellSet::union((0..L::MAX_SIZE).map(|d| self.candidates[d].when(digits >> d & 1 == 1)))
    }

    /// The candidates that are among `digits` and lie in `cells`.
    pub(super) fn select(&self, cells: L::Cells, digits: Digits) -> Candidates<L> {
        let mut selected = Candidates::none();
        for digit in bits(digits & self.layout.all_digits()) {
            selected[digit] = self.candidates[digit] & cells;
        }
        selected
    }

    /// For each of `digits`, the candidates that see all its places among `cells`.
    pub(super) fn seeing_all(&self, cells: L::Cells, digits: Digits) -> Candidates<L> {
        let mut seeing = Candidates::none();
        for digit in bits(digits) {
            let places = self.candidates[digit];
            seeing[digit] = places & self.layout.common_peers(places & cells);
        }
        seeing
    }

    /// The cells with exactly one, two and three candidates, and those with more.
    pub(super) fn cells_by_count(&self) -> [L::Cells; 4] {
        let [one, two, three, four] =
            self.candidates.by_digit().fold([L::Cells::EMPTY; 4], |[a, b, c, d], cells| {
                [a | cells, b | (a & cells), c | (b & cells), d | (c & cells)]
            });
        [one & !two, two & !three, three & !four, four]
    }

    pub(super) fn empty_slots(&self, house: usize) -> Slots {
        self.empty_slots[house]
    }

    pub(super) fn empty_count(&self, house: usize) -> usize {
        L::count(self.empty_slots[house])
    }

    /// The digit of each cell from 1, or 0 if it is empty.
    pub(super) fn values(&self) -> &[u8] {
        &self.values.as_slice()[..self.layout.cell_count()]
    }

    pub(super) fn board(&self) -> Board {
        Board::new(self.layout.shape(), self.values()).expect("the values fit the shape")
    }

    /// The candidates of each cell, where a filled cell has its own digit.
    pub(super) fn marks(&self) -> Vec<Digits> {
        (0..self.layout.cell_count()).map(|cell| self.mark(cell)).collect()
    }
}
