//! One board in vectors: propagating it, and splitting it in two.

use super::rules::{self, by_column, keep_in_columns, keep_in_rows, supported, union};
use super::simd::{CELLS, Vector, inline_or_call, unroll3};
use crate::model::ALL_DIGITS;
use crate::{Cell, Digits, Grid, Marks};

/// The candidates of all 81 cells.
#[derive(Clone, Copy)]
pub struct VectorBoard<V>(pub [V; 3]);

/// Where propagation stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// A cell has no candidate.
    Dead,
    /// It takes a guess to go on.
    Stalled,
    /// Stalled, but with two boxes of a band or stack full: so near the end that any fair guess will do.
    NearlySolved,
    Solved,
}

impl<V: Vector> VectorBoard<V> {
    /// No cell may be over 9.
    #[inline(always)]
    pub fn from_digits(cells: &[u8; 81]) -> Self {
        inline_or_call!(V, Self(V::from_digits(cells)))
    }

    #[inline(always)]
    pub fn from_marks(marks: &Marks) -> Self {
        inline_or_call!(V, Self(V::from_cells(&marks.0)))
    }

    /// Writes the digits of a solved board.
    #[inline(always)]
    pub fn write(&self, cells: &mut [u8; 81]) {
        inline_or_call!(V, V::write_digits(self.0, cells));
    }

    /// The board must be solved.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        self.write(&mut grid.0);
        grid
    }

    #[inline(always)]
    pub fn marks(&self) -> Marks {
        inline_or_call!(V, Marks(V::to_cells(self.0)))
    }

    /// Each lane's cell number.
    #[inline(always)]
    pub fn numbers() -> [V; 3] {
        unroll3!(k => V::from_lanes(&CELLS[k]))
    }

    /// Each cell's digit if it has just one, else nothing.
    #[inline(always)]
    pub fn solved_cells(self) -> [V; 3] {
        unroll3!(k => self.0[k].singles())
    }

    /// Each cell's candidates but the lowest: so nothing, unless it is open.
    #[inline(always)]
    pub fn without_lowest(self) -> [V; 3] {
        unroll3!(k => self.0[k].and(self.0[k].minus(V::splat(1))))
    }

    #[inline(always)]
    pub fn is_dead(self) -> bool {
        self.0[0].least(self.0[1]).least(self.0[2]).has_zero()
    }

    /// One pass of the rules, given the `solved_cells`.
    #[inline(always)]
    pub fn round(self, solved: [V; 3]) -> Self {
        let cells = rules::clear_solved(self.0, solved);

        let h = union(cells);
        let rows = supported(
            [h.at::<0, 1, 1>(), h.at::<0, 1, 2>()],
            [h.at::<0, 2, 1>(), h.at::<0, 2, 2>()],
        );
        let cells = keep_in_rows(cells, rows);

        // Columns that see what the rows have just lost save a sixth of all rounds.
        let v = union(by_column(cells));
        let columns = supported(
            [v.at::<1, 0, 1>(), v.at::<1, 0, 2>()],
            [v.at::<2, 0, 1>(), v.at::<2, 0, 2>()],
        );
        Self(rules::place_hidden(keep_in_columns(cells, columns)))
    }

    /// Strikes out the triads' spare digits, and says whether there were any. This is too seldom
    /// of use for every round, but cheaper than a guess.
    #[inline(always)]
    pub fn trim(&mut self) -> bool {
        let rows = rules::spare_digits(union(self.0));
        let columns = rules::spare_digits(union(by_column(self.0)));
        let any = !rows.or(columns).is_zero();
        if any {
            let columns = rules::of_column(columns);
            self.0 = unroll3!(k => self.0[k].without(rows.or(columns[k])));
        }
        any
    }

    /// The state of a living board whose last round solved no cell, given the union of its
    /// `solved_cells`. If they are all solved, that round has checked them.
    #[inline(always)]
    pub fn state_when_stalled(solved: V) -> State {
        let missing = V::splat(ALL_DIGITS).without(solved.or(rules::other_lines(solved)));
        let in_two_boxes =
            [missing.or(missing.at::<0, 1, 0>()), missing.or(missing.at::<1, 0, 0>())];
        if missing.is_zero() {
            State::Solved
        } else if in_two_boxes[0].least(in_two_boxes[1]).has_zero() {
            State::NearlySolved
        } else {
            State::Stalled
        }
    }

    /// Runs rounds until one solves no further cell, and there is nothing to trim.
    #[inline(always)]
    pub fn propagate(&mut self) -> State {
        inline_or_call!(V, {
            let mut board = *self;
            let mut solved = board.solved_cells();
            let state = loop {
                let before = union(solved);
                board = board.round(solved);
                if board.is_dead() {
                    break State::Dead;
                }
                solved = board.solved_cells();
                if union(solved).xor(before).is_zero() {
                    let state = Self::state_when_stalled(before);
                    if state != State::Stalled || !board.trim() {
                        break state;
                    }
                    solved = board.solved_cells();
                }
            };
            *self = board;
            state
        })
    }

    /// As `propagate`, but it goes on until the costly rule for triples has nothing to add.
    #[inline(always)]
    pub fn propagate_fully(&mut self) -> State {
        loop {
            let state = self.propagate();
            if matches!(state, State::Dead | State::Solved) || !self.apply_triples() {
                return state;
            }
        }
    }

    /// Says whether it changed anything.
    #[inline(always)]
    fn apply_triples(&mut self) -> bool {
        inline_or_call!(V, {
            let (h, v) = (union(self.0), union(by_column(self.0)));
            let (rows, columns) = (rules::triples(h), rules::triples(v));
            self.0 = keep_in_columns(keep_in_rows(self.0, rows), columns);
            !h.xor(rows).or(v.xor(columns)).is_zero()
        })
    }

    /// The board with these digits struck from `cell`.
    #[inline(always)]
    pub fn without(&self, cell: Cell, digits: Digits) -> Self {
        inline_or_call!(V, {
            let (numbers, cell) = (Self::numbers(), V::splat(cell.index() as u16));
            Self(unroll3!(k => self.0[k].without(V::splat(digits).where_equal(numbers[k], cell))))
        })
    }

    /// Places the lowest candidate of the open cell number `cell`, and returns the other branch:
    /// the board with that candidate struck out.
    #[inline(always)]
    pub fn guess(&mut self, cell: u16) -> Self {
        inline_or_call!(V, {
            let (cells, numbers, cell) = (self.0, Self::numbers(), V::splat(cell));
            let rest = unroll3!(k => cells[k].and(cells[k].minus(V::splat(1).where_equal(numbers[k], cell))));
            self.0 = unroll3!(k => cells[k].without(rest[k].where_equal(numbers[k], cell)));
            Self(rest)
        })
    }
}
