//! Finned and sashimi fish.
//!
//! The bases of a fish have a few places outside its covers, the *fins*. Either a fin holds the
//! digit, or the fish is a true one. So a victim of the fish that also sees every fin is false
//! both ways. The fish is *sashimi* if, without the fins, some base would have only one place.

use std::ops::ControlFlow::{self, Continue};

use super::fish::{Fish, Lines};
use super::subsets::Search;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout, Slots};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::scope::Scope;
use crate::logic::step::Step;
use crate::logic::technique::Technique::*;
use crate::model::Result;
use crate::model::sets::bits;

#[derive(Clone, Copy)]
struct FinnedFish<Cells> {
    fish: Fish,
    fins: Cells,
}

pub(in crate::logic) fn find<L: Layout, const N: usize>(
    grid: &PencilGrid<L>,
    scope: Scope,
    sink: Sink<L>,
) -> ControlFlow<()> {
    let layout = &grid.layout;
    // The fins share a box with the victim's line, and a box is at most four lines across.
    let max_fin_lines = if layout.shape().is_classic() { 2 } else { 3 };
    let (rows, columns) = (layout.rows().start, layout.columns().start);
    for (first_base, first_cover) in [(rows, columns), (columns, rows)] {
        for digit in bits(scope.digits) {
            let options = &Lines::places(grid, first_base, digit);
            for n in N + 1..=N + max_fin_lines {
                let pool = L::bits_where(|line| (2..=n).contains(&L::count(options[line])));
                let found = &mut |bases: Slots, crossings: Slots| {
                    let bases = Lines { first_house: first_base, set: bases };
                    let all = Lines { first_house: first_cover, set: crossings };
                    let search = Fins { grid, digit, bases, all, count: n - N };
                    search.choose(crossings, 0, grid.cells_with(digit) & !bases.cells(layout), sink)
                };
                Search::<L> { options, n, found }.choose(pool, N, 0, 0)?;
            }
        }
    }
    Continue(())
}

/// The search for `count` lines, of `all` that the bases have places in, to hold the fins.
struct Fins<'a, L: Layout> {
    grid: &'a PencilGrid<L>,
    digit: usize,
    bases: Lines,
    all: Lines,
    count: usize,
}

impl<L: Layout> Fins<'_, L> {
    /// Adds lines of `pool` to those `chosen`, whose fins are all seen by `victims`.
    fn choose(
        &self,
        pool: Slots,
        chosen: Slots,
        victims: L::Cells,
        sink: Sink<L>,
    ) -> ControlFlow<()> {
        let layout = &self.grid.layout;
        let covers = Lines { set: self.all.set ^ chosen, ..self.all };
        let victims = victims & covers.cells(layout);
        let places = self.grid.cells_with(self.digit) & self.bases.cells(layout);
        if victims.is_empty() {
            return Continue(());
        }
        if L::count(chosen) < self.count {
            return bits(pool).try_for_each(|line| {
                let fins = places & layout.cells_of(self.all.first_house + line);
                let victims = victims & layout.common_peers(fins);
                self.choose(pool & ((1 << line) - 1), chosen | 1 << line, victims, sink)
            });
        }
        let covered = |base| L::count(self.grid.places(base)[self.digit] & covers.set);
        let techniques = match self.bases.houses().map(covered).min() {
            Some(1) => [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
            Some(2..) => [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
            _ => return Continue(()),
        };
        let removed = self.grid.select(victims, 1 << self.digit);
        let fish = Fish { digit: self.digit, bases: self.bases, covers };
        let found = FinnedFish { fish, fins: places & !covers.cells(layout) };
        sink(&Deduction::removing(techniques[L::count(covers.set) - 2], removed), &found)
    }
}

impl<L: Layout> Pattern<L> for FinnedFish<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        self.fish.premises(layout)
    }

    fn size(&self) -> usize {
        self.fins.len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (nudge, [bases, covers]) = self.fish.draw(&mut draft);
        draft.add_part(Role::Fin, [], self.fins, 1 << self.fish.digit);
        let fins = draft.cells(self.fins, Joiner::Or);
        let key = if self.fins.has_several() { "finned-fish.fins" } else { "finned-fish.fin" };
        let digit = draft::digit(self.fish.digit);
        Ok(draft.finish(nudge, message!(key, bases, covers, fins, digit).into()))
    }
}
