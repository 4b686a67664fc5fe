//! Steps and mistakes in their C form, and the handle that owns them.

use std::ffi::{CString, c_char};
use std::ptr;

use super::names::{sudoku_technique, technique_code};
use crate::ffi::check::sudoku_house;
use crate::logic::{Candidate, Link, Mistake, Step};
use crate::{Result, memory};

/// A digit in a cell.
#[repr(C)]
pub struct sudoku_candidate {
    /// 0 to 80.
    pub cell: u8,
    /// 1 to 9.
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
    /// The digits on the board before the step.
    pub grid: [u8; 81],
    /// The candidates before the step. A filled cell has its own digit.
    pub marks: [u16; 81],
    /// Where to look, as an English sentence that names neither the technique nor the answer.
    pub nudge: *const c_char,
    /// Why the step holds and what it concludes, in plain English. A chain takes several lines.
    pub explanation: *const c_char,
    /// The digits that it places. Each also leaves the marks of its row, column and box.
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
}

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
    /// 0 to 80.
    pub cell: u8,
    /// The wrong entry, or the missing mark.
    pub digit: u8,
}

/// The steps from sudoku_hint or sudoku_explain, or the mistakes that a hint found instead. It
/// never changes, so threads may share it. Release it with sudoku_steps_free.
pub struct sudoku_steps {
    steps: Vec<OwnedStep>,
    mistakes: Vec<sudoku_mistake>,
}

/// A step's C view, with the heap memory that the view points into.
struct OwnedStep {
    view: sudoku_step,
    _texts: [CString; 2],
    _candidates: [Vec<sudoku_candidate>; 3],
    _pattern: (Vec<u8>, Vec<sudoku_house>, Vec<sudoku_link>),
}

impl From<Candidate> for sudoku_candidate {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { cell: cell.index() as u8, digit }
    }
}

impl From<Link> for sudoku_link {
    fn from(Link { from, to, branch }: Link) -> Self {
        let (from_on, to_on) = (from.on, to.on);
        Self { from: from.candidate.into(), to: to.candidate.into(), from_on, to_on, branch }
    }
}

impl From<Mistake> for sudoku_mistake {
    fn from(mistake: Mistake) -> Self {
        let sudoku_candidate { cell, digit } = mistake.candidate().into();
        let kind = match mistake {
            Mistake::WrongEntry(_) => SUDOKU_MISTAKE_WRONG_ENTRY,
            Mistake::StruckOut(_) => SUDOKU_MISTAKE_STRUCK_OUT,
        };
        Self { kind, cell, digit }
    }
}

fn converted<T, U: From<T>>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(U::from).collect()
}

fn start_of<T>(items: &[T]) -> *const T {
    items.first().map_or(ptr::null(), |_| items.as_ptr())
}

impl From<Step> for OwnedStep {
    fn from(step: Step) -> Self {
        let texts = [step.nudge, step.explanation]
            .map(|text| CString::new(text).expect("explanations hold no NUL"));
        let lists = [step.placements, step.eliminations, step.candidates].map(converted);
        let cells: Vec<u8> = step.cells.iter().map(|cell| cell.index() as u8).collect();
        let (houses, links) = (converted(step.houses), converted(step.links));
        let [placements, eliminations, candidates] = &lists;
        let view = sudoku_step {
            technique: technique_code(step.technique),
            rating: step.rating.tenths(),
            grid: *step.grid.cells(),
            marks: *step.marks.cells(),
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
        };
        Self { view, _texts: texts, _candidates: lists, _pattern: (cells, houses, links) }
    }
}

impl sudoku_steps {
    pub(super) fn handle(steps: Vec<Step>, mistakes: Vec<Mistake>) -> Result<*mut Self> {
        let mut owned = memory::with_capacity(steps.len())?;
        // The lists shrink as they are converted, but a text may be copied to end it in a NUL.
        let texts: usize = steps.iter().map(|step| step.nudge.len() + step.explanation.len()).sum();
        memory::headroom((64 << 10) + texts)?;
        owned.extend(steps.into_iter().map(OwnedStep::from));
        Ok(Box::into_raw(Box::new(Self { steps: owned, mistakes: converted(mistakes) })))
    }
}

/// How many steps there are; 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_count(steps: *const sudoku_steps) -> usize {
    unsafe { steps.as_ref() }.map_or(0, |steps| steps.steps.len())
}

/// Step `index`, counting from 0, or NULL past the last. It lasts until sudoku_steps_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_get(
    steps: *const sudoku_steps,
    index: usize,
) -> *const sudoku_step {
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
    let mistake = unsafe { steps.as_ref() }.and_then(|steps| steps.mistakes.get(index));
    mistake.map_or(ptr::null(), ptr::from_ref)
}

/// Releases the steps and all that they point to. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_steps_free(steps: *mut sudoku_steps) {
    if !steps.is_null() {
        drop(unsafe { Box::from_raw(steps) });
    }
}
