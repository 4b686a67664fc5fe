//! The calls that read text.

use std::ptr::{null, null_mut};

use super::choices::Choices;
use super::expect::is_ok;
use super::header::*;
use super::shapes::new_shape;

pub unsafe fn any_text(choices: &mut Choices) {
    let (side, symbols, capacity) = (choices.small(27), choices.text(), choices.below(3));
    let symbols = if choices.below(4) > 0 { null() } else { symbols.as_ptr() };
    let (mut error, mut reader, mut puzzle) = (vec![0; 32], null_mut(), null());
    let error = error.as_mut_ptr();
    unsafe {
        let shape = new_shape(choices);
        let mut cells = vec![0; sudoku_shape_size(shape).pow(2) as usize];
        let text = choices.0.to_vec();
        is_ok(sudoku_shape_parse(
            shape,
            text.as_ptr(),
            text.len(),
            symbols,
            cells.as_mut_ptr(),
            error,
        ));
        is_ok(sudoku_parse_regions(
            text.as_ptr(),
            text.len(),
            vec![0; 625].as_mut_ptr(),
            &mut 0,
            error,
        ));
        sudoku_shape_free(shape);
        let mut pattern = vec![0; side.min(25).pow(2) as usize];
        is_ok(sudoku_parse_pattern(text.as_ptr(), text.len(), side, pattern.as_mut_ptr(), error));
        assert!(pattern.iter().all(|&cell| cell <= 1));

        let is_made = is_ok(sudoku_reader_new(side, symbols, &mut reader));
        assert_eq!(is_ok(sudoku_reader_feed(reader, text.as_ptr(), text.len())), is_made);
        assert_eq!(is_ok(sudoku_reader_expect_more(reader, capacity % 2 == 0)), is_made);
        is_ok(sudoku_reader_finish(reader));
        let (mut grids, mut count) = (vec![0; 81 * capacity], 0);
        is_ok(sudoku_reader_next_grids(reader, grids.as_mut_ptr(), capacity, &mut count, error));
        assert!(count <= capacity);
        for _ in 0..4 {
            is_ok(sudoku_reader_next(reader, &mut puzzle, error));
        }
        sudoku_reader_free(reader);
    }
}
