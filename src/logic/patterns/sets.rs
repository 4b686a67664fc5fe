//! Naked and hidden pairs, triples and quads.
//!
//! If n cells of a house have only n candidates between them (a *naked* set), they use up those
//! digits, so no other cell of the house can have them. If n digits have only n places in a house
//! between them (a *hidden* set), they fill those cells, so no other digit can go there. The
//! *direct* form of a hidden set records no elimination: it places the hidden single that it would
//! leave in the same house.

use std::ops::ControlFlow::{self, Continue};

use super::{Shape, subsets};
use crate::logic::Technique::{
    DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenQuad, HiddenTriple, NakedPair,
    NakedQuad, NakedTriple,
};
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    Cells, Nine, bits, cell_at, cells_at, cells_of, lowest, public_house, size,
};
use crate::logic::scope::Scope;
use crate::logic::{Step, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Set {
    house: usize,
    cells: Cells,
    digits: Nine,
    hidden: bool,
    /// In a direct form, the digit that is left with one place.
    single: Option<usize>,
}

/// A set that takes over half of a house's empty cells is met first as its smaller complement.
pub(in crate::logic) fn naked(
    board: &Board,
    scope: Scope,
    n: usize,
    sink: Sink,
) -> ControlFlow<()> {
    scope.houses().filter(|&house| board.empty_count(house) >= 2 * n).try_for_each(|house| {
        subsets::locked(&board.digits_by_slot(house), n, &mut |slots, digits| {
            if board.slots_with(house, digits) == slots {
                return Continue(());
            }
            let cells = cells_at(house, slots);
            let removed = board.select(cells_of(house) & !cells, digits);
            let set = Pattern::Set(Set { house, cells, digits, hidden: false, single: None });
            let technique = [NakedPair, NakedTriple, NakedQuad][n - 2];
            sink(&Deduction::new(technique, Effect::Remove(removed), set))
        })
    })
}

pub(in crate::logic) fn hidden(
    board: &Board,
    scope: Scope,
    n: usize,
    sink: Sink,
) -> ControlFlow<()> {
    scope.houses().filter(|&house| board.empty_count(house) > 2 * n).try_for_each(|house| {
        subsets::locked(board.places(house), n, &mut |digits, slots| {
            let cells = cells_at(house, slots);
            let set = Pattern::Set(Set { house, cells, digits, hidden: true, single: None });
            let technique = [HiddenPair, HiddenTriple, HiddenQuad][n - 2];
            Deduction::new(technique, Effect::Remove(board.select(cells, !digits)), set).offer(sink)
        })
    })
}

pub(in crate::logic) fn direct_hidden(
    board: &Board,
    scope: Scope,
    n: usize,
    sink: Sink,
) -> ControlFlow<()> {
    scope.houses().filter(|&house| board.empty_count(house) > n).try_for_each(|house| {
        let places = board.places(house);
        subsets::locked(places, n, &mut |digits, slots| {
            let is_left_alone =
                |&d: &usize| places[d] & slots != 0 && size(places[d] & !slots) == 1;
            let Some(digit) = bits(!digits & 511).find(is_left_alone) else { return Continue(()) };
            let cells = cells_at(house, slots);
            let set = Pattern::Set(Set { house, cells, digits, hidden: true, single: Some(digit) });
            let effect =
                Effect::Place { cell: cell_at(house, lowest(places[digit] & !slots)), digit };
            sink(&Deduction::new([DirectHiddenPair, DirectHiddenTriple][n - 2], effect, set))
        })
    })
}

impl Shape for Set {
    fn premises(&self) -> Candidates {
        if self.hidden {
            let single = self.single.map_or(0, |digit| 1 << digit);
            product(cells_of(self.house) & !self.cells, self.digits | single)
        } else {
            product(self.cells, !self.digits)
        }
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, self.cells, self.digits, [self.house]);
        let (house, count) = (public_house(self.house), words::number(size(self.digits)));
        let (cells, digits) = (words::cells(self.cells, "and"), words::digits(self.digits, "and"));
        let outcome = words::outcome(step);
        step.nudge = format!("Look at the candidates in {house}.");
        step.explanation = if self.hidden {
            let then = self.single.map_or(String::new(), |digit| {
                format!(" That leaves {} one place in {house}.", digit + 1)
            });
            format!(
                "In {house}, {digits} can only go in {cells}. These {count} digits fill those \
                 {count} cells, so no other digit can go there.{then} So {outcome}."
            )
        } else {
            format!(
                "In {house}, {cells} can only hold {digits}. These {count} cells use up those \
                 {count} digits, so no other cell of {house} can have them. So {outcome}."
            )
        };
    }
}
