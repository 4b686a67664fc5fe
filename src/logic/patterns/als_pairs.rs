//! Two almost locked sets: ALS-XZ, and its smallest new case, the WXYZ-wing.
//!
//! A digit x of both sets is *restricted* if all its places in one see all those in the other, so
//! that only one set can hold it. The other set then holds all its other digits. So any further
//! digit z that the two share is in one of them. With two restricted digits, each set lacks one.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::logic::alternating::{AlmostLockedSet, Chain, StrongLink};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Context, Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout, lowest};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

/// Visits each pair of `sets` that has restricted digits, with those.
fn linked_pairs<L: Layout>(
    grid: &PencilGrid<L>,
    sets: &[AlmostLockedSet<L>],
    context: &mut Context,
    mut visit: impl FnMut([&AlmostLockedSet<L>; 2], Digits) -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    for (index, second) in sets.iter().enumerate() {
        context.watch.check()?;
        let reach = L::Cells::union(bits(second.digits).map(|digit| second.conflicts[digit]));
        let may_link = |first: &&AlmostLockedSet<L>| {
            first.cells.intersects(reach) && L::count(first.digits & second.digits) > 1
        };
        for first in sets[..index].iter().filter(may_link) {
            let is_restricted =
                |&x: &usize| !(first.cells & grid.cells_with(x)).intersects(!second.conflicts[x]);
            let shared = bits(first.digits & second.digits);
            let restricted = shared.filter(is_restricted).fold(0, |set, x| set | 1 << x);
            if restricted != 0 && visit([first, second], restricted).is_break() {
                return Ok(Break(()));
            }
        }
    }
    Ok(Continue(()))
}

/// The first digit, other than those `restricted`, for which some candidate conflicts with both sets.
fn end_digit<L: Layout>([a, b]: [&AlmostLockedSet<L>; 2], restricted: Digits) -> Option<usize> {
    bits(a.digits & b.digits & !restricted).find(|&z| a.conflicts[z].intersects(b.conflicts[z]))
}

pub(in crate::logic) fn xz<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    linked_pairs(grid, &AlmostLockedSet::all(grid, usize::MAX)?, context, |[a, b], restricted| {
        let x = lowest(restricted);
        let is_loop = L::count(restricted) > 1;
        // Two sets that make a locked set in one house are a naked set.
        if is_loop && grid.layout.shared_houses(a.cells | b.cells).next().is_some() {
            return Continue(());
        }
        let z = if is_loop { bits(restricted).nth(1) } else { end_digit([a, b], restricted) };
        let Some(z) = z else { return Continue(()) };
        let links =
            [(a, [z, x]), (b, [x, z])].map(|(set, d)| StrongLink::in_set(grid, set.cells, d));
        let chain = Chain { links: links.into(), is_loop };
        let removed = if is_loop { chain.victims(grid) } else { chain.victims_of_end_sets(grid) };
        Deduction::removing(Technique::AlsXz, removed).offer(&chain, sink)
    })
}

/// Four cells with four digits, of which only z can be in them twice.
#[derive(Clone, Copy)]
struct WxyzWing<Cells> {
    cells: Cells,
    z: usize,
}

pub(in crate::logic) fn wxyz_wing<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    linked_pairs(grid, &AlmostLockedSet::all(grid, 3)?, context, |[a, b], restricted| {
        let cells = a.cells | b.cells;
        let is_wing = L::count(a.digits | b.digits) == 4
            && L::count(a.digits & b.digits) == 2
            && !a.cells.intersects(b.cells);
        let Some(z) = end_digit([a, b], restricted).filter(|_| is_wing) else {
            return Continue(());
        };
        let removed = grid.select(a.conflicts[z] & b.conflicts[z], 1 << z);
        sink(&Deduction::removing(Technique::WxyzWing, removed), &WxyzWing { cells, z })
    })
}

impl<L: Layout> Pattern<L> for WxyzWing<L::Cells> {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(self.cells, !0)
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let sees_the_rest = |&cell: &usize| (self.cells & layout.peers(cell)).len() == 3;
        let pivots = L::Cells::union(self.cells.iter().filter(sees_the_rest).map(CellSet::only));
        draft.add_part(Role::Pivot, [], pivots, !0);
        draft.add_part(Role::Pincer, [], self.cells ^ pivots, !0);
        let digits = grid.digits_in(self.cells);
        let reason = message!(
            "wxyz-wing",
            cells = draft.cells(self.cells, Joiner::And),
            digits = draft::digits(digits, Joiner::And),
            places = draft.cells(self.cells & grid.cells_with(self.z), Joiner::Or),
            z = draft::digit(self.z),
        );
        let nudge = message!("nudge.four-cells", digits = draft::digits(digits, Joiner::And));
        Ok(draft.finish(nudge, reason.into()))
    }
}
