//! Propagation for a block of boards, a box at a time.

use super::block::{Block, BoxCells};
use crate::model::ALL_DIGITS;
use crate::solve::classic::rules::{self, by_column, supported, union};
use crate::solve::classic::simd::{
    LaneSet, Lanes, Lines, PuzzleLanes, Three, out_of_line, table, unroll3,
};

/// Each box, and the other two of its band and of its stack. Boxes that follow each other share no
/// line, so that the CPU can overlap them.
const BOXES: [(usize, [usize; 2], [usize; 2]); 9] = table!([(0, [0; 2], [0; 2]); 9], turn => {
    let index = [0, 4, 8, 1, 5, 6, 2, 3, 7][turn];
    (index, in_band(index), in_stack(index))
});

/// The boards that are being searched, with the digits of their triads.
pub struct Boards<L> {
    pub block: Block<L>,
    /// For each box, those of its rows.
    pub rows: [Three<L>; 9],
    /// For each box, those of its columns.
    pub columns: [Three<L>; 9],
}

/// How the boards stand after a sweep.
#[derive(Clone, Copy)]
pub struct Progress<L> {
    /// How many cells each has solved.
    pub solved_cells: L,
    /// The digits that are solved in every box.
    solved_everywhere: L,
    /// The digits that have a place in every box.
    present_everywhere: L,
}

impl<L: PuzzleLanes> Progress<L> {
    /// The boards that are solved. The last box of each band and stack has been checked against the
    /// other two as they ended, so they obey the rules.
    #[inline(always)]
    pub fn solved(&self) -> LaneSet {
        self.solved_everywhere.above(L::splat(ALL_DIGITS - 1))
    }

    /// The boards that are not known to be dead.
    #[inline(always)]
    pub fn alive(&self) -> LaneSet {
        self.present_everywhere.above(L::splat(ALL_DIGITS - 1))
    }
}

/// The other two boxes of the band of box `index`.
#[inline(always)]
pub const fn in_band(index: usize) -> [usize; 2] {
    [index / 3 * 3 + (index + 1) % 3, index / 3 * 3 + (index + 2) % 3]
}

/// The other two boxes of its stack.
#[inline(always)]
pub const fn in_stack(index: usize) -> [usize; 2] {
    [(index + 3) % 9, (index + 6) % 9]
}

impl<L: PuzzleLanes> Boards<L> {
    #[inline(always)]
    pub fn new() -> Self {
        let none = [Three::splat(0); 9];
        Self { block: Block::empty(), rows: none, columns: none }
    }

    /// Copies boards from lane to lane by `shuffle`, and then puts each board's guess in its cells.
    #[inline(always)]
    pub fn take_guesses(&mut self, shuffle: L::Shuffle) {
        let Block { guess_slots, guess_digits, .. } = self.block;
        for index in 0..9 {
            let in_box = guess_slots.minus(L::splat(9 * index as u16));
            let cells = self.block.box_cells(index);
            let cells = unroll3!(k => Three(unroll3!(r => {
                let (cell, place) = (cells[k].0[r], L::splat((3 * k + r) as u16));
                cell.receive(cell, shuffle).replace_where_equal(guess_digits, in_box, place)
            })));
            self.store(index, cells);
        }
    }

    /// Applies the rules to each box in turn, with the one for triples if `triples`.
    ///
    /// There is one copy of this, so that a whole turn fits the CPU's cache of decoded instructions.
    #[inline(always)]
    pub fn sweep(&mut self, triples: bool) -> Progress<L> {
        out_of_line!(L, self.sweep_boxes(triples))
    }

    #[inline(always)]
    fn sweep_boxes(&mut self, triples: bool) -> Progress<L> {
        let all = L::splat(ALL_DIGITS);
        let mut progress =
            Progress { solved_cells: L::splat(0), solved_everywhere: all, present_everywhere: all };
        for &(index, band, stack) in &BOXES {
            let mut rows = supported_by(&self.rows, band);
            let mut columns = supported_by(&self.columns, stack);
            if triples {
                rows = rules::without_spare_digits(self.rows[index].and(rows));
                columns = rules::without_spare_digits(self.columns[index].and(columns));
            }
            let cells = rules::keep_in_rows(self.block.box_cells(index), rows);
            let cells = rules::keep_in_columns(cells, columns);
            let solved = self.store(index, rules::place_hidden(cells));
            progress = Progress {
                solved_cells: progress.solved_cells.plus(solved.size()),
                solved_everywhere: progress.solved_everywhere.and(solved),
                present_everywhere: progress.present_everywhere.and(union(self.rows[index].0)),
            };
        }
        progress
    }

    /// Stores the `cells` of a box, with each solved one cleared from the rest. Returns the solved
    /// digits.
    #[inline(always)]
    fn store(&mut self, index: usize, cells: BoxCells<L>) -> L {
        let solved = unroll3!(k => cells[k].singles());
        // A sum is quicker than a union that leaves out each cell's own digit. Where two cells hold
        // one digit, it carries into another digit, and the box is then never full.
        let taken = rules::sum(rules::sum(solved).0);
        let cells = unroll3!(k => cells[k].without(Three([taken; 3])).or(solved[k]));
        self.block.set_box_cells(index, cells);
        self.rows[index] = union(cells);
        self.columns[index] = union(by_column(cells));
        taken.and(L::splat(ALL_DIGITS))
    }
}

/// The digits that each triad of a box may keep, given the `others` that share its lines.
#[inline(always)]
fn supported_by<L: Lanes>(triads: &[Three<L>; 9], others: [usize; 2]) -> Three<L> {
    let [a, b] = [triads[others[0]], triads[others[1]]];
    supported([a.next(), a.previous()], [b.next(), b.previous()])
}
