//! Cage combinations, and the digits that a cage must hold.
//!
//! The empty cells of a cage hold different digits that make up its sum. A candidate that is in no
//! such filling is false. A digit that is in every one is somewhere in the cage, as in a house. And
//! if a house has its places for a digit all in a cage, only the fillings with that digit remain.

use std::ops::ControlFlow::{self, Continue};

use super::cage::{Cage, Fillings, cages};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::step::Step;
use crate::logic::technique::Technique::{CageCombinations, RequiredDigit};
use crate::model::Result;
use crate::model::sets::bits;

/// A longer list of combinations is no help to a reader.
const MAX_LISTED: usize = 12;

#[derive(Clone, Copy)]
struct InCage<Cells> {
    cage: Cage<Cells>,
    open: Cells,
    reasoning: Reasoning,
}

#[derive(Clone, Copy)]
enum Reasoning {
    Combinations,
    /// Every combination has the digit.
    InEvery {
        digit: usize,
    },
    /// The house has no place for the digit outside the cage.
    FromHouse {
        digit: usize,
        house: usize,
    },
}

pub(in crate::logic) fn combinations<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    for cage in cages(&grid.layout).filter(|cage| scope.touches(&grid.layout, cage.cells)) {
        let fillings = Fillings::of(grid, cage, 0);
        let found = InCage { cage, open: fillings.open, reasoning: Reasoning::Combinations };
        let deduction = Deduction::removing(CageCombinations, fillings.unused(grid));
        deduction.deciding(grid).offer(&found, sink)?;
    }
    Continue(())
}

pub(in crate::logic) fn required<L: Layout>(
    grid: &PencilGrid<L>,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    for cage in cages(layout) {
        let Fillings { open, combinations, .. } = Fillings::of(grid, cage, 0);
        let in_every = combinations.iter().fold(layout.all_digits(), |all, digits| all & digits);
        for digit in bits(in_every).filter(|_| open.has_several()) {
            let places = grid.cells_with(digit) & open;
            let deduction = match places.has_several() {
                true => Deduction::removing(
                    RequiredDigit,
                    grid.select(layout.common_peers(places), 1 << digit),
                ),
                false => Deduction::placing(RequiredDigit, places.first(), digit),
            };
            deduction
                .offer(&InCage { cage, open, reasoning: Reasoning::InEvery { digit } }, sink)?;
        }
        for digit in bits(grid.digits_in(open) & !in_every) {
            let is_confined = |&house: &usize| {
                let places = grid.cells_with(digit) & layout.cells_of(house);
                !places.is_empty() && !places.intersects(!open)
            };
            if let Some(house) = (0..layout.house_count()).find(is_confined) {
                let removed = Fillings::of(grid, cage, 1 << digit).unused(grid);
                let found = InCage { cage, open, reasoning: Reasoning::FromHouse { digit, house } };
                Deduction::removing(RequiredDigit, removed).offer(&found, sink)?;
            }
        }
    }
    Continue(())
}

impl<C: CellSet> InCage<C> {
    /// What its empty cells add up to, and in which ways.
    fn sums<L: Layout<Cells = C>>(&self, draft: &Draft<L>, required: u16) -> [Message; 2] {
        let Fillings { rest, combinations, .. } = Fillings::of(draft.grid, self.cage, required);
        let cells = draft.cells(self.open, Joiner::And);
        let [sum, rest] = [self.cage.sum, rest].map(Argument::Number);
        let total = match self.open.len() {
            1 if self.open == self.cage.cells => "cage.one-cell",
            1 => "cage.last-cell",
            _ if self.open == self.cage.cells => "cage.empty",
            _ => "cage.partly-filled",
        };
        let ways = match combinations.len() {
            1 => "cage.one-way",
            ..=MAX_LISTED => "cage.ways",
            _ => "cage.many-ways",
        };
        let listed =
            combinations.iter().take(MAX_LISTED).map(|&set| draft::digits(set, Joiner::Plus));
        [message!(total, cells, sum, rest), message!(ways, ways = Joiner::Or.join(listed))]
    }
}

impl<L: Layout> Pattern<L> for InCage<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        match self.reasoning {
            Reasoning::Combinations if !self.open.has_several() => Candidates::none(),
            Reasoning::Combinations | Reasoning::InEvery { .. } => {
                Candidates::product(self.open, !0)
            }
            Reasoning::FromHouse { digit, house } => {
                Candidates::product(self.open, !0)
                    | Candidates::product(layout.cells_of(house), 1 << digit)
            }
        }
    }

    fn size(&self) -> usize {
        self.open.len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        draft.add_part(Role::Cage, [], self.cage.cells, 0);
        let sentences = match self.reasoning {
            Reasoning::Combinations => {
                let [total, ways] = self.sums(&draft, 0);
                let Fillings { combinations, .. } = Fillings::of(grid, self.cage, 0);
                let in_some = combinations.iter().fold(0, |any, digits| any | digits);
                let is_by_order = draft.removed.is_empty() || draft.removed.digits() & in_some != 0;
                match self.open.has_several() {
                    false => vec![total],
                    true if is_by_order => vec![total, ways, message!("cage.order")],
                    true => vec![total, ways],
                }
            }
            Reasoning::InEvery { digit } => {
                let places = grid.cells_with(digit) & self.open;
                draft.add_part(Role::Base, [], places, 1 << digit);
                let key = if places.has_several() { "cage.required" } else { "cage.required-once" };
                let cells = draft.cells(places, Joiner::Or);
                let [total, ways] = self.sums(&draft, 0);
                vec![total, ways, message!(key, cells, digit = draft::digit(digit))]
            }
            Reasoning::FromHouse { digit, house } => {
                let places = grid.cells_with(digit) & layout.cells_of(house);
                draft.add_part(Role::Base, [house], places, 1 << digit);
                let [total, ways] = self.sums(&draft, 1 << digit);
                let (house, digit) = (layout.house(house), draft::digit(digit));
                vec![total, message!("cage.from-house", house, digit), ways]
            }
        };
        let cell = layout.cell(self.cage.cells.first());
        let nudge = message!("nudge.cage", cell, sum = Argument::Number(self.cage.sum));
        let mut step = draft.finish(nudge, Joiner::Sentences.join(sentences));
        step.focus.cells.clone_from(&step.parts[0].cells);
        Ok(step)
    }
}
