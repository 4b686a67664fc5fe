//! The bivalue universal grave (BUG).
//!
//! Suppose that every empty cell had two candidates, and every candidate two places in each of its
//! houses. Then any solution would give a second, by taking the other candidate of every cell. The
//! puzzle has only one, so at least one of the *extra* candidates that keep the board from that
//! state is true. Four conclusions follow, known as types 1 to 4.

use std::ops::ControlFlow::{self, Continue};

use super::subsets::Search;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{Array, CellSet, Layout, Slots, lowest};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::{Digits, Result};

#[derive(Clone, Copy)]
enum Bug {
    /// Type 1: the only cell with extras takes one.
    OneCell,
    /// Type 2: some cell takes the only extra digit.
    OneDigit,
    /// Type 3: an extra completes a naked set with `others`.
    Set { house: usize, others: Slots, digits: Digits },
    /// Type 4: of two cells, one is `digit` and the other an extra.
    Confined { digit: usize },
}

/// The candidates without which the board would be a grave, if there are such and they can be
/// of use.
fn extras<L: Layout>(grid: &PencilGrid<L>) -> Option<Candidates<L>> {
    let layout = &grid.layout;
    let [_, _, three, more] = grid.cells_by_count();
    let crowded = three | more;
    // With one or two of these cells there are always such peers, and with more they are needed.
    if layout.common_peers(crowded).is_empty() {
        return None;
    }
    let is_paired = |slots: Slots| matches!(L::count(slots), 0 | 2);
    let mut extras = Candidates::<L>::none();
    for house in 0..layout.house_count() {
        for digit in (0..layout.size()).filter(|&digit| !is_paired(grid.places(house)[digit])) {
            let suspects = grid.cells_with(digit) & layout.cells_of(house) & crowded;
            if suspects.is_empty() {
                return None;
            }
            extras[digit] |= suspects.when(!suspects.has_several());
        }
    }
    if crowded.is_empty() || extras.cells() != crowded {
        return None;
    }
    let mut grave = grid.clone();
    grave.remove_all(&extras);
    let is_grave = crowded.iter().all(|cell| L::count(grave.digits(cell)) == 2)
        && (0..layout.house_count())
            .all(|house| grave.places(house).as_slice().iter().all(|&slots| is_paired(slots)));
    is_grave.then_some(extras)
}

/// BUG+1: the only extra is true.
pub(in crate::logic) fn plus_one<L: Layout>(
    grid: &PencilGrid<L>,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let [_, _, three, more] = grid.cells_by_count();
    if three.len() != 1 || !more.is_empty() || !grid.layout.allows_uniqueness() {
        return Continue(());
    }
    let Some(extras) = extras(grid) else { return Continue(()) };
    sink(
        &Deduction::placing(Technique::BugPlusOne, three.first(), lowest(extras.digits())),
        &Bug::OneCell,
    )
}

pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    if !layout.allows_uniqueness() {
        return Continue(());
    }
    let Some(extras) = extras(grid) else { return Continue(()) };
    let (cells, digits) = (extras.cells(), extras.digits());
    let mut offer = |bug: Bug, added, removed| {
        Deduction::removing(Technique::Bug, removed).harder_by(added).offer(&bug, sink)
    };
    if !cells.has_several() {
        return offer(Bug::OneCell, 0, grid.select(cells, !digits));
    }
    if L::count(digits) == 1 {
        offer(Bug::OneDigit, 1, grid.select(layout.common_peers(cells), digits))?;
    }
    let common = cells.iter().fold(!digits, |common, cell| common & grid.digits(cell));
    if cells.len() == 2 && L::count(common) == 1 && layout.shared_houses(cells).next().is_some() {
        let removed = grid.select(cells, !common).without(&extras);
        offer(Bug::Confined { digit: lowest(common) }, 1, removed)?;
    }
    for house in layout.shared_houses(cells).filter(|_| L::count(digits) > 1) {
        let options = &grid.digits_by_slot(house);
        let pool = grid.empty_slots(house) & !layout.slots_of(house, cells);
        for n in 2..=6 {
            let found = &mut |others: Slots, set: Digits| {
                if digits & !set != 0 {
                    return Continue(());
                }
                let removed = grid.select(layout.cells_at(house, pool & !others), set);
                offer(Bug::Set { house, others, digits: set }, n, removed)
            };
            Search::<L> { options, n, found }.choose(pool, n - 1, 0, 0)?;
        }
    }
    Continue(())
}

impl<L: Layout> Pattern<L> for Bug {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::all()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        let extras = extras(draft.grid).expect("it was found on this board");
        draft.add_candidates(Role::Extra, extras);
        let (subtype, consequence) = match *self {
            Self::OneCell if draft.technique == Technique::BugPlusOne => {
                ("type 1", message!("bug.plus-one"))
            }
            Self::OneCell => {
                let cell = layout.cell(extras.cells().first());
                let digits = draft::digits(extras.digits(), Joiner::Or);
                ("type 1", message!("bug.one-cell", cell, digits))
            }
            Self::OneDigit => ("type 2", message!("bug.one-digit")),
            Self::Set { house, others, digits } => {
                let others = layout.cells_at(house, others);
                draft.add_part(Role::Set, [house], others, digits);
                let others = draft.cells(others, Joiner::And);
                let digits = draft::digits(digits, Joiner::And);
                ("type 3", message!("bug.set", others, digits, house = layout.house(house)))
            }
            Self::Confined { digit } => {
                ("type 4", message!("bug.confined", digit = draft::digit(digit)))
            }
        };
        draft.subtype = (draft.technique == Technique::Bug).then_some(subtype);
        let key = if layout.shape().is_classic() { "bug.classic" } else { "bug" };
        let grave = message!(key, extras = Joiner::And.join(draft.candidates(extras)));
        Ok(draft.finish(message!("nudge.bug"), Joiner::Sentences.join([grave, consequence])))
    }
}
