//! A board for a person at a terminal.

use std::fmt::{self, Display, Write};

use super::Written;
use super::board::{Board, Content};
use super::frame::{BOX_DRAWING, TIGHT_BOX_DRAWING, Table};
use super::text::{write_cell, write_diagonal_note, write_rows};

// Parameters of the ANSI "select graphic rendition" escape. The basic colours follow the
// terminal's theme, so they show on both dark and light.
pub(super) const BOLD: &str = "1";
pub(super) const FAINT: &str = "2";
pub(super) const CYAN: &str = "36";
const UNDERLINED: &str = "4";

pub(super) fn write(board: &Board, color: bool, out: &mut dyn Write) -> fmt::Result {
    if board.marks.is_some() {
        return write_rows(board, &BOX_DRAWING, out);
    }
    write_diagonal_note(board, out)?;
    let has_entries = board.cells().any(|cell| matches!(board.content(cell), Content::Entry(_)));
    let cell = |cell, out: &mut dyn Write| {
        let content = board.content(cell);
        let text = Written(|out: &mut fmt::Formatter| write_cell(content, out));
        let underline = (color && board.on_diagonal(cell)).then_some(UNDERLINED);
        match content {
            Content::Given(symbol) if has_entries && !color => write!(out, "[{symbol}]"),
            _ => {
                let ink = color.then_some(ink_of(content));
                write!(out, " {} ", painted(underline, painted(ink, text)))
            }
        }
    };
    Table::new(board, &TIGHT_BOX_DRAWING, &cell).write(out)
}

pub(super) fn ink_of(content: Content) -> &'static str {
    match content {
        Content::Given(_) => BOLD,
        Content::Entry(_) => CYAN,
        Content::Blank | Content::Candidates(_) => FAINT,
    }
}

pub(super) fn painted(ink: Option<&'static str>, text: impl Display) -> impl Display {
    Written(move |out: &mut fmt::Formatter| match ink {
        Some(ink) => write!(out, "\x1b[{ink}m{text}\x1b[0m"),
        None => text.fmt(out),
    })
}
