//! The bivalue universal grave (BUG).
//!
//! Suppose that every empty cell had two candidates, and every candidate two places in each of its
//! houses. Then any solution would give a second, by taking the other candidate of every cell. The
//! puzzle has only one, so at least one of the *extra* candidates that keep the board from that
//! state is true. Four conclusions follow, known as types 1 to 4.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use super::subsets::Search;
use crate::logic::board::{Board, Candidates, in_reading_order, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink, listed};
use crate::logic::layout::{
    Cells, Nine, cells_at, cells_of, common_peers, each, has_several, lowest, public_house,
    shared_houses, size, slots_of, those,
};
use crate::logic::{Step, Technique, words};

#[derive(Clone, Copy)]
pub(in crate::logic) enum Bug {
    /// Type 1: the only cell with extras takes one.
    OneCell,
    /// Type 2: some cell takes the only extra digit.
    OneDigit,
    /// Type 3: an extra completes a naked set with `others`.
    Set { house: usize, others: Cells, digits: Nine },
    /// Type 4: of two cells, one is `digit` and the other an extra.
    Confined { digit: usize },
}

/// The candidates without which the board would be a grave, if there are such and they can be
/// of use.
fn extras(board: &Board) -> Option<Candidates> {
    let [_, _, three, more] = board.cells_by_count();
    // With one or two of these cells there are always such peers, and with more they are needed.
    if common_peers(three | more) == 0 {
        return None;
    }
    let mut extras = [0; 9];
    for house in 0..27 {
        for digit in (0..9).filter(|&digit| !matches!(size(board.places(house)[digit]), 0 | 2)) {
            let crowded = board.cells_with(digit) & cells_of(house) & (three | more);
            if crowded == 0 {
                return None;
            }
            extras[digit] |= if has_several(crowded) { 0 } else { crowded };
        }
    }
    if extras.iter().fold(0, |all, cells| all | cells) != three | more {
        return None;
    }
    let mut grave = board.clone();
    in_reading_order(extras).for_each(|(cell, digit)| grave.remove(cell, digit));
    let paired = |set: &Nine| matches!(size(*set), 0 | 2);
    let is_grave = each(three | more).all(|cell| size(grave.digits(cell)) == 2)
        && (0..27).all(|house| grave.places(house).iter().all(paired));
    is_grave.then_some(extras)
}

pub(in crate::logic) fn find(board: &Board, sink: Sink) -> ControlFlow<()> {
    let Some(extras) = extras(board) else { return Continue(()) };
    let cells = extras.iter().fold(0, |all, cells| all | cells);
    let digits = those(|digit| extras[digit] != 0);
    let mut offer = |bug, added, removed| {
        Deduction::new(Technique::Bug, Effect::Remove(removed), Pattern::Bug(bug))
            .harder_by(added)
            .offer(sink)
    };
    if !has_several(cells) {
        return offer(Bug::OneCell, 0, board.select(cells, !digits));
    }
    if size(digits) == 1 {
        offer(Bug::OneDigit, 1, board.select(common_peers(cells), digits))?;
    }
    let common = each(cells).fold(!digits, |common, cell| common & board.digits(cell));
    if cells.count_ones() == 2 && size(common) == 1 && shared_houses(cells).next().is_some() {
        let mut removed = board.select(cells, !common);
        removed.iter_mut().zip(extras).for_each(|(removed, kept)| *removed &= !kept);
        offer(Bug::Confined { digit: lowest(common) }, 1, removed)?;
    }
    for house in shared_houses(cells).filter(|_| size(digits) > 1) {
        let options = &board.digits_by_slot(house);
        let pool = board.empty_slots(house) & !slots_of(house, cells);
        for n in 2..=6 {
            let found = &mut |slots, set: Nine| {
                if digits & !set != 0 {
                    return Continue(());
                }
                let others = cells_at(house, slots);
                let removed = board.select(cells_of(house) & !others & !cells, set);
                offer(Bug::Set { house, others, digits: set }, n, removed)
            };
            Search { options, n, found }.choose(pool, n - 1, 0, 0)?;
        }
    }
    Continue(())
}

impl Shape for Bug {
    fn premises(&self) -> Candidates {
        product(!0, !0)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        let extras = extras(board).expect("it was found on this board");
        step.mark(board, extras.iter().fold(0, |all, cells| all | cells), 0, []);
        step.candidates = listed(extras);
        let named = words::list(&step.candidates, "and");
        let consequence = match *self {
            Self::OneCell => {
                let digits = words::digits(those(|digit| extras[digit] != 0), "or");
                format!("{} must therefore be {digits}.", step.cells[0])
            }
            Self::OneDigit => "One of those is therefore true, and a cell that sees each of them \
                               cannot have the digit."
                .into(),
            Self::Confined { digit } => format!(
                "One of those is therefore true, and the other of the two cells takes {}, which \
                 has no other place in the house that they share.",
                digit + 1
            ),
            Self::Set { house, others, digits } => {
                step.mark(board, others, digits, [house]);
                format!(
                    "One of those is therefore true. Together with {}, it uses up {} in {}.",
                    words::cells(others, "and"),
                    words::digits(digits, "and"),
                    public_house(house),
                )
            }
        };
        step.nudge = "Look at the few cells that have more than two candidates.".into();
        step.explanation = format!(
            "Without {named}, every empty cell would have two candidates, and every candidate two \
             places in its row, column and box. Such a board never has exactly one solution. \
             {consequence} So {}.",
            words::outcome(step),
        );
    }
}
