//! Judging answers by the rules, which needs no search.

use std::fmt;

use crate::batch::{self, Share};
use crate::model::{Board, Error, Grid, Result, digit_bit};
use crate::run::Options;

/// How an answer stands to its puzzle. Of several faults, the one that is listed last counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// It is a solution. A puzzle with several has several right answers.
    Right,
    /// It has blanks, and its digits break no rule. They need not lead to a solution.
    Incomplete,
    /// Its digits break a rule, with each other or with a given that it leaves blank.
    BreaksRule,
    /// It has another digit in the place of a given, or one that the puzzle's pencil marks lack.
    ChangesGiven,
}

impl Grade {
    /// All of them, from the best to the worst.
    pub const ALL: [Self; 4] =
        [Self::Right, Self::Incomplete, Self::BreaksRule, Self::ChangesGiven];

    /// Its name, such as `breaks a rule`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Incomplete => "incomplete",
            Self::BreaksRule => "breaks a rule",
            Self::ChangesGiven => "changes a given",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Grades the cells of an `answer`, row by row with 0 for a blank, under the rules of `puzzle`. It
/// fails only if they do not fit the board.
#[inline]
pub fn grade(puzzle: &Board, answer: &[u8]) -> Result<Grade> {
    let mut marked = puzzle.marks().unwrap_or_default().iter().zip(answer);
    let (changes_given, check) =
        if let (Board::Grid(givens), Ok(cells)) = (puzzle, answer.try_into()) {
            let mut filled = Grid::new(cells)?;
            (add_givens(&mut filled.0, givens.cells()), filled.check())
        } else {
            let mut filled = Board::new(puzzle.shape(), answer)?;
            (add_givens(filled.cells_mut(), puzzle.cells()), filled.check())
        };
    if changes_given || marked.any(|(&marks, &digit)| digit_bit(digit) & !marks != 0) {
        return Ok(Grade::ChangesGiven);
    }
    match check {
        Ok(()) if memchr::memchr(0, answer).is_some() => Ok(Grade::Incomplete),
        Ok(()) => Ok(Grade::Right),
        Err(Error::Conflict(_)) => Ok(Grade::BreaksRule),
        Err(error) => Err(error),
    }
}

/// Fills in the `givens` that an `answer` leaves blank, and says whether it changes any.
#[inline(always)]
fn add_givens(answer: &mut [u8], givens: &[u8]) -> bool {
    // With no early exit, this is done in vectors.
    let mut changes_given = false;
    for (digit, &given) in answer.iter_mut().zip(givens) {
        changes_given |= (given != 0) & (*digit != 0) & (*digit != given);
        *digit = given.max(*digit);
    }
    changes_given
}

/// What [`grade`] gives for each puzzle and the answer with the same index, on several threads. An
/// answer that does not fit its board fails alone. Progress is in answers.
pub fn grade_batch(
    puzzles: &[Board],
    answers: &[impl AsRef<[u8]> + Sync],
    options: &Options,
) -> Result<Vec<Result<Grade>>> {
    if puzzles.len() != answers.len() {
        return Err(Error::BadArgument("the number of answers is not the number of puzzles"));
    }
    batch::collect(puzzles.len(), Share::Many, options, &|index, _| {
        grade(&puzzles[index], answers[index].as_ref())
    })
}
