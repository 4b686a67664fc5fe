//! Naked and hidden pairs, triples and quads.
//!
//! If n cells of a house have only n candidates between them (a *naked* set), they use up those
//! digits, so no other cell of the house can have them. If n digits have only n places in a house
//! between them (a *hidden* set), they fill those cells, so no other digit can go there. The
//! *direct* form of a hidden set records no elimination: it places the hidden single that it would
//! leave in the same house.

use std::ops::ControlFlow::{self, Continue};

use super::subsets;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout, Slots, lowest};
use crate::logic::message::{Argument, Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::step::Step;
use crate::logic::technique::Technique::{
    DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenQuad, HiddenTriple, NakedPair,
    NakedQuad, NakedTriple,
};
use crate::model::sets::bits;
use crate::model::{Digits, Result};

#[derive(Clone, Copy)]
struct Set {
    house: usize,
    slots: Slots,
    digits: Digits,
    hidden: bool,
    /// In a direct form, the digit that is left with one place.
    single: Option<usize>,
}

/// The scale meets a set that takes over half of a house's empty cells as its smaller complement,
/// and clears one house at a time. With `EVERY`, any set is found, and clears all that see it.
pub(in crate::logic) fn naked<L: Layout, const N: usize, const EVERY: bool>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let min_empty = if EVERY { N } else { 2 * N };
    bits(scope.houses).filter(|&house| grid.empty_count(house) >= min_empty).try_for_each(|house| {
        subsets::locked::<L>(&grid.digits_by_slot(house), N, &mut |slots, digits| {
            let victims = grid.slots_with(house, digits) & !slots;
            let victims = match victims {
                _ if EVERY => grid.layout.common_peers(grid.layout.cells_at(house, slots)),
                0 => return Continue(()),
                _ => grid.layout.cells_at(house, victims),
            };
            let removed = grid.select(victims, digits);
            let technique = [NakedPair, NakedTriple, NakedQuad][N - 2];
            let set = Set { house, slots, digits, hidden: false, single: None };
            Deduction::removing(technique, removed).offer(&set, sink)
        })
    })
}

pub(in crate::logic) fn hidden<L: Layout, const N: usize, const EVERY: bool>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let min_empty = if EVERY { N + 1 } else { 2 * N + 1 };
    bits(scope.houses).filter(|&house| grid.empty_count(house) >= min_empty).try_for_each(|house| {
        subsets::locked::<L>(grid.places(house), N, &mut |digits, slots| {
            let removed = grid.select(grid.layout.cells_at(house, slots), !digits);
            let technique = [HiddenPair, HiddenTriple, HiddenQuad][N - 2];
            let set = Set { house, slots, digits, hidden: true, single: None };
            Deduction::removing(technique, removed).offer(&set, sink)
        })
    })
}

pub(in crate::logic) fn direct_hidden<L: Layout, const N: usize>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    bits(scope.houses).filter(|&house| grid.empty_count(house) > N).try_for_each(|house| {
        let places = grid.places(house);
        subsets::locked::<L>(places, N, &mut |digits, slots| {
            let is_left_alone =
                |&d: &usize| places[d] & slots != 0 && L::count(places[d] & !slots) == 1;
            let Some(digit) = bits(grid.layout.all_digits() & !digits).find(is_left_alone) else {
                return Continue(());
            };
            let cell = grid.layout.cell_at(house, lowest(places[digit] & !slots));
            let technique = [DirectHiddenPair, DirectHiddenTriple][N - 2];
            let set = Set { house, slots, digits, hidden: true, single: Some(digit) };
            sink(&Deduction::placing(technique, cell, digit), &set)
        })
    })
}

impl<L: Layout> Pattern<L> for Set {
    fn premises(&self, layout: &L) -> Candidates<L> {
        let cells = layout.cells_at(self.house, self.slots);
        if self.hidden {
            let single = self.single.map_or(0, |digit| 1 << digit);
            Candidates::product(layout.cells_of(self.house) & !cells, self.digits | single)
        } else {
            Candidates::product(cells, !self.digits)
        }
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        let (house, cells) = (layout.house(self.house), layout.cells_at(self.house, self.slots));
        draft.add_part(Role::Set, [self.house], cells, self.digits);
        let is_locked = draft.removed.cells().intersects(!layout.cells_of(self.house));
        draft.subtype = is_locked.then_some("locked");
        let naked = if is_locked { "naked-set.locked" } else { "naked-set" };
        let set = message!(
            if self.hidden { "hidden-set" } else { naked },
            house,
            cells = draft.cells(cells, Joiner::And),
            digits = draft::digits(self.digits, Joiner::And),
            count = Argument::Count(L::count(self.digits)),
        );
        let single =
            self.single.map(|d| message!("hidden-set.direct", house, digit = draft::digit(d)));
        let reason = Joiner::Sentences.join([set].into_iter().chain(single));
        Ok(draft.finish(message!("nudge.candidates-of-house", house), reason))
    }
}
