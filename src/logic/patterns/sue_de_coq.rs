//! Sue de Coq.
//!
//! Some cells where two houses cross, the *core*, have at least two candidates more than they
//! number. With a few more cells of each house, its *wings*, there are as many cells as digits. If
//! no digit of the core is in both wings, each digit can be there only once in its house, so each is.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::alternating::for_each_subset;
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout};
use crate::logic::message::{Joiner, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Digits, Result};

const MAX_CORE_CELLS: usize = 3;
const MAX_WING_DIGITS: usize = 5;

#[derive(Clone, Copy)]
struct Wing<Cells> {
    house: usize,
    cells: Cells,
    digits: Digits,
    /// Its cells, less those that its digits from outside the core can fill.
    takes: usize,
}

#[derive(Clone, Copy)]
struct SueDeCoq<Cells> {
    core: Cells,
    wings: [Wing<Cells>; 2],
}

pub(in crate::logic) fn find<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    let open = grid.candidates().cells();
    for region in layout.regions() {
        for line in layout.regions().end..layout.house_count() {
            let crossing = open & layout.cells_of(region) & layout.cells_of(line);
            if !crossing.has_several() {
                continue;
            }
            let mut cores = Vec::new();
            let pool = layout.slots_of(line, crossing);
            for_each_subset::<L>(
                &grid.digits_by_slot(line),
                pool,
                L::MAX_SIZE,
                &mut |slots, digits| {
                    let count = L::count(slots);
                    if (2..=MAX_CORE_CELLS).contains(&count) && L::count(digits) >= count + 2 {
                        cores.push(layout.cells_at(line, slots));
                    }
                },
            );
            cores.into_iter().try_for_each(|core| complete(grid, core, [line, region], sink))?;
        }
    }
    Continue(())
}

fn complete<L: Layout>(
    grid: &PencilGrid<L>,
    core: L::Cells,
    [line, region]: [usize; 2],
    sink: Sink<L>,
) -> ControlFlow<()> {
    let in_core = grid.digits_in(core);
    let surplus = L::count(in_core) - core.len();
    let in_region = wings(grid, core, region);
    for one in if in_region.is_empty() { Vec::new() } else { wings(grid, core, line) } {
        let fits = |other: &&Wing<L::Cells>| {
            one.takes + other.takes == surplus
                && one.digits & other.digits & in_core == 0
                && !one.cells.intersects(other.cells)
        };
        for &other in in_region.iter().filter(fits) {
            let found = SueDeCoq { core, wings: [one, other] };
            let [first, second] = [0, 1].map(|side| {
                let Wing { house, cells, .. } = found.wings[side];
                grid.select(grid.layout.cells_of(house) & !core & !cells, found.used_up(grid, side))
            });
            Deduction::removing(Technique::SueDeCoq, first | second).offer(&found, sink)?;
        }
    }
    Continue(())
}

/// The sets of other cells of `house` that take digits from the core, and leave two for another wing.
fn wings<L: Layout>(grid: &PencilGrid<L>, core: L::Cells, house: usize) -> Vec<Wing<L::Cells>> {
    let layout = &grid.layout;
    let in_core = grid.digits_in(core);
    let options = grid.digits_by_slot(house);
    let leaves_two = |digits: Digits| L::count(in_core & !digits) >= 2;
    let others = grid.empty_slots(house) & !layout.slots_of(house, core);
    let pool =
        bits(others).filter(|&slot| leaves_two(options[slot])).fold(0, |set, s| set | 1 << s);
    let mut wings = Vec::new();
    for_each_subset::<L>(&options, pool, MAX_WING_DIGITS, &mut |slots, digits| {
        let takes = L::count(slots).saturating_sub(L::count(digits & !in_core));
        if takes > 0 && leaves_two(digits) && L::count(digits) > L::count(slots) {
            wings.push(Wing { house, cells: layout.cells_at(house, slots), digits, takes });
        }
    });
    wings
}

impl<C: CellSet> SueDeCoq<C> {
    fn cells(&self) -> C {
        self.core | self.wings[0].cells | self.wings[1].cells
    }

    /// The digits that the core and one wing must hold.
    fn used_up<L: Layout<Cells = C>>(&self, grid: &PencilGrid<L>, side: usize) -> Digits {
        self.wings[side].digits | grid.digits_in(self.core) & !self.wings[1 - side].digits
    }
}

impl<L: Layout> Pattern<L> for SueDeCoq<L::Cells> {
    fn premises(&self, _: &L) -> Candidates<L> {
        Candidates::product(self.cells(), !0)
    }

    fn size(&self) -> usize {
        self.cells().len()
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let [line, region] = self.wings.map(|wing| layout.house(wing.house));
        draft.add_part(Role::Set, [], self.core, !0);
        let core = draft.cells(self.core, Joiner::And);
        let digits = draft::digits(grid.digits_in(self.core), Joiner::And);
        let mut sentences = vec![message!("sue-de-coq.core", core, digits, line, region)];
        for Wing { house, cells, digits, .. } in self.wings {
            draft.add_part(Role::AlmostLockedSet, [house], cells, !0);
            let (cells, digits) =
                (draft.cells(cells, Joiner::And), draft::digits(digits, Joiner::Or));
            sentences.push(message!("sue-de-coq.wing", house = layout.house(house), cells, digits));
        }
        let [in_line, in_region] =
            [0, 1].map(|side| draft::digits(self.used_up(grid, side), Joiner::And));
        sentences.push(message!("sue-de-coq", line, in_line, region, in_region));
        let nudge = message!("nudge.crossing", line, region);
        Ok(draft.finish(nudge, Joiner::Sentences.join(sentences)))
    }
}
