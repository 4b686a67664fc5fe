//! A board for a person at a terminal.

use std::fmt::{self, Display, Write};

use super::board::{Board, Content};
use super::constraints::{underlined_cells, write_comments};
use super::display::Written;
use super::frame::{BOX_DRAWING, Table};
use super::text::write_cell;

// Parameters of the ANSI "select graphic rendition" escape. The basic colours follow the
// terminal's theme, so they show on both dark and light.
pub(super) const BOLD: &str = "1";
pub(super) const FAINT: &str = "2";
const UNDERLINED: &str = "4";
const CYAN: &str = "36";
pub(super) const ON_RED: &str = "1;97;41";
pub(super) const ON_GREEN: &str = "30;42";
pub(super) const ON_BLUE: &str = "97;44";

pub(super) fn write(board: &Board, color: bool, out: &mut dyn Write) -> fmt::Result {
    write_comments(board.shape, out)?;
    let underlined = underlined_cells(board.shape);
    let has_entries = board.cells().any(|cell| matches!(board.content(cell), Content::Entry(_)));
    let cell = |cell, out: &mut dyn Write| {
        let content = board.content(cell);
        let is_flagged = board.flagged.contains(&cell);
        let text = Written(|out: &mut fmt::Formatter| write_cell(board, cell, out));
        match content {
            _ if color => {
                let ink = if is_flagged { ON_RED } else { ink_of(content) };
                let underline = underlined.contains(&board.shape.cell(cell)).then_some(UNDERLINED);
                write!(out, " {} ", painted(underline, painted(Some(ink), text)))
            }
            _ if is_flagged => write!(out, ">{text}<"),
            Content::Given(_) if has_entries => write!(out, "[{text}]"),
            _ => write!(out, " {text} "),
        }
    };
    Table::new(board, &BOX_DRAWING, &cell).write(out)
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
