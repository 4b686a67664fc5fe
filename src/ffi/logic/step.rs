//! A step in its C form.

use std::ffi::{c_char, c_void};
use std::ptr::null;

use super::arena::{Arena, Array};
use super::message::sudoku_value;
use super::names::{SUDOKU_TECHNIQUE_NONE, sudoku_technique};
use crate::ffi::check::{SUDOKU_HOUSE_NONE, sudoku_house};
use crate::ffi::guard::BAD_ARGUMENT;
use crate::ffi::shape::sudoku_shape;
use crate::ffi::status::Failure;
use crate::logic::{Candidate, Link, Message, Part, Reason, Step};
use crate::model::{Board, Cell, House, Result, Rule, SYMBOLS};
use crate::words::Language;

/// A digit in a cell.
#[repr(C)]
pub struct sudoku_candidate {
    /// The index of the cell.
    pub cell: u8,
    /// The digit, from 1.
    pub digit: u8,
}

/// An arrow of a chain. The premise about `from` implies the conclusion about `to`, together with
/// the premises of any other links into `to` in the same branch. By custom, a link with `to_on` (a
/// strong link) is drawn solid, and any other is drawn dashed.
#[repr(C)]
pub struct sudoku_link {
    /// The candidate of the premise.
    pub from: sudoku_candidate,
    /// The candidate of the conclusion.
    pub to: sudoku_candidate,
    /// True if the premise is that the cell holds the digit, and false if it is that it does not.
    pub from_on: bool,
    /// The same for the conclusion.
    pub to_on: bool,
    /// In a proof by cases, the case that it belongs to, from 0.
    pub branch: u8,
}

/// Why a link holds.
#[repr(C)]
pub struct sudoku_reason {
    /// "cell", "almost locked set", or the English name of a house ("row 4"), of a constraint or of
    /// a technique that the chain uses.
    pub name: *const c_char,
    /// The house, if the reason is one. Otherwise its kind is SUDOKU_HOUSE_NONE.
    pub house: sudoku_house,
    /// The technique, if the reason is one. Otherwise SUDOKU_TECHNIQUE_NONE.
    pub technique: sudoku_technique,
}

/// The houses, cells and candidates that play one role in a step's pattern.
#[repr(C)]
pub struct sudoku_part {
    /// The name of the role, such as "base", "cover", "fin", "pivot", "pincer" or "cage". Give each
    /// role its own colour.
    pub role: *const c_char,
    pub houses: *const sudoku_house,
    pub house_count: usize,
    pub cells: *const u8,
    pub cell_count: usize,
    pub candidates: *const sudoku_candidate,
    pub candidate_count: usize,
}

/// An end of a link may stand for one digit in a group of cells. The link names only the first of
/// them, and this gives them all.
#[repr(C)]
pub struct sudoku_link_groups {
    /// The part that has all the candidates of the link's `from`, or NULL if that is a single cell.
    pub from: *const sudoku_part,
    /// The same for `to`.
    pub to: *const sudoku_part,
}

