//! Pointing and claiming.
//!
//! If all of a digit's places in one house lie in a second house, the second gets its copy of the
//! digit where the two cross, so cannot have it anywhere else. It is *pointing* when the first house
//! is a box or region, and else *claiming*. The *direct* forms record no elimination: they place
//! the hidden single that it would leave in a third house.

use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{Array, CellSet, Houses, Layout};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

#[derive(Clone, Copy)]
struct Intersection {
    digit: usize,
    /// The house in which the digit is confined.
    base: usize,
    /// The house that it is confined to.
    cover: usize,
    /// In a direct form, the house that is left with a hidden single.
    target: Option<usize>,
}

/// The regions, the columns, the rows, and all other houses.
#[inline]
fn kinds(layout: &impl Layout) -> [Range<usize>; 4] {
    [layout.regions(), layout.columns(), layout.rows(), layout.rows().end..layout.house_count()]
}

/// Visits each digit that is confined to a crossing, and that the cover has elsewhere too: by the
/// kind of base, the kind of cover, the base, the cover, and last the digit.
fn scan<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    visit: &mut dyn FnMut(Intersection) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    let mut bases: Houses = 0;
    // For each base, every cover and digit that it has an intersection with.
    let mut by_base = L::PerHouse::<(Houses, Digits)>::filled((0, 0));
    for digit in bits(scope.digits) {
        let cells = grid.cells_with(digit);
        let may_be_base = |house| layout.may_lie_in_crossing(house, grid.places(house)[digit]);
        for base in bits(layout.houses_where(may_be_base)) {
            let (inside, outside) = (cells & layout.cells_of(base), cells & !layout.cells_of(base));
            for cover in layout.shared_houses(inside) {
                if outside.intersects(layout.cells_of(cover)) {
                    bases |= 1 << base;
                    by_base[base].0 |= 1 << cover;
                    by_base[base].1 |= 1 << digit;
                }
            }
        }
    }
    let kinds = kinds(layout).map(|kind| layout.houses_where(|house| kind.contains(&house)));
    for base_kind in kinds.into_iter().filter(|kind| bases & kind != 0) {
        for cover_kind in kinds {
            for base in bits(bases & base_kind) {
                let (covers, digits) = by_base[base];
                for cover in bits(covers & cover_kind) {
                    bits(digits)
                        .map(|digit| Intersection { digit, base, cover, target: None })
                        .filter(|found| found.is_useful_on(grid))
                        .try_for_each(&mut *visit)?;
                }
            }
        }
    }
    Continue(())
}

pub(in crate::logic) fn find<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    scan(grid, scope, &mut |found| {
        let is_pointing = layout.regions().contains(&found.base);
        let technique = if is_pointing { Technique::Pointing } else { Technique::Claiming };
        let removed = grid.select(found.rest_of_cover(layout), 1 << found.digit);
        sink(&Deduction::removing(technique, removed), &found)
    })
}

pub(in crate::logic) fn direct<L: Layout>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    scan(grid, scope, &mut |found @ Intersection { digit, base, .. }| {
        let is_pointing = layout.regions().contains(&base);
        let technique =
            if is_pointing { Technique::DirectPointing } else { Technique::DirectClaiming };
        let same_kind = kinds(layout).into_iter().find(|kind| kind.contains(&base));
        let ruled_out = found.rest_of_cover(layout);
        for target in same_kind.unwrap_or_default() {
            let places = grid.cells_with(digit) & layout.cells_of(target);
            let left = places & !ruled_out;
            if left != places && !left.is_empty() && !left.has_several() {
                let found = Intersection { target: Some(target), ..found };
                sink(&Deduction::placing(technique, left.first(), digit), &found)?;
            }
        }
        Continue(())
    })
}

impl Intersection {
    #[inline]
    fn rest_of_cover<L: Layout>(&self, layout: &L) -> L::Cells {
        layout.cells_of(self.cover) & !layout.cells_of(self.base)
    }

    #[inline]
    fn rest_of_base<L: Layout>(&self, layout: &L) -> L::Cells {
        layout.cells_of(self.base) & !layout.cells_of(self.cover)
    }

    #[inline]
    fn is_useful_on<L: Layout>(&self, grid: &PencilGrid<L>) -> bool {
        let cells = grid.cells_with(self.digit);
        !cells.intersects(self.rest_of_base(&grid.layout))
            && cells.intersects(self.rest_of_cover(&grid.layout))
    }
}

impl<L: Layout> Pattern<L> for Intersection {
    fn premises(&self, layout: &L) -> Candidates<L> {
        let target = self.target.map_or(L::Cells::EMPTY, |target| layout.cells_of(target));
        let cells = self.rest_of_base(layout) | (target & !self.rest_of_cover(layout));
        Candidates::product(cells, 1 << self.digit)
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        let places = draft.grid.cells_with(self.digit) & layout.cells_of(self.base);
        draft.add_part(Role::Base, [self.base], places, 1 << self.digit);
        draft.add_houses(Role::Cover, [self.cover]);
        draft.add_houses(Role::Single, self.target);
        let (base, cover) = (layout.house(self.base), layout.house(self.cover));
        let digit = draft::digit(self.digit);
        let cells = draft.cells(places, Joiner::Or);
        let confined = message!("intersection", base, cover, cells, digit = digit.clone());
        let single =
            self.target.map(|house| message!("intersection.direct", house = layout.house(house)));
        let reason = Joiner::Sentences.join([confined].into_iter().chain(single));
        Ok(draft.finish(message!("nudge.places", digit, houses = base), reason))
    }
}
