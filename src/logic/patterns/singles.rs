//! Singles: the last cell of a house, hidden singles and naked singles.
//!
//! Every cell holds a digit, and every house holds each digit. So a cell with one candidate holds
//! it, and a digit with one place in a house goes there.

use std::ops::ControlFlow::{self, Continue};

use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Context, Deduction, Pattern, Sink};
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{Array, CellSet, Layout, lowest};
use crate::logic::message::{Joiner, Message, message};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::role::Role;
use crate::logic::solution::solution_of;
use crate::logic::sorting::sorted_by;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::sets::bits;
use crate::model::{Board, Result, digit_bit};

/// A hidden single is harder to spot in a line than in a box: 1.5 against 1.2.
const IN_A_LINE: usize = 3;

#[derive(Clone, Copy)]
struct Single {
    cell: usize,
    digit: usize,
    /// The house that forces it, if its cell alone does not.
    house: Option<usize>,
}

#[inline]
fn is_one(set: u16) -> bool {
    set ^ set.wrapping_sub(1) > set.wrapping_sub(1)
}

pub(in crate::logic) fn last_cells<L: Layout>(
    grid: &PencilGrid<L>,
    sink: Sink<L>,
) -> ControlFlow<()> {
    for house in bits(grid.layout.houses_where(|house| is_one(grid.empty_slots(house)))) {
        let cell = grid.layout.cell_at(house, lowest(grid.empty_slots(house)));
        let single = Single { cell, digit: lowest(grid.digits(cell)), house: Some(house) };
        sink(&single.deduction(Technique::LastCell), &single)?;
    }
    Continue(())
}

pub(in crate::logic) fn hidden<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    let layout = &grid.layout;
    for house in 0..layout.house_count() {
        let places = grid.places(house);
        if !places.as_slice().iter().fold(false, |any, &slots| any | is_one(slots)) {
            continue;
        }
        for digit in bits(L::bits_where(|digit| is_one(places[digit]))) {
            let cell = layout.cell_at(house, lowest(places[digit]));
            let single = Single { cell, digit, house: Some(house) };
            let added = if layout.regions().contains(&house) { 0 } else { IN_A_LINE };
            sink(&single.deduction(Technique::HiddenSingle).harder_by(added), &single)?;
        }
    }
    Continue(())
}

pub(in crate::logic) fn naked<L: Layout>(grid: &PencilGrid<L>, sink: Sink<L>) -> ControlFlow<()> {
    grid.cells_by_count()[0].iter().try_for_each(|cell| {
        let single = Single { cell, digit: lowest(grid.digits(cell)), house: None };
        sink(&single.deduction(Technique::NakedSingle), &single)
    })
}

/// Whether `grid` would have a new single once it had lost `removed`.
pub(in crate::logic) fn leaves_single<L: Layout>(
    grid: &PencilGrid<L>,
    removed: &Candidates<L>,
) -> bool {
    let layout = &grid.layout;
    removed.iter().any(|(cell, digit)| {
        let digits = bits(grid.digits(cell)).filter(|&other| !removed[other].contains(cell));
        let places = grid.cells_with(digit) & !removed[digit];
        digits.count() == 1
            || layout.houses_of(cell).any(|house| !(places & layout.cells_of(house)).has_several())
    })
}

/// Takes a cell with few candidates from the solution, which obeys every rule of the shape.
pub(in crate::logic) fn brute_force<L: Layout>(
    grid: &PencilGrid<L>,
    context: &mut Context,
    sink: Sink<L>,
) -> Result<ControlFlow<()>> {
    let solution = match context.solution {
        Some(known) => known,
        None => {
            &solution_of(&Board::from_marks(grid.layout.shape(), &grid.marks())?, context.watch)?
        }
    };
    Ok(grid.cells_by_count().into_iter().flat_map(CellSet::iter).try_for_each(|cell| {
        let single = Single { cell, digit: usize::from(solution.cells()[cell] - 1), house: None };
        sink(&single.deduction(Technique::BruteForce), &single)
    }))
}

impl Single {
    #[inline]
    fn deduction<L: Layout>(self, technique: Technique) -> Deduction<L> {
        Deduction::placing(technique, self.cell, self.digit)
    }

