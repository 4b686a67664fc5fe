//! A step as rows of text, marked as players mark it on the forums, so that colour only adds.

use std::fmt::{self, Formatter, Write};

use super::highlights::{Emphasis, Highlight, Highlights, is_nodes};
use super::lesson::Lesson;
use super::tone::Tone;
use crate::model::Result;
use crate::render::board::{Board, Content};
use crate::render::constraints::write_comments;
use crate::render::display::Written;
use crate::render::frame::{Frame, Table};
use crate::render::terminal::{BOLD, FAINT, ON_BLUE, ON_GREEN, ON_RED, ink_of, painted};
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
    let notation = lesson.notation().or(Err(fmt::Error))?;
    let highlights = Highlights::of(lesson).or(Err(fmt::Error))?;
    write_comments(board.shape, out)?;
    let cell =
        |cell, out: &mut dyn Write| write_cell(board, cell, &highlights.cells[cell], color, out);
    Table::new(board, frame, &cell).write_labelled(out)?;

    let legend = legend(board, &highlights).or(Err(fmt::Error))?;
    for &(marker, ink, ref word) in &legend {
        write!(
            out,
            "   {} {}",
            painted(color.then_some(ink), marker),
            painted(color.then_some(FAINT), word)
        )?;
    }
    let gap = if legend.is_empty() { "\n" } else { "\n\n" };
    writeln!(out, "{gap}{}", painted(color.then_some(BOLD), lesson.heading()))?;
    let mut lines = wrap(&words, TEXT_WIDTH).chain(wrap(&notation, TEXT_WIDTH));
    lines.try_for_each(|(indent, line)| writeln!(out, "{:indent$}{line}", ""))
}

/// Each marker on the board, with its colour and its meaning.
fn legend(board: &Board, highlights: &Highlights) -> Result<Vec<(char, &'static str, String)>> {
    let word = |key| board.language.text(key).to_owned();
    let mut legend: Vec<(char, _, _)> = Vec::new();
    for (index, (part, tone)) in highlights.parts().enumerate() {
        let has_marker = |&cell| {
            let highlight = highlights.cell(cell);
            highlight.tones.first() == Some(&tone) && highlight.placed().is_none()
        };
        if part.cells.iter().any(has_marker) && legend.iter().all(|entry| entry.0 != tone.marker) {
            let name =
                if is_nodes(part) { word("role.chain") } else { highlights.name(index, board)? };
            legend.push((tone.marker, tone.ansi, name));
        }
    }
    if !highlights.visible.eliminations.is_empty() {
        legend.push(('-', ON_RED, word("picture.eliminated")));
    }
    if !highlights.visible.placements.is_empty() {
        legend.push(('=', ON_GREEN, word("picture.placed")));
    }
    Ok(legend)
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
    let tone = highlight.tones.first();
    let tone_ink = tone.map(|tone| tone.ansi);
    out.write_char(tone.map_or(' ', |tone| tone.marker))?;
    match board.content(cell) {
        _ if highlight.is_asked => write!(out, "{}", painted(tone_ink.filter(|_| color), '?'))?,
        Content::Candidates(set) => {
            for digit in board.digits_in(set) {
                let ink = match highlight.emphasis(digit) {
                    Some(Emphasis::Eliminated) => continue,
                    Some(Emphasis::Part(tone)) => Some(tone.ansi),
                    Some(Emphasis::Node { on: false, .. }) => Some(ON_BLUE),
                    Some(Emphasis::Node { on: true, .. } | Emphasis::Placed) => Some(ON_GREEN),
                    // The pencil marks of the houses to look at stand out from the rest.
                    None => (!highlight.in_house && tone.is_none()).then_some(FAINT),
                };
                write!(out, "{}", symbol(digit, ink))?;
            }
            for (index, digit) in highlight.eliminated().enumerate() {
                let sign = if index == 0 { "-" } else { "" };
                write!(out, "{sign}{}", symbol(digit, Some(ON_RED)))?;
            }
        }
        content => {
            let is_open = highlight.in_house && content == Content::Blank;
            let ink = tone_ink.or(is_open.then_some(Tone::nth(0).ansi)).unwrap_or(ink_of(content));
            let text = Written(|out: &mut Formatter| text::write_cell(board, cell, out));
            write!(out, "{}", painted(color.then_some(ink), text))?;
        }
    }
    out.write_char(' ')
}
