//! The calls on ordinary 9×9 grids.

use std::ffi::c_void;
use std::ptr::null_mut;

use super::choices::Choices;
use super::expect::*;
use super::header::*;

extern "C" fn visit_proper(_: *mut c_void, puzzle: *const u8) -> bool {
    assert!(unsafe { is_proper(puzzle) });
    true
}

pub unsafe fn one_grid(choices: &mut Choices) {
    let (grid, options, limit) = (choices.grid(), choices.options(), choices.number(5));
    let (grid, options) = (grid.as_ptr(), options.as_ptr().cast());
    let mut marks: Vec<u16> =
        (0..81).map(|_| 0x1ff ^ u16::from(choices.byte()) << choices.below(3)).collect();
    let (mut count, mut visits, mut out) = (0, 0_u32, vec![0; 81]);
    let visits = (&raw mut visits).cast();
    let mut steps = null_mut();
    unsafe {
        is_ok(match choices.below(13) {
            0 => sudoku_retries(grid, limit, &mut 0, options),
            1 => sudoku_count(grid, limit, &mut count, options),
            2 => sudoku_enumerate(grid, visit_a_few, visits, options),
            3 => sudoku_true_candidates(grid, marks.as_mut_ptr(), options),
            4 => sudoku_solve_marks(marks.as_ptr(), out.as_mut_ptr(), options),
            5 => sudoku_count_marks(marks.as_ptr(), limit, &mut count, options),
            6 => sudoku_enumerate_marks(marks.as_ptr(), visit_a_few, visits, options),
            7 => sudoku_rate(grid, &mut Rating::default(), options),
            8 => sudoku_explain(grid, &mut steps, options),
            9 => {
                let marks = choices.or_null(marks.as_ptr());
                sudoku_hint(grid, choices.grid().as_ptr(), marks, &mut steps, options)
            }
            10 => sudoku_automorphisms(grid, &mut 0),
            11 => {
                let (remove, add) = (choices.small(4), choices.small(5));
                sudoku_neighbors(grid, remove, add, limit < 2, visit_proper, null_mut(), options)
            }
            _ => {
                let (entries, title, style) =
                    (choices.grid(), choices.text(), choices.small(5) as i32);
                formats(choices, |buffer, size, length| {
                    let (entries, marks) = (entries.as_ptr(), marks.as_ptr());
                    sudoku_format_game(
                        grid,
                        entries,
                        marks,
                        title.as_ptr(),
                        style,
                        buffer,
                        size,
                        length,
                    )
                })
            }
        });
        let index = choices.number(60) as usize;
        assert_eq!(sudoku_steps_get(steps, index).is_null(), index >= sudoku_steps_count(steps));
        sudoku_steps_free(steps);
    }
    assert!(count <= limit);
}

pub unsafe fn batches(choices: &mut Choices) {
    let count = choices.below(40);
    let before: Vec<u8> = (0..count).flat_map(|_| choices.grid()).collect();
    let (mut after, mut statuses) = (before.clone(), vec![-1; count]);
    let (options, limit, symmetry) = (choices.options(), choices.number(5), choices.small(11));
    let (seed, first, call) = (choices.number(9), choices.number(9), choices.below(8));
    let (grids, each, options) =
        (after.as_mut_ptr(), statuses.as_mut_ptr(), options.as_ptr().cast());
    let (mut flags, mut counts, mut ratings) =
        (vec![0; count], vec![0; count], vec![Rating::default(); count]);
    let went_well = is_ok(unsafe {
        match call {
            0 => sudoku_solve_batch(grids, count, each, flags.as_mut_ptr(), options),
            1 => sudoku_count_batch(grids, count, limit, each, counts.as_mut_ptr(), options),
            2 => sudoku_rate_batch(grids, count, each, ratings.as_mut_ptr(), options),
            3 => sudoku_minimize_batch(grids, count, symmetry, seed, first, each, options),
            4 => sudoku_is_minimal_batch(grids, count, symmetry, each, flags.as_mut_ptr(), options),
            5 => sudoku_shuffle_batch(grids, count, seed, first, each, options),
            6 => sudoku_effort_batch(grids, count, each, vec![0; count].as_mut_ptr(), options),
            _ => sudoku_canonical_batch(grids, count, each, options),
        }
    });
    assert!(!went_well || statuses.iter().all(|&status| status == OK));
    for ((before, after), status) in before.chunks(81).zip(after.chunks(81)).zip(statuses) {
        if status == -1 || !is_ok(status) {
            assert_eq!(before, after, "a failure leaves its grid untouched");
        } else if call == 0 {
            assert!(
                completes(after, before)
                    && is_ok(unsafe { sudoku_check(after.as_ptr(), null_mut()) })
            );
        }
    }
}
