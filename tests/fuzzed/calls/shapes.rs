//! The calls that make shapes, and solve, check and grade their boards.

use std::ffi::CStr;
use std::ptr::null_mut;
use std::slice;

use sudoku::shape::Shape;

use super::choices::{Choices, SOLUTION};
use super::expect::*;
use super::header::*;
use crate::samples::{TEMPLATES, sample};

unsafe fn new_regions(choices: &mut Choices) -> Handle {
    let (mut shape, mut error, rules) = (null_mut(), vec![0; 128], choices.small(9) / 4);
    if choices.below(2) == 0 {
        let (width, height) = (choices.small(7), choices.small(7));
        is_ok(unsafe { sudoku_shape_new(width, height, rules, &mut shape, error.as_mut_ptr()) });
        return shape;
    }
    let side = choices.below(27);
    let mut labels: Vec<_> =
        (0..side * side + choices.below(9) / 8).map(|cell| (cell % side.max(1)) as u8).collect();
    for _ in 0..choices.below(40).min(labels.len()) {
        let (one, other) = (choices.below(labels.len()), choices.below(labels.len()));
        labels.swap(one, other);
    }
    let missing = choices.byte();
    labels.iter_mut().filter(|label| **label == missing).for_each(|label| *label = NO_REGION);
    let new = [sudoku_shape_new_jigsaw, sudoku_shape_from_regions][choices.below(2)];
    is_ok(unsafe { new(labels.as_ptr(), labels.len(), rules, &mut shape, error.as_mut_ptr()) });
    shape
}

/// Boxes or regions with a few constraints, or NULL if they were refused.
pub unsafe fn new_shape(choices: &mut Choices) -> Handle {
    unsafe {
        let base = new_regions(choices);
        let (model, mut rng) = (Shape::boxless(side_of(base)).unwrap(), choices.rng());
        let texts = Vec::from_iter((0..choices.below(6)).filter_map(|_| {
            let constraint = sample(&mut rng, &model, TEMPLATES[choices.below(TEMPLATES.len())])?;
            let forms = [constraint.to_string(), serde_json::to_string(&constraint).unwrap()];
            Some(choices.one_of(&[&forms[0], &forms[1]]))
        }));
        let texts = Vec::from_iter(texts.iter().map(|text| text.as_ptr()));
        let (mut shape, mut error) = (null_mut(), vec![0; 128]);
        is_ok(sudoku_shape_with_constraints(
            base,
            texts.as_ptr(),
            texts.len(),
            &mut shape,
            error.as_mut_ptr(),
        ));
        sudoku_shape_free(base);
        shape
    }
}

/// A solution of `shape`, or an empty board if none was found.
pub unsafe fn solution_of(shape: Handle) -> Vec<u8> {
    if shape.is_null() {
        return SOLUTION.iter().map(|digit| digit - b'0').collect();
    }
    let mut cells = vec![0; unsafe { side_of(shape) }.pow(2)];
    is_ok(unsafe { sudoku_shape_solve(shape, cells.as_mut_ptr(), &Options::timing_out(50)) });
    cells
}

pub unsafe fn one_board(choices: &mut Choices) {
    unsafe {
        let shape = new_shape(choices);
        let side = sudoku_shape_size(shape) as usize;
        let before = choices.spoiled(vec![0; (side * side).max(1)], side);
        let before = choices.spoiled(before, side);
        let (mut after, mut solution) = (before.clone(), before.clone());
        let (options, limit, mut visits) = (choices.options(), choices.number(4), 0_u32);
        let (cells, options) = (after.as_mut_ptr(), options.as_ptr().cast());
        let call = choices.below(5);
        let went_well = is_ok(match call {
            0 => sudoku_shape_solve(shape, cells, options),
            1 => sudoku_shape_generate(
                shape,
                cells,
                solution.as_mut_ptr(),
                limit,
                choices.number(9),
                options,
            ),
            2 => sudoku_shape_count(shape, cells, limit, &mut 0, options),
            3 => {
                sudoku_shape_enumerate(shape, cells, visit_a_few, (&raw mut visits).cast(), options)
            }
            _ => {
                let (symbols, style) = (choices.text(), choices.small(5) as i32);
                let symbols = choices.or_null(symbols.as_ptr());
                formats(choices, |buffer, size, length| {
                    sudoku_shape_format(shape, cells, symbols, style, buffer, size, length)
                })
            }
        });
        match (went_well, call) {
            (true, 0) => assert!(solves(shape, &after, &before)),
            (true, 1) => assert!(solves(shape, &solution, &after)),
            _ => assert_eq!(before, after),
        }
        sudoku_shape_free(shape);
    }
}