/// One deduction, which either places a digit or removes candidates. It and all that it points to
/// belong to its sudoku_steps. An array whose count is 0 is NULL.
///
/// To give a hint in stages, show `nudge` with `focus`, then `name` with `parts`, and then
/// `explanation` with `links`, `placements` and `eliminations`. sudoku_render_step draws each
/// stage.
#[repr(C)]
pub struct sudoku_step {
    /// The technique that it uses.
    pub technique: sudoku_technique,
    /// How hard it is, in tenths: 72 is 7.2.
    pub rating: u8,
    /// The digits before the step, on the classic 9x9. On any other shape every byte is 255, so use
    /// `shape_cells`.
    pub grid: [u8; 81],
    /// The candidates before the step, on the classic 9x9. A filled cell has its own digit. On any
    /// other shape all are 0, so use `shape_marks`.
    pub marks: [u16; 81],
    /// A sentence that says where to look, but names neither the technique nor the answer.
    pub nudge: *const c_char,
    /// Why the step holds and what it concludes. A chain takes several lines.
    pub explanation: *const c_char,
    /// The digits that it places.
    pub placements: *const sudoku_candidate,
    pub placement_count: usize,
    /// The candidates that it rules out.
    pub eliminations: *const sudoku_candidate,
    pub elimination_count: usize,
    /// The cells of the pattern.
    pub cells: *const u8,
    pub cell_count: usize,
    /// The houses of the pattern, starting with the one to look at first.
    pub houses: *const sudoku_house,
    pub house_count: usize,
    /// The candidates of the pattern.
    pub candidates: *const sudoku_candidate,
    pub candidate_count: usize,
    /// The arrows of a chain or a wing, each after those that lead to it.
    pub links: *const sudoku_link,
    pub link_count: usize,
    /// The rules of the board. It is never NULL, even for the classic 9x9. Do not free it.
    pub shape: *const sudoku_shape,
    /// The digits before the step, with an item for each cell of `shape`.
    pub shape_cells: *const u8,
    /// The candidates before the step, with an item for each cell of `shape`.
    pub shape_marks: *const u16,
    /// The name of the technique, in the language of the sentences.
    pub name: *const c_char,
    /// Which form of the technique it is, such as "type 4", or NULL if that has only one.
    pub subtype: *const c_char,
    /// Its chain in the Eureka notation of the forums, or NULL if it has none.
    pub eureka: *const c_char,
    /// The houses and cells that the nudge names.
    pub focus: sudoku_part,
    /// The pattern, divided by role. Several parts may have the same role.
    pub parts: *const sudoku_part,
    pub part_count: usize,
    /// The reason for each of the `links`.
    pub reasons: *const sudoku_reason,
    /// The groups at the ends of each of the `links`.
    pub groups: *const sudoku_link_groups,
    /// `nudge` as data. It is NULL unless the request had SUDOKU_REQUEST_MESSAGES.
    pub nudge_message: *const sudoku_value,
    /// The same for `explanation`.
    pub explanation_message: *const sudoku_value,
    /// Only the library uses this.
    pub internal: *const c_void,
}

/// The `grid` of a step whose shape is not the classic one.
pub(in crate::ffi) const NOT_CLASSIC: [u8; 81] = [u8::MAX; 81];

/// What `internal` points to.
type Source = (*const Step, *const Language);

/// The Rust form of a step from `sudoku_steps_get`, or of a whole copy of one, and its language.
pub(in crate::ffi) unsafe fn step_of<'a>(
    step: *const sudoku_step,
) -> Result<(&'a Step, &'a Language), Failure> {
    // SAFETY: `step` is NULL or comes from a live handle, which owns all that `internal` leads to.
    unsafe {
        let source = step.as_ref().and_then(|step| step.internal.cast::<Source>().as_ref());
        source.map(|&(step, language)| (&*step, &*language)).ok_or(BAD_ARGUMENT)
    }
}

/// Makes the C views of steps. They point to its shape, its language and the steps themselves, all
/// of which must stay in place for as long as the arena does.
pub(super) struct Viewer<'a> {
    pub(super) arena: &'a Arena,
    pub(super) shape: &'a sudoku_shape,
    pub(super) language: &'a Language,
    pub(super) wants_messages: bool,
}

