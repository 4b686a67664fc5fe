//! A step as rows of text, marked as players mark it on the forums, so that colour only adds.

use std::fmt::{self, Formatter, Write};

use super::highlights::{Emphasis, Highlight, highlights};
use super::lesson::Lesson;
use crate::render::board::{Board, Content};
use crate::render::constraints::write_comments;
use crate::render::display::Written;
use crate::render::frame::{Frame, Table};
use crate::render::terminal::{BOLD, FAINT, ON_CYAN, ON_GREEN, ON_RED, ON_YELLOW, ink_of, painted};
use crate::render::text;
use crate::render::wrap::wrap;

const TEXT_WIDTH: usize = 78;

pub(in crate::render) fn write(
    lesson: &Lesson,
    frame: &Frame,
    color: bool,
    out: &mut dyn Write,
) -> fmt::Result {
    let board = &lesson.board();
    let words = lesson.words().or(Err(fmt::Error))?;
    let highlights = highlights(lesson);
    write_comments(board.shape, out)?;
    let cell = |cell, out: &mut dyn Write| write_cell(board, cell, &highlights[cell], color, out);
    Table::new(board, frame, &cell).write_labelled(out)?;

    let has = |emphasis| highlights.iter().any(|cell| cell.digits(emphasis).next().is_some());
    let legend = [
        highlights.iter().any(|cell| cell.in_pattern).then_some("* the pattern"),
        has(Emphasis::Eliminated).then_some("- ruled out"),
        has(Emphasis::Placed).then_some("= placed"),
    ];
    for key in legend.iter().flatten() {
        write!(out, "   {}", painted(color.then_some(FAINT), key))?;
    }
    let gap = if legend.iter().any(Option::is_some) { "\n\n" } else { "\n" };
    writeln!(out, "{gap}{}", painted(color.then_some(BOLD), lesson.heading()))?;
    wrap(&words, TEXT_WIDTH).try_for_each(|(indent, line)| writeln!(out, "{:indent$}{line}", ""))
}

fn write_cell(
    board: &Board,
    cell: usize,
    highlight: &Highlight,
    color: bool,
    out: &mut dyn Write,
) -> fmt::Result {
    let symbol = |digit, ink: Option<_>| painted(ink.filter(|_| color), board.symbol(digit));
    if let Some(digit) = highlight.placed() {
        return write!(out, "={} ", symbol(digit, Some(ON_GREEN)));
    }
    let Highlight { in_house, in_pattern, .. } = *highlight;
    out.write_char(if in_pattern { '*' } else { ' ' })?;
    match board.content(cell) {
        Content::Candidates(set) => {
            for digit in board.digits_in(set) {
                let ink = match highlight.emphasis(digit) {
                    Some(Emphasis::Eliminated) => continue,
                    Some(Emphasis::False) => Some(ON_CYAN),
                    Some(Emphasis::True | Emphasis::Placed) => Some(ON_YELLOW),
                    // The pencil marks of the houses to look at stand out from the rest.
                    None => (!in_house && !in_pattern).then_some(FAINT),
                };
                write!(out, "{}", symbol(digit, ink))?;
            }
            for (index, digit) in highlight.digits(Emphasis::Eliminated).enumerate() {
                let sign = if index == 0 { "-" } else { "" };
                write!(out, "{sign}{}", symbol(digit, Some(ON_RED)))?;
            }
        }
        content => {
            let is_marked = in_pattern || in_house && content == Content::Blank;
            let text = Written(|out: &mut Formatter| text::write_cell(board, cell, out));
            let ink = if is_marked { ON_YELLOW } else { ink_of(content) };
            write!(out, "{}", painted(color.then_some(ink), text))?;
        }
    }
    out.write_char(' ')
}
