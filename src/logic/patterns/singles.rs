//! Singles: the last cell of a house, hidden singles and naked singles.
//!
//! Every cell holds a digit, and every house holds each digit. So a cell with one candidate holds
//! it, and a digit with one place in a house goes there.

use std::ops::ControlFlow::{self, Continue};

use super::Pattern;
use crate::logic::board::Board;
use crate::logic::deduction::{Deduction, Effect, Sink};
use crate::logic::layout::{BOXES, bits, cell_at, each, homes, lowest, public_house, those};
use crate::logic::{Step, Technique};

/// A hidden single is harder to spot in a line than in a box: 1.5 against 1.2.
const IN_A_LINE: usize = 3;

#[derive(Clone, Copy)]
pub(in crate::logic) struct Single {
    cell: usize,
    digit: usize,
    /// The house that forces it, if its cell alone does not.
    house: Option<usize>,
}

#[inline]
fn is_one(set: u16) -> bool {
    set ^ set.wrapping_sub(1) > set.wrapping_sub(1)
}

pub(in crate::logic) fn last_cells(board: &Board, sink: Sink) -> ControlFlow<()> {
    for house in (0..27).filter(|&house| is_one(board.empty_slots(house))) {
        let cell = cell_at(house, lowest(board.empty_slots(house)));
        let single = Single { cell, digit: lowest(board.digits(cell)), house: Some(house) };
        sink(&single.deduction(Technique::LastCell))?;
    }
    Continue(())
}

pub(in crate::logic) fn hidden(board: &Board, sink: Sink) -> ControlFlow<()> {
    for house in 0..27 {
        let places = board.places(house);
        if !places.iter().fold(false, |any, &slots| any | is_one(slots)) {
            continue;
        }
        for digit in bits(those(|digit| is_one(places[digit]))) {
            let cell = cell_at(house, lowest(places[digit]));
            let found =
                Single { cell, digit, house: Some(house) }.deduction(Technique::HiddenSingle);
            sink(&found.harder_by(if BOXES.contains(&house) { 0 } else { IN_A_LINE }))?;
        }
    }
    Continue(())
}

pub(in crate::logic) fn naked(board: &Board, sink: Sink) -> ControlFlow<()> {
    each(board.cells_by_count()[0]).try_for_each(|cell| {
        let single = Single { cell, digit: lowest(board.digits(cell)), house: None };
        sink(&single.deduction(Technique::NakedSingle))
    })
}

/// A digit taken from the solution, for a board on which no technique makes progress.
pub(in crate::logic) fn brute_force(board: &Board) -> Option<Deduction> {
    let cell = board.cells_by_count().into_iter().flat_map(each).next()?;
    let digit = usize::from(crate::solve::any_within(&board.marks())?.0[cell] - 1);
    Some(Single { cell, digit, house: None }.deduction(Technique::BruteForce))
}

impl Single {
    #[inline]
    fn deduction(self, technique: Technique) -> Deduction {
        let effect = Effect::Place { cell: self.cell, digit: self.digit };
        Deduction::new(technique, effect, Pattern::Single(self))
    }

    pub(super) fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, 1 << self.cell, 1 << self.digit, self.house);
        let (cell, digit) = (step.cells[0], self.digit + 1);
        let house = public_house(self.house.unwrap_or(homes(self.cell)[0].0));
        step.nudge = match self.house {
            Some(_) => format!("Look at {house}."),
            None => format!("Look at what each cell of {house} can still be."),
        };
        step.explanation = match step.technique {
            Technique::LastCell => format!(
                "{cell} is the last empty cell of {house}, which lacks only {digit}. \
                 So {cell} is {digit}."
            ),
            Technique::HiddenSingle => format!(
                "{digit} must go somewhere in {house}, and every cell there but {cell} is filled \
                 or cannot take it. So {cell} is {digit}."
            ),
            Technique::NakedSingle => {
                format!("Every digit but {digit} is ruled out of {cell}. So {cell} is {digit}.")
            }
            _ => format!("No technique makes progress here. In the solution, {cell} is {digit}."),
        };
    }
}
