//! X-wing, swordfish and jellyfish.
//!
//! If a digit's places in n parallel lines (the *bases*) all lie in n crossing lines (the *covers*),
//! the n copies in the bases give each cover its one copy. So the covers cannot have the digit
//! outside the bases.

use std::ops::ControlFlow::{self, Break, Continue};

use super::subsets;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{Array, CellSet, Layout, Slots};
use crate::logic::message::{Argument, Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::step::Step;
use crate::logic::technique::Technique::{Jellyfish, Swordfish, XWing};
use crate::model::Result;
use crate::model::sets::bits;

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub(super) digit: usize,
    pub(super) bases: Lines,
    pub(super) covers: Lines,
}

/// Some rows, or some columns.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub(super) first_house: usize,
    pub(super) set: Slots,
}

impl Lines {
    /// The places for `digit` in each of the lines that start with `first_house`.
    pub(super) fn places<L: Layout>(
        grid: &PencilGrid<L>,
        first_house: usize,
        digit: usize,
    ) -> L::PerDigit<Slots> {
        Array::from_fn(|line| {
            if line < grid.layout.size() { grid.places(first_house + line)[digit] } else { 0 }
        })
    }

    pub(super) fn houses(self) -> impl Iterator<Item = usize> {
        bits(self.set).map(move |line| self.first_house + line)
    }

    pub(super) fn cells<L: Layout>(self, layout: &L) -> L::Cells {
        CellSet::union(self.houses().map(|house| layout.cells_of(house)))
    }
}

/// A fish that takes over half of its digit's open lines is found only if `EVERY` is set, since its
/// smaller complement removes the same.
pub(in crate::logic) fn find<L: Layout, const N: usize, const EVERY: bool>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    let (columns, rows) = (layout.columns().start, layout.rows().start);
    for (first_base, first_cover) in [(columns, rows), (rows, columns)] {
        let first_after =
            |digit, after| first_with_victims::<L, EVERY>(grid, first_base, digit, N, after);
        // The scale orders fish by their bases before their digit, so merge the digits' own lists.
        let mut next = L::PerDigit::filled(None);
        bits(scope.digits).for_each(|digit| next[digit] = first_after(digit, 0));
        while let Some(((bases, covers), digit)) = (0..L::MAX_SIZE)
            .filter_map(|digit| Some((next[digit]?, digit)))
            .min_by_key(|&((bases, _), _)| bases)
        {
            next[digit] = first_after(digit, bases);
            let bases = Lines { first_house: first_base, set: bases };
            let covers = Lines { first_house: first_cover, set: covers };
            let removed = grid.select(covers.cells(layout) & !bases.cells(layout), 1 << digit);
            let technique = [XWing, Swordfish, Jellyfish][N - 2];
            sink(&Deduction::removing(technique, removed), &Fish { digit, bases, covers })?;
        }
    }
    Continue(())
}

/// The bases and covers of the first fish that removes something and whose bases come `after`.
fn first_with_victims<L: Layout, const EVERY: bool>(
    grid: &PencilGrid<L>,
    first_base: usize,
    digit: usize,
    n: usize,
    after: Slots,
) -> Option<(Slots, Slots)> {
    let places = Lines::places(grid, first_base, digit);
    if !EVERY && L::count(places.as_slice().iter().fold(0, |all, slots| all | slots)) < 2 * n {
        return None;
    }
    let mut first = None;
    let _ = subsets::locked::<L>(&places, n, &mut |bases, covers| {
        if bases <= after || L::bits_where(|line| places[line] & covers != 0) == bases {
            return Continue(());
        }
        first = Some((bases, covers));
        Break(())
    });
    first
}

impl Fish {
    /// Adds its parts. Returns its nudge, and the lists of its bases and its covers.
    pub(super) fn draw<L: Layout>(&self, draft: &mut Draft<L>) -> (Message, [Argument; 2]) {
        let layout = &draft.grid.layout;
        let crossings = self.bases.cells(layout) & self.covers.cells(layout);
        let corners = draft.grid.cells_with(self.digit) & crossings;
        draft.add_part(Role::Base, self.bases.houses(), corners, 1 << self.digit);
        draft.add_houses(Role::Cover, self.covers.houses());
        let lists = [self.bases, self.covers]
            .map(|lines| Joiner::And.join(lines.houses().map(|house| layout.house(house))));
        (
            message!("nudge.places", digit = draft::digit(self.digit), houses = lists[0].clone()),
            lists,
        )
    }
}

impl<L: Layout> Pattern<L> for Fish {
    fn premises(&self, layout: &L) -> Candidates<L> {
        Candidates::product(self.bases.cells(layout) & !self.covers.cells(layout), 1 << self.digit)
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (nudge, [bases, covers]) = self.draw(&mut draft);
        let digit = draft::digit(self.digit);
        let in_rows = draft.grid.layout.rows().contains(&self.bases.first_house);
        let key = if in_rows { "fish.in-rows" } else { "fish.in-columns" };
        let count = Argument::Count(L::count(self.bases.set));
        Ok(draft.finish(nudge, message!(key, bases, covers, digit, count).into()))
    }
}
