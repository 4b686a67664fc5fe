//! Pictures in a theme and a language, and hints by stages.

use std::ffi::c_char;
use std::mem::offset_of;

use super::format::{style_of, sudoku_style};
use super::guard::{BAD_ARGUMENT, Out, array, guard, read_sized};
use super::logic::language::{read_language, sudoku_language};
use super::logic::step::{step_of, sudoku_step};
use super::shape::{read_shape, sudoku_shape};
use super::status::{Failure, sudoku_status};
use super::text::{optional_text, store_cause, store_text};
use crate::model::{self, Error, Position, Shape};
use crate::render::{Board, Lesson, Reveal, Theme};

/// The colours of SVG pictures. It never changes, so threads may share it.
pub struct sudoku_theme(Theme);

/// Makes a theme from "light", from "dark", or from JSON that replaces some colours of one of
/// those, such as {"base": "dark", "paper": "#002b36"}. The colours of a board are "paper", "ink",
/// "cell-border", "entry", "candidate", "label", "wrong", "shading" and "cage". The library's
/// manual, which starts at README.md, has those of other constraints and of steps. Free `*theme`
/// with sudoku_theme_free.
///
/// On SUDOKU_BAD_ARGUMENT, `cause` receives the reason as a string of at most `size` bytes. `cause`
/// may be NULL if `size` is 0.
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
            store_cause(&error, cause, size);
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

/// How a board or a step looks. Start from SUDOKU_RENDER_OPTIONS_INIT, or pass NULL for the
/// defaults.
#[repr(C)]
pub struct sudoku_render_options {
    /// SUDOKU_RENDER_OPTIONS_INIT sets this.
    pub struct_size: usize,
    /// The colours of SVG. NULL means the light theme.
    pub theme: *const sudoku_theme,
    /// The language of captions. NULL means English for a board, and a step's own language for a
    /// step.
    pub language: *const sudoku_language,
    /// The symbols, as for sudoku_shape_format. NULL means the usual ones.
    pub symbols: *const c_char,
    /// A title, which only SVG shows, or NULL.
    pub title: *const c_char,
}

/// The size of `sudoku_render_options` in its first release.
const FIRST_SIZE: usize = offset_of!(sudoku_render_options, title) + size_of::<*const c_char>();

/// `board`, as the caller's options say.
unsafe fn with_appearance(
    mut board: Board,
    options: *const sudoku_render_options,
) -> Result<Board, Failure> {
    // SAFETY: `options` is NULL or as large as it says, all zeroes are valid options, and each field
    // is NULL or as the header says.
    unsafe {
        let options = read_sized(options, FIRST_SIZE)?;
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

/// Writes any puzzle or game in progress into `buffer`. It shows the rules as sudoku_shape_format
/// does, and the cells as sudoku_format_game does, except that a cell without marks stays blank.
///
/// A NULL `shape` means the classic 9x9. Each of `givens`, `entries` and `marks` has an item for
/// each cell, or is NULL for none. Only boards up to 16x16 can have marks.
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
        let mut game = Position::new(givens);
        if !entries.is_null() {
            game.entries.copy_from_slice(array(entries, shape.cell_count())?);
        }
        if !marks.is_null() {
            game.marks = Some(array(marks, shape.cell_count())?.to_vec());
        }
        let board = with_appearance(Board::of_position(&game)?, options)?;
        store_text(&board.display(style_of(style)?), buffer, size, length)
    })
}

/// How much of a step to show: one of the SUDOKU_REVEAL constants.
pub type sudoku_reveal = i32;
/// The nudge, and the houses and cells that it names.
pub const SUDOKU_REVEAL_WHERE: sudoku_reveal = 1;
/// The technique and its pattern, but not what is placed or removed.
pub const SUDOKU_REVEAL_TECHNIQUE: sudoku_reveal = 2;
/// The whole step, with its explanation.
pub const SUDOKU_REVEAL_ANSWER: sudoku_reveal = 3;

fn reveal_of(reveal: sudoku_reveal) -> Result<Reveal, Failure> {
    match reveal {
        SUDOKU_REVEAL_WHERE => Ok(Reveal::Where),
        SUDOKU_REVEAL_TECHNIQUE => Ok(Reveal::Technique),
        SUDOKU_REVEAL_ANSWER => Ok(Reveal::Answer),
        _ => Err(BAD_ARGUMENT),
    }
}

/// Writes as much of a `step` as `reveal` allows into `buffer`. The styles are those of
/// sudoku_format_step, but each role in the pattern has its own colour or sign. `step` comes from
/// sudoku_steps_get, and any changes that you made to a copy of it are ignored.
///
/// `givens` may be NULL. If you pass the puzzle's givens, the other digits are drawn as entries.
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
        let lesson = Lesson::new(step, Some(with_appearance(puzzle, options)?), reveal_of(reveal)?);
        store_text(&lesson.display(style_of(style)?), buffer, size, length)
    })
}
