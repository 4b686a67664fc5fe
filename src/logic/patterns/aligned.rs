//! Aligned pair and triple exclusion.
//!
//! Take two or three *base* cells and list every way to fill them. A filling is impossible if it
//! gives two peers one digit, or if it takes all the candidates of an *excluder*: a cell that sees
//! every base cell. A candidate that no possible filling uses is false.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    Cells, Nine, bits, each, has_several, peers, peers_in_order, public_cell, size,
};
use crate::logic::{Step, Technique, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Aligned {
    bases: Cells,
    excluders: Cells,
}

/// Visits each pair of empty cells, by the later and then the earlier, that two or more of
/// `excluders` see.
#[inline]
fn pairs_seen_by(
    board: &Board,
    excluders: Cells,
    mut visit: impl FnMut(usize, usize, Cells) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let empty = board.cells_by_count().iter().fold(0, |all, cells| all | cells);
    each(empty).try_for_each(|later| {
        let near = excluders & peers(later);
        each(seen_twice(near) & empty & ((1 << later) - 1))
            .try_for_each(|earlier| visit(earlier, later, near & peers(earlier)))
    })
}

/// The cells that see two or more of `cells`.
#[inline]
fn seen_twice(cells: Cells) -> Cells {
    each(cells)
        .map(peers)
        .fold((0, 0), |(once, twice), seen| (once | seen, twice | (once & seen)))
        .1
}

pub(in crate::logic) fn pairs(board: &Board, sink: Sink) -> ControlFlow<()> {
    pairs_seen_by(board, board.cells_by_count()[1], |a, b, excluders| {
        let [mut used_a, mut used_b] = [0; 2];
        for digit in bits(board.digits(a)) {
            let partners =
                board.digits(b) & !barred(board, excluders, 1 << digit, clash(a, b, digit));
            used_a |= Nine::from(partners != 0) << digit;
            used_b |= partners;
        }
        offer(board, Technique::AlignedPair, &[(a, used_a), (b, used_b)], excluders, sink)
    })
}

pub(in crate::logic) fn triples(board: &Board, sink: Sink) -> ControlFlow<()> {
    let [_, two, three, _] = board.cells_by_count();
    let small = two | three;
    pairs_seen_by(board, small, |a, b, excluders| {
        let thirds = small & seen_twice(excluders) & !(1 << a | 1 << b);
        for c in peers_in_order(a, thirds).chain(peers_in_order(b, thirds & !peers(a))) {
            let excluders = excluders & peers(c);
            let used = used_by_triple(board, [a, b, c], excluders);
            let bases = [(a, used[0]), (b, used[1]), (c, used[2])];
            offer(board, Technique::AlignedTriple, &bases, excluders, sink)?;
        }
        Continue(())
    })
}

/// The digits that each base takes in some possible filling.
fn used_by_triple(board: &Board, [a, b, c]: [usize; 3], excluders: Cells) -> [Nine; 3] {
    let mut used = [0; 3];
    for in_c in bits(board.digits(c)) {
        for in_a in bits(board.digits(a) & !barred(board, excluders, 1 << in_c, clash(a, c, in_c)))
        {
            let clashes = clash(a, b, in_a) | clash(c, b, in_c);
            let in_b = board.digits(b) & !barred(board, excluders, 1 << in_a | 1 << in_c, clashes);
            if in_b != 0 {
                used = [used[0] | 1 << in_a, used[1] | in_b, used[2] | 1 << in_c];
            }
        }
    }
    used
}

/// `digit`, as a set, if the two cells cannot both have it.
#[inline]
fn clash(one: usize, other: usize, digit: usize) -> Nine {
    Nine::from(peers(one) >> other & 1 == 1) << digit
}

/// The digits that one more base cannot take once others have `taken` these, besides `clashes`.
#[inline]
fn barred(board: &Board, excluders: Cells, taken: Nine, clashes: Nine) -> Nine {
    let left = each(excluders).map(|cell| board.digits(cell) & !taken);
    left.fold(clashes, |barred, left| barred | if size(left) == 1 { left } else { 0 })
}

#[inline]
fn offer(
    board: &Board,
    technique: Technique,
    used: &[(usize, Nine)],
    excluders: Cells,
    sink: Sink,
) -> ControlFlow<()> {
    debug_assert!(has_several(excluders));
    if used.iter().all(|&(cell, digits)| board.digits(cell) == digits) {
        return Continue(());
    }
    let (mut bases, mut removed) = (0, [0; 9]);
    for &(cell, digits) in used {
        bases |= 1 << cell;
        bits(board.digits(cell) & !digits).for_each(|digit| removed[digit] |= 1 << cell);
    }
    let pattern = Pattern::Aligned(Aligned { bases, excluders });
    sink(&Deduction::new(technique, Effect::Remove(removed), pattern))
}

impl Shape for Aligned {
    fn premises(&self) -> Candidates {
        product(self.bases | self.excluders, !0)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, self.bases, 0, []);
        step.mark(board, self.excluders, !0, []);
        let bases = words::cells(self.bases, "and");
        let excluders = each(self.excluders).map(|cell| {
            format!("{} ({})", public_cell(cell), words::digits(board.digits(cell), "or"))
        });
        step.nudge = format!("Look at the ways to fill {bases} together.");
        step.explanation = format!(
            "{bases} each see {}. Try every way to fill {bases}: each way that uses {} either \
             repeats a digit in a row, column or box, or leaves one of the cells that they see \
             with no candidate. So {}.",
            words::list(excluders, "and"),
            words::list(&step.eliminations, "or"),
            words::outcome(step),
        );
    }
}
