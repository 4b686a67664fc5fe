//! Singles: the last cell of a house, hidden singles and naked singles.
//!
//! Every cell holds a digit, and every house holds each digit. So a cell with one candidate holds
//! it, and a digit with one place in a house goes there.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    BOXES, Cells, bits, cell_at, cells_at, cells_of, each, homes, lowest, peers, public_house,
    those,
};
use crate::logic::{Step, Technique, words};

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
    let nearly_full = |house| u32::from(is_one(board.empty_slots(house))) << house;
    for house in bits((0..27).fold(0, |houses, house| houses | nearly_full(house))) {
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
            let single = Single { cell, digit, house: Some(house) };
            let mut found = single.deduction(Technique::HiddenSingle);
            found.difficulty =
                found.difficulty.plus(if BOXES.contains(&house) { 0 } else { IN_A_LINE });
            sink(&found)?;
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
    let solution =
        crate::solve::smallest_within(&board.marks(), &crate::Options::default()).ok()?;
    let digit = usize::from(solution.0[cell] - 1);
    Some(Single { cell, digit, house: None }.deduction(Technique::BruteForce))
}

impl Single {
    #[inline]
    fn deduction(self, technique: Technique) -> Deduction {
        let effect = Effect::Place { cell: self.cell, digit: self.digit };
        Deduction::new(technique, effect, Pattern::Single(self))
    }

    /// Filled cells that keep the digit out of the other empty cells of `house`, and whether they
    /// do so without the help of an earlier elimination.
    fn blockers(&self, board: &Board, house: usize) -> (Cells, bool) {
        let mut open = cells_at(house, board.empty_slots(house)) & !(1 << self.cell);
        let holders = (0..81).filter(|&cell| usize::from(board.grid().0[cell]) == self.digit + 1);
        let holders: Cells = holders.fold(0, |cells, cell| cells | 1 << cell);
        let mut blockers = 0;
        while let Some(best) = each(holders)
            .filter(|&holder| peers(holder) & open != 0)
            .max_by_key(|&holder| (peers(holder) & open).count_ones())
        {
            blockers |= 1 << best;
            open &= !peers(best);
        }
        (blockers, open == 0)
    }
}

impl Shape for Single {
    fn premises(&self) -> Candidates {
        match self.house {
            Some(house) => product(cells_of(house), 1 << self.digit),
            None => product(1 << self.cell, !0),
        }
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, 1 << self.cell, 1 << self.digit, self.house);
        let (cell, digit) = (step.cells[0], self.digit + 1);
        let house_index = self.house.unwrap_or(homes(self.cell)[0].0);
        let house = public_house(house_index);
        step.nudge = match self.house {
            Some(_) => format!("Look at {house}."),
            None => format!("Look at what each cell of {house} can still be."),
        };
        let why = match step.technique {
            Technique::LastCell => {
                format!("{cell} is the last empty cell of {house}, which lacks only {digit}.")
            }
            Technique::HiddenSingle => {
                let (blockers, suffice) = self.blockers(board, house_index);
                step.mark(board, blockers, 0, []);
                let holders = (blockers != 0)
                    .then(|| format!("the {digit} in {}", words::cells(blockers, "and")));
                let causes =
                    holders.into_iter().chain((!suffice).then(|| "earlier eliminations".into()));
                format!(
                    "{digit} must go somewhere in {house}. It is kept out of every empty cell \
                     there but {cell}, by {}.",
                    words::list(causes, "and by"),
                )
            }
            Technique::NakedSingle => format!("Every digit but {digit} is ruled out of {cell}."),
            _ => {
                "No technique makes progress here, so this digit is taken from the solution.".into()
            }
        };
        step.explanation = format!("{why} So {cell} is {digit}.");
    }
}