    /// Says which filled cells keep the digit out of the rest of `house`, and which cells lost it
    /// to earlier steps.
    fn why_hidden<L: Layout>(&self, draft: &mut Draft<L>, house: usize) -> Message {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let mut open = layout.cells_at(house, grid.empty_slots(house)) & !L::Cells::only(self.cell);
        let holds_digit = |&cell: &usize| usize::from(grid.values()[cell]) == self.digit + 1;
        let holders =
            L::Cells::union((0..layout.cell_count()).filter(holds_digit).map(CellSet::only));
        let mut blockers = L::Cells::EMPTY;
        while let Some(best) = (holders.iter())
            .filter(|&holder| layout.peers(holder).intersects(open))
            .max_by_key(|&holder| (layout.peers(holder) & open).len())
        {
            blockers |= CellSet::only(best);
            open &= !layout.peers(best);
        }
        draft.add_part(Role::Blocker, [], blockers, 0);
        draft.add_part(Role::RuledOut, [], open, 0);
        let (cell, house) = (layout.cell(self.cell), layout.house(house));
        let digit = draft::digit(self.digit);
        let [by_blockers, ruled_out] =
            [blockers, open].map(|cells| draft.cells(cells, Joiner::And));
        match (blockers.is_empty(), open.is_empty()) {
            (true, true) => message!("last-cell", cell, house, digit),
            (true, false) => message!("hidden-single.eliminations", cell, house, digit, ruled_out),
            (false, true) => {
                message!("hidden-single.blockers", cell, house, digit, blockers = by_blockers)
            }
            (false, false) => {
                message!(
                    "hidden-single.both",
                    cell,
                    house,
                    digit,
                    blockers = by_blockers,
                    ruled_out
                )
            }
        }
    }

    /// Says which digits the cell sees, house by house, and which it lost to earlier steps.
    fn why_naked<L: Layout>(&self, draft: &mut Draft<L>) -> Message {
        let (grid, layout) = (draft.grid, &draft.grid.layout);
        let mut unexplained = layout.all_digits() ^ 1 << self.digit;
        let mut blockers = L::Cells::EMPTY;
        let mut seen_in = |cells: L::Cells| {
            let before = unexplained;
            for peer in cells.iter() {
                let digit = digit_bit(grid.values()[peer]);
                blockers |= L::Cells::only(peer).when(unexplained & digit != 0);
                unexplained &= !digit;
            }
            (before != unexplained).then(|| draft::digits(before ^ unexplained, Joiner::And))
        };
        let fullest_first =
            sorted_by(layout.memberships(self.cell), |member| grid.empty_count(member.house()));
        let mut seen = Vec::from_iter(fullest_first.filter_map(|member| {
            let house = member.house();
            let digits = seen_in(layout.cells_of(house))?;
            Some(message!("naked-single.in-house", digits, house = layout.house(house)))
        }));
        let elsewhere = seen_in(layout.further_peers(self.cell));
        seen.extend(elsewhere.map(|digits| message!("naked-single.elsewhere", digits)));
        draft.add_part(Role::Blocker, [], blockers, 0);
        let key = match (seen.is_empty(), unexplained) {
            (true, _) => "naked-single.eliminations",
            (false, 0) => "naked-single.blockers",
            (false, _) => "naked-single.both",
        };
        let (cell, digit) = (layout.cell(self.cell), draft::digit(self.digit));
        let ruled_out = draft::digits(unexplained, Joiner::And);
        message!(key, cell, digit, ruled_out, seen = Joiner::Clauses.join(seen))
    }
}

impl<L: Layout> Pattern<L> for Single {
    fn premises(&self, layout: &L) -> Candidates<L> {
        match self.house {
            Some(house) => Candidates::product(layout.cells_of(house), 1 << self.digit),
            None => Candidates::product(CellSet::only(self.cell), !0),
        }
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        draft.add_part(Role::Single, self.house, CellSet::only(self.cell), 1 << self.digit);
        let (cell, digit) = (layout.cell(self.cell), draft::digit(self.digit));
        let house_index = self.house.unwrap_or(layout.memberships(self.cell)[0].house());
        let house = layout.house(house_index);
        let reason = match draft.technique {
            Technique::LastCell => message!("last-cell", cell, house, digit),
            Technique::HiddenSingle => self.why_hidden(&mut draft, house_index),
            Technique::NakedSingle if layout.size() == 1 => {
                message!("last-cell", cell, house, digit)
            }
            Technique::NakedSingle => self.why_naked(&mut draft),
            _ => message!("brute-force"),
        };
        let nudge = if self.house.is_some() { "nudge.house" } else { "nudge.cells-of-house" };
        Ok(draft.finish(message!(nudge, house), reason.into()))
    }
}
