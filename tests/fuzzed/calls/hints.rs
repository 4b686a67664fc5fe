//! The calls that take a request, and those on its steps.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use super::choices::Choices;
use super::drawing::{draws, new_language};
use super::expect::*;
use super::header::*;
use super::shapes::{new_shape, solution_of};

const TECHNIQUES: [&str; 6] =
    ["uniqueness, x-wing", "singles", "chains", "naked pair,pointing", "ALS-XZ", "brute force"];

pub unsafe fn request(choices: &mut Choices) {
    unsafe {
        let (shape, language) = (new_shape(choices), new_language(choices));
        let (solution, side) = (solution_of(shape), side_of(shape));
        let (givens, entries) = (choices.part_of(&solution), choices.part_of(&solution));
        let mut entries = choices.spoiled(entries, side);
        let (candidates, mut marks) =
            (choices.marks_around(&solution), choices.marks_around(&solution));
        let strategy = choices.one_of(&["coach", "explainer"]);
        let (without, technique) = (choices.one_of(&TECHNIQUES), choices.one_of(&TECHNIQUES));
        let (cell, form) = (choices.number(side * side + 1) as u8, choices.below(8));
        let request = Request {
            shape,
            language,
            givens: if form < 7 { givens.as_ptr() } else { null() },
            candidates: if form > 5 { candidates.as_ptr() } else { null() },
            entries: choices.or_null(entries.as_ptr()),
            marks: choices.or_null(marks.as_ptr()),
            strategy: choices.or_null(strategy.as_ptr()),
            without: choices.or_null(without.as_ptr()),
            technique: choices.or_null(technique.as_ptr()),
            cell: choices.or_null(&cell),
            notes: choices.small(9) / 4,
            flags: choices.small(5),
            ..Request::new()
        };
        let (notes, request, options) = (request.notes, choices.sized(request), choices.options());
        let (request, options) = (request.as_ptr().cast(), options.as_ptr().cast());
        let (mut steps, mut cause) = (null_mut(), vec![0; choices.below(40)]);
        let is_valid = is_ok(sudoku_request_check(request, cause.as_mut_ptr(), cause.len()));
        let call = choices.below(8);
        let is_done = is_ok(match call {
            0 => sudoku_shape_rate(shape, givens.as_ptr(), &mut Rating::default(), options),
            1 => sudoku_shape_effort(shape, givens.as_ptr(), &mut 0, options),
            2 => sudoku_request_rate(request, &mut Rating::default(), options),
            3 => sudoku_request_effort(request, &mut 0, options),
            4 => sudoku_request_explain(request, &mut steps, options),
            _ => sudoku_request_hint(request, &mut steps, options),
        });
        assert!(is_valid || !is_done || call < 2);
        is_ok(formats(choices, |buffer, size, length| {
            sudoku_request_save(request, buffer, size, length)
        }));
        let (at, digit) = (choices.small(side * side + 1), choices.small(side + 2));
        let (mut entered, mut erased) = (entries.clone(), marks.clone());
        let status = sudoku_enter(
            shape,
            givens.as_ptr(),
            entered.as_mut_ptr(),
            erased.as_mut_ptr(),
            at,
            digit,
        );
        match is_ok(status) {
            true => assert_eq!((u32::from(entered[at as usize]), erased[at as usize]), (digit, 0)),
            false => assert!(entered == entries && erased == marks),
        }
        // Steps must not depend on these any longer.
        sudoku_language_free(language);
        sudoku_shape_free(shape);

        let count = sudoku_steps_count(steps);
        let has_mistake = !sudoku_steps_mistake_text(steps, 0).is_null();
        assert!(count == 0 || !(has_mistake || sudoku_steps_solved(steps)));
        entries.fill(0);
        for step in (0..count).map(|index| sudoku_steps_get(steps, index)) {
            assert_eq!(
                sudoku_step_apply(step, entries.as_mut_ptr(), marks.as_mut_ptr(), notes),
                OK
            );
        }
        for ((&entry, &set), &digit) in entries.iter().zip(&marks).zip(&solution) {
            let is_sound =
                if entry == 0 { set == 0 || has_digit(set, digit) } else { entry == digit };
            assert!(is_sound || digit == 0 || count == 0, "a step is wrong");
        }

        let step = sudoku_steps_get(steps, choices.below(count.max(1)));
        let (givens, reveal) = (choices.or_null(givens.as_ptr()), choices.small(5) as i32);
        draws(choices, |options, style, buffer, size, length| match reveal {
            0 => sudoku_format_step(step, style, buffer, size, length),
            _ => sudoku_render_step(step, givens, reveal, options, style, buffer, size, length),
        });
        sudoku_steps_free(steps);
    }
}

/// Each technique of the list is found by its name.
pub unsafe fn techniques(choices: &mut Choices) {
    unsafe {
        let (language, mut list) = (new_language(choices), null_mut());
        assert_eq!(sudoku_techniques_new(language, &mut list), OK);
        sudoku_language_free(language);
        if let Some(&technique) = sudoku_techniques_get(list, choices.number(80) as usize).as_ref()
        {
            let name = CStr::from_ptr(sudoku_technique_name(technique));
            let asked = choices.damaged(name.to_str().unwrap());
            assert!(sudoku_technique_named(asked.as_ptr()) == technique || *asked != *name);
        }
        sudoku_techniques_free(list);
    }
}
