//! A step in the making, which turns the engine's numbers into public types and message arguments.

use super::candidates::Candidates;
use super::layout::{CellSet, Layout};
use super::message::{Argument, Joiner, Message, message};
use super::pencil_grid::PencilGrid;
use super::role::Role;
use super::scale::Difficulty;
use super::statement::Candidate;
use super::step::{Link, Part, Step};
use super::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, House};
use crate::run::Watch;

pub(super) struct Draft<'a, 'w, L: Layout> {
    pub(super) grid: &'a PencilGrid<L>,
    pub(super) watch: &'a mut Watch<'w>,
    pub(super) technique: Technique,
    pub(super) subtype: Option<&'static str>,
    rating: Difficulty,
    pub(super) placements: Vec<Candidate>,
    pub(super) removed: Candidates<L>,
    pub(super) parts: Vec<Part>,
    pub(super) links: Vec<Link>,
    pub(super) eureka: Option<Message>,
}

pub(super) fn digit(digit: usize) -> Argument {
    Argument::Digit(digit as u8 + 1)
}

pub(super) fn digits(digits: Digits, joiner: Joiner) -> Argument {
    joiner.join(bits(digits).map(digit))
}

/// The name of a set or a colour: A, B and so on.
pub(super) fn letter(index: usize) -> Argument {
    Argument::Text(char::from(b'A' + (index % 26) as u8).to_string().repeat(index / 26 + 1))
}

/// Adds the houses and cells that `argument` names to `part`.
fn add_places(part: &mut Part, argument: &Argument) {
    match argument {
        Argument::House(house) => part.houses.push(*house),
        Argument::Cell(cell) => part.cells.push(*cell),
        Argument::List(_, items) => items.iter().for_each(|item| add_places(part, item)),
        _ => {}
    }
}

impl<'a, 'w, L: Layout> Draft<'a, 'w, L> {
    pub(super) fn new(
        grid: &'a PencilGrid<L>,
        technique: Technique,
        rating: Difficulty,
        watch: &'a mut Watch<'w>,
    ) -> Self {
        Self {
            grid,
            watch,
            technique,
            subtype: None,
            rating,
            placements: Vec::new(),
            removed: Candidates::none(),
            parts: Vec::new(),
            links: Vec::new(),
            eureka: None,
        }
    }

    pub(super) fn cells(&self, cells: L::Cells, joiner: Joiner) -> Argument {
        joiner.join(cells.iter().map(|cell| self.grid.layout.cell(cell)))
    }

    pub(super) fn candidates(&self, candidates: Candidates<L>) -> Vec<Candidate> {
        candidates.iter().map(|(cell, digit)| self.grid.layout.candidate(cell, digit)).collect()
    }

    /// Adds a part of `houses`, `cells`, and their candidates among `digits`, unless it is empty.
    pub(super) fn add_part(
        &mut self,
        role: Role,
        houses: impl IntoIterator<Item = usize>,
        cells: L::Cells,
        digits: Digits,
    ) {
        let houses = houses.into_iter().map(|house| self.grid.layout.house(house)).collect();
        self.add_part_in(role, houses, cells, digits);
    }

    /// The bulk of `add_part`, which is then not compiled again for each kind of iterator.
    fn add_part_in(&mut self, role: Role, houses: Vec<House>, cells: L::Cells, digits: Digits) {
        let layout = &self.grid.layout;
        let part = Part {
            role,
            houses,
            cells: cells.iter().map(|cell| layout.cell(cell)).collect(),
            candidates: self.candidates(self.grid.select(cells, digits)),
        };
        if !part.houses.is_empty() || !part.cells.is_empty() {
            self.parts.push(part);
        }
    }

    /// Adds a part of these candidates and their cells.
    pub(super) fn add_candidates(&mut self, role: Role, candidates: Candidates<L>) {
        let cells = candidates.cells().iter().map(|cell| self.grid.layout.cell(cell)).collect();
        let candidates = self.candidates(candidates);
        self.parts.push(Part { role, houses: Vec::new(), cells, candidates });
    }

    pub(super) fn add_houses(&mut self, role: Role, houses: impl IntoIterator<Item = usize>) {
        self.add_part(role, houses, CellSet::EMPTY, 0);
    }

    /// The step, whose explanation is `reason` and then what it concludes.
    pub(super) fn finish(self, nudge: Message, reason: Argument) -> Step {
        let mut focus = Part::empty(Role::Focus);
        nudge.arguments.iter().for_each(|(_, argument)| add_places(&mut focus, argument));
        Step {
            focus,
            technique: self.technique,
            subtype: self.subtype,
            rating: self.rating,
            grid: self.grid.board(),
            marks: self.grid.marks(),
            nudge,
            explanation: message!("explanation", reason, conclusion = self.conclusion()),
            eliminations: self.candidates(self.removed),
            placements: self.placements,
            parts: self.parts,
            links: self.links,
            eureka: self.eureka,
        }
    }

    fn conclusion(&self) -> Message {
        if let Some(&Candidate { cell, digit }) = self.placements.first() {
            return message!("place", cell, digit = Argument::Digit(digit));
        }
        // Digits that leave the same cells are named together, at the lowest of them.
        let removals = bits(self.removed.digits()).filter_map(|first| {
            let cells = self.removed[first];
            let alike = L::bits_where(|digit| self.removed[digit] == cells);
            (bits(alike).next() == Some(first)).then(|| {
                let cells = self.cells(cells, Joiner::And);
                message!("removal", digits = digits(alike, Joiner::And), cells)
            })
        });
        message!("remove", removals = Joiner::Clauses.join(removals))
    }
}
