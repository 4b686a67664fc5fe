//! The calls that make puzzles.

use std::ptr::{null, null_mut};
use std::slice;

use super::choices::{Choices, SOLUTION};
use super::expect::*;
use super::header::*;
use super::shapes::new_shape;

/// The bytes of any order, which may point to `solution` and to `pattern`.
fn any_order(choices: &mut Choices, solution: &[u8], pattern: &[u8]) -> Vec<u64> {
    let mut field = |bound| if choices.below(3) == 0 { choices.small(bound) } else { 0 };
    let order = Order {
        struct_size: 0,
        solution: if field(2) == 0 { null() } else { solution.as_ptr() },
        attempts: field(4).into(),
        pattern: if field(2) == 0 { null() } else { pattern.as_ptr() },
        variants: field(16) | field(64) << 4,
        cage_sizes: [6, 9].map(|bound| field(bound) as u16),
        fields: [17, 130, 130, 75, 83, 83, 11, 2].map(field),
    };
    choices.sized(order)
}

pub unsafe fn grids(choices: &mut Choices) {
    let solution = choices.spoiled(SOLUTION.iter().map(|digit| digit - b'0').collect(), 9);
    let pattern = choices.grid();
    let (order, options) = (any_order(choices, &solution, &pattern), choices.options());
    let (order, options) = (order.as_ptr().cast(), options.as_ptr().cast());
    let (count, seed, first) = (choices.below(4), choices.number(9), choices.number(9));
    let (mut grids, mut statuses) = (vec![0; 81 * count], vec![-1; count]);
    let (out, each) = (grids.as_mut_ptr(), statuses.as_mut_ptr());
    unsafe {
        let is_valid = is_ok(sudoku_check_order(order, &mut null()));
        let is_made = is_ok(match count {
            1 => sudoku_generate(out, order, seed, first, options),
            _ => sudoku_generate_batch(out, count, order, seed, first, each, options),
        });
        assert!(is_valid || !is_made);
        assert!(!is_made || grids.chunks(81).all(|grid| is_proper(grid.as_ptr())));
    }
}

pub unsafe fn boards(choices: &mut Choices) {
    let solution: Vec<_> = SOLUTION.iter().map(|digit| digit - b'0').collect();
    let (count, seed) = (choices.below(3), choices.number(9));
    let mut made = vec![null_mut(); count];
    unsafe {
        let shape = new_shape(choices);
        let cell_count = side_of(shape).pow(2);
        let pattern = choices.part_of(&vec![1; cell_count]);
        let (order, options) = (any_order(choices, &solution, &pattern), choices.options());
        let (order, options, out) =
            (order.as_ptr().cast(), options.as_ptr().cast(), made.as_mut_ptr());
        let is_valid = is_ok(sudoku_shape_check_order(shape, order, &mut null()));
        let is_made = is_ok(match count {
            1 => sudoku_generate_board(shape, order, seed, 0, out, options),
            _ => sudoku_generate_board_batch(
                shape,
                count,
                order,
                seed,
                seed,
                null_mut(),
                out,
                options,
            ),
        });
        for made in made {
            assert!(!is_made || !made.is_null());
            if let Some(&Made { shape, givens, solution }) = made.as_ref() {
                let [givens, solution] =
                    [givens, solution].map(|cells| slice::from_raw_parts(cells, cell_count));
                assert!(is_valid && solves(shape, solution, givens));
                let mut solutions = 1;
                is_ok(sudoku_shape_count(shape, givens.as_ptr(), 2, &mut solutions, options));
                assert_eq!(solutions, 1);
            }
            sudoku_made_free(made);
        }
        sudoku_shape_free(shape);
    }
}

pub unsafe fn practice(choices: &mut Choices) {
    let (technique, attempts, options) = (choices.below(75), choices.number(9), choices.options());
    let (seed, index, options) = (choices.number(9), choices.number(9), options.as_ptr().cast());
    let (mut position, mut steps) = (null_mut(), null_mut());
    unsafe {
        if is_ok(sudoku_practice(technique as u8, seed, index, attempts, &mut position, options)) {
            let Position { shape, givens, entries, marks } = *position;
            let request = Request { shape, givens, entries, marks, ..Request::new() };
            if is_ok(sudoku_request_hint(&request, &mut steps, options)) {
                assert_eq!(usize::from((*sudoku_steps_get(steps, 0)).technique), technique);
            }
        }
        sudoku_steps_free(steps);
        sudoku_position_free(position);
    }
}
