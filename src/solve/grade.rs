//! Judging answers by the rules, which needs no search.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::batch::{self, Share};
use crate::model::{Board, Error, Result, digit_bit};
use crate::run::Options;

/// How an answer stands to its puzzle. Of several faults, the one that is listed last counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// It is a solution. A puzzle with several has several right answers.
    #[serde(rename = "right")]
    Right,
    /// It has blanks, and its digits break no rule. They need not lead to a solution.
    #[serde(rename = "incomplete")]
    Incomplete,
    /// Its digits break a rule, with each other or with a given that it leaves blank.
    #[serde(rename = "breaks a rule")]
    BreaksRule,
    /// It has another digit in the place of a given, or one that the puzzle's pencil marks lack.
    #[serde(rename = "changes a given")]
    ChangesGiven,
}

impl Grade {
    /// All of them, from the best to the worst.
    pub const ALL: [Self; 4] =
        [Self::Right, Self::Incomplete, Self::BreaksRule, Self::ChangesGiven];
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// Grades the cells of an `answer`, row by row with 0 for a blank, under the rules of `puzzle`. It
/// fails only if they do not fit the board.
pub fn grade(puzzle: &Board, answer: &[u8]) -> Result<Grade> {
    let mut filled = Board::new(puzzle.shape(), answer)?;
    // With no early exit, this is done in vectors.
    let mut changes_given = false;
    for (digit, &given) in filled.cells_mut().iter_mut().zip(puzzle.cells()) {
        changes_given |= (given != 0) & (*digit != 0) & (*digit != given);
        *digit = given.max(*digit);
    }
    let mut marked = puzzle.marks().unwrap_or_default().iter().zip(answer);
    if changes_given || marked.any(|(&marks, &digit)| digit_bit(digit) & !marks != 0) {
        return Ok(Grade::ChangesGiven);
    }
    match filled.check() {
        Ok(()) if answer.contains(&0) => Ok(Grade::Incomplete),
        Ok(()) => Ok(Grade::Right),
        Err(Error::Conflict(_)) => Ok(Grade::BreaksRule),
        Err(error) => Err(error),
    }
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
