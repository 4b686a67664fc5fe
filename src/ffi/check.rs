//! Checking a grid against the rules.

use super::guard::{BAD_ARGUMENT, Out, cells_out, guard, read_grid};
use super::status::{Failure, sudoku_status};
use crate::model::{Cell, Error, House, Rule, Shape};

/// A kind of house: one of the SUDOKU_HOUSE constants.
pub type sudoku_house_kind = u8;
/// A row, numbered from the top.
pub const SUDOKU_HOUSE_ROW: sudoku_house_kind = 0;
/// A column, numbered from the left.
pub const SUDOKU_HOUSE_COLUMN: sudoku_house_kind = 1;
/// A box or a jigsaw region, numbered in reading order.
pub const SUDOKU_HOUSE_BOX: sudoku_house_kind = 2;
/// A long diagonal. Number 0 starts at the top left, and number 1 at the top right.
pub const SUDOKU_HOUSE_DIAGONAL: sudoku_house_kind = 3;
/// No house. In a conflict, it means that the cells break a constraint.
pub const SUDOKU_HOUSE_NONE: sudoku_house_kind = 4;
/// Under the constraint "disjoint-groups", the cells that have the same place in their regions.
pub const SUDOKU_HOUSE_DISJOINT_GROUP: sudoku_house_kind = 5;
/// An extra region, or other cells that a constraint makes hold each symbol once.
pub const SUDOKU_HOUSE_EXTRA: sudoku_house_kind = 6;

/// A group of cells that must hold each digit once, such as a row.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct sudoku_house {
    /// Whether it is a row, a column, a box or another kind.
    pub kind: sudoku_house_kind,
    /// Its number among the houses of that kind, from 0.
    pub index: u8,
}

impl From<House> for sudoku_house {
    fn from(house: House) -> Self {
        match house {
            House::Row(index) => Self { kind: SUDOKU_HOUSE_ROW, index },
            House::Column(index) => Self { kind: SUDOKU_HOUSE_COLUMN, index },
            House::Box(index) | House::Region(index) => Self { kind: SUDOKU_HOUSE_BOX, index },
            House::Diagonal(index) => Self { kind: SUDOKU_HOUSE_DIAGONAL, index },
            House::DisjointGroup(index) => Self { kind: SUDOKU_HOUSE_DISJOINT_GROUP, index },
            House::Extra(index) => Self { kind: SUDOKU_HOUSE_EXTRA, index },
        }
    }
}

impl From<Rule> for sudoku_house {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::House(house) => house.into(),
            Rule::Constraint(_) => Self { kind: SUDOKU_HOUSE_NONE, index: 0 },
        }
    }
}

/// Two cells of one house that hold the same digit. For a broken constraint, they are the first and
/// the last of its filled cells, which may be the same cell. sudoku_find_conflicts lists them all.
#[repr(C)]
pub struct sudoku_conflict {
    /// The index of the cell that held the digit first.
    pub first: u16,
    /// The index of the cell that repeats it.
    pub second: u16,
    /// The house that they share. A row or a column is preferred to a box.
    pub house: sudoku_house,
    /// The digit that is repeated.
    pub digit: u8,
}

/// Gives the caller the details of a clash on a board of this `shape`, if it wants them.
pub(super) unsafe fn report_conflict(
    checked: crate::Result<()>,
    shape: &Shape,
    conflict: *mut sudoku_conflict,
) -> Result<(), Failure> {
    // SAFETY: the caller's `conflict` is NULL, or can be written.
    let out = unsafe { Out::optional(conflict) };
    if let (Err(Error::Conflict(found)), Some(out)) = (&checked, out) {
        out.set(sudoku_conflict {
            first: shape.index(found.first) as u16,
            second: shape.index(found.second) as u16,
            house: found.rule.into(),
            digit: found.digit,
        });
    }
    Ok(checked?)
}

/// Returns SUDOKU_OK if no row, column or box of `grid` repeats a digit. It does not look for a
/// solution.
///
/// On SUDOKU_CONFLICT, `conflict` (which may be NULL) receives the first conflict in reading order.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check(
    grid: *const u8,
    conflict: *mut sudoku_conflict,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe { report_conflict(read_grid(grid)?.check(), &Shape::CLASSIC, conflict) })
}

/// Returns SUDOKU_OK if `digit` (1 to 9) may go in `cell` (0 to 80), and SUDOKU_CONFLICT if another
/// cell of its row, column or box holds that digit. What `cell` holds now does not matter, nor do
/// conflicts between other cells. In a game, `grid` holds the givens and the player's entries.
///
/// On SUDOKU_CONFLICT, `conflict` (which may be NULL) receives the two cells, with `cell` as
/// `second`.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_check_move(
    grid: *const u8,
    cell: u32,
    digit: u32,
    conflict: *mut sudoku_conflict,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let cell = Cell::new(cell as usize).ok_or(BAD_ARGUMENT)?;
        let digit = u8::try_from(digit).map_err(|_| BAD_ARGUMENT)?;
        report_conflict(read_grid(grid)?.check_move(cell, digit), &Shape::CLASSIC, conflict)
    })
}

/// Fills in all the pencil marks of `grid`. A filled cell gets its own digit, and an empty cell
/// gets the digits that its row, column and box do not hold.
/// cbindgen:ptrs-as-arrays=[[grid; 81], [marks; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_candidates(grid: *const u8, marks: *mut u16) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        cells_out(marks)?.set(*read_grid(grid)?.candidates()?.cells());
        Ok(())
    })
}
