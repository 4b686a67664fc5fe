//! Boards and steps to text and pictures.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use sudoku::render::{self, Lesson, Reveal, Style};

use crate::error::Result;
use crate::step::Step;
use crate::values::{Board, Givens, masks_from};

const STYLES: [(&str, Style); 4] =
    [("line", Style::Line), ("grid", Style::Grid), ("wide", Style::Wide), ("svg", Style::Svg)];

fn style_of(name: &str) -> PyResult<Style> {
    let known = STYLES.iter().find(|style| style.0 == name);
    known.map(|style| style.1).ok_or_else(|| {
        let names = STYLES.map(|style| style.0).join(", ");
        PyValueError::new_err(format!("the style is '{name}', but must be one of {names}"))
    })
}

#[pyfunction]
pub fn format_board(
    py: Python,
    board: Board,
    style: &str,
    symbols: Option<&str>,
) -> Result<String> {
    let style = style_of(style)?;
    let drawn = render::Board::of(&board.0);
    let drawn = symbols.map_or(Ok(drawn), |symbols| drawn.with_symbols(symbols))?;
    Ok(py.detach(|| drawn.display(style).to_string()))
}

#[pyfunction]
pub fn format_game(
    py: Python,
    grid: Givens,
    style: &str,
    entries: Option<Board>,
    marks: Option<&[u8]>,
    title: Option<&str>,
) -> Result<String> {
    let style = style_of(style)?;
    let marks = marks.map(masks_from);
    let drawn = render::Board::new(&grid.0);
    let drawn = entries.as_ref().map_or(drawn, |entries| drawn.with_entries(&entries.0));
    let drawn = marks.as_ref().map_or(drawn, |marks| drawn.with_marks(marks));
    let drawn = title.map_or(drawn, |title| drawn.titled(title));
    Ok(py.detach(|| drawn.display(style).to_string()))
}

#[pyfunction]
pub fn format_step(py: Python, step: &Step, style: &str) -> PyResult<String> {
    let style = style_of(style)?;
    Ok(py.detach(|| Lesson::new(&step.0, None, Reveal::Answer).display(style).to_string()))
}

