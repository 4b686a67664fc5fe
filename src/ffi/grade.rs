//! Grading answers.

use super::guard::{array, array_mut, guard};
use super::options::sudoku_options;
use super::per_grid::{Batch, NULL_ITEM};
use super::shape::{shape_or_classic, sudoku_shape};
use super::status::sudoku_status;
use crate::Result;
use crate::batch::Share;
use crate::shape::{self, Board, Grade};

/// How an answer compares with its puzzle: one of the SUDOKU_GRADE constants. If an answer has
/// several faults, it gets the one with the highest number.
pub type sudoku_grade = i32;
/// The answer could not be graded, and its status says why.
pub const SUDOKU_GRADE_NONE: sudoku_grade = 0;
/// The answer is a solution.
pub const SUDOKU_GRADE_RIGHT: sudoku_grade = 1;
/// The answer has empty cells, and breaks no rule. It need not lead to a solution.
pub const SUDOKU_GRADE_INCOMPLETE: sudoku_grade = 2;
/// The answer's digits break a rule, among themselves or with a given that it leaves out.
pub const SUDOKU_GRADE_BREAKS_RULE: sudoku_grade = 3;
/// The answer has another digit in the cell of a given.
pub const SUDOKU_GRADE_CHANGES_GIVEN: sudoku_grade = 4;

/// A puzzle, and an answer to it.
#[repr(C)]
pub struct sudoku_answer {
    /// The rules, or NULL for the classic 9x9.
    pub shape: *const sudoku_shape,
    /// The size * size cells of the puzzle.
    pub givens: *const u8,
    /// The size * size cells of the answer.
    pub cells: *const u8,
}

fn number_of(grade: Grade) -> sudoku_grade {
    match grade {
        Grade::Right => SUDOKU_GRADE_RIGHT,
        Grade::Incomplete => SUDOKU_GRADE_INCOMPLETE,
        Grade::BreaksRule => SUDOKU_GRADE_BREAKS_RULE,
        Grade::ChangesGiven => SUDOKU_GRADE_CHANGES_GIVEN,
    }
}

// SAFETY: nothing that an answer points to is written.
unsafe impl Sync for sudoku_answer {}

unsafe fn grade(answer: &sudoku_answer) -> Result<Grade> {
    // SAFETY: its shape is NULL or a live handle, and each of its arrays is NULL or fits that.
    unsafe {
        let shape = shape_or_classic(answer.shape);
        let cells = |cells| array(cells, shape.cell_count()).or(Err(NULL_ITEM));
        shape::grade(&Board::new(&shape, cells(answer.givens)?)?, cells(answer.cells)?)
    }
}

/// Grades `count` answers by the rules of their puzzles, and stores the results in `grades`. A
/// wrong answer still has the status SUDOKU_OK. An item fails only if one of its cells is out of
/// range or one of its arrays is NULL. See "Batches" above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_grade_batch(
    answers: *const sudoku_answer,
    count: usize,
    statuses: *mut sudoku_status,
    grades: *mut sudoku_grade,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, none overlaps another, and the header
    // forbids the callback to touch them.
    guard(|| unsafe {
        let answers = array(answers, count)?;
        array_mut(grades, count)?.fill(SUDOKU_GRADE_NONE);
        Batch { count, statuses, options, share: Share::Many }
            .store(grades, &|item, _, _| grade(&answers[item]).map(number_of))
    })
}
