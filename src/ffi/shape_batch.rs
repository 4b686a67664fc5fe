//! Solving and counting many boards, each with a shape of its own.

use std::ptr::dangling_mut;

use super::guard::{array, array_mut, guard, optional_array_mut};
use super::options::{sudoku_options, with_options};
use super::per_grid::{Batch, NULL_ITEM};
use super::shape::{read_shape, sudoku_shape, write_board};
use super::status::sudoku_status;
use crate::Result;
use crate::batch::Share;
use crate::run::Watch;
use crate::shape::{self, Board};
use crate::solve::batches::BoardLimits;
use crate::solve::classic::ZERO_LIMIT;

/// One board of a batch.
#[repr(C)]
pub struct sudoku_board {
    /// Its rules, which must not be NULL. Several boards may share a shape.
    pub shape: *const sudoku_shape,
    /// Its size * size cells.
    pub cells: *mut u8,
}

// SAFETY: shapes never change, and only the thread that works on a board writes to its cells.
unsafe impl Sync for sudoku_board {}

impl sudoku_board {
    unsafe fn read(&self) -> Result<Board> {
        // SAFETY: its shape is NULL or a live handle, and its cells are NULL or fit that.
        unsafe {
            let shape = read_shape(self.shape).or(Err(NULL_ITEM))?;
            Board::new(shape, array(self.cells, shape.cell_count()).or(Err(NULL_ITEM))?)
        }
    }
}

/// Solves `count` boards in place, as sudoku_shape_solve does. They may differ in size and rules,
/// and must not share cells. `statuses`, `unique` and the result are as for
/// sudoku_solve_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_solve_batch(
    boards: *const sudoku_board,
    count: usize,
    statuses: *mut sudoku_status,
    unique: *mut u8,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let boards = array(boards, count)?;
        let limits = with_options(options, |options| BoardLimits::new(count, options))?;
        let solve = |item: usize, watch: &mut Watch| {
            let board = boards[item].read()?;
            let solved = limits.run(watch, |options| shape::solve_and_check(&board, options))?;
            write_board(&solved.solution, boards[item].cells).or(Err(NULL_ITEM))?;
            Ok(u8::from(solved.is_unique))
        };
        let batch = Batch { count, statuses, options, share: Share::One };
        match optional_array_mut(unique, count)? {
            Some(flags) => {
                flags.fill(0);
                batch.store(unique, &|item, _, watch| solve(item, watch))
            }
            None => batch.store(dangling_mut(), &|item, (), watch| solve(item, watch).map(drop)),
        }
    })
}

/// Counts the solutions of `count` boards as sudoku_shape_count does, and stores the numbers in
/// `counts`. It does not change their cells. A board that fails gets a count of 0. See "Batches"
/// above for `statuses` and the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_shape_count_batch(
    boards: *const sudoku_board,
    count: usize,
    limit: u64,
    statuses: *mut sudoku_status,
    counts: *mut u64,
    options: *const sudoku_options,
) -> sudoku_status {
    // SAFETY: each array is NULL or has `count` items, and none overlaps another.
    guard(|| unsafe {
        let boards = array(boards, count)?;
        if limit == 0 {
            return Err(ZERO_LIMIT.into());
        }
        let limits = with_options(options, |options| BoardLimits::new(count, options))?;
        array_mut(counts, count)?.fill(0);
        Batch { count, statuses, options, share: Share::One }.store(counts, &|item, _, watch| {
            let board = boards[item].read()?;
            limits.run(watch, |options| shape::count(&board, limit, options))
        })
    })
}