impl Viewer<'_> {
    pub(super) fn step(&self, step: &Step) -> Result<sudoku_step> {
        let Self { arena, language, .. } = *self;
        let pattern = || step.parts.iter();
        let (placements, placement_count) = self.candidates(&step.placements)?;
        let (eliminations, elimination_count) = self.candidates(&step.eliminations)?;
        let (cells, cell_count) = self.cells(pattern().flat_map(|part| &part.cells))?;
        let (houses, house_count) = self.houses(pattern().flat_map(|part| &part.houses))?;
        let (candidates, candidate_count) =
            self.candidates(pattern().flat_map(|part| &part.candidates))?;
        let (parts, part_count) = arena.try_array(pattern().map(|part| self.part(part)))?;
        let (links, link_count) = arena.array(step.links.iter().map(|link| self.link(link)))?;
        let groups = step.links.iter().map(|link| {
            let [from, to] =
                link.groups.map(|group| group.map_or(null(), |at| parts.wrapping_add(at)));
            sudoku_link_groups { from, to }
        });
        let (grid, marks) = match &step.grid {
            Board::Grid(grid) => (*grid.cells(), std::array::from_fn(|cell| step.marks[cell])),
            _ => (NOT_CLASSIC, [0; 81]),
        };
        Ok(sudoku_step {
            technique: step.technique.id(),
            rating: step.rating.tenths(),
            grid,
            marks,
            nudge: self.text(&step.nudge)?,
            explanation: self.text(&step.explanation)?,
            placements,
            placement_count,
            eliminations,
            elimination_count,
            cells,
            cell_count,
            houses,
            house_count,
            candidates,
            candidate_count,
            links,
            link_count,
            shape: self.shape,
            shape_cells: step.grid.cells().as_ptr(),
            shape_marks: step.marks.as_ptr(),
            name: arena.string(language.technique(step.technique))?,
            subtype: step.subtype.map_or(Ok(null()), |subtype| arena.string(subtype))?,
            eureka: step.eureka.as_ref().map_or(Ok(null()), |chain| self.text(chain))?,
            focus: self.part(&step.focus)?,
            parts,
            part_count,
            reasons: arena.try_array(step.links.iter().map(|link| self.reason(link.reason)))?.0,
            groups: arena.array(groups)?.0,
            nudge_message: self.message(&step.nudge)?,
            explanation_message: self.message(&step.explanation)?,
            internal: arena.value::<Source>((step, language))?.cast(),
        })
    }

    pub(super) fn text(&self, message: &Message) -> Result<*const c_char> {
        self.arena.display(self.language.display(message, SYMBOLS))
    }

    fn message(&self, message: &Message) -> Result<*const sudoku_value> {
        if !self.wants_messages {
            return Ok(null());
        }
        self.arena.value(sudoku_value::of_message(message, &self.shape.0, self.arena)?)
    }

    fn part(&self, part: &Part) -> Result<sudoku_part> {
        let role = self.arena.string(part.role.name())?;
        let (houses, house_count) = self.houses(&part.houses)?;
        let (cells, cell_count) = self.cells(&part.cells)?;
        let (candidates, candidate_count) = self.candidates(&part.candidates)?;
        Ok(sudoku_part {
            role,
            houses,
            house_count,
            cells,
            cell_count,
            candidates,
            candidate_count,
        })
    }

    fn link(&self, link: &Link) -> sudoku_link {
        sudoku_link {
            from: self.candidate(link.from.candidate),
            to: self.candidate(link.to.candidate),
            from_on: link.from.on,
            to_on: link.to.on,
            branch: link.branch,
        }
    }

    fn reason(&self, reason: Reason) -> Result<sudoku_reason> {
        let plain = sudoku_reason {
            name: self.arena.display(reason)?,
            house: sudoku_house { kind: SUDOKU_HOUSE_NONE, index: 0 },
            technique: SUDOKU_TECHNIQUE_NONE,
        };
        Ok(match reason {
            Reason::Rule(Rule::House(house)) => sudoku_reason { house: house.into(), ..plain },
            Reason::Step(technique) => sudoku_reason { technique: technique.id(), ..plain },
            _ => plain,
        })
    }

    fn houses<'a>(&self, list: impl IntoIterator<Item = &'a House>) -> Result<Array<sudoku_house>> {
        self.arena.array(list.into_iter().map(|&house| house.into()))
    }

    fn cells<'a>(&self, list: impl IntoIterator<Item = &'a Cell>) -> Result<Array<u8>> {
        self.arena.array(list.into_iter().map(|&cell| self.shape.0.index(cell) as u8))
    }

    fn candidates<'a>(
        &self,
        list: impl IntoIterator<Item = &'a Candidate>,
    ) -> Result<Array<sudoku_candidate>> {
        self.arena.array(list.into_iter().map(|&candidate| self.candidate(candidate)))
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> sudoku_candidate {
        sudoku_candidate { cell: self.shape.0.index(cell) as u8, digit }
    }
}
