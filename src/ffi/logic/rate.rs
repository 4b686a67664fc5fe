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

/// How hard a puzzle is. Ratings are in tenths, so 72 means 7.2. A full grid needs no steps, so its
/// ratings are 0 and its level is easy.
#[repr(C)]
pub struct sudoku_rating {
    /// The techniques that the steps use: bit t is set for sudoku_technique t. Only techniques
    /// below 64 occur in a rating.
    pub techniques: u64,
    /// The rating of the hardest step. This is the number that people quote.
    pub er: u8,
    /// The rating of the hardest step up to and including the first that places a digit.
    pub ep: u8,
    /// The rating of the first step.
    pub ed: u8,
    /// The technique of the first step that rates `er`, or SUDOKU_TECHNIQUE_NONE for a full grid.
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

/// Rates a classic 9x9 puzzle, and stores the result in `*rating`.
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

/// Like sudoku_rate, for the `cells` of a `shape` up to 16x16. A NULL `shape` means the classic
/// 9x9. On any other shape, the scale is this library's extension of Sudoku Explainer's.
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

/// Like sudoku_shape_rate, for the puzzle of a request, which may be given as `candidates`. The
/// player's progress and the choice of techniques do not affect the rating.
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

/// Rates `count` grids as sudoku_rate does, and stores the results in `ratings`. See "Batches"
/// above for `statuses` and the result.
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
