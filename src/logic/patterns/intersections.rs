//! Pointing and claiming.
//!
//! If all of a digit's places in one house lie in a second house, the second gets its copy of the
//! digit where the two cross, so cannot have it anywhere else. It is *pointing* when the first house
//! is a box, and *claiming* when it is a line. The *direct* forms record no elimination: they place
//! the hidden single that it would leave in a third house.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    BOXES, Nine, bits, cell_at, cells_of, each, has_several, homes, public_house,
};
use crate::logic::scope::Scope;
use crate::logic::{Step, Technique, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Intersection {
    digit: usize,
    /// The house in which the digit is confined.
    base: usize,
    /// The house that it is confined to.
    cover: usize,
    /// In a direct form, the house that is left with a hidden single.
    target: Option<usize>,
}

/// For a digit's slots in a house, in which third they all lie: bits 0 to 2 for slots that are
/// adjacent (a row of a box, or a box of a line), and bits 3 to 5 for a column of a box.
static CONFINED: [u8; 512] = {
    const THIRDS: [usize; 6] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444];
    let mut table = [0; 512];
    let mut i = 0;
    while i < 512 * 6 {
        let (slots, third) = (i / 6, i % 6);
        if slots & !THIRDS[third] == 0 && slots.count_ones() > 1 {
            table[slots] |= 1 << third;
        }
        i += 1;
    }
    table
};

/// Visits each digit that is confined to a crossing, and that the cover has elsewhere too.
fn scan(
    board: &Board,
    scope: Scope,
    visit: &mut dyn FnMut(Intersection) -> ControlFlow<()>,
) -> ControlFlow<()> {
    // By kind (box and column, box and row, column and box, row and box), base and cover.
    let (mut digits, mut crossings): ([Nine; 108], u128) = ([0; 108], 0);
    let houses = |crossing: usize| {
        let (base, third) = ((crossing / 3).checked_sub(9).unwrap_or(crossing / 3), crossing % 3);
        let (slot, home) =
            [(third, 2), (3 * third, 1), (3 * third, 0), (3 * third, 0)][crossing / 27];
        (base, homes(cell_at(base, slot))[home].0)
    };
    for digit in bits(scope.digits()) {
        let confined =
            |house: usize| u128::from(CONFINED[usize::from(board.places(house)[digit] % 512)]);
        let in_columns = BOXES.fold(0, |all, house| all | (confined(house) >> 3) << (3 * house));
        let all =
            (0..27).fold(in_columns, |all, house| all | (confined(house) & 7) << (27 + 3 * house));
        for crossing in each(all) {
            let (base, cover) = houses(crossing);
            let has_victims = board.cells_with(digit) & cells_of(cover) & !cells_of(base) != 0;
            digits[crossing] |= Nine::from(has_victims) << digit;
            crossings |= u128::from(has_victims) << crossing;
        }
    }
    each(crossings).try_for_each(|crossing| {
        let (base, cover) = houses(crossing);
        bits(digits[crossing])
            .try_for_each(|digit| visit(Intersection { digit, base, cover, target: None }))
    })
}

pub(in crate::logic) fn find(board: &Board, scope: Scope, sink: Sink) -> ControlFlow<()> {
    scan(board, scope, &mut |found| {
        let removed = board.select(cells_of(found.cover) & !cells_of(found.base), 1 << found.digit);
        sink(&found.deduction([Technique::Pointing, Technique::Claiming], Effect::Remove(removed)))
    })
}

pub(in crate::logic) fn direct(board: &Board, scope: Scope, sink: Sink) -> ControlFlow<()> {
    scan(board, scope, &mut |found @ Intersection { digit, base, cover, .. }| {
        let same_kind = base / 9 * 9..base / 9 * 9 + 9;
        for target in same_kind.filter(|&house| house != base) {
            let places = board.cells_with(digit) & cells_of(target);
            let left = places & !cells_of(cover);
            if left != places && left != 0 && !has_several(left) {
                let effect = Effect::Place { cell: left.trailing_zeros() as usize, digit };
                let techniques = [Technique::DirectPointing, Technique::DirectClaiming];
                sink(
                    &Intersection { target: Some(target), ..found }.deduction(techniques, effect),
                )?;
            }
        }
        Continue(())
    })
}

impl Intersection {
    fn deduction(self, [pointing, claiming]: [Technique; 2], effect: Effect) -> Deduction {
        let technique = if BOXES.contains(&self.base) { pointing } else { claiming };
        Deduction::new(technique, effect, Pattern::Intersection(self))
    }
}

impl Shape for Intersection {
    fn premises(&self) -> Candidates {
        let houses = cells_of(self.base) | self.target.map_or(0, cells_of);
        product(houses & !cells_of(self.cover), 1 << self.digit)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        let places = board.cells_with(self.digit) & cells_of(self.base);
        step.mark(
            board,
            places,
            1 << self.digit,
            [self.base, self.cover].into_iter().chain(self.target),
        );
        let (digit, base, cover) =
            (self.digit + 1, public_house(self.base), public_house(self.cover));
        step.nudge = format!("Look at where {digit} can go in {base}.");
        let then = self.target.map_or(String::new(), |target| {
            format!(" That leaves it one place in {}.", public_house(target))
        });
        step.explanation = format!(
            "In {base}, {digit} can only go in {}. Those cells lie in {cover}, which therefore \
             cannot have {digit} anywhere else.{then} So {}.",
            words::cells(places, "or"),
            words::outcome(step),
        );
    }
}
