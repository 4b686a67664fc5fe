//! Pictures in a theme and a language, and hints by stages.

use std::ffi::c_char;

use super::format::{optional_text, store_text, style_of, sudoku_style};
use super::guard::{BAD_ARGUMENT, Out, array, guard, read_sized};
use super::logic::language::{read_language, sudoku_language};
use super::logic::step::{step_of, sudoku_step};
use super::shape::{read_shape, sudoku_shape};
use super::status::{Failure, sudoku_status};
use crate::model::{self, Error, Shape};
use crate::render::{Board, Lesson, Reveal, Theme};

/// The colours of SVG pictures. It never changes, so threads may share it.
pub struct sudoku_theme(Theme);

/// Makes a theme from "light", from "dark", or from JSON that replaces some colours of one, such as
/// {"base": "dark", "paper": "#002b36"}. docs/pictures.md names the colours. Free it with
/// sudoku_theme_free.
///
/// Other text is SUDOKU_BAD_ARGUMENT, and then the `size` bytes of `cause` (which may be NULL if
/// that is 0) say why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_theme_new(
    text: *const c_char,
    theme: *mut *mut sudoku_theme,
    cause: *mut c_char,
    size: usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let made = match (optional_text(text), Out::optional(theme)) {
            (Ok(Some(text)), Some(out)) => {
                text.parse().map(|parsed| out.set(Box::into_raw(Box::new(sudoku_theme(parsed)))))
            }
            _ => Err(Error::BadArgument("a pointer is NULL, or the text is not UTF-8")),
        };
        made.map_err(|error| {
            // A cause that is too long is cut short.
            let _ = store_text(&error, cause, size, std::ptr::null_mut());
            error.into()
        })
    })
}

/// Frees a theme. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_theme_free(theme: *mut sudoku_theme) {
    if !theme.is_null() {
        // SAFETY: the handle came from a box, and the caller frees it once.
        drop(unsafe { Box::from_raw(theme) });
    }
}

/// How a board or a step looks. NULL, or a NULL field, means the default. Start from
/// SUDOKU_RENDER_OPTIONS_INIT.
#[repr(C)]
pub struct sudoku_render_options {
    /// The size of this struct as you compiled it; see sudoku_options.
    pub struct_size: usize,
    /// The colours of SVG. NULL: the light theme.
    pub theme: *const sudoku_theme,
    /// NULL: that of the step, or English for a board.
    pub language: *const sudoku_language,
    /// See sudoku_shape_format.
    pub symbols: *const c_char,
    /// Any UTF-8 text, which only SVG shows.
    pub title: *const c_char,
}

/// `board`, as the caller's options say.
unsafe fn with_options(
    mut board: Board,
    options: *const sudoku_render_options,
) -> Result<Board, Failure> {
    // SAFETY: `options` is NULL or as large as it says, all zeroes are valid options, and each field
    // is NULL or as the header says.
    unsafe {
        let options = read_sized(options, size_of::<sudoku_render_options>())?;
        if let Some(theme) = options.theme.as_ref() {
            board = board.themed(&theme.0);
        }
        if !options.language.is_null() {
            board = board.in_language(read_language(options.language));
        }
        if let Some(symbols) = optional_text(options.symbols)? {
            board = board.with_symbols(symbols)?;
        }
        Ok(optional_text(options.title)?.map_or(board, |title| board.titled(title)))
    }
}

/// The caller's cells of a `shape`, or nothing for NULL.
unsafe fn optional_board(shape: &Shape, cells: *const u8) -> Result<Option<model::Board>, Failure> {
    // SAFETY: `cells` is NULL or has a byte for each cell of the shape.
    let read = || Ok(model::Board::new(shape, unsafe { array(cells, shape.cell_count()) }?)?);
    (!cells.is_null()).then(read).transpose()
}

/// Writes a game in play into `buffer`, as sudoku_format_game does, on any `shape` and with
/// `options`. A NULL `shape` is the plain 9x9. Each of `givens`, `entries` and `marks` is NULL, or
/// has an item for each cell. Boards up to 16x16 can have marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_render_board(
    shape: *const sudoku_shape,
    givens: *const u8,
    entries: *const u8,
    marks: *const u16,
    options: *const sudoku_render_options,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let shape = read_shape(shape).unwrap_or(&Shape::CLASSIC);
        let givens = optional_board(shape, givens)?.unwrap_or_else(|| model::Board::empty(shape));
        let entries = optional_board(shape, entries)?;
        let mut board = Board::of(&givens);
        if let Some(entries) = &entries {
            board = board.with_entries(entries);
        }
        if !marks.is_null() {
            let marks = array(marks, shape.cell_count())?;
            model::Board::from_marks(shape, marks)?;
            board = board.with_marks(marks);
        }
        store_text(&with_options(board, options)?.display(style_of(style)?), buffer, size, length)
    })
}

/// How much of a step is given away: SUDOKU_REVEAL_WHERE and the like.
pub type sudoku_reveal = i32;
/// The nudge, and the houses and cells that it names.
pub const SUDOKU_REVEAL_WHERE: sudoku_reveal = 1;
/// The technique and its pattern, but not what is placed or removed.
pub const SUDOKU_REVEAL_TECHNIQUE: sudoku_reveal = 2;
/// Everything.
pub const SUDOKU_REVEAL_ANSWER: sudoku_reveal = 3;

fn reveal_of(reveal: sudoku_reveal) -> Result<Reveal, Failure> {
    match reveal {
        SUDOKU_REVEAL_WHERE => Ok(Reveal::Where),
        SUDOKU_REVEAL_TECHNIQUE => Ok(Reveal::Technique),
        SUDOKU_REVEAL_ANSWER => Ok(Reveal::Answer),
        _ => Err(BAD_ARGUMENT),
    }
}

/// Writes as much of `step` as `reveal` says into `buffer`, in the styles of sudoku_format_step. Each
/// role in its pattern has its own colour or mark. It shows the step as the library found it, even
/// if you pass a changed copy.
///
/// With the `givens` of its puzzle, the other digits are drawn as entries. They may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_render_step(
    step: *const sudoku_step,
    givens: *const u8,
    reveal: sudoku_reveal,
    options: *const sudoku_render_options,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let (step, language) = step_of(step)?;
        let givens = optional_board(step.grid.shape(), givens)?;
        let puzzle = Board::of(givens.as_ref().unwrap_or(&step.grid)).in_language(language);
        let lesson = Lesson::new(step, Some(with_options(puzzle, options)?), reveal_of(reveal)?);
        store_text(&lesson.display(style_of(style)?), buffer, size, length)
    })
}