/// The calls that judge one board must agree with each other, and with a solution that is known.
pub unsafe fn judging(choices: &mut Choices) {
    unsafe {
        let shape = new_shape(choices);
        let (solution, options) = (solution_of(shape), choices.options());
        let part = choices.part_of(&solution);
        let (cells, options) =
            (choices.spoiled(part.clone(), side_of(shape)), options.as_ptr().cast());
        let is_solvable = cells == part && solution[0] != 0;
        let status = sudoku_shape_check(shape, cells.as_ptr(), null_mut());

        let mut conflicts = null_mut();
        if is_ok(sudoku_find_conflicts(shape, cells.as_ptr(), &mut conflicts)) {
            let count = sudoku_conflicts_count(conflicts);
            assert!(shape.is_null() || (count == 0) == (status == OK));
            assert!(count == 0 || !is_solvable);
            assert!(sudoku_conflicts_get(conflicts, count).is_null());
            for conflict in (0..count).map(|index| &*sudoku_conflicts_get(conflicts, index)) {
                let named = slice::from_raw_parts(conflict.cells, conflict.cell_count);
                assert!(named.iter().all(|&cell| cells[usize::from(cell)] != 0));
                assert!(!CStr::from_ptr(conflict.message).to_str().unwrap().is_empty());
            }
        }
        sudoku_conflicts_free(conflicts);

        let mut marks = vec![0; cells.len()];
        let found =
            sudoku_shape_true_candidates(shape, cells.as_ptr(), marks.as_mut_ptr(), options);
        assert!(found != NO_SOLUTION || !is_solvable);
        if is_ok(found) && is_solvable {
            assert!(marks.iter().zip(&solution).all(|(&set, &digit)| has_digit(set, digit)));
        }

        let mut grades = [-1; 2];
        let answers = [&solution, &cells].map(|answer| Answer {
            shape,
            givens: part.as_ptr(),
            cells: answer.as_ptr(),
        });
        if is_ok(sudoku_grade_batch(answers.as_ptr(), 2, null_mut(), grades.as_mut_ptr(), options))
        {
            assert_eq!(grades[0] == GRADE_RIGHT, solution[0] != 0);
        }

        let cell_count = sudoku_shape_size(shape).pow(2) as usize;
        let (mut cages, mut sums) = (vec![u16::MAX; cell_count], vec![u16::MAX; cell_count]);
        let status = sudoku_shape_cages(shape, cages.as_mut_ptr(), sums.as_mut_ptr());
        assert_eq!(status, if shape.is_null() { BAD_ARGUMENT } else { OK });
        assert!(
            cages.iter().all(|&cage| usize::from(cage) <= sudoku_shape_constraint_count(shape))
        );

        let index = choices.number(4) as usize;
        let written = formats(choices, |buffer, size, length| {
            sudoku_shape_format_constraint(shape, index, buffer, size, length)
        });
        assert_eq!(written == BAD_ARGUMENT, index >= sudoku_shape_constraint_count(shape));
        sudoku_shape_free(shape);
    }
}

pub unsafe fn batches(choices: &mut Choices) {
    unsafe {
        let shapes = [new_shape(choices), new_shape(choices)];
        let solutions = shapes.map(|shape| solution_of(shape));
        let before = Vec::from_iter((0..choices.below(6)).map(|index| {
            let part = choices.part_of(&solutions[index % 2]);
            choices.spoiled(part, side_of(shapes[index % 2]))
        }));
        let (mut after, count, options) = (before.clone(), before.len(), choices.options());
        let boards = after.iter_mut().zip(shapes.iter().cycle());
        let boards = Vec::from_iter(
            boards.map(|(cells, &shape)| Board { shape, cells: cells.as_mut_ptr() }),
        );
        let (mut statuses, mut unique, mut counts) =
            (vec![-1; count], vec![0; count], vec![0; count]);
        let (each, options) = (statuses.as_mut_ptr(), options.as_ptr().cast());
        let are_counted = is_ok(sudoku_shape_count_batch(
            boards.as_ptr(),
            count,
            2,
            each,
            counts.as_mut_ptr(),
            options,
        ));
        is_ok(sudoku_shape_solve_batch(boards.as_ptr(), count, each, unique.as_mut_ptr(), options));
        for index in 0..count {
            if statuses[index] != -1 && is_ok(statuses[index]) {
                assert!(solves(boards[index].shape, &after[index], &before[index]));
                assert!(!are_counted || counts[index] == 2 - u64::from(unique[index]));
            } else {
                assert_eq!(before[index], after[index], "a failure leaves its board untouched");
            }
        }
        shapes.into_iter().for_each(|shape| sudoku_shape_free(shape));
    }
}
