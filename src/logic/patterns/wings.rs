//! XY-wing and XYZ-wing.
//!
//! A *pivot* with candidates x and y sees two *pincers*, one with x and z, the other with y and z.
//! Whichever digit the pivot takes, one pincer is left with z, so a cell that sees both cannot be z.
//! If the pivot has z too, one of the three is z, and the cell must see them all.

use std::ops::ControlFlow::{self, Continue};

use super::Shape;
use crate::logic::Technique::{XyWing, XyzWing};
use crate::logic::board::{Board, Candidates, product};
use crate::logic::deduction::{Deduction, Effect, Pattern, Sink};
use crate::logic::layout::{
    Cells, bits, common_peers, each, has_several, lowest, peers, peers_in_order, public_candidate,
    public_cell,
};
use crate::logic::{Link, Node, Step, words};

#[derive(Clone, Copy)]
pub(in crate::logic) struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    z: usize,
}

/// Finds the wings whose pivot has `n` candidates.
pub(in crate::logic) fn find(board: &Board, n: usize, sink: Sink) -> ControlFlow<()> {
    let by_count = board.cells_by_count();
    for pivot in each(by_count[n - 1]) {
        let digits = board.digits(pivot);
        let (odd, any) = bits(digits)
            .map(|digit| board.cells_with(digit))
            .fold((0, 0), |(odd, any), cells| (odd ^ cells, any | cells));
        // A pincer shares one digit with a pivot of two, and both with a pivot of three.
        let pincers = by_count[1] & peers(pivot) & if n == 2 { odd } else { any & !odd };
        if !has_several(pincers) {
            continue;
        }
        for first in peers_in_order(pivot, pincers) {
            let one = board.digits(first);
            let seconds =
                bits(one ^ digits).fold(pincers, |cells, digit| cells & board.cells_with(digit));
            for second in peers_in_order(pivot, seconds) {
                let z = one & board.digits(second);
                let wing = Wing { pivot, pincers: [first, second], z: lowest(z) };
                let holders = wing.cells() & board.cells_with(wing.z);
                let removed = Effect::Remove(board.select(common_peers(holders), z));
                Deduction::new([XyWing, XyzWing][n - 2], removed, Pattern::Wing(wing))
                    .offer(sink)?;
            }
        }
    }
    Continue(())
}

impl Wing {
    fn cells(&self) -> Cells {
        1 << self.pivot | 1 << self.pincers[0] | 1 << self.pincers[1]
    }
}

impl Shape for Wing {
    fn premises(&self) -> Candidates {
        product(self.cells(), !0)
    }

    fn describe(&self, board: &Board, step: &mut Step) {
        step.mark(board, self.cells(), !0, []);
        let (pivot, z) = (public_cell(self.pivot), self.z + 1);
        let choices = words::digits(board.digits(self.pivot), "or");
        let mut text = format!("{pivot} is {choices}.");
        for (branch, pincer) in (0..).zip(self.pincers) {
            let x = lowest(board.digits(pincer) & !(1 << self.z));
            let node = |cell, digit, on| Node { candidate: public_candidate(cell, digit), on };
            let path =
                [node(self.pivot, x, true), node(pincer, x, false), node(pincer, self.z, true)];
            step.links.extend(path.windows(2).map(|pair| Link {
                from: pair[0],
                to: pair[1],
                branch,
            }));
            text += &format!(" If it is {}, then {} and must be {z}.", x + 1, path[1]);
        }
        let holders = words::cells(self.cells() & board.cells_with(self.z), "or");
        step.nudge = format!("Look at {pivot} and the cells with two candidates that it sees.");
        step.explanation = format!(
            "{text} In every case {holders} is {z}, and a cell that sees each of them cannot be \
             {z}. So {}.",
            words::outcome(step),
        );
    }
}
