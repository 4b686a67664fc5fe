//! Rating one puzzle or a batch.

use std::ptr::null;

use super::names::{SUDOKU_TECHNIQUE_NONE, level_code, sudoku_level, sudoku_technique};
use super::request::{read_request, sudoku_request};
use crate::Grid;
use crate::batch::Share;
use crate::ffi::guard::{Out, array, guard};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::per_grid::Batch;
use crate::ffi::shape::sudoku_shape;
use crate::ffi::status::sudoku_status;
use crate::logic::{self, Rater, Rating, Technique};

/// How hard a puzzle is, on the scale of Sudoku Explainer 1.2.1. The numbers are tenths: 72 is 7.2.
/// A full grid takes no steps, so its numbers are 0 and its level is easy.
#[repr(C)]
pub struct sudoku_rating {
    /// The techniques of all the steps: bit t is set for sudoku_technique t.
    pub techniques: u64,
    /// The hardest step. This is the number that people quote.
    pub er: u8,
    /// The hardest step up to and including the first placement.
    pub ep: u8,
    /// The first step.
    pub ed: u8,
    /// The technique of the first step that rates `er`; SUDOKU_TECHNIQUE_NONE for a full grid.
    pub hardest: sudoku_technique,
    /// The level that `er` falls in.
    pub level: sudoku_level,
}

impl From<Rating> for sudoku_rating {
    fn from(rating: Rating) -> Self {
        Self {
            techniques: rating.techniques.iter().map(|used| 1 << used.id()).sum(),
            er: rating.er.tenths(),
            ep: rating.ep.tenths(),
            ed: rating.ed.tenths(),
            hardest: rating.hardest.map_or(SUDOKU_TECHNIQUE_NONE, Technique::id),
            level: level_code(rating.level()),
        }
    }
}

/// Rates a puzzle. One with no solution or several has no rating: SUDOKU_NO_SOLUTION or
/// SUDOKU_MULTIPLE.
///
/// Most puzzles take under a millisecond, but the hardest known take up to a second: set a timeout
/// if you rate what others send you.
/// cbindgen:ptrs-as-arrays=[[grid; 81]]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_rate(
    grid: *const u8,
    rating: *mut sudoku_rating,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    unsafe { sudoku_shape_rate(null(), grid, rating, options) }
}

/// Rates a puzzle of `shape`, as sudoku_rate does. A NULL shape is the classic one. On any other,
/// the scale is this library's extension of Sudoku Explainer's, and a size above 16 is
/// SUDOKU_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_rate(
    shape: *const sudoku_shape,
    cells: *const u8,
    rating: *mut sudoku_rating,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    unsafe {
        let request = sudoku_request { shape, ..sudoku_request::classic(cells, null(), null()) };
        sudoku_request_rate(&request, rating, options)
    }
}

/// Rates the puzzle of a request as sudoku_shape_rate does, so a grid of candidates too. No other
/// field of the request changes a rating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_rate(
    request: *const sudoku_request,
    rating: *mut sudoku_rating,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let rating = Out::required(rating)?;
        let puzzle = read_request(request)?.position.givens;
        rating.set(with_options(options, |options| logic::rate(puzzle, options))??.into());
        Ok(())
    })
}

/// Rates `count` grids of 81 bytes each, as sudoku_rate does, on several threads. Progress counts
/// grids.
///
/// `ratings` has room for `count`, and so has `statuses`, which may be NULL. One bad grid does not
/// disturb the others: it gets its status, and its rating is untouched. After a cancel, each grid
/// not yet rated is marked SUDOKU_CANCELLED. The call returns SUDOKU_OK only if every grid did;
/// else SUDOKU_CANCELLED if it was, else the first failed grid's status.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_rate_batch(
    grids: *const u8,
    count: usize,
    statuses: *mut sudoku_status,
    ratings: *mut sudoku_rating,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let grids = array(grids.cast::<[u8; 81]>(), count)?;
        Batch { count, statuses, options, share: Share::One }.store(ratings, &|item, _, watch| {
            Ok(Rater::default().rate(&Grid::new(grids[item])?.into(), watch)?.into())
        })
    })
}
