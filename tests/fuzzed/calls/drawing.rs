//! The calls that draw and export.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use super::choices::Choices;
use super::expect::*;
use super::header::*;
use super::shapes::{new_shape, solution_of};
use crate::markup;

const THEMES: [&str; 3] = ["light", "dark", r##"{"base": "dark", "paper": "#002b36"}"##];
const TITLES: [&str; 3] = ["Monday", "</title><script>", "数独 \" onload=\"\n"];
const SENTENCES: [&str; 2] = ["house.row = Zeile {number}", "picture.hint = <script>\ntag = de"];

/// A built-in language, one that is read, or NULL.
pub unsafe fn new_language(choices: &mut Choices) -> Handle {
    let (code, file) = (choices.one_of(&["en", "ja-JP", ""]), choices.one_of(&SENTENCES));
    let (mut language, file, mut error) = (null_mut(), file.into_bytes(), vec![0; 32]);
    is_ok(unsafe {
        match choices.below(2) {
            0 => sudoku_language_new(code.as_ptr(), &mut language),
            _ => {
                sudoku_language_parse(file.as_ptr(), file.len(), &mut language, error.as_mut_ptr())
            }
        }
    });
    language
}

/// Checks a call that draws, in any style and with any options.
pub unsafe fn draws(
    choices: &mut Choices,
    draw: impl Fn(*const RenderOptions, i32, *mut u8, usize, *mut usize) -> i32,
) {
    let (colors, symbols, title) =
        (choices.one_of(&THEMES), choices.text(), choices.one_of(&TITLES));
    let (mut theme, mut cause) = (null_mut(), vec![0; choices.below(40)]);
    unsafe {
        is_ok(sudoku_theme_new(colors.as_ptr(), &mut theme, cause.as_mut_ptr(), cause.len()));
        let language = new_language(choices);
        let (symbols, title) = (choices.or_null(symbols.as_ptr()), choices.or_null(title.as_ptr()));
        let options =
            choices.sized(RenderOptions { struct_size: 0, theme, language, symbols, title });
        let (options, style) = (choices.or_null(options.as_ptr().cast()), choices.small(5) as i32);
        is_ok(formats(choices, |buffer, size, length| draw(options, style, buffer, size, length)));
        if let Some(svg) =
            whole_text(|buffer, size, length| draw(options, STYLE_SVG, buffer, size, length))
        {
            markup::check(&svg);
        }
        sudoku_language_free(language);
        sudoku_theme_free(theme);
    }
}

/// Measures the text of a call, and then takes it in a buffer that just fits.
fn whole_text(write: impl Fn(*mut u8, usize, *mut usize) -> i32) -> Option<String> {
    let mut length = 0;
    if write(null_mut(), 0, &mut length) != BUFFER_TOO_SMALL {
        return None;
    }
    let mut buffer = vec![1; length + 1];
    assert_eq!(write(buffer.as_mut_ptr(), buffer.len(), null_mut()), OK);
    Some(CStr::from_bytes_with_nul(&buffer).unwrap().to_str().unwrap().into())
}

pub unsafe fn board(choices: &mut Choices) {
    unsafe {
        let shape = new_shape(choices);
        let solution = solution_of(shape);
        let [givens, entries] = [(); 2].map(|()| {
            let part = choices.part_of(&solution);
            choices.spoiled(part, side_of(shape))
        });
        let marks = choices.marks_around(&solution);
        let [givens, entries] = [&givens, &entries].map(|cells| choices.or_null(cells.as_ptr()));
        let marks = choices.or_null(marks.as_ptr());
        draws(choices, |options, style, buffer, size, length| {
            sudoku_render_board(shape, givens, entries, marks, options, style, buffer, size, length)
        });
        sudoku_shape_free(shape);
    }
}

/// What is exported is read back with the same givens, and allows the same solution.
pub unsafe fn export(choices: &mut Choices) {
    unsafe {
        let shape = new_shape(choices);
        let (solution, title, format) =
            (solution_of(shape), choices.one_of(&TITLES), choices.small(4));
        let (cells, title) = (choices.part_of(&solution), choices.or_null(title.as_ptr()));
        let (stated, mut error) = (choices.or_null(solution.as_ptr()), vec![0; 128]);
        let error = error.as_mut_ptr();
        let export = |buffer, size, length| {
            sudoku_shape_export(
                shape,
                cells.as_ptr(),
                stated,
                title,
                format as i32,
                buffer,
                size,
                length,
                error,
            )
        };
        is_ok(formats(choices, export));
        if let Some(text) = whole_text(export) {
            let (mut reader, mut puzzle) = (null_mut(), null());
            assert_eq!(sudoku_reader_new(0, null(), &mut reader), OK);
            assert_eq!(sudoku_reader_feed(reader, text.as_ptr(), text.len()), OK);
            assert_eq!(sudoku_reader_finish(reader), OK);
            assert_eq!(sudoku_reader_next(reader, &mut puzzle, null_mut()), OK, "{text}");
            let Puzzle { cells: read, shape: rules, .. } = *puzzle;
            assert!(read.is_null() || std::slice::from_raw_parts(read, cells.len()) == cells);
            assert!(rules.is_null() || solution[0] == 0 || solves(rules, &solution, &cells));
            sudoku_reader_free(reader);
        }
        sudoku_shape_free(shape);
    }
}
