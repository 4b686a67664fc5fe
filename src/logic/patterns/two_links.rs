//! Two strong links on one digit: the skyscraper, 2-string kite, turbot fish and empty rectangle.
//!
//! Each of two houses has two places for a digit, and one place of the first sees one of the second.
//! Those two cannot both hold the digit, so one of the other two does. The four names say only
//! which houses these are.

use std::ops::ControlFlow::{self, Break, Continue};

use crate::logic::alternating::{Basis, Chain, StrongLink, links_in_houses};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Context, Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique::{
    self, EmptyRectangle, Skyscraper, TurbotFish, TwoStringKite,
};
use crate::memory;
use crate::model::sets::bits;
use crate::model::{House, Result};

/// The `to` of the first sees the `from` of the second.
#[derive(Clone, Copy)]
struct TwoLinks<Cells>([StrongLink<Cells>; 2]);

pub(in crate::logic) fn find<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    let mut links = Vec::new();
    for digit in bits(context.scope.digits) {
        links.clear();
        links_in_houses(grid, digit, true, |link| {
            memory::extend(&mut links, [link, link.reversed()])
        })?;
        if pair_up(grid, &links, sink).is_break() {
            return Ok(Break(()));
        }
    }
    Ok(Continue(()))
}

/// `links` are on one digit, each in both directions.
fn pair_up<L: Layout>(
    grid: &PencilGrid<L>,
    links: &[StrongLink<L::Cells>],
    sink: Sink<L>,
) -> ControlFlow<()> {
    for (index, first) in links.iter().enumerate() {
        let digit = first.to.digit;
        let in_reach = grid.cells_with(digit) & first.from.peers;
        for second in links[index + 1..].iter().filter(|second| first.to.sees(&second.from)) {
            let found = TwoLinks([*first, *second]);
            let victims = in_reach & second.to.peers & !first.cells() & !second.cells();
            if !victims.is_empty()
                && !first.cells().intersects(second.cells())
                && let Some(technique) = found.technique(&grid.layout)
            {
                sink(&Deduction::removing(technique, grid.select(victims, 1 << digit)), &found)?;
            }
        }
    }
    Continue(())
}

impl<C: CellSet> TwoLinks<C> {
    fn houses(&self) -> [usize; 2] {
        self.0.map(|link| match link.basis {
            Basis::House(house) => house,
            Basis::Set(_) => unreachable!("both links are in houses"),
        })
    }

    /// Its name, unless it is an X-wing, or has groups and is better seen as a finned one.
    fn technique(&self, layout: &impl Layout<Cells = C>) -> Option<Technique> {
        use House::{Column, Row};
        let [first, second] = self.0;
        let is_region = |house: usize| layout.regions().contains(&house);
        let share_line = |cells: C| layout.shared_houses(cells).any(|house| !is_region(house));
        let inner = first.to.cells | second.from.cells;
        let has_group = first.has_group() || second.has_group();
        let houses = self.houses();
        match houses.map(|house| layout.house(house)) {
            [Row(_), Row(_)] | [Column(_), Column(_)] if share_line(inner) => {
                let is_x_wing = share_line(first.from.cells | second.to.cells);
                (!has_group && !is_x_wing).then_some(Skyscraper)
            }
            [Row(_), Column(_)] | [Column(_), Row(_)]
                if layout.shared_houses(inner).any(is_region) =>
            {
                Some(TwoStringKite)
            }
            _ if !has_group => Some(TurbotFish),
            _ => match houses.map(is_region) {
                [true, false] if first.has_group() => Some(EmptyRectangle),
                [false, true] if second.has_group() => Some(EmptyRectangle),
                _ => None,
            },
        }
    }
}

impl<L: Layout> Pattern<L> for TwoLinks<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        Chain::open(self.0).premises(layout)
    }

    fn size(&self) -> usize {
        self.0[0].cells().len() + self.0[1].cells().len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        let [first, second] = self.0;
        let digit = draft::digit(first.to.digit);
        let mut lines = self
            .houses()
            .into_iter()
            .zip(self.0)
            .filter(|(house, _)| !layout.regions().contains(house));
        draft.subtype = lines.any(|(_, link)| link.has_group()).then_some("grouped");
        draft.add_houses(Role::Base, self.houses());
        Chain::open(self.0).draw(&mut draft);
        let houses = self.houses().map(|house| layout.house(house));
        let [one, other] = [(houses[0], first), (houses[1], second)].map(|(house, link)| {
            let cells = draft.cells(link.cells(), Joiner::Or);
            message!("two-links.places", house, cells, digit = digit.clone())
        });
        let inner = first.to.cells | second.from.cells;
        let link = layout.shared_houses(inner).next().map(|house| layout.house(house));
        let inner = draft.cells(inner, Joiner::And);
        let weak = match link {
            Some(house) => message!("two-links.in-house", inner, house, digit = digit.clone()),
            None => message!("two-links.in-sight", inner, digit = digit.clone()),
        };
        let ends = draft.cells(first.from.cells | second.to.cells, Joiner::Or);
        let reason = [one, other, weak, message!("two-links.ends", ends, digit = digit.clone())];
        let nudge = message!("nudge.places", digit, houses = Joiner::And.join(houses));
        Ok(draft.finish(nudge, Joiner::Sentences.join(reason)))
    }
}
