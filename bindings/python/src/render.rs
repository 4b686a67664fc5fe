//! Boards and steps to text and pictures.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku::render::{self, Lesson, Style, Theme};
use sudoku::shape;

use crate::error::Result;
use crate::language::Language;
use crate::step::Step;
use crate::values::{Board, masks_from};

const STYLES: [(&str, Style); 4] =
    [("line", Style::Line), ("grid", Style::Grid), ("wide", Style::Wide), ("svg", Style::Svg)];

fn style_of(name: &str) -> PyResult<Style> {
    let known = STYLES.iter().find(|style| style.0 == name);
    known.map(|style| style.1).ok_or_else(|| {
        let names = STYLES.map(|style| style.0).join(", ");
        PyValueError::new_err(format!("the style is '{name}', but must be one of {names}"))
    })
}

/// The text of a theme, and a language. Either may be left to its default.
type Appearance<'py> = (Option<String>, Option<Bound<'py, Language>>);

/// Calls `write` on `board` with that theme and language, and lets other threads run meanwhile.
fn with_appearance(
    py: Python,
    board: render::Board,
    (theme, language): Appearance,
    write: impl Send + FnOnce(render::Board) -> String,
) -> Result<String> {
    let theme: Option<Theme> = theme.as_deref().map(str::parse).transpose()?;
    let board = theme.as_ref().map_or(board, |theme| board.themed(theme));
    let board = language.as_ref().map_or(board, |language| board.in_language(&language.get().0));
    Ok(py.detach(|| write(board)))
}

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are the keywords of `format`")]
pub fn format_board(
    py: Python,
    board: Board,
    style: &str,
    entries: Option<&[u8]>,
    marks: Option<&[u8]>,
    title: Option<&str>,
    symbols: Option<&str>,
    appearance: Appearance,
) -> Result<String> {
    let style = style_of(style)?;
    let shape = board.0.shape();
    let entries = entries.map(|cells| shape::Board::new(shape, cells)).transpose()?;
    let marks = marks.map(masks_from);
    if let Some(marks) = &marks {
        // `with_marks` would panic on marks that do not fit.
        shape::Board::from_marks(shape, marks)?;
    }
    let drawn = render::Board::of(&board.0);
    let drawn = symbols.map_or(Ok(drawn), |symbols| drawn.with_symbols(symbols))?;
    let drawn = entries.as_ref().map_or(drawn, |entries| drawn.with_entries(entries));
    let drawn = marks.as_ref().map_or(drawn, |marks| drawn.with_marks(marks));
    let drawn = title.map_or(drawn, |title| drawn.titled(title));
    with_appearance(py, drawn, appearance, |drawn| drawn.display(style).to_string())
}

#[pyfunction]
pub fn format_step(
    py: Python,
    step: &Step,
    style: &str,
    reveal: &str,
    appearance: Appearance,
) -> Result<String> {
    let style = style_of(style)?;
    let reveal = reveal.parse()?;
    let drawn = render::Board::of(&step.0.grid).in_language(&step.1);
    with_appearance(py, drawn, appearance, |drawn| {
        Lesson::new(&step.0, Some(drawn), reveal).display(style).to_string()
    })
}
