//! The classic 9×9 values, which need no memory of their own: a grid, and pencil marks.

use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use super::cell::Cell;
use super::conflict::Conflict;
use super::digits::{ALL_DIGITS, Digits, digit_bit};
use super::error::{Error, Result};
use super::sets::{HOUSES, houses_of, members};

/// 81 cells, row by row: 0 is empty, 1 to 9 a digit. Its givens may still clash.
///
/// It is shown, and parsed, as 81 characters with `.` for a blank. [`crate::read`] knows many more
/// forms. Grids are ordered as 81-digit numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Grid(pub(crate) [u8; 81]);

impl Grid {
    /// The grid with no givens.
    pub const EMPTY: Self = Self([0; 81]);

    /// A grid of these cells, or [`Error::BadCell`] for a value over 9.
    #[inline]
    pub fn new(cells: [u8; 81]) -> Result<Self> {
        check_range(&cells, 9).map(|()| Self(cells))
    }

    /// Its cells, row by row.
    pub const fn cells(&self) -> &[u8; 81] {
        &self.0
    }

    /// Puts `digit` in `cell`, or empties it with 0. A value over 9 is [`Error::BadCell`].
    pub fn set(&mut self, cell: Cell, digit: u8) -> Result<()> {
        check_within(cell)?;
        if digit > 9 {
            return Err(Error::BadCell { cell, value: digit.into() });
        }
        self.0[cell.index()] = digit;
        Ok(())
    }

    /// How many cells are filled.
    pub fn givens(&self) -> usize {
        // Summed in bytes, this is a few vector instructions.
        self.0.iter().map(|&digit| u8::from(digit != 0)).sum::<u8>().into()
    }

    /// [`Error::Conflict`] for the first given, in reading order, that clashes with an earlier one.
    pub fn check(&self) -> Result<()> {
        if !self.has_repeat() {
            return Ok(());
        }
        let Some(second) = self.first_repeat() else { return Ok(()) };
        let conflict = self.conflict_with(second, self[second], |other| other < second);
        Err(Error::Conflict(conflict.expect("a repeated digit has an earlier twin")))
    }

    /// The first cell whose digit an earlier peer holds.
    fn first_repeat(&self) -> Option<Cell> {
        let mut seen = [0; 27];
        let is_repeat = |&cell: &usize| {
            let digit = digit_bit(self.0[cell]);
            let mut repeated = 0;
            for house in houses_of(cell) {
                repeated |= seen[house] & digit;
                seen[house] |= digit;
            }
            repeated != 0
        };
        (0..81).find(is_repeat).and_then(Cell::new)
    }

    /// The set of a house's digits is the sum of their bits, unless it repeats one.
    fn has_repeat(&self) -> bool {
        let bits = self.0.map(|digit| 1_u32 << digit & !1);
        let (rows, _) = bits.as_chunks::<9>();
        let union = |bits: &[u32]| bits.iter().fold(0, |set, bit| set | bit);
        let mut sets: u32 = rows.iter().map(|row| union(row)).sum();
        let mut columns = [0; 9];
        for [top, middle, bottom] in rows.as_chunks().0 {
            let band: [u32; 9] = std::array::from_fn(|at| top[at] | middle[at] | bottom[at]);
            sets += band.chunks(3).map(union).sum::<u32>();
            columns = std::array::from_fn(|at| columns[at] | band[at]);
        }
        sets + columns.iter().sum::<u32>() != 3 * bits.iter().sum::<u32>()
    }

    /// Whether `digit` may go in `cell`, whatever that holds now: [`Error::Conflict`] if a peer
    /// holds it. The conflict's `second` is `cell`.
    pub fn check_move(&self, cell: Cell, digit: u8) -> Result<()> {
        check_within(cell)?;
        if !(1..=9).contains(&digit) {
            return Err(Error::BadArgument("a digit is 1 to 9"));
        }
        let conflict = self.conflict_with(cell, digit, |other| other != cell);
        conflict.map_or(Ok(()), |conflict| Err(Error::Conflict(conflict)))
    }

    /// The candidates that the givens leave: a given's own digit, and for an empty cell the digits
    /// that no peer holds.
    pub fn candidates(&self) -> Result<Marks> {
        self.check()?;
        let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
        for cell in Cell::all() {
            rows[cell.row()] |= digit_bit(self[cell]);
            columns[cell.column()] |= digit_bit(self[cell]);
            boxes[cell.box_index()] |= digit_bit(self[cell]);
        }
        let mut marks = Marks::from(*self);
        for cell in Cell::all().filter(|&cell| self[cell] == 0) {
            let taken = rows[cell.row()] | columns[cell.column()] | boxes[cell.box_index()];
            marks.0[cell.index()] &= !taken;
        }
        Ok(marks)
    }

    fn conflict_with(
        &self,
        second: Cell,
        digit: u8,
        counts: impl Fn(Cell) -> bool,
    ) -> Option<Conflict> {
        houses_of(second.index()).into_iter().zip(second.houses()).find_map(|(number, house)| {
            let mut peers = members(HOUSES[number]).filter_map(Cell::new);
            let first = peers.find(|&peer| counts(peer) && self[peer] == digit)?;
            Some(Conflict::in_house(house, [first, second], digit))
        })
    }
}

/// Fails for a cell of a larger board.
fn check_within(cell: Cell) -> Result<()> {
    if cell.is_within(9) {
        Ok(())
    } else {
        Err(Error::BadArgument("a grid has 9 rows and columns"))
    }
}

/// [`Error::BadCell`] for the first value over `max`.
#[inline]
pub(crate) fn check_range<T: Copy + Ord + Into<u16>>(cells: &[T; 81], max: T) -> Result<()> {
    // A maximum has no early exit, so it is done in vectors.
    if cells.iter().fold(max, |largest, &value| largest.max(value)) == max {
        return Ok(());
    }
    Err(first_over(cells, max))
}

#[cold]
fn first_over<T: Copy + Ord + Into<u16>>(cells: &[T; 81], max: T) -> Error {
    let cell = Cell::all().find(|cell| cells[cell.index()] > max).expect("one is the maximum");
    Error::BadCell { cell, value: cells[cell.index()].into() }
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.map(|digit| if digit == 0 { b'.' } else { b'0' + digit });
        f.pad(std::str::from_utf8(&text).expect("digits and dots are ASCII"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const BAD: Error = Error::BadArgument("a grid is 81 characters, each a digit or a dot");
        let text: [u8; 81] = text.as_bytes().try_into().map_err(|_| BAD)?;
        Self::new(text.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }))
            .map_err(|_| BAD)
    }
}

/// Pencil marks: the digits that each of the 81 cells may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks(pub(crate) [Digits; 81]);

impl Marks {
    /// Marks of these sets, or [`Error::BadCell`] for a bit past the ninth.
    pub fn new(cells: [Digits; 81]) -> Result<Self> {
        check_range(&cells, ALL_DIGITS).map(|()| Self(cells))
    }

    /// Each cell's digits, row by row.
    pub const fn cells(&self) -> &[Digits; 81] {
        &self.0
    }
}

/// A given has its own digit, and an empty cell all nine.
impl From<Grid> for Marks {
    fn from(grid: Grid) -> Self {
        Self(grid.0.map(|digit| if digit == 0 { ALL_DIGITS } else { digit_bit(digit) }))
    }
}

impl Index<Cell> for Marks {
    type Output = Digits;

    fn index(&self, cell: Cell) -> &Digits {
        &self.0[cell.index()]
    }
}
