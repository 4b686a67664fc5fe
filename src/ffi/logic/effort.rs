//! The effort of one puzzle or a batch.

use std::ptr::null;

use super::request::{read_request, sudoku_request};
use crate::Grid;
use crate::batch::Share;
use crate::ffi::guard::{Out, array, guard};
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::per_grid::Batch;
use crate::ffi::shape::sudoku_shape;
use crate::ffi::status::sudoku_status;
use crate::logic;

/// Stores in `*effort` how much work the whole puzzle is, whereas a rating tells only its hardest
/// step. The effort is the sum of the squared ratings of the coach's steps, and may change between
/// releases. Use it to sort puzzles of one level and one shape. It takes longer than a rating. A
/// NULL `shape` means the classic 9x9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_effort(
    shape: *const sudoku_shape,
    cells: *const u8,
    effort: *mut u32,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    unsafe {
        let request = sudoku_request { shape, ..sudoku_request::classic(cells, null(), null()) };
        sudoku_request_effort(&request, effort, options)
    }
}

/// Like sudoku_shape_effort, for the puzzle of a request, which may be given as `candidates`. The
/// player's progress and the choice of techniques do not affect the effort.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_request_effort(
    request: *const sudoku_request,
    effort: *mut u32,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let effort = Out::required(effort)?;
        let puzzle = read_request(request)?.position.givens;
        effort.set(with_options(options, |options| logic::effort(puzzle, options))??);
        Ok(())
    })
}

/// Stores the effort of each of `count` classic grids in `efforts`. See "Batches" above for
/// `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_effort_batch(
    grids: *const u8,
    count: usize,
    statuses: *mut sudoku_status,
    efforts: *mut u32,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let grids = array(grids.cast::<[u8; 81]>(), count)?;
        Batch { count, statuses, options, share: Share::One }.store(efforts, &|item, _, watch| {
            logic::effort_watched(&Grid::new(grids[item])?.into(), watch)
        })
    })
}
