//! One board in vectors: propagating it, and splitting it in two.

use super::rules::{
    self, by_column, keep_in_columns, keep_in_rows, keep_supported, supported, union,
};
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

    /// The digits that each row of each box has decided: as a cell's only candidate, or as a hidden
    /// single that the round leaves for the next.
    #[inline(always)]
    pub fn decided(self) -> V {
        let solved = union(unroll3!(k => self.0[k].singles()));
        let hidden = union(self.0).without(rules::shared_in_box(self.0));
        if V::ONE_REGISTER { solved.or(hidden) } else { solved }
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

    /// One pass of the rules: singles, then rows, then columns. Columns that see what the rows have
    /// just lost save a sixth of all rounds.
    ///
    /// With one register to a vector, the CPU waits on each result, so the chain is kept short: both
    /// kinds of single are found side by side. A board that is `ALONE` in the CPU also turns the other
    /// boxes' triads all three ways, and no result afterwards. With three registers the CPU is busy
    /// as it is, and hidden singles come last, where they see the most.
    #[inline(always)]
    pub fn round<const ALONE: bool>(self) -> Self {
        let cells = if V::ONE_REGISTER {
            rules::place_singles(self.0)
        } else {
            rules::clear_solved(self.0)
        };
        let is_short = ALONE && V::ONE_REGISTER;

        let h = union(cells);
        let left = [h.at::<0, 1, 0>(), h.at::<0, 1, 1>(), h.at::<0, 1, 2>()];
        let right = [h.at::<0, 2, 0>(), h.at::<0, 2, 1>(), h.at::<0, 2, 2>()];
        let kept =
            keep_in_rows(cells, supported(other_lines_from(0, left), other_lines_from(0, right)));

        let v = union(if is_short {
            unroll3!(k => keep_supported(by_column(cells)[k], other_lines_from(3 - k, left), other_lines_from(3 - k, right)))
        } else {
            by_column(kept)
        });
        let above = [v.at::<1, 0, 0>(), v.at::<1, 0, 1>(), v.at::<1, 0, 2>()];
        let below = [v.at::<2, 0, 0>(), v.at::<2, 0, 1>(), v.at::<2, 0, 2>()];
        let cells = if is_short {
            unroll3!(k => keep_supported(kept[k], other_lines_from(k, above), other_lines_from(k, below)))
        } else {
            keep_in_columns(kept, supported(other_lines_from(0, above), other_lines_from(0, below)))
        };
        Self(if V::ONE_REGISTER { cells } else { rules::place_hidden(cells) })
    }

    /// Strikes out the triads' spare digits, and says whether there were any. This is too seldom
    /// of use for every round, but cheaper than a guess.
    #[inline(always)]
    pub fn trim(&mut self) -> bool {
        let (h, v) = (union(self.0), union(by_column(self.0)));
        let (rows, columns) = (rules::without_spare_digits(h), rules::without_spare_digits(v));
        let any = !h.xor(rows).or(v.xor(columns)).is_zero();
        if any {
            self.0 = keep_in_columns(keep_in_rows(self.0, rows), columns);
        }
        any
    }

    /// The state of a living board whose last round `decided` nothing more. If it has decided all
    /// digits, that round has placed and checked them.
    #[inline(always)]
    pub fn state_when_stalled(decided: V) -> State {
        let missing = V::splat(ALL_DIGITS).without(decided.or(rules::other_lines(decided)));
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

    /// Runs rounds until one decides no further digit, and there is nothing to trim.
    #[inline(always)]
    pub fn propagate(&mut self) -> State {
        inline_or_call!(V, {
            let mut board = *self;
            let state = loop {
                let before = board.decided();
                board = board.round::<true>();
                if board.is_dead() {
                    break State::Dead;
                }
                if board.decided().xor(before).is_zero() {
                    let state = Self::state_when_stalled(before);
                    if state != State::Stalled || !board.trim() {
                        break state;
                    }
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

/// Of a box's triads turned by none, one and two lines, those of the next line and the previous
/// one, as the line that is `turn` lines on sees them.
#[inline(always)]
fn other_lines_from<V: Vector>(turn: usize, triads: [V; 3]) -> [V; 2] {
    [triads[(turn + 1) % 3], triads[(turn + 2) % 3]]
}
