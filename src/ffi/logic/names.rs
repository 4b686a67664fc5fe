//! Techniques and levels, and their names.
#![allow(dead_code)] // most constants are for the header alone

use std::ffi::c_char;

use crate::logic::{Level, Technique};

/// A way to make progress: SUDOKU_TECHNIQUE_LAST_CELL and the like, in the order in which they are
/// tried. Each is listed with its lowest rating.
pub type sudoku_technique = u8;
/// No technique.
pub const SUDOKU_TECHNIQUE_NONE: sudoku_technique = 0;
/// 1.0: a house has one empty cell.
pub const SUDOKU_TECHNIQUE_LAST_CELL: sudoku_technique = 1;
/// 1.2: a digit has one place in a house.
pub const SUDOKU_TECHNIQUE_HIDDEN_SINGLE: sudoku_technique = 2;
/// 1.7: pointing that leaves a hidden single.
pub const SUDOKU_TECHNIQUE_DIRECT_POINTING: sudoku_technique = 3;
/// 1.9: claiming that leaves a hidden single. No step uses it, since an easier one is always there.
pub const SUDOKU_TECHNIQUE_DIRECT_CLAIMING: sudoku_technique = 4;
/// 2.0: a hidden pair that leaves a hidden single.
pub const SUDOKU_TECHNIQUE_DIRECT_HIDDEN_PAIR: sudoku_technique = 5;
/// 2.3: a cell has one candidate.
pub const SUDOKU_TECHNIQUE_NAKED_SINGLE: sudoku_technique = 6;
/// 2.5: a hidden triple that leaves a hidden single.
pub const SUDOKU_TECHNIQUE_DIRECT_HIDDEN_TRIPLE: sudoku_technique = 7;
/// 2.6: a digit's places in a box lie in one line.
pub const SUDOKU_TECHNIQUE_POINTING: sudoku_technique = 8;
/// 2.8: a digit's places in a line lie in one box.
pub const SUDOKU_TECHNIQUE_CLAIMING: sudoku_technique = 9;
/// 3.0: two cells of a house have two candidates between them.
pub const SUDOKU_TECHNIQUE_NAKED_PAIR: sudoku_technique = 10;
/// 3.2: a digit's places in two lines lie in two crossing lines.
pub const SUDOKU_TECHNIQUE_X_WING: sudoku_technique = 11;
/// 3.4: two digits have two places in a house between them.
pub const SUDOKU_TECHNIQUE_HIDDEN_PAIR: sudoku_technique = 12;
/// 3.6: three cells of a house have three candidates between them.
pub const SUDOKU_TECHNIQUE_NAKED_TRIPLE: sudoku_technique = 13;
/// 3.8: a digit's places in three lines lie in three crossing lines.
pub const SUDOKU_TECHNIQUE_SWORDFISH: sudoku_technique = 14;
/// 4.0: three digits have three places in a house between them.
pub const SUDOKU_TECHNIQUE_HIDDEN_TRIPLE: sudoku_technique = 15;
/// 4.2: a cell xy sees cells xz and yz.
pub const SUDOKU_TECHNIQUE_XY_WING: sudoku_technique = 16;
/// 4.4: a cell xyz sees cells xz and yz.
pub const SUDOKU_TECHNIQUE_XYZ_WING: sudoku_technique = 17;
/// 4.5: four cells must not be left with two digits that could swap.
pub const SUDOKU_TECHNIQUE_UNIQUE_RECTANGLE: sudoku_technique = 18;
/// 4.6: six or more cells must not be left with two digits that could swap.
pub const SUDOKU_TECHNIQUE_UNIQUE_LOOP: sudoku_technique = 19;
/// 5.0: four cells of a house have four candidates between them.
pub const SUDOKU_TECHNIQUE_NAKED_QUAD: sudoku_technique = 20;
/// 5.2: a digit's places in four lines lie in four crossing lines.
pub const SUDOKU_TECHNIQUE_JELLYFISH: sudoku_technique = 21;
/// 5.4: four digits have four places in a house between them.
pub const SUDOKU_TECHNIQUE_HIDDEN_QUAD: sudoku_technique = 22;
/// 5.6: the board must not be left with every candidate paired: a bivalue universal grave.
pub const SUDOKU_TECHNIQUE_BUG: sudoku_technique = 23;
/// 6.2: every way to fill two cells is tried against the cells that see both.
pub const SUDOKU_TECHNIQUE_ALIGNED_PAIR: sudoku_technique = 24;
/// 6.5: a closed chain on one digit.
pub const SUDOKU_TECHNIQUE_X_CYCLE: sudoku_technique = 25;
/// 6.5: a closed chain through cells with two candidates.
pub const SUDOKU_TECHNIQUE_Y_CYCLE: sudoku_technique = 26;
/// 6.6: a chain on one digit that refutes its own assumption.
pub const SUDOKU_TECHNIQUE_X_CHAIN: sudoku_technique = 27;
/// 7.0: a closed chain with both kinds of link.
pub const SUDOKU_TECHNIQUE_MIXED_CYCLE: sudoku_technique = 28;
/// 7.0: a chain with both kinds of link that refutes its own assumption.
pub const SUDOKU_TECHNIQUE_MIXED_CHAIN: sudoku_technique = 29;
/// 7.5: every way to fill three cells is tried against the cells that see them all.
pub const SUDOKU_TECHNIQUE_ALIGNED_TRIPLE: sudoku_technique = 30;
/// 7.5: an assumption about one digit leads to a contradiction in that digit.
pub const SUDOKU_TECHNIQUE_NISHIO: sudoku_technique = 31;
/// 8.0: every candidate of a cell leads to the same conclusion.
pub const SUDOKU_TECHNIQUE_CELL_CHAINS: sudoku_technique = 32;
/// 8.0: every place of a digit in a house leads to the same conclusion.
pub const SUDOKU_TECHNIQUE_REGION_CHAINS: sudoku_technique = 33;
/// 8.5: chains that build on their own eliminations.
pub const SUDOKU_TECHNIQUE_DYNAMIC_CHAINS: sudoku_technique = 34;
/// 9.0: dynamic chains that also use pointing, claiming, pairs and X-wings.
pub const SUDOKU_TECHNIQUE_DYNAMIC_CHAINS_PLUS: sudoku_technique = 35;
/// 9.5: dynamic chains that use other chains.
pub const SUDOKU_TECHNIQUE_NESTED_CHAINS: sudoku_technique = 36;
/// 20.0: no technique applies, so a digit is taken from the solution. No known puzzle needs this.
pub const SUDOKU_TECHNIQUE_BRUTE_FORCE: sudoku_technique = 37;

