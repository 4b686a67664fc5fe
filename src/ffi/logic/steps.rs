//! Steps and mistakes in their C form, and the handle that owns them.

use std::ffi::{CString, c_char};
use std::ptr;

use super::names::sudoku_technique;
use crate::ffi::check::sudoku_house;
use crate::ffi::shape::sudoku_shape;
use crate::logic::{Candidate, Link, Message, Mistake, Step};
use crate::memory;
use crate::model::{Board, Result, Shape};

/// A digit in a cell.
#[repr(C)]
pub struct sudoku_candidate {
    /// Its index in reading order: 0 to 80 on a 9x9 board.
    pub cell: u8,
    /// From 1.
    pub digit: u8,
}

/// An arrow of a chain: the statement about `from`, with those of any other links into `to` in this
/// branch, implies the statement about `to`. By custom a link with `to_on` (a strong link) is drawn
/// solid, and any other dashed.
#[repr(C)]
pub struct sudoku_link {
    /// What the premise speaks of.
    pub from: sudoku_candidate,
    /// What the consequence speaks of.
    pub to: sudoku_candidate,
    /// Whether the premise is that the cell holds the digit, or that it does not.
    pub from_on: bool,
    /// The same for the consequence.
    pub to_on: bool,
    /// Which of the step's assumptions it follows from, counting from 0.
    pub branch: u8,
}

/// One deduction. The library owns it and all that it points to, and may add fields at the end.
///
/// To reveal it by degrees, show `nudge` (with `houses` or `cells`), then the technique's name
/// (with `candidates` and `links`), then `explanation` (with `placements` and `eliminations`). An
/// array whose count is 0 is NULL.
#[repr(C)]
pub struct sudoku_step {
    /// How it is found.
    pub technique: sudoku_technique,
    /// How hard it is, in tenths: 72 is 7.2.
    pub rating: u8,
    /// The digits on a classic board before the step. On any other shape every byte is 255, and
    /// `shape_cells` has the digits.
    pub grid: [u8; 81],
    /// The candidates of a classic board before the step. A filled cell has its own digit. On any
    /// other shape all are 0, and `shape_marks` has the candidates.
    pub marks: [u16; 81],
    /// Where to look, as an English sentence that names neither the technique nor the answer.
    pub nudge: *const c_char,
    /// Why the step holds and what it concludes, in plain English. A chain takes several lines.
    pub explanation: *const c_char,
    /// The digits that it places. Each also leaves the marks of the cells that see it.
    pub placements: *const sudoku_candidate,
    pub placement_count: usize,
    /// The candidates that it rules out.
    pub eliminations: *const sudoku_candidate,
    pub elimination_count: usize,
    /// The cells of the pattern.
    pub cells: *const u8,
    pub cell_count: usize,
    /// The houses of the pattern, the one to look at first.
    pub houses: *const sudoku_house,
    pub house_count: usize,
    /// The candidates of the pattern.
    pub candidates: *const sudoku_candidate,
    pub candidate_count: usize,
    /// The arrows of a chain or a wing, each after those that lead to it.
    pub links: *const sudoku_link,
    pub link_count: usize,
    /// The rules of the board, which may be the classic ones. Do not free it.
    pub shape: *const sudoku_shape,
    /// As `grid` and `marks`, with an item for each cell of `shape`.
    pub shape_cells: *const u8,
    pub shape_marks: *const u16,
}

/// The `grid` of a step whose shape is not the classic one.
pub(in crate::ffi) const NOT_CLASSIC: [u8; 81] = [u8::MAX; 81];

/// A kind of mistake: SUDOKU_MISTAKE_WRONG_ENTRY or SUDOKU_MISTAKE_STRUCK_OUT.
pub type sudoku_mistake_kind = u8;
/// The player entered the digit, and it is wrong.
pub const SUDOKU_MISTAKE_WRONG_ENTRY: sudoku_mistake_kind = 1;
/// The cell's pencil marks lack the digit, which is its solution.
pub const SUDOKU_MISTAKE_STRUCK_OUT: sudoku_mistake_kind = 2;

/// Something in a player's position that disagrees with the solution.
#[repr(C)]
pub struct sudoku_mistake {
    /// What is wrong.
    pub kind: sudoku_mistake_kind,
    /// Its index in reading order: 0 to 80 on a 9x9 board.
    pub cell: u8,
    /// The wrong entry, or the missing mark.
    pub digit: u8,
}

/// The steps from sudoku_hint, sudoku_explain and the like, or the mistakes that a hint found instead. It
/// never changes, so threads may share it. Release it with sudoku_steps_free.
pub struct sudoku_steps {
    steps: Vec<OwnedStep>,
    mistakes: Vec<sudoku_mistake>,
    /// What the steps point to. A vector keeps it in place, where moving a box would not keep
    /// pointers to it valid.
    _shape: Vec<sudoku_shape>,
}

/// A step's C view, with the heap memory that the view points into.
struct OwnedStep {
    view: sudoku_step,
    _texts: [CString; 2],
    _candidates: [Vec<sudoku_candidate>; 3],
    _pattern: (Vec<u8>, Vec<sudoku_house>, Vec<sudoku_link>),
    _board: (Vec<u8>, Vec<u16>),
}

