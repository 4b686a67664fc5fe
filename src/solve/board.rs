//! One board in vectors: propagating it, and splitting it in two.

use super::rules::{self, by_column, union};
use super::simd::{CELLS, Vector, each};
use crate::grid::ALL_DIGITS;
use crate::{Cell, Digits, Grid, Marks};

/// The candidates of all 81 cells.
#[derive(Clone, Copy)]
pub struct Board<V>(pub [V; 3]);

/// Where propagation stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// A cell has no candidate.
    Dead,
    /// It takes a guess to go on.
    Stalled,
    Solved,
}

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub fn from_grid(grid: &Grid) -> Self {
        Self(V::from_digits(&grid.0))
    }

    #[inline(always)]
    pub fn from_marks(marks: &Marks) -> Self {
        Self(V::from_cells(&marks.0))
    }

    /// The board must be solved.
    #[inline(always)]
    pub fn to_grid(self) -> Grid {
        Grid(V::to_digits(self.0))
    }

    #[inline(always)]
    pub fn to_marks(self) -> Marks {
        Marks(V::to_cells(self.0))
    }

    /// Each lane's cell number.
    #[inline(always)]
    pub fn numbers() -> [V; 3] {
        each!(k => V::from_lanes(&CELLS[k]))
    }

    /// Each cell's digit if it has just one, else nothing.
    #[inline(always)]
    pub fn solved_cells(self) -> [V; 3] {
        each!(k => self.0[k].lone())
    }

    #[inline(always)]
    pub fn is_dead(self) -> bool {
        self.0[0].least(self.0[1]).least(self.0[2]).has_zero()
    }

    /// Whether no cell has two candidates.
    #[inline(always)]
    pub fn is_full(self) -> bool {
        union(each!(k => self.0[k].and(self.0[k].minus(V::splat(1))))).is_zero()
    }

    /// One pass of all the rules. `triples` adds a costly one.
    #[inline(always)]
    pub fn round(self, solved: [V; 3], triples: bool) -> Self {
        let cells = rules::clear_solved(self.0, solved);
        let (h, v) = (union(cells), union(by_column(cells)));
        let mut rows = rules::supported(
            [h.at::<0, 1, 1>(), h.at::<0, 1, 2>()],
            [h.at::<0, 2, 1>(), h.at::<0, 2, 2>()],
        );
        let mut columns = rules::supported(
            [v.at::<1, 0, 1>(), v.at::<1, 0, 2>()],
            [v.at::<2, 0, 1>(), v.at::<2, 0, 2>()],
        );
        if triples {
            (rows, columns) = (rules::triples(h.and(rows)), rules::triples(v.and(columns)));
        }
        Self(rules::place_hidden(rules::keep_allowed(cells, rows, columns)))
    }

    /// Runs rounds until one solves no further cell.
    #[inline(always)]
    pub fn settle(&mut self, triples: bool) -> State {
        V::call(
            #[inline(always)]
            || {
                let (mut board, mut solved) = (*self, self.solved_cells());
                loop {
                    let before = union(solved);
                    board = board.round(solved, triples);
                    if board.is_dead() {
                        return State::Dead;
                    }
                    solved = board.solved_cells();
                    if union(solved).xor(before).is_zero() {
                        *self = board;
                        let missing = V::splat(ALL_DIGITS).without(before.or(rules::other_lines(before)));
                        return if missing.is_zero() { State::Solved } else { State::Stalled };
                    }
                }
            },
        )
    }

    /// The board with these digits struck from `cell`.
    #[inline(always)]
    pub fn without(self, cell: Cell, digits: Digits) -> Self {
        let (numbers, cell) = (Self::numbers(), V::splat(cell.index() as u16));
        Self(each!(k => self.0[k].without(V::splat(digits).where_equal(numbers[k], cell))))
    }

    /// The board with the lowest candidate of cell number `cell` placed, and with it struck out.
    #[inline(always)]
    pub fn split(self, cell: u16) -> (Self, Self) {
        let (numbers, cell) = (Self::numbers(), V::splat(cell));
        let one = each!(k => V::splat(1).where_equal(numbers[k], cell));
        let rest = each!(k => self.0[k].and(self.0[k].minus(one[k])));
        (Self(each!(k => self.0[k].without(rest[k].where_any(one[k])))), Self(rest))
    }
}
