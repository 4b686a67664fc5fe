//! Pointing and claiming.
//!
//! If all of a digit's places in one house lie in a second house, the second gets its copy of the
//! digit where the two cross, so cannot have it anywhere else. It is *pointing* when the first house
//! is a box, and *claiming* when it is a line. The *direct* forms record no elimination: they place
//! the hidden single that it would leave in a third house.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::Shape;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    BOXES, COLUMNS, Nine, ROWS, bits, cell_at, cells_of, has_several, homes, lowest, public_house,
    those,
};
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

/// Slots 0, 3 and 6 of a house, and so on: the columns of a box.
const STRIDED: [Nine; 3] = [0o111, 0o222, 0o444];
/// Slots 0, 1 and 2, and so on: the rows of a box, or the boxes of a line.
const ADJACENT: [Nine; 3] = [0o7, 0o70, 0o700];

/// Each way to cross: the bases, how their slots divide, and which of a cell's homes covers.
const CROSSINGS: [(Range<usize>, [Nine; 3], usize); 4] =
    [(BOXES, STRIDED, 2), (BOXES, ADJACENT, 1), (COLUMNS, ADJACENT, 0), (ROWS, ADJACENT, 0)];

/// Visits each digit that is confined to a crossing, and that the cover has elsewhere too.
#[inline]
fn scan(board: &Board, mut visit: impl FnMut(Intersection) -> ControlFlow<()>) -> ControlFlow<()> {
    for (bases, thirds, home) in CROSSINGS {
        for base in bases {
            let places = board.places(base);
            let confined = |slots: Nine, third: Nine| {
                (slots & !third == 0) & (slots & slots.wrapping_sub(1) != 0)
            };
            let within_any = |slots| thirds.iter().fold(false, |any, &t| any | confined(slots, t));
            if !places.iter().fold(false, |any, &slots| any | within_any(slots)) {
                continue;
            }
            for third in thirds {
                let cover = homes(cell_at(base, lowest(third)))[home].0;
                for digit in bits(those(|digit| confined(places[digit], third))) {
                    if board.cells_with(digit) & cells_of(cover) & !cells_of(base) != 0 {
                        visit(Intersection { digit, base, cover, target: None })?;
                    }
                }
            }
        }
    }
    Continue(())
}

pub(in crate::logic) fn find(board: &Board, sink: Sink) -> ControlFlow<()> {
    scan(board, |found| {
        let removed = board.select(cells_of(found.cover) & !cells_of(found.base), 1 << found.digit);
        sink(&found.deduction([Technique::Pointing, Technique::Claiming], Effect::Remove(removed)))
    })
}

pub(in crate::logic) fn direct(board: &Board, sink: Sink) -> ControlFlow<()> {
    scan(board, |found @ Intersection { digit, base, cover, .. }| {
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
