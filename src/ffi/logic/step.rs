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

/// Why a link holds.
#[repr(C)]
pub struct sudoku_reason {
    /// "cell" or "almost locked set", or the English name of a house ("row 4"), of a constraint or
    /// of an inner step's technique.
    pub name: *const c_char,
    /// That house. Otherwise its kind is SUDOKU_HOUSE_NONE.
    pub house: sudoku_house,
    /// That technique. Otherwise SUDOKU_TECHNIQUE_NONE.
    pub technique: sudoku_technique,
}

/// Houses, cells and candidates that play one role in a pattern. An array whose count is 0 is NULL.
#[repr(C)]
pub struct sudoku_part {
    /// What they do, such as "pivot" or "fin". docs/hints.md lists the roles.
    pub role: *const c_char,
    pub houses: *const sudoku_house,
    pub house_count: usize,
    pub cells: *const u8,
    pub cell_count: usize,
    pub candidates: *const sudoku_candidate,
    pub candidate_count: usize,
}

/// The ends of a link that stand for a digit in several cells, of which the link names the first.
#[repr(C)]
pub struct sudoku_link_groups {
    /// The part of the step that has all the candidates of `from`, or NULL if that is one cell.
    pub from: *const sudoku_part,
    /// The same for `to`.
    pub to: *const sudoku_part,
}

/// One deduction. The library owns it and all that it points to, and may add fields at the end.
///
/// To reveal it by degrees, show `nudge` (with `focus`), then `name` (with `parts`), then
/// `explanation` (with `links`, `placements` and `eliminations`). An array whose count is 0 is NULL.
/// Text is UTF-8, in English unless a sudoku_request names another language.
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
    /// Where to look, as a sentence that names neither the technique nor the answer.
    pub nudge: *const c_char,
    /// Why the step holds and what it concludes. A chain takes several lines.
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
    /// The name of the technique, in the language of the sentences.
    pub name: *const c_char,
    /// Which form of the technique it is, such as "type 4", or NULL if that has only one.
    pub subtype: *const c_char,
    /// Its chain in Eureka notation, or NULL.
    pub eureka: *const c_char,
    /// What the nudge names.
    pub focus: sudoku_part,
    /// The pattern, by the roles in it. Several parts may have the same role.
    pub parts: *const sudoku_part,
    pub part_count: usize,
    /// The reason of each of the `links`, and its groups.
    pub reasons: *const sudoku_reason,
    pub groups: *const sudoku_link_groups,
    /// `nudge` and `explanation` as keys with arguments. NULL without SUDOKU_REQUEST_MESSAGES.
    pub nudge_message: *const sudoku_value,
    pub explanation_message: *const sudoku_value,
    /// For the library's own use.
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
