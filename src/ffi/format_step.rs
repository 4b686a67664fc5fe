//! Drawing a step.

use std::ffi::c_char;

use super::check::sudoku_house;
use super::format::{style_of, sudoku_style};
use super::guard::{BAD_ARGUMENT, array, guard};
use super::logic::step::{NOT_CLASSIC, sudoku_candidate, sudoku_link, sudoku_step};
use super::shape::read_board;
use super::status::{Failure, sudoku_status};
use super::text::{optional_text, store_text};
use crate::logic::{
    Candidate, Difficulty, Link, Message, Node, Part, Reason, Role, Step, Technique,
};
use crate::memory;
use crate::model::{Board, Cell, Digits, Grid, House, Marks, Shape};
use crate::render::{Lesson, Reveal};

/// The caller's array in its Rust form, if every item is in range.
unsafe fn list<T, U>(
    start: *const T,
    count: usize,
    convert: impl Fn(&T) -> Option<U>,
) -> Result<Vec<U>, Failure> {
    // SAFETY: `start` is NULL or has `count` items.
    let given = unsafe { array(start, count) }?;
    let mut items = memory::with_capacity(count)?;
    items.extend(given.iter().map_while(convert));
    if items.len() == count { Ok(items) } else { Err(BAD_ARGUMENT) }
}

unsafe fn words(text: *const c_char) -> Result<Message, Failure> {
    // SAFETY: `text` is NULL or a C string.
    let text = unsafe { optional_text(text) }?.ok_or(BAD_ARGUMENT)?;
    Ok(Message::verbatim(memory::string(text)?))
}

fn cell(shape: &Shape, index: u8) -> Option<Cell> {
    (usize::from(index) < shape.cell_count()).then(|| shape.cell(index.into()))
}

fn candidate(shape: &Shape, given: &sudoku_candidate) -> Option<Candidate> {
    let candidate = Candidate { cell: cell(shape, given.cell)?, digit: given.digit };
    (1..=shape.size()).contains(&given.digit.into()).then_some(candidate)
}

fn house(houses: &[House], given: &sudoku_house) -> Option<House> {
    houses.iter().copied().find(|&house| {
        let own = sudoku_house::from(house);
        (own.kind, own.index) == (given.kind, given.index)
    })
}

/// C has no reasons for links, and pictures do not show them.
fn link(shape: &Shape, link: &sudoku_link) -> Option<Link> {
    let from = Node { candidate: candidate(shape, &link.from)?, on: link.from_on };
    let to = Node { candidate: candidate(shape, &link.to)?, on: link.to_on };
    Some(Link::new(from, to, link.branch, Reason::Cell))
}

/// The digits and the candidates before a step.
unsafe fn read_before(step: *const sudoku_step) -> Result<(Board, Vec<Digits>), Failure> {
    // SAFETY: `step` is a step or a copy of one. A copy of a classic step may end before `shape`, in
    // a program that was compiled without that field, so no reference to the whole is made.
    unsafe {
        if (*step).grid != NOT_CLASSIC {
            return Ok((
                Grid::new((*step).grid)?.into(),
                Marks::new((*step).marks)?.cells().to_vec(),
            ));
        }
        let board = read_board((*step).shape, (*step).shape_cells)?;
        let marks = array((*step).shape_marks, board.cells().len())?;
        Board::from_marks(board.shape(), marks)?;
        Ok((board, marks.to_vec()))
    }
}

unsafe fn read_step(step: *const sudoku_step) -> Result<Step, Failure> {
    if step.is_null() {
        return Err(BAD_ARGUMENT);
    }
    // SAFETY: as in `read_before`. Its arrays have their counts, and its texts are C strings.
    unsafe {
        let (grid, marks) = read_before(step)?;
        let shape = grid.shape();
        let houses: Vec<_> = shape.primitives().houses.iter().map(|own| own.house).collect();
        let candidates = |start, count| list(start, count, |given| candidate(shape, given));
        // A copy from a program that was compiled without `parts` ends before them.
        let pattern = Part {
            role: Role::Focus,
            houses: list((*step).houses, (*step).house_count, |given| house(&houses, given))?,
            cells: list((*step).cells, (*step).cell_count, |&index| cell(shape, index))?,
            candidates: candidates((*step).candidates, (*step).candidate_count)?,
        };
        Ok(Step {
            technique: Technique::from_id((*step).technique).ok_or(BAD_ARGUMENT)?,
            subtype: None,
            rating: Difficulty::from_tenths((*step).rating),
            placements: candidates((*step).placements, (*step).placement_count)?,
            eliminations: candidates((*step).eliminations, (*step).elimination_count)?,
            parts: vec![pattern],
            links: list((*step).links, (*step).link_count, |given| link(shape, given))?,
            nudge: words((*step).nudge)?,
            focus: Part::empty(Role::Focus),
            eureka: None,
            explanation: words((*step).explanation)?,
            grid,
            marks,
        })
    }
}

/// Writes a whole `step` from sudoku_steps_get into `buffer`, with its pattern in one colour.
///
/// SVG shows the board with the pattern, its arrows and its result, above the explanation. The grid
/// and wide styles show the same in text, without the arrows. The line style has the rating, the
/// technique, the result (such as "r4c7=5" or "r1c2<>3 r1c8<>3") and the explanation, separated by
/// tabs.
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