/// A named band of the rating scale: SUDOKU_LEVEL_EASY to SUDOKU_LEVEL_EXTREME.
pub type sudoku_level = u8;
/// 1.0 to 1.5: hidden singles are enough.
pub const SUDOKU_LEVEL_EASY: sudoku_level = 1;
/// 1.7 to 2.5: every step places a digit, so pencil marks are not needed.
pub const SUDOKU_LEVEL_MEDIUM: sudoku_level = 2;
/// 2.6 to 4.4: pencil marks, with pointing, pairs, triples, small fish and wings.
pub const SUDOKU_LEVEL_HARD: sudoku_level = 3;
/// 4.5 to 7.4: uniqueness, quads and single chains.
pub const SUDOKU_LEVEL_EXPERT: sudoku_level = 4;
/// 7.5 and up: very long chains, and chains that branch.
pub const SUDOKU_LEVEL_EXTREME: sudoku_level = 5;

pub(super) fn technique_code(technique: Technique) -> sudoku_technique {
    SUDOKU_TECHNIQUE_LAST_CELL + technique as u8
}

pub(super) fn level_code(level: Level) -> sudoku_level {
    SUDOKU_LEVEL_EASY + level as u8
}

pub(in crate::ffi) fn technique_of(code: sudoku_technique) -> Option<Technique> {
    Technique::ALL.iter().copied().find(|&technique| technique_code(technique) == code)
}

pub(in crate::ffi) fn level_of(code: sudoku_level) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| level_code(level) == code)
}

/// The English name of a technique, such as "hidden single" or "X-wing". The string is static and
/// never NULL: SUDOKU_TECHNIQUE_NONE is "none", and a value past the last technique "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_technique_name(technique: sudoku_technique) -> *const c_char {
    let otherwise = if technique == SUDOKU_TECHNIQUE_NONE { c"none" } else { c"unknown" };
    technique_of(technique).map_or(otherwise, Technique::c_name).as_ptr()
}

/// The name of a level: "easy", "medium", "hard", "expert" or "extreme". The string is static and
/// never NULL: any other value is "unknown".
#[unsafe(no_mangle)]
pub extern "C" fn sudoku_level_name(level: sudoku_level) -> *const c_char {
    level_of(level).map_or(c"unknown", Level::c_name).as_ptr()
}
