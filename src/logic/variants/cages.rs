//! Cage combinations, and the digits that a cage must hold.
//!
//! The empty cells of a cage hold different digits that make up its sum. A candidate that is in no
//! such filling is false. A digit that is in every one is somewhere in the cage, as in a house. And
//! if a house has its places for a digit all in a cage, only the fillings with that digit remain.

use std::ops::ControlFlow::{self, Continue};

use super::cage::Fillings;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{Cage, CellSet, Houses, Layout};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::sorting::sorted_by;
use crate::logic::step::Step;
use crate::logic::technique::Technique::{CageCombinations, RequiredDigit};
use crate::model::sets::bits;
use crate::model::{Digits, Result};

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

/// With `PLACES_SINGLES` it also fills a cell that has one candidate left. The rating needs that,
/// since a naked single costs more there than a cage's combinations do.
pub(in crate::logic) fn combinations<L: Layout, const PLACES_SINGLES: bool>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    if L::IS_CLASSIC || grid.layout.cages().is_empty() {
        return Continue(());
    }
    for (cage, open) in unfilled(grid, scope.cells(&grid.layout)) {
        let fillings = Fillings::of(grid, cage, 0, |_| {});
        let deduction = match (fillings.single().filter(|_| PLACES_SINGLES), fillings.unused(grid))
        {
            (Some((cell, digit)), _) => Deduction::placing(CageCombinations, cell, digit),
            (_, Some(unused)) => Deduction::removing(CageCombinations, unused).deciding(grid),
            _ => continue,
        };
        sink(&deduction, &InCage { cage, open, reasoning: Reasoning::Combinations })?;
    }
    Continue(())
}

pub(in crate::logic) fn required<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    if L::IS_CLASSIC || layout.cages().is_empty() {
        return Continue(());
    }
    // A house may have changed outside the cage, so one changed house of a cell is enough here.
    let changed = layout.cells_of_any(scope.houses);
    for (cage, open) in unfilled(grid, changed).filter(|(_, open)| open.has_several()) {
        let mut in_every = layout.all_digits();
        Fillings::of(grid, cage, 0, |digits| in_every &= digits);
        for digit in bits(in_every) {
            let places = grid.cells_with(digit) & open;
            let victims = layout.common_peers(places) & grid.cells_with(digit);
            let deduction = match places.has_several() {
                true if victims.is_empty() => continue,
                true => Deduction::removing(RequiredDigit, grid.select(victims, 1 << digit)),
                false => Deduction::placing(RequiredDigit, places.first(), digit),
            };
            sink(&deduction, &InCage { cage, open, reasoning: Reasoning::InEvery { digit } })?;
        }
        let houses = open.iter().flat_map(|cell| layout.houses_of(cell));
        let houses = houses.fold(0, |houses: Houses, house| houses | 1 << house);
        for digit in bits(grid.digits_in(open) & !in_every) {
            let is_confined = |&house: &usize| {
                let places = grid.cells_with(digit) & layout.cells_of(house);
                !places.intersects(!open) & !places.is_empty()
            };
            if let Some(house) = bits(houses).find(is_confined)
                && let Some(unused) = Fillings::of(grid, cage, 1 << digit, |_| {}).unused(grid)
            {
                let found = InCage { cage, open, reasoning: Reasoning::FromHouse { digit, house } };
                sink(&Deduction::removing(RequiredDigit, unused), &found)?;
            }
        }
    }
    Continue(())
}

/// The cages that have a cell `among` these and are not full, each with its empty cells.
fn unfilled<L: Layout>(
    grid: &PencilGrid<L>,
    among: L::Cells,
) -> impl Iterator<Item = (Cage<L::Cells>, L::Cells)> {
    let empty = grid.candidates().cells();
    let touched = grid.layout.cages().iter().filter(move |cage| cage.cells.intersects(among));
    touched.map(move |&cage| (cage, cage.cells & empty)).filter(|(_, open)| !open.is_empty())
}

impl<C: CellSet> InCage<C> {
    /// The sets of digits that its empty cells can hold and that have the `required` ones, lowest
    /// first, and their sum.
    fn combinations<L: Layout<Cells = C>>(
        &self,
        grid: &PencilGrid<L>,
        required: Digits,
    ) -> (Vec<Digits>, usize) {
        let mut sets = Vec::new();
        let rest = Fillings::of(grid, self.cage, required, |digits| sets.push(digits)).rest;
        (sorted_by(&sets, |digits| (!digits.reverse_bits()).into()).copied().collect(), rest)
    }

    /// What its empty cells add up to, and in which ways.
    fn sums<L: Layout<Cells = C>>(&self, draft: &Draft<L>, required: Digits) -> [Message; 2] {
        let (combinations, rest) = self.combinations(draft.grid, required);
        let cells = draft.cells(self.open, Joiner::And);
        let [sum, rest] = [self.cage.sum, rest].map(Argument::Number);
        let total = match self.open.len() {
            1 if self.open == self.cage.cells => "cage.one-cell",
            1 => "cage.last-cell",
            _ if self.open == self.cage.cells => "cage.empty",
            _ => "cage.partly-filled",
        };
        let listed =
            || Joiner::Or.join(combinations.iter().map(|&set| draft::digits(set, Joiner::Plus)));
        let ways = match (combinations.len(), self.reasoning) {
            (1, _) => message!("cage.one-way", ways = listed()),
            (..=MAX_LISTED, _) => message!("cage.ways", ways = listed()),
            (_, Reasoning::InEvery { digit }) => {
                message!("cage.many-ways-with", digit = draft::digit(digit))
            }
            _ => message!("cage.many-ways"),
        };
        [message!(total, cells, sum, rest), ways]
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
                let (combinations, _) = self.combinations(grid, 0);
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
