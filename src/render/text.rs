//! The plain text styles. The reader takes all of them back, except for pencil marks on boards
//! other than 9×9.

use std::fmt::{self, Write};
use std::sync::LazyLock;

use arrayvec::{ArrayString, ArrayVec};

use super::board::{Board, Content};
use super::constraints::write_comments;
use super::display::buffered;
use super::frame::{ASCII, CellWriter, Table, repeat};
use crate::model::sets::bits;
use crate::model::{self, Digits, Grid, MAX_MARKED_SIZE, digit_bit};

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

/// Adds [`line_of`] to `out`, as quickly as [`line()`] for a grid in digits.
#[inline]
pub fn write_line_of(board: &model::Board, symbols: Option<&str>, out: &mut Vec<u8>) {
    match (board.as_grid(), symbols) {
        (Some(grid), None) => out.extend_from_slice(&line(grid)),
        _ => out.extend_from_slice(line_of(board, symbols).as_bytes()),
    }
}

/// Fills in a line of blanks, which is several times as quick as to write each character.
pub(super) fn write_line(board: &Board, out: &mut dyn Write) -> fmt::Result {
    let width = if board.marks.is_some() { board.size } else { 1 };
    let text = &mut [b'.'; MAX_MARKED_SIZE.pow(3)][..board.cells().len() * width];
    for (cell, text) in text.chunks_exact_mut(width).enumerate() {
        let possible = match board.content(cell) {
            Content::Given(digit) | Content::Entry(digit) if board.marks.is_none() => {
                text[0] = board.symbol(digit) as u8;
                continue;
            }
            Content::Blank if board.marks.is_none() => continue,
            Content::Blank => Digits::MAX,
            Content::Given(digit) | Content::Entry(digit) => digit_bit(digit),
            Content::Candidates(set) => set,
        };
        for bit in bits(possible).take_while(|&bit| bit < width) {
            text[bit] = board.symbols.as_bytes()[bit];
        }
    }
    out.write_str(str::from_utf8(text).expect("symbols are ASCII"))
}

pub(super) fn write_grid(board: &Board, out: &mut dyn Write) -> fmt::Result {
    static TEMPLATE: LazyLock<Template> = LazyLock::new(|| Template::of(lay_out_grid));
    TEMPLATE.write(board, out)
}

pub(super) fn write_wide(board: &Board, out: &mut dyn Write) -> fmt::Result {
    static TEMPLATE: LazyLock<Template> = LazyLock::new(|| Template::of(lay_out_wide));
    TEMPLATE.write(board, out)
}

type Layout = fn(&Board, &mut dyn Write) -> fmt::Result;

/// An empty 9×9 board in a style of rows. To fill it in is much quicker than to lay a board out.
struct Template {
    lay_out: Layout,
    text: ArrayString<512>,
    /// Where each cell stands in the text.
    offsets: ArrayVec<usize, 81>,
}

impl Template {
    fn of(lay_out: Layout) -> Self {
        let mut text = ArrayString::new();
        lay_out(&Board::new(&Grid::EMPTY), &mut text).expect("an empty board fits");
        Self { lay_out, offsets: text.match_indices('.').map(|(at, _)| at).collect(), text }
    }

    fn write(&self, board: &Board, out: &mut dyn Write) -> fmt::Result {
        if !board.shape.is_classic() || board.marks.is_some() {
            return buffered(out, |out| (self.lay_out)(board, out));
        }
        let text = &mut [0; 512][..self.text.len()];
        text.copy_from_slice(self.text.as_bytes());
        for (cell, &offset) in self.offsets.iter().enumerate() {
            if let Content::Given(digit) | Content::Entry(digit) = board.content(cell) {
                text[offset] = board.symbol(digit) as u8;
            }
        }
        out.write_str(str::from_utf8(text).expect("symbols are ASCII"))
    }
}

fn lay_out_grid(board: &Board, out: &mut dyn Write) -> fmt::Result {
    write_comments(board.shape, out)?;
    table_of(board, &|cell, out| write_cell(board, cell, out)).write(out)
}

fn lay_out_wide(board: &Board, out: &mut dyn Write) -> fmt::Result {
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

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg64Mcg;
    use rand_pcg::rand_core::Rng;

    use super::*;

    #[test]
    fn a_filled_template_is_the_board_laid_out() {
        let mut rng = Pcg64Mcg::new(1);
        let mut random_grid =
            || Grid([0; 81].map(|_| (rng.next_u32() % 15).saturating_sub(5) as u8));
        let text = |write: Layout, board: &Board| {
            let mut text = String::new();
            write(board, &mut text).unwrap();
            text
        };
        for _ in 0..100 {
            let givens = random_grid();
            let entries = random_grid().into();
            let plain = Board::new(&givens);
            for board in [plain, plain.with_entries(&entries).with_symbols("ABCDEFGHI").unwrap()] {
                assert_eq!(text(write_grid, &board), text(lay_out_grid, &board));
                assert_eq!(text(write_wide, &board), text(lay_out_wide, &board));
            }
        }
    }
}
