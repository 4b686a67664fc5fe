//! `shuffle` and `canonical`, which transform a puzzle's solutions along with it.

use sudoku::read::record::Column;
use sudoku::read::{self, Puzzle};
use sudoku::shape::Shape;
use sudoku::symmetry::Transformation;
use sudoku::{Grid, Options, render};

use crate::entry::{Entry, grid_for};
use crate::page::{Look, Page};

/// Writes each grid as transformed by what `choose` gives for it and its place in the input.
pub fn each(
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
    let symbols = puzzle.symbols.as_deref();
    let in_digits = symbols.is_none().then(|| grids_in(text)).flatten();
    let read = || Some(vec![*read::answer(text, &Shape::CLASSIC, symbols).ok()?.as_grid()?]);
    let is_named = column != Column::Other;
    let grids = in_digits.clone().or_else(|| is_named.then(read)?)?;
    if !is_named && !is_attempt(&grids[0], puzzle) {
        return None;
    }
    let mut grids = grids.iter().map(|grid| transformation.apply(grid));
    if in_digits.is_none() {
        return Some(render::line_of(&grids.next()?.into(), symbols).into());
    }
    // Brackets, spaces and the way to write a blank stay as they are.
    let blank = if text.contains(&b'.') { b'.' } else { b'0' };
    let mut rewritten = text.to_vec();
    let cells = rewritten.iter_mut().filter(|byte| is_cell(**byte));
    for (cell, digit) in cells.zip(grids.flat_map(|grid| *grid.cells())) {
        *cell = if digit == 0 { blank } else { b'0' + digit };
    }
    Some(rewritten)
}

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'.'
}

/// The grids in `text`, if it has only their digits and dots, and the punctuation of lists.
fn grids_in(text: &[u8]) -> Option<Vec<Grid>> {
    let is_punctuation = |byte: &u8| byte.is_ascii_whitespace() || b"[],|\"'".contains(byte);
    let mut cells = text.to_vec();
    cells.retain(|byte| !is_punctuation(byte));
    // Three grids are as long as one whose digits are written as `5.0`.
    let is_plain =
        cells.iter().all(|&byte| is_cell(byte)) && (cells.len() == 81 || !cells.contains(&b'.'));
    cells.iter_mut().for_each(|cell| *cell = cell.saturating_sub(b'0'));
    let (grids @ [_, ..], []) = cells.as_chunks() else { return None };
    grids.iter().map(|&cells| Grid::new(cells).ok().filter(|_| is_plain)).collect()
}

/// Whether `grid` has most of the givens of `puzzle`, as only an answer to it would.
fn is_attempt(grid: &Grid, puzzle: &Puzzle) -> bool {
    let cells = puzzle.board.cells().iter().zip(grid.cells());
    let kept = cells.filter(|&(&given, &digit)| given != 0 && given == digit).count();
    4 * kept > 3 * puzzle.board.givens()
}
