//! Drawing a step.

use std::ffi::c_char;

use super::check::{SUDOKU_HOUSE_BOX, SUDOKU_HOUSE_COLUMN, SUDOKU_HOUSE_ROW, sudoku_house};
use super::format::{optional_text, store_text, style_of, sudoku_style};
use super::guard::{BAD_ARGUMENT, array, guard};
use super::logic::names::technique_of;
use super::logic::steps::{sudoku_candidate, sudoku_link, sudoku_step};
use super::status::{Failure, sudoku_status};
use crate::logic::{Candidate, Difficulty, Link, Node, Step};
use crate::render::{Lesson, Reveal};
use crate::{Cell, Grid, House, Marks, memory};

/// The caller's array in its Rust form, if every item is in range.
unsafe fn list<T, U>(
    start: *const T,
    count: usize,
    convert: fn(&T) -> Option<U>,
) -> Result<Vec<U>, Failure> {
    // SAFETY: `start` is NULL or has `count` items.
    let given = unsafe { array(start, count) }?;
    let mut items = memory::with_capacity(count)?;
    items.extend(given.iter().map_while(convert));
    if items.len() == count { Ok(items) } else { Err(BAD_ARGUMENT) }
}

unsafe fn words(text: *const c_char) -> Result<String, Failure> {
    // SAFETY: `text` is NULL or a C string.
    let (text, mut copy) = (unsafe { optional_text(text) }?.ok_or(BAD_ARGUMENT)?, String::new());
    copy.try_reserve_exact(text.len()).map_err(crate::Error::from)?;
    Ok(copy + text)
}

fn candidate(&sudoku_candidate { cell, digit }: &sudoku_candidate) -> Option<Candidate> {
    (1..=9).contains(&digit).then_some(Candidate { cell: Cell::new(cell.into())?, digit })
}

fn house(&sudoku_house { kind, index }: &sudoku_house) -> Option<House> {
    match (kind, index) {
        (SUDOKU_HOUSE_ROW, 0..9) => Some(House::Row(index)),
        (SUDOKU_HOUSE_COLUMN, 0..9) => Some(House::Column(index)),
        (SUDOKU_HOUSE_BOX, 0..9) => Some(House::Box(index)),
        _ => None,
    }
}

fn link(link: &sudoku_link) -> Option<Link> {
    let from = Node { candidate: candidate(&link.from)?, on: link.from_on };
    let to = Node { candidate: candidate(&link.to)?, on: link.to_on };
    Some(Link { from, to, branch: link.branch })
}

unsafe fn read_step(step: *const sudoku_step) -> Result<Step, Failure> {
    // SAFETY: `step` is NULL or a step, whose arrays have their counts and whose texts are C strings.
    unsafe {
        let step = step.as_ref().ok_or(BAD_ARGUMENT)?;
        Ok(Step {
            technique: technique_of(step.technique).ok_or(BAD_ARGUMENT)?,
            rating: Difficulty::from_tenths(step.rating),
            grid: Grid::new(step.grid)?,
            marks: Marks::new(step.marks)?,
            placements: list(step.placements, step.placement_count, candidate)?,
            eliminations: list(step.eliminations, step.elimination_count, candidate)?,
            cells: list(step.cells, step.cell_count, |&cell| Cell::new(cell.into()))?,
            houses: list(step.houses, step.house_count, house)?,
            candidates: list(step.candidates, step.candidate_count, candidate)?,
            links: list(step.links, step.link_count, link)?,
            nudge: words(step.nudge)?,
            explanation: words(step.explanation)?,
        })
    }
}

/// Writes `step`, from sudoku_steps_get, into `buffer` as sudoku_format does.
///
/// SVG is the board with the pattern, its arrows and its result marked, and the explanation below.
/// The grid and wide styles are the same in ASCII, without the arrows. A line has the rating, the
/// technique, the result (such as "r4c7=5" or "r1c2<>3 r1c8<>3") and the explanation, separated
/// by tabs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_format_step(
    step: *const sudoku_step,
    style: sudoku_style,
    buffer: *mut c_char,
    size: usize,
    length: *mut usize,
) -> sudoku_status {
    // SAFETY: each pointer is NULL or as the header says.
    guard(|| unsafe {
        let step = read_step(step)?;
        let text = Lesson::new(&step, None, Reveal::Answer).display(style_of(style)?);
        store_text(&text, buffer, size, length)
    })
}
