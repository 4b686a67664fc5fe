//! New puzzles of any shape, with their solutions and ratings.

use std::ptr::{null, null_mut};
use std::rc::Rc;
use std::sync::atomic::AtomicPtr;

use super::order::{read_order_on, sudoku_order};
use crate::batch::{Share, stream_index};
use crate::ffi::guard::{Out, array_mut, guard};
use crate::ffi::logic::rate::sudoku_rating;
use crate::ffi::options::{sudoku_options, with_options};
use crate::ffi::per_grid::Batch;
use crate::ffi::shape::{shape_or_classic, sudoku_shape};
use crate::ffi::status::sudoku_status;
use crate::generate::{self, BoardMaker, Made};

/// A new puzzle with its rules, solution and rating. All that it points to is valid until
/// sudoku_made_free.
#[repr(C)]
pub struct sudoku_made {
    /// All its rules, including any new regions, cages and other clues. It is never NULL. Do not
    /// free it.
    pub shape: *const sudoku_shape,
    /// Its size * size cells, with 0 for an empty one.
    pub givens: *const u8,
    /// The size * size cells of its only solution.
    pub solution: *const u8,
    /// Its rating. This is NULL above 16x16. It is also NULL above 9x9 if nothing was required of
    /// the puzzle, since such a puzzle would take too long to rate.
    pub rating: *const sudoku_rating,
}

/// The view comes first, so that a pointer to it is one to the whole.
#[repr(C)]
struct OwnedMade {
    view: sudoku_made,
    _data: Rc<(sudoku_shape, Option<sudoku_rating>, Made)>,
}

fn new_handle(made: Made) -> *mut sudoku_made {
    let shape = sudoku_shape(made.puzzle.shape().clone());
    let data = Rc::new((shape, made.rating.map(sudoku_rating::from), made));
    let (shape, rating, made) = &*data;
    let view = sudoku_made {
        shape,
        givens: made.puzzle.cells().as_ptr(),
        solution: made.solution.cells().as_ptr(),
        rating: rating.as_ref().map_or(null(), std::ptr::from_ref),
    };
    Box::into_raw(Box::new(OwnedMade { view, _data: data })).cast()
}

/// Makes a puzzle that meets `order` under the rules of `shape`, with any variants that `order`
/// adds. A NULL `shape` means the classic 9x9, where without variants the puzzle is that of
/// sudoku_generate. Free `*made` with sudoku_made_free.
///
/// Returns SUDOKU_NO_SOLUTION if no grid obeys the rules, and SUDOKU_LIMIT if no attempt met the
/// requirements. On SUDOKU_BAD_ARGUMENT, sudoku_shape_check_order says why. Progress counts
/// attempts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_board(
    shape: *const sudoku_shape,
    order: *const sudoku_order,
    seed: u64,
    index: u64,
    made: *mut *mut sudoku_made,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let out = Out::required(made)?;
        let shape = shape_or_classic(shape);
        let order = read_order_on(&shape, order)?;
        out.set(new_handle(with_options(options, |options| {
            generate::board(&shape, &order, seed, index, options)
        })??));
        Ok(())
    })
}

/// Makes `count` puzzles as sudoku_generate_board does, with the indices from `first` on, and
/// stores a pointer to each in `made`. A puzzle that fails gets NULL, and so do all if `order` is
/// refused. So pass each pointer to sudoku_made_free, whatever the call returns. See "Batches"
/// above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_generate_board_batch(
    shape: *const sudoku_shape,
    count: usize,
    order: *const sudoku_order,
    seed: u64,
    first: u64,
    statuses: *mut sudoku_status,
    made: *mut *mut sudoku_made,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        array_mut(made, count)?.fill(null_mut());
        let shape = shape_or_classic(shape);
        let order = read_order_on(&shape, order)?;
        let maker = BoardMaker::new(&shape, &order, seed)?;
        // An atomic pointer has the layout of a plain one, and may pass between threads.
        Batch { count, statuses, options, share: Share::One }.store(
            made.cast(),
            &|item, _, watch| {
                Ok(AtomicPtr::new(new_handle(maker.make(stream_index(first, item), watch)?)))
            },
        )
    })
}

/// Frees a new puzzle and all that it points to, including its shape. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_made_free(made: *mut sudoku_made) {
    if !made.is_null() {
        // SAFETY: the pointer came from `new_handle`, and the caller frees it once.
        drop(unsafe { Box::from_raw(made.cast::<OwnedMade>()) });
    }
}