impl sudoku_candidate {
    fn new(shape: &Shape, Candidate { cell, digit }: Candidate) -> Self {
        Self { cell: shape.index(cell) as u8, digit }
    }
}

impl sudoku_link {
    fn new(shape: &Shape, Link { from, to, branch, .. }: Link) -> Self {
        Self {
            from: sudoku_candidate::new(shape, from.candidate),
            to: sudoku_candidate::new(shape, to.candidate),
            from_on: from.on,
            to_on: to.on,
            branch,
        }
    }
}

impl sudoku_mistake {
    pub(super) fn new(shape: &Shape, mistake: Mistake) -> Self {
        let sudoku_candidate { cell, digit } = sudoku_candidate::new(shape, mistake.candidate());
        let kind = match mistake {
            Mistake::WrongEntry(_) => SUDOKU_MISTAKE_WRONG_ENTRY,
            Mistake::StruckOut(_) => SUDOKU_MISTAKE_STRUCK_OUT,
        };
        Self { kind, cell, digit }
    }
}

fn start_of<T>(items: &[T]) -> *const T {
    items.first().map_or(ptr::null(), |_| items.as_ptr())
}

/// A message in English. That of a nested chain can be long, so lack of memory is an error.
fn c_text(message: &Message) -> Result<CString> {
    let text = memory::string(format_args!("{message}\0"))?;
    Ok(CString::from_vec_with_nul(text.into_bytes()).expect("sentences hold no NUL"))
}

impl OwnedStep {
    fn new(handle: &sudoku_shape, step: Step) -> Result<Self> {
        let shape = &handle.0;
        let texts = [c_text(&step.nudge)?, c_text(&step.explanation)?];
        let lists: [Vec<_>; 3] = [&step.placements, &step.eliminations, &step.candidates()]
            .map(|list| list.iter().map(|&item| sudoku_candidate::new(shape, item)).collect());
        let cells: Vec<_> = step.cells().iter().map(|&cell| shape.index(cell) as u8).collect();
        let houses: Vec<_> = step.houses().into_iter().map(sudoku_house::from).collect();
        let links: Vec<_> = step.links.iter().map(|&link| sudoku_link::new(shape, link)).collect();
        let (grid, marks) = match &step.grid {
            Board::Grid(grid) => (*grid.cells(), std::array::from_fn(|cell| step.marks[cell])),
            _ => (NOT_CLASSIC, [0; 81]),
        };
        let board = (step.grid.cells().to_vec(), step.marks);
        let [placements, eliminations, candidates] = &lists;
        let view = sudoku_step {
            technique: step.technique.id(),
            rating: step.rating.tenths(),
            grid,
            marks,
            nudge: texts[0].as_ptr(),
            explanation: texts[1].as_ptr(),
            placements: start_of(placements),
            placement_count: placements.len(),
            eliminations: start_of(eliminations),
            elimination_count: eliminations.len(),
            cells: start_of(&cells),
            cell_count: cells.len(),
            houses: start_of(&houses),
            house_count: houses.len(),
            candidates: start_of(candidates),
            candidate_count: candidates.len(),
            links: start_of(&links),
            link_count: links.len(),
            shape: handle,
            shape_cells: board.0.as_ptr(),
            shape_marks: board.1.as_ptr(),
        };
        Ok(Self {
            view,
            _texts: texts,
            _candidates: lists,
            _pattern: (cells, houses, links),
            _board: board,
        })
    }
}

impl sudoku_steps {
    pub(super) fn handle(
        shape: &Shape,
        steps: Vec<Step>,
        mistakes: &[Mistake],
    ) -> Result<*mut Self> {
        let handle = vec![sudoku_shape(shape.clone())];
        let mut owned = memory::with_capacity(steps.len())?;
        for step in steps {
            owned.push(OwnedStep::new(&handle[0], step)?);
        }
        let mistakes =
            mistakes.iter().map(|&mistake| sudoku_mistake::new(shape, mistake)).collect();
        Ok(Box::into_raw(Box::new(Self { steps: owned, mistakes, _shape: handle })))
    }
}

/// How many steps there are; 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_count(steps: *const sudoku_steps) -> usize {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    unsafe { steps.as_ref() }.map_or(0, |steps| steps.steps.len())
}

/// Step `index`, counting from 0, or NULL past the last. It lasts until sudoku_steps_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_get(
    steps: *const sudoku_steps,
    index: usize,
) -> *const sudoku_step {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    let step = unsafe { steps.as_ref() }.and_then(|steps| steps.steps.get(index));
    step.map_or(ptr::null(), |step| &step.view)
}

/// Mistake `index` in reading order, counting from 0, or NULL past the last. It lasts until
/// sudoku_steps_free. Only a hint has mistakes, and then it has no steps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_mistake(
    steps: *const sudoku_steps,
    index: usize,
) -> *const sudoku_mistake {
    // SAFETY: `steps` is NULL or a handle that has not been freed.
    let mistake = unsafe { steps.as_ref() }.and_then(|steps| steps.mistakes.get(index));
    mistake.map_or(ptr::null(), ptr::from_ref)
}

/// Releases the steps and all that they point to. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_free(steps: *mut sudoku_steps) {
    if !steps.is_null() {
        // SAFETY: the handle came from a box, and the caller frees it once.
        drop(unsafe { Box::from_raw(steps) });
    }
}
