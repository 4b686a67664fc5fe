//! XY-wing and XYZ-wing.
//!
//! A *pivot* with candidates x and y sees two *pincers*, one with x and z, the other with y and z.
//! Whichever digit the pivot takes, one pincer is left with z, so a cell that sees both cannot be z.
//! If the pivot has z too, one of the three is z, and the cell must see them all.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout, lowest};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::statement::Node;
use crate::logic::step::{Link, Reason, Step};
use crate::logic::technique::Technique::{XyWing, XyzWing};
use crate::model::Result;
use crate::model::sets::bits;

#[derive(Clone, Copy)]
struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    z: usize,
}

/// Finds the wings whose pivot has `N` candidates.
pub(in crate::logic) fn find<L: Layout, const N: usize>(
    grid: &PencilGrid<L>,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    let by_count = grid.cells_by_count();
    for pivot in by_count[N - 1].iter() {
        let digits = grid.digits(pivot);
        let [odd, any] = bits(digits)
            .map(|digit| grid.cells_with(digit))
            .fold([L::Cells::EMPTY; 2], |[odd, any], cells| [odd ^ cells, any | cells]);
        // A pincer shares one digit with a pivot of two, and both with a pivot of three.
        let pincers = by_count[1] & layout.peers(pivot) & if N == 2 { odd } else { any & !odd };
        if !pincers.has_several() {
            continue;
        }
        for first in layout.peers_in_order(pivot, pincers) {
            let one = grid.digits(first);
            let seconds =
                bits(one ^ digits).fold(pincers, |cells, digit| cells & grid.cells_with(digit));
            for second in layout.peers_in_order(pivot, seconds) {
                let z = one & grid.digits(second);
                let wing = Wing { pivot, pincers: [first, second], z: lowest(z) };
                let removed = grid.select(layout.common_peers(wing.cells_with_z(grid)), z);
                Deduction::removing([XyWing, XyzWing][N - 2], removed).offer(&wing, sink)?;
            }
        }
    }
    Continue(())
}

impl Wing {
    fn cells<C: CellSet>(&self) -> C {
        C::only(self.pivot) | C::only(self.pincers[0]) | C::only(self.pincers[1])
    }

    fn cells_with_z<L: Layout>(&self, grid: &PencilGrid<L>) -> L::Cells {
        grid.cells_with(self.z) & self.cells()
    }
}

impl<L: Layout> Pattern<L> for Wing {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(self.cells(), !0)
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        for cell in self.cells::<L::Cells>().iter() {
            let role = if cell == self.pivot { Role::Pivot } else { Role::Pincer };
            draft.add_part(role, [], CellSet::only(cell), !0);
        }
        let pivot = layout.cell(self.pivot);
        let z = || draft::digit(self.z);
        let digits = draft::digits(grid.digits(self.pivot), Joiner::Or);
        let mut sentences = vec![message!("wing.pivot", pivot, digits)];
        for (branch, pincer) in (0..).zip(self.pincers) {
            let x = lowest(grid.digits(pincer) & !(1 << self.z));
            let node = |cell, digit, on| Node { candidate: layout.candidate(cell, digit), on };
            let not_x = node(pincer, x, false);
            let reason = Reason::Rule(layout.rule_between(self.pivot, pincer));
            draft.links.extend([
                Link::new(node(self.pivot, x, true), not_x, branch, reason),
                Link::new(not_x, node(pincer, self.z, true), branch, Reason::Cell),
            ]);
            let pincer = layout.cell(pincer);
            sentences.push(message!("wing.case", pincer, x = draft::digit(x), z = z()));
        }
        let cells = draft.cells(self.cells_with_z(grid), Joiner::Or);
        sentences.push(message!("wing.every-case", cells, z = z()));
        Ok(draft.finish(message!("nudge.pivot", pivot), Joiner::Sentences.join(sentences)))
    }
}
