//! Techniques and levels, and their names.

use std::ffi::c_char;

use crate::logic::{Level, Technique};

/// A solving technique: one of the SUDOKU_TECHNIQUE constants. Their numbers never change, and do
/// not tell which is tried first.
pub type sudoku_technique = u8;
/// No technique.
pub const SUDOKU_TECHNIQUE_NONE: sudoku_technique = 0;

/// A named range of ratings: one of the SUDOKU_LEVEL constants.
pub type sudoku_level = u8;
/// 1.0 to 1.5: hidden singles are enough.
pub const SUDOKU_LEVEL_EASY: sudoku_level = 1;
/// 1.7 to 2.5: on the classic board, every step places a digit, so pencil marks are not needed.
pub const SUDOKU_LEVEL_MEDIUM: sudoku_level = 2;
/// 2.6 to 4.4: it takes pointing, pairs, triples, small fish or wings.
pub const SUDOKU_LEVEL_HARD: sudoku_level = 3;
/// 4.5 to 7.4: it takes uniqueness, quads or single chains.
pub const SUDOKU_LEVEL_EXPERT: sudoku_level = 4;
/// 7.5 and up: it takes very long chains, or chains that branch.
pub const SUDOKU_LEVEL_EXTREME: sudoku_level = 5;
/// A level that only the generator takes, since its puzzles rate as easy. Hidden singles in boxes
/// are enough, no house is empty, and by default 38 to 45 of 81 cells are given.
pub const SUDOKU_LEVEL_BEGINNER: sudoku_level = 16;

pub(super) fn level_code(level: Level) -> sudoku_level {
    SUDOKU_LEVEL_EASY + level as u8
}

pub(in crate::ffi) fn level_of(code: sudoku_level) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| level_code(level) == code)
}

/// Returns the English name of a technique, such as "hidden single" or "X-wing". The string is
/// static and never NULL: SUDOKU_TECHNIQUE_NONE gives "none", and a value past the last gives
/// "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_technique_name(technique: sudoku_technique) -> *const c_char {
    let otherwise = if technique == SUDOKU_TECHNIQUE_NONE { c"none" } else { c"unknown" };
    Technique::from_id(technique).map_or(otherwise, Technique::c_name).as_ptr()
}

/// Returns "beginner", "easy", "medium", "hard", "expert" or "extreme", and "unknown" for any other
/// value. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_level_name(level: sudoku_level) -> *const c_char {
    let otherwise = if level == SUDOKU_LEVEL_BEGINNER { c"beginner" } else { c"unknown" };
    level_of(level).map_or(otherwise, Level::c_name).as_ptr()
}
