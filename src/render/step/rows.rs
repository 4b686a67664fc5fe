//! A step as rows of text, marked as players mark it on the forums, so that colour only adds.

use std::fmt::{self, Formatter, Write};

use super::{Lesson, Role};
use crate::Cell;
use crate::render::Written;
use crate::render::board::{Content, digits_in};
use crate::render::frame::{Frame, Table};
use crate::render::terminal::{BOLD, FAINT, ON_CYAN, ON_GREEN, ON_RED, ON_YELLOW, ink_of, painted};
use crate::render::text;

const TEXT_WIDTH: usize = 78;

pub(super) fn write(
    lesson: &Lesson,
    frame: &Frame,
    color: bool,
    out: &mut dyn Write,
) -> fmt::Result {
    let cell = |index, out: &mut dyn Write| {
        write_cell(lesson, Cell::new(index).expect("a step has 81 cells"), color, out)
    };
    Table::new(&lesson.board, frame, &cell).write_labelled(out)?;
    let keys = [
        ("* the pattern", Cell::all().any(|cell| lesson.in_pattern(cell))),
        ("- ruled out", Cell::all().any(|cell| eliminated(lesson, cell).next().is_some())),
        ("= placed", Cell::all().any(|cell| lesson.placed_in(cell).is_some())),
    ];
    for (key, _) in keys.iter().filter(|(_, is_used)| *is_used) {
        write!(out, "   {}", painted(color.then_some(FAINT), key))?;
    }
    let gap = if keys.iter().any(|(_, is_used)| *is_used) { "\n\n" } else { "\n" };
    writeln!(out, "{gap}{}", painted(color.then_some(BOLD), lesson.heading()))?;
    lesson.wrap(TEXT_WIDTH, &mut |indent, line| writeln!(out, "{:indent$}{line}", ""))
}

fn write_cell(lesson: &Lesson, cell: Cell, color: bool, out: &mut dyn Write) -> fmt::Result {
    let ink = |ink| color.then_some(ink);
    if let Some(digit) = lesson.placed_in(cell) {
        return write!(out, "={} ", painted(ink(ON_GREEN), digit));
    }
    out.write_char(if lesson.in_pattern(cell) { '*' } else { ' ' })?;
    // Pencil marks are the subject here, so those of the houses to look at stand out.
    let quiet = (color && !lesson.in_house(cell) && !lesson.in_pattern(cell)).then_some(FAINT);
    match lesson.board.content(cell.index()) {
        Content::Candidates(set) => {
            for digit in digits_in(set) {
                match lesson.role(cell, digit) {
                    Some(Role::Eliminated) => Ok(()),
                    Some(Role::Excluded) => write!(out, "{}", painted(ink(ON_CYAN), digit)),
                    Some(_) => write!(out, "{}", painted(ink(ON_YELLOW), digit)),
                    None => write!(out, "{}", painted(quiet, digit)),
                }?;
            }
            for (index, digit) in eliminated(lesson, cell).enumerate() {
                write!(
                    out,
                    "{}{}",
                    if index == 0 { "-" } else { "" },
                    painted(ink(ON_RED), digit)
                )?;
            }
        }
        content => {
            let is_marked =
                lesson.in_pattern(cell) || lesson.in_house(cell) && content == Content::Blank;
            let text = Written(|out: &mut Formatter| text::write_cell(content, out));
            let shade = if is_marked { ON_YELLOW } else { ink_of(content) };
            write!(out, "{}", painted(ink(shade), text))?;
        }
    }
    out.write_char(' ')
}

fn eliminated(lesson: &Lesson, cell: Cell) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |&digit| lesson.role(cell, digit) == Some(Role::Eliminated))
}
