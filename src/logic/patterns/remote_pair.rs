//! The remote pair.
//!
//! Along a path of cells that all have only the same two candidates, where each sees the next, the
//! two digits alternate. So a cell that sees an odd one and an even one can be neither digit.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::alternating::{Chain, StrongLink};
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

#[derive(Clone)]
struct RemotePair {
    path: Vec<usize>,
}

pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    let bivalue = grid.cells_by_count()[1];
    for start in bivalue.iter() {
        let pair = grid.digits(start);
        let alike = bits(pair).fold(bivalue, |cells, digit| cells & grid.cells_with(digit));
        if alike.len() < 4 {
            continue;
        }
        // Each path is a shortest one, and is kept from its lower end.
        let mut paths = vec![RemotePair { path: vec![start] }];
        let mut unreached = alike ^ CellSet::only(start);
        for index in 0.. {
            let Some(found) = paths.get(index).cloned() else { break };
            let end = found.path[found.path.len() - 1];
            let ends_see = layout.peers(start) & layout.peers(end) & grid.cells_with_any(pair);
            if found.path.len() >= 4
                && found.path.len() % 2 == 0
                && start < end
                && !ends_see.is_empty()
            {
                let [odd, even] =
                    found.by_parity::<L::Cells>().map(|cells| layout.peers_of_any(cells));
                let removed = grid.select(odd & even, pair);
                sink(&Deduction::removing(Technique::RemotePair, removed), &found)?;
            }
            let next = unreached & layout.peers(end);
            paths.extend(
                next.iter().map(|cell| RemotePair { path: [&found.path[..], &[cell]].concat() }),
            );
            unreached = unreached ^ next;
        }
    }
    Continue(())
}

impl RemotePair {
    fn by_parity<C: CellSet>(&self) -> [C; 2] {
        [0, 1]
            .map(|first| C::union(self.path[first..].iter().step_by(2).map(|&cell| C::only(cell))))
    }
}

impl<L: Layout> Pattern<L> for RemotePair {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(CellSet::union(self.by_parity()), !0)
    }

    fn size(&self) -> usize {
        self.path.len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let grid = draft.grid;
        let pair = grid.digits(self.path[0]);
        for cells in self.by_parity() {
            draft.add_part(Role::Color, [], cells, pair);
        }
        let digits = [lowest(pair), pair.ilog2() as usize];
        let link = |(index, &cell): (usize, &usize)| {
            StrongLink::in_set(
                grid,
                CellSet::only(cell),
                [digits[index % 2], digits[1 - index % 2]],
            )
        };
        Chain::open(Vec::from_iter(self.path.iter().enumerate().map(link))).draw_arrows(&mut draft);
        let cells = Joiner::And.join(self.path.iter().map(|&cell| grid.layout.cell(cell)));
        let [odd, even] = self.by_parity().map(|cells| draft.cells(cells, Joiner::And));
        let pair = draft::digits(pair, Joiner::And);
        let reason = message!("remote-pair", cells, odd, even, pair = pair.clone());
        Ok(draft.finish(message!("nudge.bivalue-pair", pair), reason.into()))
    }
}
