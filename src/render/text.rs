//! The plain text styles, which the reader takes back, but for pencil marks off the 9×9 board.

use std::fmt::{self, Write};

use super::board::{Board, Content};
use super::constraints::write_comments;
use super::frame::{ASCII, CellWriter, Table, repeat};
use crate::model::{self, Digits, Grid, digit_bit};

/// A grid in the line style, for callers that write millions of them.
#[inline]
pub fn line(grid: &Grid) -> [u8; 81] {
    let mut text = *grid.cells();
    // Changed in place, the loop is done in vectors.
    for cell in &mut text {
        *cell = if *cell == 0 { b'.' } else { b'0' + *cell };
    }
    text
}

/// Any board in the line style: in `symbols`, unless they do not fit it, or else in the usual ones.
pub fn line_of(board: &model::Board, symbols: Option<&str>) -> String {
    if let (Some(grid), None) = (board.as_grid(), symbols) {
        return String::from_utf8_lossy(&line(grid)).into_owned();
    }
    let view = Board::of(board);
    let view = symbols.and_then(|symbols| view.with_symbols(symbols).ok()).unwrap_or(view);
    let mut text = String::with_capacity(board.cells().len());
    write_line(&view, &mut text).expect("a string takes any text");
    text
}

/// Adds [`line_of`] to `out`, as quickly as [`line`] for a grid in digits.
#[inline]
pub fn write_line_of(board: &model::Board, symbols: Option<&str>, out: &mut Vec<u8>) {
    match (board.as_grid(), symbols) {
        (Some(grid), None) => out.extend_from_slice(&line(grid)),
        _ => out.extend_from_slice(line_of(board, symbols).as_bytes()),
    }
}

pub(super) fn write_line(board: &Board, out: &mut dyn Write) -> fmt::Result {
    if board.marks.is_none() {
        return board.cells().try_for_each(|cell| write_cell(board, cell, out));
    }
    for content in board.cells().map(|cell| board.content(cell)) {
        let possible = match content {
            Content::Given(digit) | Content::Entry(digit) => digit_bit(digit),
            Content::Candidates(set) => set,
            Content::Blank => Digits::MAX,
        };
        for digit in board.digits() {
            let is_possible = possible & digit_bit(digit) != 0;
            out.write_char(if is_possible { board.symbol(digit) } else { '.' })?;
        }
    }
    Ok(())
}

pub(super) fn write_grid(board: &Board, out: &mut dyn Write) -> fmt::Result {
    write_comments(board.shape, out)?;
    table_of(board, &|cell, out| write_cell(board, cell, out)).write(out)
}

pub(super) fn write_wide(board: &Board, out: &mut dyn Write) -> fmt::Result {
    let cell = |cell, out: &mut dyn Write| write_cell(board, cell, out);
    let table = table_of(board, &cell);
    write_comments(board.shape, out)?;
    // Dashes two columns wide cannot follow the edge of a jigsaw piece.
    if table.is_jigsaw() {
        return table.write(out);
    }
    for row in 0..board.size {
        if row > 0 && board.wall_above(row, 0) {
            out.write_char('ー')?;
            repeat('－', (table.row_width() / 2).saturating_sub(1), out)?;
            out.write_char('\n')?;
        }
        table.write_row(row, out)?;
        out.write_char('\n')?;
    }
    Ok(())
}

fn table_of<'a>(board: &'a Board, cell: CellWriter<'a>) -> Table<'a> {
    match board.marks {
        Some(_) => Table::new(board, &ASCII, cell),
        None => Table::of_symbols(board, &ASCII, cell),
    }
}

pub(super) fn write_cell(board: &Board, cell: usize, out: &mut dyn Write) -> fmt::Result {
    match board.content(cell) {
        Content::Blank => out.write_char('.'),
        Content::Given(digit) | Content::Entry(digit) => out.write_char(board.symbol(digit)),
        // A dot would read as a cell that may hold anything.
        Content::Candidates(0) => out.write_char('!'),
        Content::Candidates(set) => {
            board.digits_in(set).try_for_each(|digit| out.write_char(board.symbol(digit)))
        }
    }
}
