//! `shuffle` and `canonical`, which transform a puzzle's solutions along with it.

use sudoku::read::record::Column;
use sudoku::read::{self, Puzzle};
use sudoku::shape::Shape;
use sudoku::symmetry::Transformation;
use sudoku::{Grid, Options, render};

use crate::entry::{Entry, grid_for};
use crate::page::{Look, Page};

/// Writes each grid as transformed by what `choose` gives for it and its place in the input.
pub fn transform_each(
    work: &str,
    choose: impl Fn(&Grid, u64) -> sudoku::Result<Transformation> + Sync,
) -> impl Fn(&[Entry], &mut Page, &Options) + Sync {
    move |entries, page, options| {
        page.each(entries, |puzzle, page| {
            let grid = grid_for(work, puzzle)?;
            let transformation = choose(grid, page.index)?;
            let mut changed = puzzle.clone();
            changed.board = transformation.apply(grid).into();
            if page.look != Look::Record {
                return page.puzzle(&changed, options);
            }
            page.rewritten(&changed, &|column, text| {
                rewrite(column, text, puzzle, &transformation)
            });
            Ok(())
        });
    }
}

/// The new text of a value that is a solution of `puzzle`, by its name or by its digits.
fn rewrite(
    column: Column,
    text: &[u8],
    puzzle: &Puzzle,
    transformation: &Transformation,
) -> Option<Vec<u8>> {
    if text.len() < 81 {
        return None;
    }
    let is_named = column != Column::Other;
    let symbols = puzzle.symbols.as_deref();
    let Some(mut cells) = cells_in(text).filter(|_| symbols.is_none()) else {
        let answer = is_named.then(|| read::answer(text, &Shape::CLASSIC, symbols).ok())??;
        return Some(
            render::line_of(&transformation.apply(answer.as_grid()?).into(), symbols).into(),
        );
    };
    // Brackets, spaces and the way to write a blank stay as they are.
    let blank = if cells.contains(&b'.') { b'.' } else { b'0' };
    for line in cells.as_chunks_mut::<81>().0 {
        let grid = Grid::new(line.map(|cell| cell.saturating_sub(b'0'))).ok()?;
        let grid = Some(grid).filter(|grid| is_named || is_attempt(grid, puzzle))?;
        *line = transformation
            .apply(&grid)
            .cells()
            .map(|digit| if digit == 0 { blank } else { b'0' + digit });
    }
    if cells.len() == text.len() {
        return Some(cells);
    }
    let mut rewritten = text.to_vec();
    rewritten
        .iter_mut()
        .filter(|byte| is_cell(**byte))
        .zip(cells)
        .for_each(|(old, new)| *old = new);
    Some(rewritten)
}

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// The digits and dots of `text`, if they make whole grids, and the rest is a list's punctuation.
fn cells_in(text: &[u8]) -> Option<Vec<u8>> {
    let are_cells = |text: &[u8]| text.iter().fold(true, |all, &byte| all & is_cell(byte));
    let mut cells = text.to_vec();
    if !are_cells(text) {
        cells.retain(|byte| !byte.is_ascii_whitespace() && !b"[],|\"'".contains(byte));
    }
    // Three grids are as long as one whose digits are written as `5.0`.
    let is_whole = cells.len() == 81 || cells.len().is_multiple_of(81) && !cells.contains(&b'.');
    (is_whole && are_cells(&cells)).then_some(cells)
}

/// Whether `grid` has most of the givens of `puzzle`, as only an answer to it would.
fn is_attempt(grid: &Grid, puzzle: &Puzzle) -> bool {
    let cells = puzzle.board.cells().iter().zip(grid.cells());
    let kept = cells.filter(|&(&given, &digit)| given != 0 && given == digit).count();
    4 * kept > 3 * puzzle.board.givens()
}
