//! What follows from a deadly pattern.
//!
//! Take cells that the puzzle allows both digits a and b, with two cells in each house that they
//! touch. If they all ended up a or b, the two digits could be swapped for a second solution. The
//! puzzle has only one, so some cell takes an *extra* digit; the cells that have extras are *roofs*.

use crate::logic::candidates::Candidates;
use crate::logic::deduction::Pattern;
use crate::logic::draft::{self, Draft};
use crate::logic::layout::{CellSet, Layout, Slots, lowest};
use crate::logic::message::{Joiner, message};
use crate::logic::role::Role;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::model::{Digits, Result};

#[derive(Clone, Copy)]
pub(super) struct Deadly<Cells> {
    pub(super) cells: Cells,
    pub(super) roofs: Cells,
    pub(super) pair: Digits,
    pub(super) escape: Escape,
}

#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// Type 1: the only roof takes an extra.
    OneRoof,
    /// Type 2: some roof takes the only extra.
    OneExtra,
    /// Type 3: a roof's extra completes a set with `others`.
    Set { hidden: bool, house: usize, others: Slots, digits: Digits },
    /// Type 4: one roof is `digit`, so neither is the other of the pair.
    Confined { house: usize, digit: usize },
    /// Type 5: as type 2, but the roofs are not two of one house.
    ScatteredExtra,
    /// Type 6: `digit` is on one diagonal of the rectangle, which cannot be that of the two roofs.
    XWing { houses: [usize; 2], digit: usize },
    /// If `corner` were the other of the pair, both of its neighbours would be `digit`.
    Hidden { houses: [usize; 2], digit: usize, corner: usize },
}

impl Escape {
    /// The number of its type, or 0 for the hidden rectangle, which has none.
    pub(super) fn number(self) -> usize {
        match self {
            Self::Hidden { .. } => 0,
            Self::OneRoof => 1,
            Self::OneExtra => 2,
            Self::Set { .. } => 3,
            Self::Confined { .. } => 4,
            Self::ScatteredExtra => 5,
            Self::XWing { .. } => 6,
        }
    }

    fn subtype(self) -> &'static str {
        ["hidden", "type 1", "type 2", "type 3", "type 4", "type 5", "type 6"][self.number()]
    }
}

impl<L: Layout> Pattern<L> for Deadly<L::Cells> {
    fn premises(&self, layout: &L) -> Candidates<L> {
        let places = |houses: [usize; 2], digit: usize| {
            Candidates::product(layout.cells_of(houses[0]) | layout.cells_of(houses[1]), 1 << digit)
        };
        Candidates::product(self.cells, !self.pair)
            | match self.escape {
                Escape::OneRoof | Escape::OneExtra | Escape::ScatteredExtra => Candidates::none(),
                Escape::Set { house, .. } => Candidates::product(layout.cells_of(house), !0),
                Escape::Confined { house, digit } => places([house; 2], digit),
                Escape::XWing { houses, digit } | Escape::Hidden { houses, digit, .. } => {
                    places(houses, digit)
                }
            }
    }

    /// The types in the order in which players learn them.
    fn size(&self) -> usize {
        match self.escape {
            Escape::OneRoof => 0,
            Escape::OneExtra => 1,
            Escape::Confined { .. } => 2,
            Escape::ScatteredExtra => 3,
            Escape::XWing { .. } => 4,
            Escape::Hidden { .. } => 5,
            Escape::Set { digits, .. } => 5 + L::count(digits),
        }
    }

    fn describe(&self, mut draft: Draft<L>) -> Result<Step> {
        let layout = &draft.grid.layout;
        draft.subtype =
            (draft.technique != Technique::HiddenRectangle).then(|| self.escape.subtype());
        for cell in self.cells.iter() {
            let role = if self.roofs.contains(cell) { Role::Roof } else { Role::Floor };
            draft.add_part(role, [], CellSet::only(cell), self.pair);
        }
        let roofs = draft.cells(self.roofs, Joiner::Or);
        let extras = draft::digits(draft.grid.digits_in(self.roofs) & !self.pair, Joiner::Or);
        let both = |digit: usize| [digit, lowest(self.pair ^ 1 << digit)].map(draft::digit);
        let names = |houses: [usize; 2]| Joiner::And.join(houses.map(|house| layout.house(house)));
        let consequence = match self.escape {
            Escape::OneRoof => message!("loop.one-roof", roofs, extras),
            Escape::OneExtra | Escape::ScatteredExtra => message!("loop.one-extra", roofs, extras),
            Escape::Set { hidden, house, others, digits } => {
                let others = layout.cells_at(house, others);
                draft.add_part(Role::Set, [house], others, digits);
                let house = layout.house(house);
                let others = draft.cells(others, Joiner::And);
                let digits = draft::digits(digits, Joiner::And);
                if hidden {
                    let roofs = draft.cells(self.roofs, Joiner::And);
                    let pair = draft::digits(self.pair, Joiner::Or);
                    message!("loop.hidden-set", roofs, pair, house, others, digits)
                } else {
                    message!("loop.naked-set", roofs, extras, house, others, digits)
                }
            }
            Escape::Confined { house, digit } => {
                draft.add_houses(Role::Base, [house]);
                let [digit, other] = both(digit);
                message!("loop.confined", roofs, house = layout.house(house), digit, other)
            }
            Escape::XWing { houses, digit } => {
                draft.add_houses(Role::Base, houses);
                let [digit, other] = both(digit);
                let floors = draft.cells(self.cells ^ self.roofs, Joiner::And);
                message!("loop.x-wing", houses = names(houses), roofs, floors, digit, other)
            }
            Escape::Hidden { houses, digit, corner } => {
                draft.add_houses(Role::Base, houses);
                let [digit, other] = both(digit);
                let on_sides =
                    self.cells & (layout.cells_of(houses[0]) | layout.cells_of(houses[1]));
                message!(
                    "loop.hidden",
                    houses = names(houses),
                    corner = layout.cell(corner),
                    neighbors = draft.cells(on_sides ^ CellSet::only(corner), Joiner::And),
                    opposite = layout.cell((self.cells ^ on_sides).first()),
                    digit,
                    other,
                )
            }
        };
        let pair = draft::digits(self.pair, Joiner::And);
        let [nudge, swap] = match draft.technique {
            Technique::AvoidableRectangle => ["nudge.entered-pair", "loop.entered"],
            _ => ["nudge.pair", "loop"],
        };
        let swap =
            message!(swap, cells = draft.cells(self.cells, Joiner::And), pair = pair.clone());
        Ok(draft.finish(message!(nudge, pair), Joiner::Sentences.join([swap, consequence])))
    }
}
