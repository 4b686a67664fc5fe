//! Common peers: pointing, for the shapes in which cells see each other in more ways.
//!
//! A house holds each digit, so a cell that sees all of a digit's places there cannot have it. On a
//! classic board such a cell always shares a second house with the places.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::Result;
use crate::model::sets::bits;

#[derive(Clone, Copy)]
struct Places<Cells> {
    digit: usize,
    house: usize,
    cells: Cells,
}

pub(in crate::logic) fn find<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    if L::IS_CLASSIC {
        return Continue(());
    }
    let layout = &grid.layout;
    for digit in bits(scope.digits) {
        for house in bits(scope.houses) {
            let cells = grid.cells_with(digit) & layout.cells_of(house);
            if !cells.has_several() {
                continue;
            }
            let seeing = layout.common_peers(cells) & grid.cells_with(digit);
            if !seeing.is_empty() {
                let covers =
                    L::Cells::union(layout.shared_houses(cells).map(|h| layout.cells_of(h)));
                let removed = grid.select(seeing & !covers, 1 << digit);
                let places = Places { digit, house, cells };
                Deduction::removing(Technique::CommonPeers, removed).offer(&places, sink)?;
            }
        }
    }
    Continue(())
}

impl<L: Layout> Pattern<L> for Places<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        Candidates::product(layout.cells_of(self.house) & !self.cells, 1 << self.digit)
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let house = draft.grid.layout.house(self.house);
        let cells = draft.grid.cells_with(self.digit) & self.cells;
        draft.add_part(Role::Base, [self.house], cells, 1 << self.digit);
        let (cells, digit) = (draft.cells(cells, Joiner::Or), draft::digit(self.digit));
        let reason = message!("common-peers", house, cells, digit = digit.clone());
        Ok(draft.finish(message!("nudge.places", digit, houses = house), reason.into()))
    }
}
