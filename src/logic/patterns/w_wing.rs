//! The W-wing.
//!
//! Two cells have only x and z. If neither were z, both would be x, and between them they would
//! take every place for x in some house. So one is z, and a cell that sees both is not.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::alternating::{Basis, Chain, StrongLink, Term};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout, lowest};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::Result;
use crate::model::sets::bits;

#[derive(Clone, Copy)]
struct WWing<Cells> {
    pincers: [usize; 2],
    x: usize,
    z: usize,
    house: usize,
    /// The places for x in the house.
    places: Cells,
}

pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    let bivalue = grid.cells_by_count()[1];
    for second in bivalue.iter() {
        let pair = grid.digits(second);
        let non_peers = bivalue & CellSet::before(second) & !layout.peers(second);
        for first in non_peers.iter().filter(|&first| grid.digits(first) == pair) {
            let [one, other] = [first, second].map(|pincer| layout.peers(pincer));
            for z in bits(pair).filter(|&z| grid.cells_with(z).intersects(one & other)) {
                let x = lowest(pair ^ 1 << z);
                let deduction =
                    Deduction::removing(Technique::WWing, grid.select(one & other, 1 << z));
                for house in 0..layout.house_count() {
                    let places = grid.cells_with(x) & layout.cells_of(house);
                    if !places.intersects(!(one | other))
                        && places.intersects(!one)
                        && places.intersects(!other)
                    {
                        sink(&deduction, &WWing { pincers: [first, second], x, z, house, places })?;
                    }
                }
            }
        }
    }
    Continue(())
}

impl<C: CellSet> WWing<C> {
    fn pincers(&self) -> C {
        C::only(self.pincers[0]) | C::only(self.pincers[1])
    }
}

impl<L: Layout> Pattern<L> for WWing<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        Candidates::product(self.pincers(), !0)
            | Candidates::product(layout.cells_of(self.house), 1 << self.x)
    }

    fn size(&self) -> usize {
        self.places.len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let Self { pincers: [first, second], x, z, house, places } = *self;
        draft.subtype = (places.len() > 2).then_some("grouped");
        for pincer in self.pincers {
            draft.add_part(Role::Pincer, [], CellSet::only(pincer), !0);
        }
        draft.add_part(Role::Base, [house], places, 1 << x);
        let near = places & layout.peers(first);
        let [from, to] = [near, places ^ near].map(|cells| Term::new(layout, x, cells));
        let links = [
            StrongLink::in_set(grid, CellSet::only(first), [z, x]),
            StrongLink { from, to, basis: Basis::House(house) },
            StrongLink::in_set(grid, CellSet::only(second), [x, z]),
        ];
        Chain::open(links).draw_arrows(&mut draft);
        let pair = draft::digits(1 << x | 1 << z, Joiner::And);
        let reason = message!(
            "w-wing",
            pincers = draft.cells(self.pincers(), Joiner::And),
            house = layout.house(house),
            places = draft.cells(places, Joiner::And),
            x = draft::digit(x),
            z = draft::digit(z),
        );
        Ok(draft.finish(message!("nudge.bivalue-pair", pair), reason.into()))
    }
}
